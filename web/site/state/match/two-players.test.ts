/** Random evenings of two players at one device, against a plain model of what they agreed. */
import { afterAll, expect, test, vi } from "vitest";
import { load, newDevice, newTab } from "../../../tests/device.ts";
import { seeded } from "../../../tests/seeded.ts";

const STEPS = 150;
const other = (color) => (color === "white" ? "black" : "white");

afterAll(() => vi.unstubAllGlobals());

/** Opens the page in a tab, as the shell and Play do. `tabs` are those that hear each other. */
async function openPage(tabs, storage, session = new Map()) {
  await load(storage);
  const events = Object.assign(new EventTarget(), { hidden: false });
  const tab = { storage, session, events, channels: new Map() };
  vi.stubGlobal("document", events);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      constructor(readonly name) {
        tab.channels.set(name, this);
      }
      postMessage(data) {
        for (const each of tabs) {
          if (each !== tab && !each.events.hidden) each.channels.get(this.name).onmessage({ data });
        }
      }
    },
  );
  // The stubs are global, and each tab needs its own session storage after the next has loaded.
  const { perTab } = await import("../storage/web-storage.ts");
  perTab.read = (key) => session.get(key);
  perTab.write = (key, value) => !!session.set(key, value);
  const { effect, untracked } = await import("@preact/signals");
  Object.assign(
    tab,
    await import("./current.ts"),
    await import("./match.ts"),
    await import("./listing.ts"),
    await import("../storage/saved-game.ts"),
    await import("../../../core/game/session.ts"),
    await import("../../../core/game/open.ts"),
  );
  tab.openTable(await tab.findLastGame());
  tab.watchPage();
  tab.hide = effect(() => {
    const match = tab.currentMatch.value;
    return match && untracked(() => tab.showMatch(match));
  });
  tabs.push(tab);
  return tab;
}

function closePage(tabs, tab) {
  tab.events.dispatchEvent(new Event("pagehide"));
  tab.rescueTable();
  tabs.splice(tabs.indexOf(tab), 1);
}

function setHidden({ events }, hidden) {
  events.hidden = hidden;
  vi.stubGlobal("document", events);
  events.dispatchEvent(new Event("visibilitychange"));
}

/** What My games shows: the matches, the oldest first, each with its latest game first. */
async function matchesIn(tab) {
  const listed = (await tab.games.all()).map(({ stored: { value: game } }) => {
    const session = tab.openRecord(game.pgn);
    session.goTo(session.view.value.lineEnd);
    const { ending, turn } = session.view.value;
    session.dispose();
    return { game, ending, turn };
  });
  return tab.groupMatches(listed).filter(([{ game }]) => game.series);
}

