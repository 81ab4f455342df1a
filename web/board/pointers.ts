import { bearing, between, distance } from "./geometry.ts";
import type { Piece, Point } from "./scene.ts";

/** One report from a mouse, finger or pen, in canvas pixels. */
export interface Sample extends Point {
  id: number;
  time: number;
  touch: boolean;
  /** The width of the contact, in CSS pixels. */
  breadth: number;
}

/** What a press turns into if it moves. */
export type Intent =
  { kind: "pan" | "draw" | "tapOnly" } | { kind: "carry"; piece: Piece; fromHand?: boolean };

/** `null` in place of a sample means that the gesture was interrupted. */
export interface PointerActions {
  tap(at: Sample): void;
  pickUp(piece: Piece, at: Sample): void;
  carry(at: Sample): void;
  drop(at: Sample | null): void;
  sketch(from: Point, to: Point): void;
  endSketch(at: Sample | null): void;
  transform(from: Point, to: Point, zoom: number, turn: number): void;
  endPinch(): void;
}

interface Contact {
  intent: Intent;
  start: Sample;
  last: Sample;
  /** The last sample that was more than a tremor away from the one before it. */
  stirred: Sample;
  moving: boolean;
}

export const PALM_BREADTH = 70;
/** A touch that lies still this long may be a resting hand: it gives way, and does not tap. */
export const REST_MS = 1000;
/** Fingers twist a little in every pinch; the view turns only past this angle. */
const TWIST = 0.3;

const slopOf = (sample: Sample): number => (sample.touch ? 10 : 5);
const isPalm = (sample: Sample): boolean => sample.touch && sample.breadth > PALM_BREADTH;

/** Turns raw pointers into taps, drags, sketches and pinches. */
export class Pointers {
  #contacts: Contact[] = [];
  #twist = 0;

  constructor(private readonly actions: PointerActions) {}

  /** Whether a finger or a button is at work. A resting hand is not. */
  busy(now: number): boolean {
    return this.#contacts.some((contact) => !this.#rests(contact, now));
  }

  holdsTile(): boolean {
    return this.#contacts.some(({ intent }) => intent.kind === "carry" || intent.kind === "draw");
  }

  down(sample: Sample, intent: Intent): void {
    if (isPalm(sample)) return;
    for (const contact of this.#contacts) {
      // A pen or mouse outranks the hand that holds it.
      const outranked = !sample.touch || contact.last.id === sample.id;
      if (outranked || this.#rests(contact, sample.time)) this.#end(contact, null);
    }
    const [first, second] = this.#contacts;
    const contact = { intent, start: sample, last: sample, stirred: sample, moving: false };
    if (first) {
      if (second || !first.last.touch || (intent.kind === "carry" && intent.fromHand)) return;
      this.#end(first, null);
      if (first.intent.kind === "tapOnly" || intent.kind === "tapOnly") return;
      this.#twist = 0;
      // From here on, neither finger can tap or carry.
      this.#contacts = [first, contact].map((each) => ({
        ...each,
        intent: { kind: "pan" },
        moving: true,
      }));
    } else {
      this.#contacts = [contact];
    }
  }

  move(sample: Sample): void {
    const contact = this.#live(sample);
    if (!contact) return;
    const { intent, start } = contact;
    const before = contact.moving ? contact.last : start;
    contact.last = sample;
    if (distance(contact.stirred, sample) > slopOf(sample)) contact.stirred = sample;
    if (this.#allStill()) return;
    if (!contact.moving) {
      contact.moving = true;
      if (intent.kind === "carry") this.actions.pickUp(intent.piece, sample);
    }
    const other = this.#contacts.find((each) => each !== contact);
    if (other) this.#pinch(other.last, before, sample);
    else if (intent.kind === "carry") this.actions.carry(sample);
    else if (intent.kind === "draw") this.actions.sketch(start, sample);
    else if (intent.kind === "pan") this.actions.transform(before, sample, 1, 0);
  }

  up(sample: Sample): void {
    const contact = this.#live(sample);
    if (!contact) return;
    this.#end(contact, this.#allStill() && this.#rests(contact, sample.time) ? null : sample);
  }

  /** Interrupts one pointer, or all. */
  cancel(id?: number): void {
    for (const contact of this.#contacts) {
      if (id === undefined || contact.last.id === id) this.#end(contact, null);
    }
  }

  #allStill(): boolean {
    return this.#contacts.every(({ start, stirred }) => stirred === start);
  }

  #rests(contact: Contact, now: number): boolean {
    const working = contact.moving && contact.intent.kind === "carry";
    return contact.last.touch && !working && now - contact.stirred.time > REST_MS;
  }

  /** The sample's contact, unless it has spread into a palm. */
  #live(sample: Sample): Contact | undefined {
    const contact = this.#contacts.find(({ last }) => last.id === sample.id);
    if (!contact) return undefined;
    if (!isPalm(sample)) return contact;
    this.#end(contact, null);
    return undefined;
  }

  #end(contact: Contact, at: Sample | null): void {
    const { intent, moving, start } = contact;
    const pinching = this.#contacts.length > 1;
    this.#contacts = this.#contacts.filter((each) => each !== contact);
    if (pinching) this.actions.endPinch();
    else if (intent.kind === "draw") {
      if (at) this.actions.sketch(start, moving ? at : start);
      this.actions.endSketch(at);
    } else if (moving) {
      if (intent.kind === "carry") this.actions.drop(at);
    } else if (at && !(intent.kind === "carry" && intent.fromHand)) this.actions.tap(start);
  }

  #pinch(anchor: Point, from: Point, to: Point): void {
    const swing = bearing(anchor, to) - bearing(anchor, from);
    const turn = Math.atan2(Math.sin(swing), Math.cos(swing));
    const turning = Math.abs(this.#twist) > TWIST;
    if (!turning) this.#twist += turn;
    const zoom = Math.max(1, distance(anchor, to)) / Math.max(1, distance(anchor, from));
    const middle = (finger: Point): Point => between(anchor, finger, 0.5);
    this.actions.transform(middle(from), middle(to), zoom, turning ? turn : 0);
  }
}
