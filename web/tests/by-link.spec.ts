import jsQR from "jsqr";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { Friend, newProfile } from "./friend.ts";
import { BLACK_WINS, FORCES_A_PASS } from "./games.ts";

test.use({ permissions: ["clipboard-write"] });

function invite(friend, color = undefined) {
  return friend.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: "Friend by link" }).check();
    await dialog.getByLabel("Your name").fill("Ann");
    if (color) await dialog.getByRole("radio", { name: color }).check();
  });
}

/** Reads the code as a camera would, from the screen's pixels. */
async function scan(page) {
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return {
      pixels: Array.from(data, (value) => String.fromCharCode(value)).join(""),
      width,
      height,
    };
  }, shot.toString("base64"));
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "latin1")), width, height)?.data;
}

test("two profiles play a whole game by links, through every mishap", async ({
  hive,
  browser,
  faults,
}) => {
  test.slow();
  const ann = new Friend(hive.page);
  let ben = await newProfile(browser, faults);
  await invite(ann);
  await expect(ann.button("Paste a friend’s link")).toBeVisible();
  await expect(ann.page.getByRole("button", { name: /Hint|Study/ })).toHaveCount(0);

  // A changed mind, and a QR code.
  const regretted = await ann.answer("wA1");
  await ann.button("Undo").click();
  const first = await ann.answer(BLACK_WINS[0]);
  await ann.press("QR code");
  expect(await scan(ann.page)).toBe(first);
  await ann.page.keyboard.press("Escape");
  await ann.open(first, "This is your own link");

  await ben.open(first, "You play Black");
  await expect(ben.page.locator(".seat bdi")).toHaveText(["Ann", "You"]);
  expect((await ben.scene()).lastMove).toBeTruthy();
  await expect(ben.button("Undo")).toBeDisabled();
  await ben.open(first, "already opened");
  await ben.open(regretted, "changes earlier moves, from move 1");
  await ben.open(first.slice(0, -3), "cut off");
  expect(await ben.tiles()).toEqual(["wQ@0,0,0"]);

  // A draw offer with a message, declined.
  await ben.answer(BLACK_WINS[1]);
  await ben.press("Offer a draw");
  await ben.press("Add message");
  await ben.page.getByRole("textbox", { name: "Message" }).fill("<b>Peace?</b>");
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.button("Add to the link").click();
  await ann.open(await ben.field.inputValue(), "Ben offers a draw");
  await expect(ann.messages).toContainText("Ben: “<b>Peace?</b>”");
  await ann.press("Decline");
  let link = await ann.answer(BLACK_WINS[2]);
  await ben.open(link, "declined the draw");

  // A stale link, and a lost device.
  await ben.open(first, "This is an old link");
  expect(await ben.tiles()).toHaveLength(3);
  await ben.page.context().close();
  ben = await newProfile(browser, faults);
  for (const [index, move] of BLACK_WINS.slice(3).entries()) {
    const player = index % 2 ? ann : ben;
    await player.open(link);
    await expect(player.status).toHaveText(`${player === ann ? "White" : "Black"} to move`);
    link = await player.answer(move);
  }
  await ben.press("Copy link");
  await ann.open(link, "Ben wins");
  await expect(ann.button("Review my game")).toBeVisible();
  expect(await ann.tiles()).toEqual(await ben.tiles());

  // Both ask for a rematch, and it is one game.
  await ann.press("Rematch");
  await expect(ann.field).toBeVisible();
  await ben.press("Rematch");
  await expect(ben.status).toHaveText("White to move");
  await ann.open(await ben.answer("wS1"), "Black to move");
  for (const friend of [ann, ben]) await expect(await friend.games()).toHaveCount(2);
  await ben.page.context().close();
});

test("pasted links, a move changed too late, an agreed draw and a resignation", async ({
  hive,
  browser,
  faults,
}) => {
  const ann = new Friend(hive.page);
  const ben = await newProfile(browser, faults);
  await invite(ann, "Black");
  await ben.open(await ann.field.inputValue(), "You play White");
  const sent = await ben.answer("wQ");
  await ben.press("Copy link");
  await ben.button("Undo").press("Enter");
  await ben.press("Take it back");
  await ben.answer("wA1");

  await ann.button("Paste a friend’s link").click();
  await ann.page.getByLabel("Your friend’s link").fill(`Your move: ${sent}!`);
  await ann.button("Open").click();
  await expect(ann.status).toHaveText("Black to move");
  await ann.answer("bQ wQ-");
  await ann.press("Offer a draw");
  await ann.press("Copy link");
  await ben.open(await ann.field.inputValue(), "answers a different move");
  expect(await ben.tiles()).toEqual(["wA1@0,0,0"]);
  await ben.button("Use that move").click();
  await ben.button("Keep my move").click();
  await expect.poll(() => ben.tiles()).toEqual(["wA1@0,0,0"]);
  await ben.open(await ann.field.inputValue(), "answers a different move");
  await ben.button("Use that move").click();
  await ben.press("Accept");
  await ann.open(await ben.field.inputValue(), "By agreement");

  await ann.press("Rematch");
  await expect(ann.status).toHaveText("White to move");
  await ben.open(await ann.answer("wS1"), "A rematch: you play Black");
  await ben.button("Resign").press("Enter");
  await ben.press("Resign");
  await ann.open(await ben.field.inputValue(), "By resignation");
  await expect(ann.button("Undo")).toBeDisabled();
  await ben.page.context().close();
});

