import { readdirSync, readFileSync } from "node:fs";
import { listen } from "../../scripts/relay.ts";
import { expectAccessible } from "./axe.ts";
import { FaultyRelay } from "./faulty-relay.ts";
import { test as base, expect } from "./fixtures.ts";
import { Friend, newProfile } from "./friend.ts";
import { BLACK_WINS } from "./games.ts";

const test = base.extend({
  /** Two relays, which the site names. */
  relays: async ({ site, faults }, use) => {
    const relays = [new FaultyRelay(1), new FaultyRelay(2)];
    for (const relay of relays) relay.server = await listen(relay);
    site.relays = relays.map(({ server }) => server.url);
    await use(relays);
    // A browser logs each attempt to reach a relay that has been stopped.
    const others = faults.filter(
      (fault) => !fault.startsWith("WebSocket connection to 'ws://127."),
    );
    faults.splice(0, faults.length, ...others);
  },
});

test.afterEach(async ({ browser, context, relays }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
  for (const { server } of relays) await server.stop();
});

async function invite(friend, fill = async (_dialog) => {}) {
  await friend.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: "Friend online" }).check();
    await dialog.getByLabel("Your name").fill("Ann");
    await fill(dialog);
  });
  return friend.page.getByRole("textbox", { name: "Invitation" }).inputValue();
}

async function join(friend, invitation) {
  await friend.page.goto(invitation);
  await friend.page.getByLabel("Your name").fill("Ben");
  await friend.button("Join").click();
}

/** Moves once it is this player's turn at that ply. */
async function playAt(friend, ply) {
  await expect(friend.status).toContainText(`${ply % 2 ? "Black" : "White"} to move`);
  await expect.poll(async () => (await friend.scene()).movable.length).toBeGreaterThan(0);
  await friend.type(BLACK_WINS[ply]);
}

async function resign(friend) {
  await friend.button("Resign").first().press("Enter");
  await friend.press("Resign");
}

