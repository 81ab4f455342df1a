import { expect, test } from "vitest";
import { appText } from "./sections.ts";
import { loadLanguage, pickLanguage, section, translator } from "./text.ts";

const messages = section(
  { moves: "{count} {count|move|moves}", jumps: "The {bug} jumps" },
  { moves: "{count}수", jumps: "{bug}{bug|이|가} 뜁니다" },
);

test("picks plurals and particles", () => {
  const en = translator(messages, { language: "en" });
  const ko = translator(messages, { language: "ko" });
  expect([1, 2].map((count) => en("moves", { count }))).toEqual(["1 move", "2 moves"]);
  expect(ko("jumps", { bug: "여왕벌" })).toBe("여왕벌이 뜁니다");
  expect(ko("jumps", { bug: "메뚜기" })).toBe("메뚜기가 뜁니다");
});

test("a value is never read as a message", () => {
  const en = translator(messages, { language: "en", overrides: { jumps: "{bug}!{other}" } });
  expect(en("jumps", { bug: "{bug} $&" })).toBe("{bug} $&!{other}");
});

test("follows the first language that it speaks", () => {
  expect(pickLanguage(["fr", "ko-KR", "en"])).toBe("ko");
  expect(pickLanguage(["kok", "de"])).toBe("en");
});

test("every translation uses only the values that its English message has", () => {
  const tables = import.meta.glob(["./en/*.ts", "./ko/*.ts"], { eager: true, import: "default" });
  const names = (message) => [...message.matchAll(/\{(\w+)/g)].map((found) => found[1]);
  const english = Object.keys(tables).filter((path) => path.startsWith("./en/"));
  expect(english.length).toBeGreaterThan(0);
  for (const path of english) {
    for (const [key, message] of Object.entries(tables[path.replace("en/", "ko/")])) {
      expect(names(tables[path][key]), key).toEqual(expect.arrayContaining(names(message)));
    }
  }
});

test("a first section speaks Korean once that has been loaded", async () => {
  const t = translator(appText, { language: "ko" });
  expect(t("app.retry")).toBe(appText.en["app.retry"]);
  await loadLanguage("ko");
  expect(t("app.retry")).toMatch(/[가-힣]/);
});

test("no first section takes the key of another", async () => {
  const { default: korean } = await import("./korean.ts");
  const tables = import.meta.glob("./ko/*.ts", { eager: true, import: "default" });
  const first = Object.values(tables).filter((table) =>
    Object.keys(table).every((key) => key in korean),
  );
  expect(first.length).toBeGreaterThan(1);
  for (const table of first) expect(korean).toMatchObject(table);
});
