/** One socket to one relay (NIP-01), shared by every game that uses it. It trusts nothing it reads. */
import type { Filter } from "nostr-tools/filter";
import * as v from "valibot";
import type { Event } from "./events.ts";

/** An answer that has not come by then is lost. A relay that has said nothing else is dropped. */
const PATIENCE_MS = 8000;
/** In characters. It leaves room for a game of several thousand plies. */
const LARGEST_MESSAGE = 16_384;
/** A relay with more than this waiting to be read is flooding the page, and is dropped. */
const LONGEST_QUEUE = 200;
/** After reading for this long without a break, the page has some time to itself. */
const LONGEST_READ_MS = 50;
const REST_MS = 150;

const EVENT = v.object({
  id: v.string(),
  pubkey: v.string(),
  sig: v.string(),
  kind: v.number(),
  created_at: v.pipe(v.number(), v.safeInteger()),
  tags: v.array(v.array(v.string())),
  content: v.string(),
});

const MESSAGE = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.tuple([v.literal("EVENT"), v.string(), EVENT]),
    v.tuple([v.literal("OK"), v.string(), v.boolean(), v.optional(v.string())]),
    v.tuple([v.picklist(["EOSE", "CLOSED"]), v.string()]),
  ]),
);

export interface Listener {
  /** `live` is false for what the relay had stored. */
  event(event: Event, live: boolean): void;
  /** All that was stored has come. */
  caughtUp(): void;
  /** The subscription has ended, and nothing more will come. */
  lost(): void;
}

export interface Answer {
  accepted: boolean;
  /** Such as `rate-limited: slow down`. */
  reason?: string;
}

let subscriptions = 0;

export class Relay {
  private socket: WebSocket | undefined;
  private unsent: string[] = [];
  private unread: string[] = [];
  private resting = false;
  private busyMs = 0;
  private readAt = 0;
  private readonly listeners = new Map<string, Listener>();
  /** What waits for the relay's answer, by the ID of its subscription or event. */
  private readonly waiting = new Map<string, (answer: Answer) => void>();

  constructor(private readonly address: string) {}

  /** Connects if need be. The returned function unsubscribes, and the last to do so disconnects. */
  subscribe(filter: Filter, listener: Listener): () => void {
    const id = `s${++subscriptions}`;
    this.listeners.set(id, listener);
    this.ask(id, ["REQ", id, filter], ({ accepted }) => {
      if (accepted) this.listeners.get(id)?.caughtUp();
      else this.listeners.get(id)?.lost();
    });
    return () => {
      if (!this.listeners.delete(id)) return;
      this.waiting.get(id)?.({ accepted: false });
      if (this.listeners.size === 0) this.drop();
      else this.send(["CLOSE", id]);
    };
  }

  /** Only a subscriber may publish. */
  publish(event: Event): Promise<Answer> {
    return new Promise((resolve) => this.ask(event.id, ["EVENT", event], resolve));
  }

  private ask(id: string, message: unknown, hear: (answer: Answer) => void): void {
    const askedAt = performance.now();
    const giveUp = (): void => {
      if (this.readAt > askedAt) this.waiting.get(id)?.({ accepted: false });
      else this.drop();
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.waiting.get(id)?.({ accepted: false });
    this.waiting.set(id, (answer) => {
      clearTimeout(timer);
      this.waiting.delete(id);
      hear(answer);
    });
    this.send(message);
  }

  private send(message: unknown): void {
    const text = JSON.stringify(message);
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    else this.unsent.push(text);
    if (!this.socket) this.connect();
  }

  private connect(): void {
    try {
      this.socket = new WebSocket(this.address);
    } catch {
      // A browser may refuse the address outright. The wait for an answer then runs out.
      return;
    }
    const { socket } = this;
    socket.onopen = () => {
      for (const text of this.unsent.splice(0)) socket.send(text);
    };
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      // A message that will not be read still counts towards a flood.
      const readable = typeof data === "string" && data.length <= LARGEST_MESSAGE;
      if (this.unread.push(readable ? data : "") > LONGEST_QUEUE) this.drop();
      else if (!this.resting) this.readQueue();
    };
  }

  private drop(): void {
    const { socket } = this;
    const [listeners, waiting] = [[...this.listeners.values()], [...this.waiting.values()]];
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    [this.socket, this.unsent, this.unread] = [undefined, [], []];
    this.listeners.clear();
    for (const hear of waiting) hear({ accepted: false });
    for (const listener of listeners) listener.lost();
  }

  private readQueue(): void {
    this.resting = false;
    if (performance.now() - this.readAt >= REST_MS) this.busyMs = 0;
    while (this.unread.length > 0 && this.busyMs < LONGEST_READ_MS) {
      const start = performance.now();
      this.read(this.unread.shift() ?? "");
      this.readAt = performance.now();
      // Some browsers round the time so coarsely that a message seems to take none.
      this.busyMs += Math.max(1, this.readAt - start);
    }
    if (this.unread.length === 0) return;
    [this.resting, this.busyMs] = [true, 0];
    setTimeout(() => this.readQueue(), REST_MS);
  }

  private read(text: string): void {
    const parsed = v.safeParse(MESSAGE, text);
    if (!parsed.success) return;
    const message = parsed.output;
    const [, id] = message;
    const listener = this.listeners.get(id);
    if (message[0] === "EVENT") listener?.event(message[2], !this.waiting.has(id));
    else if (message[0] === "OK")
      this.waiting.get(id)?.({ accepted: message[2], reason: message[3] });
    else if (message[0] === "EOSE") this.waiting.get(id)?.({ accepted: true });
    else listener?.lost();
  }
}
