/** Two pages and the real relay, joined by sockets in memory, with time in the test's hands. */
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { load } from "../../../../tests/device.ts";
import { FaultyRelay } from "../../../../tests/faulty-relay.ts";
import { BLACK_WINS } from "../../../../tests/games.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const ADDRESSES = ["ws://127.0.0.1/first", "ws://127.0.0.1/second"];
const TIMED = { timeControl: { initial: 300_000, increment: 0 } };
let app = {};
let relays = [];
let pages = [];

/** It can reach nothing but the test's relays. */
class Socket {
  static OPEN = 1;
  readyState = 0;
  client = { readyState: 1, send: (data) => this.onmessage?.({ data }) };

  constructor(address) {
    this.relay = relays[ADDRESSES.indexOf(address)];
    setTimeout(() => {
      this.readyState = this.relay.dead ? 3 : 1;
      (this.relay.dead ? this.onclose : this.onopen)?.();
    });
  }

  send(text) {
    if (!this.relay.dead) this.relay.receive(this.client, text);
  }

  close() {
    this.client.readyState = 3;
    this.relay.disconnect(this.client);
  }
}

class Page {
  shown = true;

  /** It takes over the game that has just been started, or else a saved one. */
  constructor(saved = app.currentMatch.peek().save()) {
    this.match = app.Match.resume(saved);
    this.open();
    pages.push(this);
  }

  open() {
    const held = {
      side: () => this.side,
      shown: () => (this.shown ? this.match : undefined),
      speaks: () => true,
      use: async (work) => work(this.match),
    };
    this.channel = new app.Channel(held, (address) => new app.Relay(address));
    this.match.byLink.subscribe(() => this.channel.update());
  }

  reload() {
    this.channel.close();
    this.match = app.Match.resume(this.match.save());
    this.open();
  }

  get side() {
    return this.match.byLink.peek();
  }

  get game() {
    const { ply, tiles, ending } = this.match.live.peek();
    return { ply, tiles, ending };
  }

  play(text) {
    this.match.play(this.match.session.handle.read(text, "standard"));
  }

  link(ownSeat = false) {
    return app.invitationTo(this.match, this.side, ownSeat);
  }
}

function follow(link, name = "Ben") {
  const letter = app.readLetter(link).value;
  app.accept(letter, letter.invitation, name);
  return new Page();
}

function invite(options = {}) {
  app.host(app.presets().classic, "white", ADDRESSES, { names: { white: "Ann" }, ...options });
  return new Page();
}

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

async function until(isSo, seconds = 300) {
  for (let step = 0; step < seconds * 10 && !isSo(); step++) await wait(100);
  expect(isSo(), String(isSo)).toBe(true);
}

/** Both have moved once, and know of each other. */
async function begin(options) {
  const ann = invite(options);
  const ben = follow(ann.link());
  ann.play(BLACK_WINS[0]);
  await until(() => ben.game.ply === 1 && ann.side.mine.peer !== undefined);
  ben.play(BLACK_WINS[1]);
  await until(() => ann.game.ply === 2 && ben.side.theirs.heard === ben.side.mine.count);
  return [ann, ben];
}

beforeAll(async () => {
  await load();
  const modules = await Promise.all([
    import("../../../../core/game/remote.ts"),
    import("../../../../core/game/session.ts"),
    import("../../relays.ts"),
    import("../current.ts"),
    import("../match.ts"),
    import("./channel.ts"),
    import("./events.ts"),
    import("./relay.ts"),
    import("./seats.ts"),
  ]);
  app = Object.assign({}, ...modules);
});

beforeEach(() => {
  const toFake = [
    "setTimeout",
    "clearTimeout",
    "setInterval",
    "clearInterval",
    "Date",
    "performance",
  ];
  vi.useFakeTimers({ toFake });
  vi.stubGlobal("WebSocket", Socket);
  [relays, pages] = [[new FaultyRelay(1), new FaultyRelay(2)], []];
});

