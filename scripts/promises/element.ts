/** What the built `<hive-board>` does in Chromium: attributes, members, events and variables. */
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../chromium.ts";
import { captures, listed } from "./surface.ts";

interface Board extends HTMLElement {
  play(move: string): unknown;
}

/** Black surrounds the Queen by `bA2 /bS1`. */
const ALMOST_WON = String.raw`wQ;bS1 wQ-;wA1 -wQ;bQ bS1-;wG1 \wQ;bA1 bQ-;wG2 /wQ;bA1 wQ/;wS1 -wA1;bA2 bQ-;wS2 -wS1`;

const HOST = `<!doctype html><script type="module" src="hive-board.js"></script>
  <hive-board id="game" mode="puzzle" goal="win 1" moves="${ALMOST_WON}"></hive-board>
  <hive-board mode="nonsense"></hive-board>`;

export const element = listed("released/element.txt", async () => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      const host = { body: HOST, contentType: "text/html" };
      return route.fulfill(pathname === "/" ? host : { path: `dist${pathname}` });
    });
    const facts: string[] = [];
    await page.exposeFunction("note", (fact: string) => facts.push(fact));
    await page.addInitScript(overhear);
    await page.goto("http://localhost/");
    await causeEveryEvent(page);
    const members = await page.evaluate(listMembers);
    const styled = captures(readFileSync("dist/hive-board.js", "utf8"), /var\((--hive-[\w-]+)/g);
    return [...facts, ...members, ...styled.map((name) => `variable ${name}`)];
  } finally {
    await browser.close();
  }
});

/** Runs in the page. Notes each event that would reach a host, and each variable that is read. */
function overhear(): void {
  const note: (fact: string) => void = Reflect.get(window, "note");
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event instanceof CustomEvent && event.bubbles && event.composed) {
      note(`event ${event.type}`);
      for (const key of Object.keys(event.detail ?? {})) note(`event ${event.type} detail.${key}`);
    }
    return dispatchEvent.call(this, event);
  };
  const { getPropertyValue } = CSSStyleDeclaration.prototype;
  CSSStyleDeclaration.prototype.getPropertyValue = function (name) {
    if (name.startsWith("--hive-")) note(`variable ${name}`);
    return getPropertyValue.call(this, name);
  };
}

async function causeEveryEvent(page: Page): Promise<void> {
  const whiteQueen = await page.locator("#game .board > canvas").evaluate(async (canvas) => {
    const board = Reflect.get(canvas, Symbol.for("hive.board"));
    do await new Promise(requestAnimationFrame);
    while (board.animating);
    return board.pointOf({ q: 0, r: 0 });
  });
  await page.mouse.click(whiteQueen.x, whiteQueen.y);
  await page.locator("#game").evaluate(async (board: Board) => {
    board.play("bA2 /bS1");
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Runs in the page. An attribute counts if it is also a property, as the manual says. */
function listMembers(): string[] {
  const board = document.createElement("hive-board");
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(board)));
  return members.flatMap(([name, { get, set }]) => {
    if (name === "constructor" || name.endsWith("Callback")) return [];
    if (!set) return [`${get ? "property" : "method"} ${name}`];
    Reflect.set(board, name, "1");
    return [`property ${name}`, ...(board.hasAttribute(name) ? [`attribute ${name}`] : [])];
  });
}
