// The page and the element read what the command reads, and fetch the readers only when they must.
import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "./host-page.ts";
import { drop } from "./reviewing.ts";

const MOVES = "1. wS1 2. bS1 wS1- 3. wQ -wS1";
const POST = `Was this right?\n\n> White: Ada\n> ${MOVES}\n\nThanks!`;
/** 김하늘 in CP949. */
const KOREAN = [0xb1, 0xe8, 0xc7, 0xcf, 0xb4, 0xc3];

function watchDownloads(page) {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  return (name) => urls.some((url) => url.includes(`${name}_bg`));
}

test("the element needs no more for a plain record, and reads a post", async ({ host, page }) => {
  const fetched = watchDownloads(page);
  const { board, hive, heard } = await host(`<hive-board ply="end" moves="wS1"></hive-board>`);
  await expect.poll(() => hive.tiles()).toHaveLength(1);
  expect(fetched("files")).toBe(false);

  await board.evaluate(
    (element, moves) => Object.assign(element, { moves }) && 0,
    `${POST}\n1. wG1`,
  );
  await expect.poll(() => hive.tiles()).toHaveLength(3);
  expect(await heard("warning")).toMatchObject([
    { attribute: "moves", message: expect.stringContaining("was left out") },
    { attribute: "moves", message: expect.stringContaining("only the first") },
  ]);
  expect(fetched("files")).toBe(true);
});

test("the element tries again when the readers did not arrive", async ({ host, page, faults }) => {
  const { board, hive, heard } = await host(`<hive-board ply="end" moves="wS1"></hive-board>`);
  await page.route(/files_bg/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await board.evaluate((element, moves) => Object.assign(element, { moves }) && 0, POST);
  await expect.poll(() => heard("error")).toMatchObject([{ kind: "load" }]);
  expect(faults.splice(0)).toEqual([expect.stringContaining("503")]);
  await hive.button("Try again").click();
  await expect.poll(() => hive.tiles()).toHaveLength(3);
});

test("the page opens a post, a gzip file in CP949, and names a Word file", async ({
  hive,
  page,
}) => {
  await drop(page, "post.txt", POST);
  await expect(page.getByRole("heading", { name: /^Ada/ })).toBeVisible();
  await expect(page.getByText("Text that is not part of the record was left out.")).toBeVisible();
  await expect.poll(() => hive.tiles()).toHaveLength(3);

  const korean = [...strToU8('[White "'), ...KOREAN, ...strToU8('"]\n1. wG1')];
  await drop(page, "game.pgn.gz", gzipSync(new Uint8Array(korean)));
  await expect(page.getByRole("heading", { name: /^김하늘/ })).toBeVisible();
  await expect(page.getByText("The file is not UTF-8")).toBeVisible();

  await drop(page, "cut.gz", gzipSync(strToU8(POST)).subarray(0, 40));
  await expect(page.getByText(/cut\.gz: The archive is damaged/)).toBeVisible();
  await drop(page, "game.docx", zipSync({ "word/document.xml": strToU8(MOVES) }));
  await expect(page.getByText(/game\.docx: Word files cannot be read/)).toBeVisible();
});