afterEach(() => {
  for (const page of pages) page.channel.close();
  vi.useRealTimers();
});

test.each([1, 2, 3])(
  "a whole game survives lossy, dying and forgetful relays: seed %i",
  async (seed) => {
    const faults = { loss: 0.2, repeats: 0.2, delayMs: 800 };
    relays = [seed, seed + 10].map((each) => Object.assign(new FaultyRelay(each), faults));
    const { random } = new FaultyRelay(seed);
    const ann = invite();
    const friends = [ann, follow(ann.link())];
    const mishaps = [
      (relay) => relay.relay.forget(),
      (relay) => Object.assign(relay, { dead: true }),
      (relay) => Object.assign(relay, { refusal: "rate-limited: slow down" }),
      (_, page) => page.reload(),
    ];
    for (const [ply, move] of BLACK_WINS.entries()) {
      await until(() => friends[ply % 2].game.ply === ply);
      for (const relay of relays) Object.assign(relay, { dead: false, refusal: undefined });
      friends[ply % 2].play(move);
      const pick = (list) => list[Math.floor(random() * list.length)];
      pick(mishaps)(pick(relays), pick(friends));
    }
    await until(() => friends.every(({ side }) => side.mine.closed && side.stage === "sent"));
    expect(friends[0].game).toEqual(friends[1].game);
    expect(ann.game.ending).toEqual({ winner: "black", how: "surround" });
    expect(ann.match.session.playerName("black")).toBe("Ben");
  },
);

test("a friend who was not there catches up, even after the relays have forgotten", async () => {
  const [ann, ben] = await begin();
  ben.channel.close();
  ann.play(BLACK_WINS[2]);
  await until(() => ann.side.stage === "sent");
  for (const { relay } of relays) relay.forget();
  ann.shown = false;
  ann.reload();
  await wait(1000);
  ann.channel.close();
  ben.reload();
  await until(() => ben.game.ply === 3, 2);
  expect(ben.channel.presence.here.value).toBeUndefined();
  await until(() => ben.channel.presence.here.value === false, 8);
});

