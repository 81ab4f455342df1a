/** One online game's traffic: its letter goes to every relay that lacks it, and the friend's come in. */
import { signal } from "@preact/signals";
import type { Filter } from "nostr-tools/filter";
import { type ReadLetter, readLetter } from "../../../../core/game/remote.ts";
import { soundRelays } from "../../relays.ts";
import type { OnlineSide } from "../../storage/saved-side.ts";
import { announce } from "../link-news.ts";
import type { Match } from "../match.ts";
import {
  correctDates,
  type Event,
  LIFETIME_SECONDS,
  nowInSeconds,
  openEvent,
  PASSING,
  STORED,
  sealLetter,
  topicOf,
} from "./events.ts";
import { Presence } from "./presence.ts";
import type { Answer, Relay } from "./relay.ts";
import { Route } from "./route.ts";

const TICK_MS = 500;
/** How many events are remembered, so that one which comes from every relay is read once. */
const MOST_REMEMBERED = 500;

/** The game, wherever this device holds it. */
export interface HeldGame {
  side(): OnlineSide;
  /** The match, while it is on the screen. */
  shown(): Match | undefined;
  /** Of several tabs, one changes and publishes the game. */
  speaks(): boolean;
  /** Resolves when what the work has changed is saved. */
  use<Result>(work: (match: Match) => Result): Promise<Result | undefined>;
}

/** What an event's signature has been seen to cover. */
interface Opened extends Pick<Event, "kind" | "created_at"> {
  letter: ReadLetter;
}

export class Channel {
  /** Whether a relay is doing its job. */
  readonly state = signal<Route["state"]>("trying");
  readonly presence = new Presence();
  /** The friend has started the next game. */
  readonly nextRound = signal(false);
  /** The friend's letter, if it has a move of this player's that the game here lacks. */
  readonly disputed = signal<string | undefined>(undefined);
  private readonly routes: Route[];
  private readonly timer = setInterval(() => this.update(), TICK_MS);
  private readonly remembered = new Map<string, Opened>();
  /** By colour. A tab that takes over, or learns of its own later moves, reads them again. */
  private readonly latest = new Map<string, string>();
  private reading: Promise<unknown> = Promise.resolve();
  private outgoing: { count: number; event: Event } | undefined;
  private repeated: string | undefined;
  private latestDate = 0;
  private authors = "";
  private writing = false;
  private changedMeanwhile = false;
  private closed = false;

  constructor(
    private readonly game: HeldGame,
    relayAt: (address: string) => Relay,
  ) {
    const owner = { event: this.take.bind(this), changed: () => this.update() };
    this.routes = soundRelays(game.side().room.relays).map(
      (address) => new Route(relayAt(address), owner),
    );
  }

  /** Does whatever is due. Call it when the game has changed. */
  update(): void {
    if (this.closed) return;
    const side = this.game.side();
    const filter = filterOf(side);
    if (this.authors !== String(filter.authors)) this.stopRoutes();
    this.authors = String(filter.authors);
    const count = side.watching ? 0 : side.mine.count;
    for (const route of this.routes) {
      route.listen(filter);
      if (route.listening && route.held.count >= count) route.succeed();
    }
    const states = this.routes.map((route) => route.state);
    this.state.value = (["working", "trying"] as const).find((s) => states.includes(s)) ?? "failed";
    const shown = side.watching ? undefined : this.game.shown();
    this.presence.update(!!shown?.clock?.running);
    if (side.watching) return;
    this.changedMeanwhile = this.writing;
    if (this.writing) return;
    this.writing = true;
    this.write(side, shown).finally(() => {
      this.writing = false;
      if (this.changedMeanwhile) this.update();
    });
  }

  /** A phone drops its sockets in the background, and may not say so. */
  reconnect(): void {
    this.stopRoutes();
    this.presence.speakSoon();
  }

