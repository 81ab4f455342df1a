import { expect } from "@playwright/test";

const BEFORE = { "-": [-1, 0], "\\": [0, -1], "/": [-1, 1] };
const AFTER = { "-": [1, 0], "/": [1, -1], "\\": [0, 1] };
const BUGS = {
  Q: "queen",
  S: "spider",
  B: "beetle",
  G: "grasshopper",
  A: "ant",
  M: "mosquito",
  L: "ladybug",
  P: "pillbug",
};

/** The piece and the cell of a move in Standard notation, legal or not. */
export function locate(move, tiles) {
  const [, piece, before, reference, after] = /^(\w+)(?: ([-/\\]?)(\w+)([-/\\]?))?$/.exec(move);
  const { q, r } = tiles.find((tile) => tile.piece === reference)?.cell ?? { q: 0, r: 0 };
  const [dq, dr] = BEFORE[before] ?? AFTER[after] ?? [0, 0];
  return { piece, cell: { q: q + dq, r: r + dr } };
}

/** The selector of a piece's place in its hand. */
export function slotOf(piece) {
  return `.seat[data-color="${piece[0] === "w" ? "white" : "black"}"] [data-bug="${BUGS[piece[1]]}"]`;
}

/** Plays on a board as a person would. `root` is the page, or the element that holds the board. */
export class Driver {
  constructor(page, root = page) {
    this.page = page;
    this.root = root;
    this.canvas = root.locator(".board > canvas").first();
    this.status = root.getByRole("status");
    this.moveBox = root.getByRole("textbox", { name: "Move", exact: true });
    this.notice = root.locator(".notice").first();
  }

  /** What the canvas was last told to show. */
  scene() {
    return this.canvas.evaluate((canvas) => canvas[Symbol.for("hive.board")].scene);
  }

  /** The tiles on the table, such as `wQ@0,0,0` (cell, then level), sorted. */
  async tiles() {
    const { tiles } = await this.scene();
    return tiles.map(({ piece, cell, level }) => `${piece}@${cell.q},${cell.r},${level}`).sort();
  }

  /** Where a cell is on the screen, once nothing is moving. */
  pointOf(cell) {
    return this.canvas.evaluate(async (canvas, cell) => {
      const board = canvas[Symbol.for("hive.board")];
      do await new Promise(requestAnimationFrame);
      while (board.animating);
      return board.pointOf(cell);
    }, cell);
  }

  /** Where a piece is on the screen, in the hive or in a hand. */
  async pointOfPiece(piece) {
    const tile = (await this.scene()).tiles.find((tile) => tile.piece === piece);
    if (tile) return this.pointOf(tile.cell);
    const box = await this.root.locator(slotOf(piece)).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async locate(move) {
    return locate(move, (await this.scene()).tiles);
  }

  /** Plays by two clicks, or by two taps if `input` is "touch". */
  async tapMove(move, input = "mouse") {
    const { piece, cell } = await this.locate(move);
    await this.tap(await this.pointOfPiece(piece), input);
    await this.tap(await this.pointOf(cell), input);
  }

  /** Plays by two taps, each `slip` pixels off in a direction. Says whether the page then asks. */
  async slipMove(move, slip, angles) {
    const { piece, cell } = await this.locate(move);
    const tapNear = ({ x, y }, angle) =>
      this.tap({ x: x + slip * Math.cos(angle), y: y + slip * Math.sin(angle) }, "touch");
    await tapNear(await this.pointOfPiece(piece), angles[0]);
    await tapNear(await this.pointOf(cell), angles[1]);
    return { piece, cell, asks: !!(await this.scene()).ghost };
  }

  async tap({ x, y }, input = "mouse") {
    if (input === "touch") await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
  }

  /** Plays by dragging with the "mouse", a "touch" or a "pen". */
  async dragMove(move, input = "mouse") {
    const { piece, cell } = await this.locate(move);
    const [from, to] = [await this.pointOfPiece(piece), await this.pointOf(cell)];
    const path = [0.3, 0.6, 1].map((t) => ({
      x: from.x + (to.x - from.x) * t,
      y: from.y + (to.y - from.y) * t,
    }));
    if (input === "touch") {
      await this.touch("touchStart", [from]);
      for (const point of path) await this.touch("touchMove", [point]);
      await this.touch("touchEnd", []);
      return;
    }
    const send = (type, point) =>
      this.devtools("Input.dispatchMouseEvent", {
        ...point,
        type,
        pointerType: input,
        button: "left",
        buttons: type === "mouseReleased" ? 0 : 1,
        clickCount: 1,
      });
    await send("mousePressed", from);
    for (const point of path) await send("mouseMoved", point);
    await send("mouseReleased", to);
  }

  /** `time` dates the event, in milliseconds since 1970. */
  touch(type, touchPoints, time) {
    const timestamp = time && time / 1000;
    return this.devtools("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  async devtools(method, params) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, params);
  }

  /** Types moves, given as a list or joined by semicolons, as fast as the browser takes them. */
  async type(moves) {
    await this.showMoveBox();
    await this.moveBox.focus();
    for (const move of Array.isArray(moves) ? moves : moves.split(";")) {
      await this.page.keyboard.insertText(move);
      await this.page.keyboard.press("Enter");
    }
  }

  /** A touch screen has the box behind a button. */
  async showMoveBox() {
    const button = this.button("Type a move");
    await expect(this.moveBox.or(button).first()).toBeEnabled();
    if (!(await this.moveBox.count())) await button.click();
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** Presses a button of the card that lies on the board. */
  answer(name) {
    return this.root.locator(".prompt").getByRole("button", { name }).click();
  }

  /** Starts a game from the dialog. `fill` may set its other fields. */
  async newGame(preset, fill = async (_dialog) => {}) {
    await this.button("New game").first().click();
    const dialog = this.page.getByRole("dialog");
    await dialog.getByText("Rules and options").click();
    await dialog.getByRole("radio", { name: preset }).check();
    await fill(dialog);
    await dialog.getByRole("button", { name: "Start" }).click();
    await expect(dialog).toBeHidden();
  }
}
