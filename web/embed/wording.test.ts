import { expect, test } from "vitest";
import { named } from "../core/game/named.ts";
import { gameText } from "../core/game/words.ts";
import { translator } from "../core/i18n/text.ts";
import { loadParser, readWording } from "./wording.ts";

function reword(text) {
  const { messages, faults, waits } = readWording(
    "messages",
    JSON.stringify({ "explorer.count": text }),
  );
  const t = translator(gameText, { language: "en", overrides: { language: "cs", messages } });
  const said = t("explorer.count", { tile: named.bug("ant"), count: 3 });
  return { said, waits, faults: faults.map(({ message }) => message) };
}

const OURS = "Ant: 3 moves";

test("text and names are taken as they are written, without the parser", () => {
  expect(reword("l'{tile} <b> {count} { it''s")).toEqual({
    said: "l'Ant <b> 3 { it''s",
    waits: false,
    faults: [],
  });
  expect(reword("{tile} {other}")).toMatchObject({
    said: "Ant {other}",
    faults: [expect.stringContaining("“other”")],
  });
});

test("the old form is passed over, with a warning that names its key", () => {
  expect(reword("{count} {count|step|steps}")).toEqual({
    said: OURS,
    waits: false,
    faults: [expect.stringContaining("“explorer.count”")],
  });
});

test("a plural waits for the parser, and follows the rules of the host's language", async () => {
  const plural = "{count, plural, one {# tah} few {# tahy} other {# tahů}}";
  expect(reword(plural)).toEqual({ said: OURS, waits: true, faults: [] });
  await loadParser();
  expect(reword(plural)).toEqual({ said: "3 tahy", waits: false, faults: [] });
});

test.each([
  "{count, plural, one {#}",
  "{moves, plural, other {#}}",
  "{tile, plural, other {#}}",
  "{count, date}",
  "<tile>{count}</tile>",
])("%s is passed over with a warning", async (text) => {
  await loadParser();
  expect(reword(text)).toMatchObject({
    said: OURS,
    faults: [expect.stringContaining("“explorer.count”")],
  });
});