test("relays see no name, move or link, and keep one expiring event for each seat", async () => {
  await begin();
  const { events } = relays[0].relay;
  expect(events.map(({ tags }) => tags.map(([name]) => name).join())).toEqual(
    Array(2).fill("d,expiration"),
  );
  expect(relays[0].heard.join()).not.toMatch(/#\/play|"Ann"|wQ /);
  expect(relays[0].heard.join()).not.toContain(pages[0].side.room.secret);
});

test("with no relay the page says so and backs off, and a signed link carries the move", async () => {
  const [ann, ben] = await begin();
  relays[0].dead = true;
  relays[1].refusal = "blocked: not on the list";
  ann.play(BLACK_WINS[2]);
  await until(() => ann.channel.state.value === "failed", 9);
  const stored = () => relays[1].heard.filter((text) => text.includes('"expiration"')).length;
  const before = stored();
  await wait(60_000);
  expect(stored() - before).toBeLessThan(8);

  const link = app.signedLink(ann.match, ann.side);
  const forged = app.signedLink(ann.match, ben.side);
  expect([link, forged].map((text) => app.isSigned(app.readLetter(text).value))).toEqual([
    true,
    false,
  ]);
  expect(ben.match.receive(link, "none").fit).toBe("stranger");
  expect(ben.match.receive(link, "signed").fit).toBe("advances");
  ben.play(BLACK_WINS[3]);
  relays[0].dead = false;
  await until(() => ann.game.ply === 4 && ann.channel.state.value === "working");
});

test("a page that reloads soon learns that the friend is there, and then both are quiet", async () => {
  const [ann] = await begin();
  ann.reload();
  await until(() => ann.channel.presence.here.value === true, 7);
  const before = relays[0].heard.length;
  await wait(60_000);
  expect(relays[0].heard.length - before).toBeLessThanOrEqual(14);
});

test("a move that is made while a letter is being written leaves at once", async () => {
  const [ann, ben] = await begin();
  ann.channel.presence.speakSoon();
  ann.channel.update();
  ann.play(BLACK_WINS[2]);
  await wait(1);
  expect(ben.game.ply).toBe(3);
});

test("lag is charged to nobody", async () => {
  const [ann, ben] = await begin(TIMED);
  const start = [ann.match.clock.left("white"), ben.match.clock.left("black")];
  for (const relay of relays) relay.dead = true;
  await wait(3000);
  ann.play(BLACK_WINS[2]);
  await wait(20_000);
  for (const relay of relays) relay.dead = false;
  await until(() => ben.game.ply === 3);
  await wait(2000);
  ben.play(BLACK_WINS[3]);
  await until(() => ann.game.ply === 4);
  for (const { match } of [ann, ben]) {
    expect(start[0] - match.clock.left("white")).toBeCloseTo(3000, -3);
    expect(start[1] - match.clock.left("black")).toBeCloseTo(2000, -3);
  }
});

test("the clock of a friend who has gone keeps running, also across a reload", async () => {
  const [ann, ben] = await begin(TIMED);
  const start = ben.match.clock.left("white");
  ann.channel.close();
  await wait(30_000);
  ben.reload();
  await wait(30_000);
  expect(start - ben.match.clock.left("white")).toBeCloseTo(60_000, -3);
});

test("only a player's own device calls their flag", async () => {
  const [ann, ben] = await begin({ timeControl: { initial: 10_000, increment: 0 } });
  await wait(11_000);
  expect([ben.match.checkFlag(), ann.match.checkFlag()]).toEqual([false, true]);
  await until(() => ben.side.mine.closed);
  expect(ben.game.ending).toEqual({ winner: "black", how: "time" });
});

test("an absence can be claimed after a wait, which one's own lost connection does not count", async () => {
  const [ann, ben] = await begin(TIMED);
  const { claimIn, claimedIn, here } = ben.channel.presence;
  expect([here.value, claimIn.value]).toEqual([true, undefined]);
  ann.channel.close();
  for (const relay of relays) relay.dead = true;
  await wait(60_000);
  expect(claimedIn.value).toBeCloseTo(30_000, -4);
  await wait(40_000);
  expect(claimIn.value).toBeUndefined();
  for (const relay of relays) relay.dead = false;
  await until(() => claimIn.value > 60_000);
  await until(() => claimIn.value === 0, 66);

  ben.match.claimFrom("white");
  ann.play(BLACK_WINS[2]);
  ann.reload();
  await until(() => ann.side.mine.closed && ben.side.mine.closed);
  expect([ann.game, ann.game.ending]).toEqual([ben.game, { winner: "black", how: "time" }]);
});

test("a second device takes the seat along, and a second guest watches", async () => {
  const ann = invite();
  const invitation = ann.link();
  const ben = follow(invitation);
  await until(() => ann.side.mine.peer !== undefined);
  const [cy, laptop] = [follow(invitation, "Cy"), follow(ann.link(true))];
  for (const [ply, player] of [laptop, ben, ann, ben].entries()) {
    player.play(BLACK_WINS[ply]);
    await until(() => pages.every(({ game }) => game.ply === ply + 1));
  }
  expect([cy.side.watching, cy.match.picker.open.value]).toEqual([true, false]);
  expect(cy.match.session.playerName("black")).toBe("Ben");
});

test("forged, replayed, oversized and broken messages change nothing, and a flood is cut off", async () => {
  const [ann, ben] = await begin();
  const old = relays[0].relay.events.find(({ pubkey }) => pubkey === ann.side.mine.key);
  ann.play(BLACK_WINS[2]);
  await until(() => ben.game.ply === 3 && ann.side.theirs.heard === ann.side.mine.count);
  ann.channel.close();
  const before = [ben.game, ben.side];
  const { room } = ann.side;
  ann.match.ask("resign", "white");
  ann.match.answer(true);
  const seal = (keys, text) => app.sealLetter(keys, 0, text, app.STORED, app.nowInSeconds() + 9);
  const resignation = seal(room, ann.match.letter());
  const byWatcher = seal({ ...room, seatKey: app.newSeatKey() }, ann.match.letter());
  const [client] = relays[0].clients.keys();
  const [, id] = JSON.parse(relays[0].heard.findLast((text) => text.startsWith('["REQ"')));
  const ids = relays[0].heard.map((text) => JSON.parse(text)[1]).filter((each) => each.length);
  const deliver = (event) => {
    for (const each of ids) client.send(JSON.stringify(["EVENT", each, event]));
  };
  for (const event of [
    old,
    byWatcher,
    { ...byWatcher, pubkey: resignation.pubkey },
    { ...resignation, sig: old.sig },
    { ...resignation, padding: "x".repeat(20_000) },
    { ...resignation, tags: null },
    seal(room, "<img src=x onerror=alert(1)>"),
    seal(room, ann.match.letter().slice(0, -5)),
  ]) {
    deliver(event);
  }
  for (const text of ["", "{", "null", '["OK"]', `["EVENT","${id}"]`]) client.send(text);
  await wait(100);
  expect([ben.game, ben.side]).toEqual(before);
  deliver(resignation);
  await until(() => ben.game.ending?.how === "resignation", 1);

  for (let count = 0; count < 300; count++) deliver(byWatcher);
  expect(client.readyState).toBe(3);
});

test("a relay that repeats an event under another date cannot spoil the others", async () => {
  const [ann, ben] = await begin();
  ann.reload();
  await wait(2000);
  const own = relays[0].relay.events.find(({ pubkey }) => pubkey === ann.side.mine.key);
  const [, id] = JSON.parse(relays[0].heard.findLast((text) => text.startsWith('["REQ"')));
  const postdated = JSON.stringify(["EVENT", id, { ...own, created_at: own.created_at + 1e6 }]);
  for (const client of relays[0].clients.keys()) client.send(postdated);
  await wait(500);
  ann.play(BLACK_WINS[2]);
  await until(() => ben.game.ply === 3 && ann.side.stage === "sent", 20);
});

test.each([
  ["oversized", "x".repeat(20_000)],
  ["binary", new ArrayBuffer(8)],
])("a flood of %s messages is cut off too", async (_, message) => {
  invite();
  await wait(1000);
  const [client] = relays[0].clients.keys();
  client.send(message);
  expect(client.readyState).toBe(1);
  for (let count = 0; count < 300; count++) client.send(message);
  expect(client.readyState).toBe(3);
});

test("as at the table, a player has one draw offer and one take-back for each move", async () => {
  const [ann, ben] = await begin();
  const mayAsk = () => ["draw", "takeBack"].filter((kind) => ann.match.canAsk(kind, "white"));
  const ask = async (kind, answer) => {
    ann.match.ask(kind, "white");
    expect(mayAsk()).toEqual([]);
    await until(() => ben.match.pending.peek().theirs === kind);
    ben.match.act(answer);
    await until(() => !ann.match.pending.peek().mine);
  };
  await ask("draw", "decline");
  ann.reload();
  expect(mayAsk()).toEqual(["takeBack"]);
  await ask("takeBack", "decline");
  expect(mayAsk()).toEqual([]);
  ann.play(BLACK_WINS[2]);
  expect(mayAsk()).toEqual(["draw", "takeBack"]);
  await ask("takeBack", "accept");
  expect([ann.game.ply, mayAsk()]).toEqual([2, ["draw", "takeBack"]]);
});

test("only wss is a relay, and ws on loopback", () => {
  const sound = [
    "wss://relay.example/path",
    "ws://localhost:7447",
    "ws://127.0.0.1:1",
    "ws://[::1]",
  ];
  const unsound = [
    "ws://relay.example",
    "ws://127.0.0.1.example",
    "https://a.example",
    "wss://u:p@a.example",
    "a",
  ];
  expect(app.soundRelays([...unsound, ...sound, ...sound])).toEqual(sound);
});