test.each([1, 2, 3])(
  "the tabs agree and no match is lost, with seed %i",
  async (seed) => {
    const random = seeded(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const device = newDevice();
    const tabs = [];
    let tab = await openPage(tabs, newTab(device));
    const match = () => tab.currentMatch.value;

    /** The number of games in each match so far, and the game being played. */
    const lengths = [];
    let game = {};
    const begin = (score) => {
      game = { score, movers: [], result: undefined, asked: new Set() };
    };
    const scoreAfter = () => {
      const white = game.result === "draw" ? 0.5 : Number(game.result === "white");
      return { white: game.score.white + white, black: game.score.black + 1 - white };
    };
    const isOver = () => {
      const { white, black } = scoreAfter();
      return !!game.result && (Math.max(white, black) > 1.5 || white + black === 3);
    };

    const move = () => {
      if (game.result) return;
      const { turn, moves } = match().live.value;
      match().play(pick(moves));
      game.movers.push(turn);
      for (const kind of ["draw", "takeBack"]) game.asked.delete(kind + turn);
    };
    const startMatch = () => {
      const series = { bestOf: 3, white: 0, black: 0 };
      tab.startMatch(
        tab.Match.start(tab.Session.start(tab.presets().classic), { fair: true, series }),
      );
      lengths.push(1);
      begin({ white: 0, black: 0 });
      move();
    };
    const nextGame = (pressing) => {
      for (const each of pressing) each.startMatch(each.currentMatch.value.rematch());
      const { white, black } = scoreAfter();
      lengths.push(lengths.pop() + 1);
      begin({ white: black, black: white });
    };
    const offer = (kind) => {
      const [by, accepted] = [pick(["white", "black"]), random() < 0.4];
      const makesSense = kind === "draw" ? !game.result : game.result || game.movers.includes(by);
      // The first move stays, since a match with nothing in it is not kept.
      if (kind === "takeBack" && !game.result && game.movers.length < 3) return;
      const allowed = !!makesSense && !game.asked.has(kind + by);
      match().ask(kind, by);
      expect(!!match().request.value).toBe(allowed);
      match().answer(accepted);
      if (!allowed) return;
      game.asked.add(kind + by);
      if (!accepted) return;
      game.asked.clear();
      if (kind === "draw") game.result = "draw";
      else if (game.result) game.result = undefined;
      else game.movers.length = game.movers.lastIndexOf(by);
    };
    const showsTheGame = (each) =>
      each.currentMatch.value.terms.series?.id === match().terms.series.id;

    const actions = {
      move,
      draw: () => offer("draw"),
      takeBack: () => offer("takeBack"),
      resign() {
        if (game.result) return;
        const by = pick(["white", "black"]);
        match().ask("resign", by);
        match().answer(true);
        game.asked.clear();
        game.result = other(by);
      },
      async next() {
        if (!game.result) return;
        if (isOver()) return startMatch();
        const showing = tabs.filter(
          (each) => showsTheGame(each) && each.currentMatch.value.nextGameId === match().nextGameId,
        );
        const late = showing.find(
          (each) =>
            each.events.hidden && each.currentMatch.value.session.pgn() === match().session.pgn(),
        );
        nextGame(random() < 0.5 ? showing.filter((each) => !each.events.hidden) : [tab]);
        if (!late) return;
        // A tab that has heard nothing presses it too, after play has begun.
        move();
        await tab.flush();
        late.startMatch(late.currentMatch.value.rematch());
      },
      async reload() {
        closePage(tabs, tab);
        tab = await openPage(tabs, tab.storage, tab.session);
      },
      async changeTab() {
        setHidden(tab, random() < 0.6);
        if (tabs.length === 3) closePage(tabs, tab);
        tab = random() < 0.4 ? await openPage(tabs, newTab(device)) : pick(tabs);
        setHidden(tab, false);
      },
      otherGame() {
        tab.startMatch(tab.Match.start(tab.Session.start(tab.presets().classic)));
        match().play(match().live.value.moves[0]);
      },
    };
    const names = [...Object.keys(actions), "move", "move", "move", "next", "next", "takeBack"];

    const expectAgreement = async () => {
      for (const each of tabs) await each.flush();
      const matches = await matchesIn(tab);
      expect(matches.map((games) => games.length)).toEqual(lengths);
      const [latest] = matches.at(-1);
      expect(tab.opensOnTable(latest)).toBe(!isOver());
      const { id } = latest.game.series;
      const isOn = (each) => each.currentMatch.value.terms.series?.id === id;
      if (!isOn(tab)) tab.resumeMatch(latest.game);
      for (const each of tabs.filter((each) => isOn(each) && !each.events.hidden)) {
        const { live, terms, asked, session } = each.currentMatch.value;
        const { ply, ending } = live.value;
        expect({
          score: { white: terms.series.white, black: terms.series.black },
          ply,
          result: ending && (ending.winner ?? "draw"),
          asked: new Set(asked.value.map(({ kind, by }) => kind + by)),
          pgn: session.pgn(),
        }).toEqual({
          score: game.score,
          result: game.result,
          asked: game.asked,
          ply: game.movers.length,
          pgn: latest.game.pgn,
        });
      }
    };

    startMatch();
    for (let step = 0; step < STEPS; step++) {
      await vi.waitFor(expectAgreement, { interval: 1, timeout: 5000 });
      await actions[pick(names)]();
    }
    expect(lengths.length).toBeGreaterThan(1);
    for (const each of [...tabs]) closePage(tabs, each);
  },
  60_000,
);
