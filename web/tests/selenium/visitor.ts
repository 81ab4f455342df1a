import { expect } from "@playwright/test";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import { locate, slotOf } from "../driver.ts";

/** Defined in the page for each script: a search that enters embeds, and the first board. */
const HELPERS = `
  const all = (selector) =>
    [document, ...[...document.querySelectorAll("hive-board")].flatMap((e) => e.shadowRoot ?? [])]
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter((element) => element.getClientRects().length > 0);
  const board = all(".board > canvas")[0]?.[Symbol.for("hive.board")];`;

/** Uses the page by real pointer input, through Selenium. Each step waits for what it needs. */
export class Visitor {
  constructor(driver, pointerType) {
    this.driver = driver;
    this.pointerType = pointerType;
  }

  /** Runs a function in the page, where it may use `all` and `board`. */
  run(script, ...args) {
    return this.driver.executeScript(`${HELPERS} return (${script})(...arguments);`, ...args);
  }

  async waitFor(script, ...args) {
    let value = false;
    const ask = async () => {
      value = await this.run(script, ...args);
      return value;
    };
    await expect.poll(ask, { message: `${script} ${args}`, intervals: [50] }).toBeTruthy();
    return value;
  }

  /** Loads a page afresh, and from then on keeps what it throws or logs as an error. */
  async open(url) {
    expect(await this.faults()).toEqual([]);
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.run(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      console.error = (...parts) => faults.push(parts.join(" "));
    });
  }

  faults() {
    return this.run(() => window.faults ?? []);
  }

  texts(selector) {
    return this.run((selector) => all(selector).map(({ textContent }) => textContent), selector);
  }

  tiles() {
    return this.run(() => board?.scene.tiles ?? []);
  }

  /** Waits until the first board's canvas has drawn tiles: more colours than a table and lines. */
  drawn() {
    return this.waitFor(() => {
      if (!board?.scene.tiles.length) return false;
      board.canvas.scrollIntoView({ block: "nearest" });
      const { width, height } = board.canvas;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(board.canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      return new Set(new Uint32Array(data.buffer)).size > 50;
    });
  }

  async tapAt({ x, y }) {
    const actions = [
      { type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const { pointerType } = this;
    const source = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    await this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source]));
  }

  /** Taps the first match whose text or label starts with `name`, once it has come to rest. */
  async tap(selector, name = "") {
    const middle = async (selector, name) => {
      const target = all(selector).find((element) =>
        (element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(name),
      );
      if (!target) return false;
      target.scrollIntoView({ block: "nearest" });
      const before = JSON.stringify(target.getBoundingClientRect());
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const box = target.getBoundingClientRect();
      const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const onTop = target.getRootNode().elementFromPoint(point.x, point.y);
      return JSON.stringify(box) === before && target.contains(onTop) && point;
    };
    await this.tapAt(await this.waitFor(middle, selector, name));
  }

  async tapCell(cell) {
    const point = async (cell) => {
      await new Promise(requestAnimationFrame);
      return !board.animating && board.pointOf(cell);
    };
    await this.tapAt(await this.waitFor(point, cell));
  }

  /** Plays a move in Standard notation by two taps. */
  async play(move) {
    await this.waitFor(() => !!board);
    const tiles = await this.tiles();
    const { piece, cell } = locate(move, tiles);
    const tile = tiles.find((each) => each.piece === piece);
    await (tile ? this.tapCell(tile.cell) : this.tap(slotOf(piece)));
    await this.waitFor(() => board.scene.targets?.length);
    await this.tapCell(cell);
    await expect.poll(() => this.tiles()).toContainEqual(expect.objectContaining({ piece, cell }));
  }
}
