/** One game's use of one relay: listening, knowing what the relay holds, and backing off. */
import type { Filter } from "nostr-tools/filter";
import type { Event } from "./events.ts";
import type { Answer, Relay } from "./relay.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

export interface RouteOwner {
  event(event: Event, live: boolean, route: Route): void;
  /** The route has caught up, or has failed. */
  changed(): void;
}

export class Route {
  /** It stays "failed" while it is tried again, until the relay does its job. */
  state: "trying" | "working" | "failed" = "trying";
  /** Whether all that the relay had stored has come, and more will. */
  listening = false;
  /** The count of this seat's letter at the relay, and that event's date. */
  held = { count: 0, createdAt: 0 };
  private unsubscribe: (() => void) | undefined;
  private storing = false;
  private failures = 0;
  private retryAt = 0;

  constructor(
    private readonly relay: Relay,
    private readonly owner: RouteOwner,
  ) {}

  /** Subscribes, unless it has, or has failed too lately. */
  listen(filter: Filter): void {
    if (this.unsubscribe || performance.now() < this.retryAt) return;
    // The relay may have forgotten.
    this.held = { count: 0, createdAt: 0 };
    this.unsubscribe = this.relay.subscribe(filter, {
      event: (event, live) => this.owner.event(event, live, this),
      caughtUp: () => {
        this.listening = true;
        this.owner.changed();
      },
      lost: () => {
        this.stop();
        this.fail();
      },
    });
  }

  /** Unsubscribes. The next call to `listen` does not wait. */
  stop(): void {
    const { unsubscribe } = this;
    [this.unsubscribe, this.listening, this.retryAt] = [undefined, false, 0];
    unsubscribe?.();
  }

  /** Whether to send it the letter with this count now. */
  wants(count: number): boolean {
    const free = this.listening && !this.storing && performance.now() >= this.retryAt;
    return free && this.held.count < count;
  }

  /** Of two events of a seat, a relay keeps the later. */
  noteHeld(count: number, createdAt: number): void {
    if (createdAt >= this.held.createdAt) this.held = { count, createdAt };
  }

  succeed(): void {
    [this.state, this.failures] = ["working", 0];
  }

  async store(event: Event, count: number): Promise<Answer> {
    const subscription = this.unsubscribe;
    this.storing = true;
    const answer = await this.relay.publish(event);
    this.storing = false;
    if (subscription !== this.unsubscribe) return answer;
    if (!answer.accepted) this.fail();
    // Whatever it keeps, it will not be given this letter again.
    else this.held = { count, createdAt: Math.max(event.created_at, this.held.createdAt) };
    return answer;
  }

  pass(event: Event): Promise<Answer> {
    return this.listening ? this.relay.publish(event) : Promise.resolve({ accepted: false });
  }

  private fail(): void {
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, LONGEST_WAIT_MS);
    [this.state, this.retryAt] = ["failed", performance.now() + wait];
    this.owner.changed();
  }
}