  readAgain(): void {
    for (const text of this.latest.values()) this.read(text);
  }

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
    this.stopRoutes();
  }

  private stopRoutes(): void {
    for (const route of this.routes) route.stop();
  }

  /** Does the most urgent thing that is due. */
  private async write(side: OnlineSide, shown: Match | undefined): Promise<void> {
    const { count } = side.mine;
    const speaks = this.game.speaks();
    const listening = this.routes.some((route) => route.listening);
    const stored = this.routes.some(({ held }) => held.count >= count);
    if (speaks && this.routes.some((route) => route.wants(count))) await this.store();
    else if (speaks && stored && side.stage !== "sent") {
      await this.game.use((match) => match.act({ sent: count }));
    } else if (shown && listening && this.presence.takeTurnToSpeak(side.theirs.heard < count)) {
      await this.repeat();
    }
  }

  /** The letter is of what has been saved, so that a reload cannot take a sent move back. */
  private letter(): Promise<{ text: string; count: number } | undefined> {
    return this.game.use((match) => ({
      text: match.letter(),
      count: match.byLink.peek()?.mine.count ?? 0,
    }));
  }

  private async store(): Promise<void> {
    const letter = await this.letter();
    if (!letter) return;
    const { room, round } = this.game.side();
    if (this.outgoing?.count !== letter.count) {
      // Of two events in one second, a relay may keep the older.
      this.latestDate = Math.max(nowInSeconds(), this.latestDate + 1);
      const event = sealLetter(room, round, letter.text, STORED, this.latestDate);
      this.outgoing = { count: letter.count, event };
      this.presence.wrote();
    }
    const { event, count } = this.outgoing;
    const routes = this.routes.filter((route) => route.wants(count));
    for (const route of routes) route.store(event, count).then((answer) => this.hear(answer));
  }

  /** Repeating the letter shows that the player is there, and makes up for any that were lost. */
  private async repeat(): Promise<void> {
    const letter = await this.letter();
    if (!letter) return;
    const { room, round } = this.game.side();
    const event = sealLetter(room, round, letter.text, PASSING, nowInSeconds());
    this.repeated = event.id;
    for (const route of this.routes) {
      route
        .pass(event)
        .then((answer) => (answer.accepted ? this.presence.reached() : this.hear(answer)));
    }
  }

  private async hear({ accepted, reason }: Answer): Promise<void> {
    if (!accepted && reason?.startsWith("invalid")) {
      await correctDates();
      this.outgoing = undefined;
      this.latestDate = Math.max(...this.routes.map(({ held }) => held.createdAt));
    }
    this.update();
  }

  private take(event: Event, live: boolean, route: Route): void {
    // A relay passes this tab's own events back to it too.
    if (live && [this.outgoing?.event.id, this.repeated].includes(event.id)) return;
    const side = this.game.side();
    const known = this.remembered.get(event.id);
    const opened = known ?? this.open(event, side);
    if (!opened) return;
    // Of an event that comes again, only the ID is believed.
    const { letter, kind, created_at: date } = opened;
    const { round, from, status } = letter.envelope;
    const own = status.key === side.mine.key;
    if (round !== side.round) {
      if (!own && round === side.round + 1) this.nextRound.value = true;
      return;
    }
    const lasting = date > nowInSeconds() - LIFETIME_SECONDS / 2;
    if (own && kind === STORED && lasting) {
      route.noteHeld(status.count, date);
      // Another of the player's devices has written since.
      if (date > this.latestDate) [this.latestDate, this.outgoing] = [date, undefined];
    }
    if (known || (own && status.count < side.mine.count)) return;
    if (!own && live && status.count >= side.theirs.count) this.presence.see();
    // The friend repeats a letter until they know that it has been read.
    if (!own && status.count > side.mine.heard) this.presence.speakSoon();
    this.latest.set(from, letter.fragment);
    this.read(letter.fragment, live);
    if (own) this.readAgain();
  }

  /** The letter in an event, if it is of this game and signed by the key that it names. */
  private open(event: Event, side: OnlineSide): Opened | undefined {
    if (authorsOf(side)?.includes(event.pubkey) === false) return undefined;
    const text = openEvent(side.room, event);
    const read = text === undefined ? undefined : readLetter(text);
    if (!read?.ok) return undefined;
    const { game, status } = read.value.envelope;
    if (game !== side.game || status.key !== event.pubkey) return undefined;
    const [oldest = ""] = this.remembered.keys();
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.delete(oldest);
    const opened = { letter: read.value, kind: event.kind, created_at: event.created_at };
    this.remembered.set(event.id, opened);
    return opened;
  }

  private read(text: string, fresh = false): void {
    if (!this.game.speaks()) return;
    const receive = (match: Match): void => {
      const news = match.receive(text, "signed", fresh);
      if (!news || news.from === match.human) return;
      if (news.fit !== "old")
        this.disputed.value = news.fit === "answersAnother" ? text : undefined;
      if (match === this.game.shown()) announce(match, news);
    };
    // A match on the screen shows the move at once. A stored one is changed one step at a time.
    const shown = this.game.shown();
    if (shown) receive(shown);
    else this.reading = this.reading.then(() => this.game.use(receive));
  }
}

/** Anybody may answer an invitation. After that, only two keys are heard. */
function authorsOf({ mine, theirs, watching }: OnlineSide): string[] | undefined {
  const keys = [mine.peer, watching ? theirs.peer : mine.key];
  return keys.every((key) => key !== undefined) ? keys : undefined;
}

function filterOf(side: OnlineSide): Filter {
  const topics = [side.round, side.round + 1].map((round) => topicOf(side.room, round));
  return { kinds: [STORED, PASSING], "#d": topics, authors: authorsOf(side), limit: 20 };
}
