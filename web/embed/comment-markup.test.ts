import { expect, test } from "vitest";
import { paragraphsOf } from "./comment-markup.ts";

test("emphasis, paragraphs and links are read", () => {
  expect(
    paragraphsOf("**A** *b c*\n\n_d_ [e](https://a.example/x_(y)) https://b.example."),
  ).toEqual([
    [{ text: "A", tag: "strong" }, { text: " " }, { text: "b c", tag: "em" }],
    [
      { text: "d", tag: "em" },
      { text: " " },
      { text: "e", tag: "a", href: "https://a.example/x_(y)" },
      { text: " " },
      { text: "https://b.example", tag: "a", href: "https://b.example" },
      { text: "." },
    ],
  ]);
  expect(paragraphsOf("**여왕벌**이")[0][0]).toEqual({ text: "여왕벌", tag: "strong" });
});

test.each([
  String.raw`- wQ \bA1\ or bB1 wQ\* then wB1*bQ and A*, 2 * 3 * 4, snake_case_name`,
  "[x](javascript:alert(1)) [y](data:text/html,z) <b>bold</b>",
])("%s stays as it is", (text) => expect(paragraphsOf(text)).toEqual([[{ text }]]));
