/** Whether the friend is there, and when an absence may be claimed. Only this device's time counts. */
import { signal } from "@preact/signals";

/** While its game is on the screen, a device repeats its letter this often. */
const REPEAT_MS = 10_000;
/** And at first this often, until a friend who may be there has answered it. */
const FIRST_REPEAT_MS = 1000;
/** A sign from the friend is answered, unless this side has spoken so lately that it is the answer. */
const ECHO_MS = 3000;
const AWAY_MS = 25_000;
export const CLAIM_MS = 90_000;

export class Presence {
  /** Unknown until the friend has had time to answer. */
  readonly here = signal<boolean | undefined>(undefined);
  /** While the friend is away: how long until the game may be claimed. */
  readonly claimIn = signal<number | undefined>(undefined);
  /** While no relay passes this side's letters on: how long until the friend may claim. */
  readonly claimedIn = signal<number | undefined>(undefined);
  private seenAt = Number.NEGATIVE_INFINITY;
  private reachedAt = Number.NEGATIVE_INFINITY;
  private firstReachedAt = Number.POSITIVE_INFINITY;
  private spokeAt = Number.NEGATIVE_INFINITY;
  private repeats = 0;
  /** An absence counts only while this device has been able to notice it. */
  private waitingSince = performance.now();
  private readonly startedAt = performance.now();

  /** The friend has just sent something. They may have only now arrived, and need a sign in return. */
  see(): void {
    if (!this.here.peek() || performance.now() - this.spokeAt > ECHO_MS) this.speakSoon();
    this.seenAt = this.waitingSince = performance.now();
    this.here.value = true;
    this.claimIn.value = undefined;
  }

  /** A relay has passed a letter on. */
  reached(): void {
    this.reachedAt = performance.now();
    this.firstReachedAt = Math.min(this.firstReachedAt, this.reachedAt);
  }

  speakSoon(): void {
    this.spokeAt = Number.NEGATIVE_INFINITY;
  }

  /** A new letter has gone. */
  wrote(): void {
    [this.spokeAt, this.repeats] = [performance.now(), 0];
  }

  /** Whether to repeat the letter now. If so, it counts as done. */
  takeTurnToSpeak(unread: boolean): boolean {
    const here = this.here.peek();
    const urgent = here === undefined || (here && unread);
    const soon = urgent ? FIRST_REPEAT_MS * 2 ** this.repeats : REPEAT_MS;
    if (performance.now() - this.spokeAt < Math.min(soon, REPEAT_MS)) return false;
    this.spokeAt = performance.now();
    this.repeats++;
    return true;
  }

  /** `timed` is whether the game is on the screen with a clock running. */
  update(timed: boolean): void {
    const now = performance.now();
    const connected = now - this.reachedAt < AWAY_MS;
    if (!timed || !connected) this.waitingSince = now;
    const left = (since: number): number | undefined =>
      timed && now - since >= AWAY_MS ? Math.max(0, since + CLAIM_MS - now) : undefined;
    const seen = now - this.seenAt < AWAY_MS;
    this.here.value = seen || (now - this.firstReachedAt > 2 * ECHO_MS ? false : undefined);
    this.claimIn.value = left(this.waitingSince);
    this.claimedIn.value = left(Math.max(this.reachedAt, this.startedAt));
  }
}