test("an own link on a new device asks who you are, and a wrapped reply is then taken", async ({
  hive,
  browser,
  faults,
}) => {
  const ann = new Friend(hive.page);
  const [phone, ben] = [await newProfile(browser, faults), await newProfile(browser, faults)];
  await invite(ann);
  const first = await ann.answer("wQ");
  await phone.open(first, "Which player are you?");
  await expect(phone.messages.getByRole("button")).toHaveText(["Ann (White)", "Black"]);
  await phone.press("Ann (White)");
  await expect(phone.messages).toContainText("Waiting for your friend");
  await ben.open(first);
  const reply = await ben.answer("bQ wQ-");
  const rewritten = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(reply)}&data=05`;
  for (const [text, said] of [
    [reply.replace(/.{40}/g, "$&\n> "), "White to move"],
    [rewritten, "already opened"],
  ]) {
    await phone.button("Paste a friend’s link").click();
    await phone.page.getByLabel("Your friend’s link").fill(text);
    await phone.button("Open").click();
    await expect(phone.page.locator("main")).toContainText(said);
  }
  for (const friend of [phone, ben]) await friend.page.context().close();
});

test("a withdrawn offer, an unseen one, late words and a forced pass are each told truly", async ({
  hive,
  browser,
  faults,
}) => {
  const [ann, ben] = [new Friend(hive.page), await newProfile(browser, faults)];
  await invite(ann);
  await ann.answer(FORCES_A_PASS[0]);
  await ann.press("Offer a draw");
  await ben.open(await ann.field.inputValue(), "Ann offers a draw");
  await ann.press("Offer a draw");
  await ben.open(await ann.field.inputValue());
  await expect.soft(ben.button("Accept")).toBeHidden();

  // Ben's name and message cross Ann's move, and she never sees his offer.
  await ann.open(await ben.answer(FORCES_A_PASS[1]));
  let link = await ann.answer(FORCES_A_PASS[2]);
  await ben.press("Add message");
  await ben.page.getByRole("textbox", { name: "Message" }).fill("Good luck");
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.button("Add to the link").click();
  await ben.press("Offer a draw");
  await ben.open(link);
  await expect.soft(ben.messages).toContainText("perhaps without seeing your draw offer");
  await ann.open(await ben.answer(FORCES_A_PASS[3]));
  await expect.soft(ann.messages).toContainText("Ben: “Good luck”");

  await ben.open(await ann.answer(FORCES_A_PASS[4]));
  await ben.tapMove(FORCES_A_PASS[5]);
  link = await ben.answer("bB1 wQ-");
  await ann.page.emulateMedia({ reducedMotion: "no-preference" });
  await ann.page.evaluate(() => {
    window.seen = new Set();
    const look = () => {
      const scene = document.querySelector(".board > canvas")?.[Symbol.for("hive.board")]?.scene;
      const beetle = scene?.tiles.find(({ piece }) => piece === "bB1");
      if (beetle) window.seen.add(`${beetle.cell.q},${beetle.cell.r},${beetle.level}`);
      requestAnimationFrame(look);
    };
    look();
  });
  await ann.open(link);
  await expect.soft(ann.messages).toContainText("passed, so your friend made 2 moves in a row");
  await expect
    .poll(() => ann.page.evaluate(() => [...window.seen]))
    .toEqual(["2,0,0", "2,-1,1", "3,-1,0"]);
  await ben.page.context().close();
});

test("My games says whose turn it is, and puts yours first", async ({ hive }) => {
  const ann = new Friend(hive.page);
  await invite(ann);
  await invite(ann, "Black");
  await ann.press("Copy link");
  await expectAccessible(ann.page);
  const cards = await ann.games();
  await expect(cards).toHaveText([/Your turn/, /Your friend’s turn/]);
  await expect(cards.getByRole("button", { name: "Review" })).toHaveCount(0);
});

test("Send hands the link to the system, and the address shows only with the focus", async ({
  hive,
  page,
}) => {
  await page.evaluate(() => {
    navigator.share = async ({ url }) => {
      if (window.declines) throw new DOMException("Closed", "AbortError");
      window.shared = url;
    };
    window.declines = true;
  });
  const ann = new Friend(hive.page);
  await invite(ann);
  const link = await ann.answer("wS1");
  await expect(ann.field).toHaveCSS("opacity", "0");
  await ann.field.focus();
  await expect(ann.field).toHaveCSS("opacity", "1");

  await ann.press("Send");
  await expect(ann.messages).toContainText("Send this link");
  await page.evaluate(() => delete window.declines);
  await ann.press("Send");
  await expect(ann.messages).toContainText("Waiting for");
  expect(await page.evaluate(() => window.shared)).toBe(link);
});
