import compile from "icu-minify/compile";
import { expect, test } from "vitest";
import { named } from "../game/named.ts";
import { gameText } from "./compiled/game.ts";
import { playText } from "./compiled/play.ts";
import { pickAmong } from "./pick.ts";
import { hasLanguage, joinSentences, listOf, loadLanguage, phrase, translator } from "./text.ts";

const ANT = { color: "white", bug: "ant" };
const BEETLE = { color: "black", bug: "beetle", number: 2 };

/** Says the game's messages in a wording of the test's own. */
function reworded(language, texts) {
  const messages = Object.fromEntries(Object.entries(texts).map(([k, it]) => [k, compile(it)]));
  return translator(gameText, { language: "en", overrides: { language, messages } });
}

test("a language is spoken once it has been loaded, and Korean picks its particles", async () => {
  const t = translator(gameText, { language: "ko" });
  const values = { thrower: named.tile(BEETLE), tile: named.tile(ANT) };
  expect(hasLanguage("ko")).toBe(false);
  expect(t("notice.thrown", values)).toBe("Black Beetle threw White Ant.");
  await loadLanguage("ko");
  expect(t("notice.thrown", values)).toBe("흑 딱정벌레가 백 개미를 던졌습니다.");
  expect(t("refusal.oneStepOnly", { bug: named.bug("queen") })).toMatch(/^여왕벌은 /);
  const numbered = (number) =>
    t("typed.notOnTable", { tile: named.tile({ ...ANT, number }, true) });
  expect([numbered(1), numbered(2)].map((text) => text.split(" ")[2])).toEqual(["1은", "2는"]);
});

test("a message that a language lacks is said in English, with English names", async () => {
  await loadLanguage("ko");
  const t = translator({ ...gameText, translated: () => undefined }, { language: "ko" });
  expect(t("status.turn", { color: named.color("white") })).toBe("White to move");
});

test("names take the form that a sentence asks for, and tell it their gender", () => {
  const t = reworded("de", {
    "color.white": "{form, select, weak {weiße} weakAcc {weißen} other {Weiß}}",
    "color.black": "{form, select, weak {schwarze} weakAcc {schwarzen} other {Schwarz}}",
    "bug.ant": "{form, select, gender {f} other {Ameise}}",
    "bug.beetle": "{form, select, gender {m} other {Käfer}}",
    tile: `{form, select, gender {{bugGender}}
      acc {{bugGender, select, f {die <weak>{color}</weak>} other {den <weakAcc>{color}</weakAcc>}} {bug}}
      other {{bugGender, select, f {die} other {der}} <weak>{color}</weak> {bug}}}`,
    "notice.stunned":
      "<cap>{thrower}</cap> warf <acc>{tile}</acc>. {tileGender, select, f {Sie} other {Er}} ruht.",
  });
  const [ant, beetle] = [named.tile(ANT), named.tile(BEETLE)];
  expect(t("notice.stunned", { thrower: ant, tile: beetle })).toBe(
    "Die weiße Ameise warf den schwarzen Käfer. Er ruht.",
  );
  expect(t("notice.stunned", { thrower: beetle, tile: ant })).toBe(
    "Der schwarze Käfer warf die weiße Ameise. Sie ruht.",
  );
});

test("plurals and numbers follow the language of the message", () => {
  const t = reworded("ru", {
    "refusal.tooLong": "{most, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
  });
  const said = [21, 3, 10_000].map((most) => t("refusal.tooLong", { most }));
  expect(said).toEqual(["21 ход", "3 хода", "10\u00a0000 ходов"]);
});

test("a value is never read as a message", () => {
  const t = translator(gameText, { language: "en" });
  expect(t("typed.noMatch", { text: "{text} $& <cap>" })).toBe(
    "No legal move fits “{text} $& <cap>”.",
  );
  expect(listOf(["a", named.bug("ant")])({ language: "en" })).toBe("a, Ant");
});

test("sentences are joined by a space, except after a full-width stop", () => {
  expect(joinSentences([false, "One.", "", "Two."])).toBe("One. Two.");
  expect(joinSentences(["一。", undefined, "二。"])).toBe("一。二。");
});

test("the verb agrees with the reader", () => {
  const t = translator(playText, { language: "en" });
  const leads = (player) => t("series.leads", { player, score: "1–0" });
  expect(leads(phrase(playText, "player.you"))).toBe("You lead 1–0");
  expect(leads(named.color("black"))).toBe("Black leads 1–0");
});

test.each([
  [["nl", "ko-KR", "en"], "ko"],
  [["de-AT"], "de"],
  [["DE_ch"], "de"],
  [["pt"], "pt-BR"],
  [["pt-PT"], "pt-PT"],
  [["zh-CN"], "zh-Hans"],
  [["zh-TW", "de"], "de"],
  [["zh-TW", "zh"], "zh-Hans"],
  [["kok", "", "no such tag"], undefined],
])("%j gets %s", (tags, expected) => {
  expect(pickAmong(["en", "de", "ko", "pt-BR", "pt-PT", "zh-Hans"], tags)).toBe(expected);
});