test("two browsers play a timed match through faulty relays, an hour apart", async ({
  hive,
  browser,
  faults,
  relays,
}) => {
  test.slow();
  let ann = new Friend(hive.page);
  const ben = await newProfile(browser, faults);
  await ben.page.addInitScript("{ const { now } = Date; Date.now = () => now() + 3_600_000; }");
  const invitation = await invite(ann, async (dialog) => {
    await dialog.getByRole("radio", { name: "3", exact: true }).check();
    await dialog.getByLabel("Clock").check();
  });
  await join(ben, invitation);
  for (const friend of [ann, ben]) await expect(friend.page.getByText(/is here/)).toBeVisible();
  await expect(ann.page.locator(".seat bdi")).toHaveText(["Ben", "Ann"]);
  await expect(ann.button("Open in Review")).toHaveCount(0);
  await expectAccessible(ann.page);

  const mishaps = {
    async 2() {
      await ben.button("Message").click();
      await ben.page.getByRole("textbox", { name: "Message" }).fill("<b>Oops</b>");
      await ben.button("Send").click();
      await ben.button("Undo").click();
      await expect(ann.messages).toContainText("Ben: “<b>Oops</b>”");
      await expect(ann.messages).toContainText("Ben asks to take back a move");
      await ann.press("Accept");
      await playAt(ben, 1);
      const faulty = { strikes: /^\["EVENT"/, repeats: 0.3, delayMs: 60 };
      Object.assign(relays[0], faulty, { loss: 0.3 });
      Object.assign(relays[1], faulty);
    },
    4: () => ben.page.reload(),
    async 5() {
      relays[1].relay.forget();
      const first = ann;
      ann = new Friend(await first.page.context().newPage());
      await ann.page.goto(first.page.url());
    },
    async 6() {
      await ben.devtools("Page.setWebLifecycleState", { state: "frozen" });
    },
    async 7() {
      await ben.devtools("Page.setWebLifecycleState", { state: "active" });
      relays[0].refusal = "rate-limited: slow down";
    },
    9: () => relays[0].server.stop(),
  };
  for (const ply of BLACK_WINS.keys()) {
    if (ply === 6) await expect(ann.status).toContainText("White to move");
    await mishaps[ply]?.();
    await playAt(ply % 2 ? ben : ann, ply);
  }
  for (const friend of [ann, ben, hive]) {
    await expect(friend.page.locator(".messages")).toContainText("Ben leads 1–0");
  }
  expect(await ann.tiles()).toEqual(await ben.tiles());
  await expect(ann.button("Review my game")).toBeVisible();
  await hive.page.close();

  await ben.press("Next game");
  await expect(ann.messages).toContainText("The next game has been started");
  await ann.press("Next game");
  await playAt(ben, 0);
  await expect(ann.status).toContainText("Black to move");
  // Both resign before either hears of the other.
  relays[1].refusal = "error: not now";
  await Promise.all([resign(ann), resign(ben)]);
  await expect(ben.status).toContainText("Black wins");
  relays[1].refusal = undefined;
  for (const friend of [ann, ben])
    await expect(friend.messages).toContainText("Ben wins the match 2–0");
  await expect(await ann.games()).toHaveCount(1);
});

test("a slow game waits for its players, goes on by link, moves to another device and is watched", async ({
  hive,
  site,
  browser,
  faults,
  relays,
}) => {
  test.slow();
  const [ann, ben] = [new Friend(hive.page), await newProfile(browser, faults)];
  const invitation = await invite(ann);
  await playAt(ann, 0);
  await expect.poll(() => relays[0].relay.events).toHaveLength(1);
  await ann.newGame("Classic", (dialog) =>
    dialog.getByRole("radio", { name: "Two players" }).check(),
  );
  await ann.page.goto("about:blank");

  let sockets = 0;
  ben.page.on("websocket", () => sockets++);
  await ben.page.goto(invitation);
  await expect(ben.page.locator("main")).toContainText(
    /Ann invites you.*You play Black.*127\.0\.0\.1.*encrypted data/,
  );
  expect(sockets).toBe(0);
  await ben.button("Join").click();
  await playAt(ben, 1);
  await expect(ben.page.locator(".connection")).toContainText("Move sent");
  await ann.page.goto(site.url);
  await expect(ann.page).toHaveTitle(/^\(1\) Your turn/);
  await ann.open(invitation);

  for (const relay of relays) relay.refusal = "blocked: closed for the day";
  await playAt(ann, 2);
  await expect(ann.messages).toContainText("No relay answers");
  await ben.open(await ann.field.inputValue());
  for (const relay of relays) relay.refusal = undefined;
  await playAt(ben, 3);

  await ann.button("Continue on another device").click();
  const laptop = await newProfile(browser, faults);
  await laptop.page.goto(await ann.page.getByLabel("Link to your seat").inputValue());
  await laptop.button("Continue").click();
  await playAt(laptop, 4);
  const cy = await newProfile(browser, faults);
  await join(cy, invitation);
  await expect(cy.messages).toContainText("You are watching");
  await expect(cy.button("Resign")).toHaveCount(0);
  await resign(ben);
  for (const friend of [ann, laptop, cy])
    await expect(friend.messages).toContainText("By resignation");
  expect(await cy.tiles()).toEqual(await ann.tiles());

  // Nothing is running now.
  await expect.poll(() => ben.page.evaluate(storedStage)).toBe("sent closed");
  sockets = 0;
  await ben.page.reload();
  await expect(ben.messages).toContainText("By resignation");
  expect(sockets).toBe(0);
});

/** Runs in the page. */
async function storedStage() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("hive"));
  const [{ byLink }] = await done(database.transaction("games").objectStore("games").getAll());
  database.close();
  return `${byLink.stage} ${byLink.mine.closed ? "closed" : "open"}`;
}

test("nobody else downloads any of it, and an empty list of relays hides it", async ({
  hive,
  site,
}) => {
  await hive.tapMove("wQ");
  const isOnlineCode = (name) =>
    /nip44|online\.claim|\.invited/.test(readFileSync(`dist/assets/${name}`, "utf8"));
  const names = readdirSync("dist/assets").filter(
    (name) => /\.(js|css)$/.test(name) && isOnlineCode(name),
  );
  expect(names.length).toBeGreaterThan(1);
  const fetched = site.requests.join() + readFileSync("dist/service-worker.js", "utf8");
  expect([...names, "relays.json"].filter((name) => fetched.includes(name))).toEqual([]);

  site.relays = [];
  await hive.button("New game").first().click();
  await expect(hive.page.getByRole("radio", { name: "Friend by link" })).toBeVisible();
  await expect(hive.page.getByRole("radio", { name: "Friend online" })).toBeHidden();
});
