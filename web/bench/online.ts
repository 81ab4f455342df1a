// Measures how long a move takes from one board to the other, through a relay on loopback.
// Usage: tsx web/bench/online.ts [PLIES]

import assert from "node:assert/strict";
import { LocalRelay, listen } from "../../scripts/relay.ts";
import type { Driver } from "../tests/driver.ts";
import { CROWDED } from "../tests/games.ts";
import { open, run, site, summary } from "./rig.ts";

const TARGET_MS = 100;
const plies = Number(process.argv[2] ?? CROWDED.length);

/** From taking each stored event to answering it, by which time it has been passed on. */
const relayDelays: number[] = [];
const relay = new LocalRelay();
const server = await listen({
  disconnect: (client) => relay.disconnect(client),
  async receive(client, text) {
    const start = performance.now();
    await relay.receive(client, text);
    if (text.includes('"expiration"')) relayDelays.push(performance.now() - start);
  },
});

/** Both pages read this machine's clock. It ends with the frame that first has the move. */
async function timeMove(mover: Driver, other: Driver, move: string): Promise<number> {
  const { piece, cell } = await mover.locate(move);
  await other.canvas.evaluate(
    (canvas, { piece, cell }) => {
      window.arrived = new Promise((resolve) => {
        const look = () => {
          const { tiles } = canvas[Symbol.for("hive.board")].scene;
          const tile = tiles.find((each) => each.piece === piece);
          if (tile?.cell.q !== cell.q || tile.cell.r !== cell.r) plainFrame(look);
          else resolve(performance.timeOrigin + performance.now());
        };
        look();
      });
    },
    { piece, cell },
  );
  const start = await mover.moveBox.evaluate((box, move) => {
    const now = performance.timeOrigin + performance.now();
    box.value = move;
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return now;
  }, move);
  const end = await other.page.evaluate(() => window.arrived);
  // A player lets the board come to rest before moving.
  await other.pointOf(cell);
  return end - start - (relayDelays.at(-1) ?? 0);
}

await run(async () => {
  site.relays = [server.url];
  const ann = await open();
  await ann.newGame("Ultimate", (dialog) =>
    dialog.getByRole("radio", { name: "Friend online" }).check(),
  );
  const ben = await open(await ann.page.getByRole("textbox", { name: "Invitation" }).inputValue());
  await ben.button("Join").click();
  for (const friend of [ann, ben]) {
    await friend.page.getByText(/is here/).waitFor();
    await friend.showMoveBox();
  }
  const times = [];
  for (const [ply, move] of CROWDED.slice(0, plies).entries()) {
    times.push(await (ply % 2 ? timeMove(ben, ann, move) : timeMove(ann, ben, move)));
  }
  assert.deepEqual(await ann.tiles(), await ben.tiles());
  console.log(`The relay's own delay: ${summary(relayDelays)}`);
  console.log(`On top of that, over ${plies} moves: ${summary(times)} (target ${TARGET_MS} ms)`);
}).finally(server.stop);
