/** Letters as Nostr events: signed by a seat's key, and encrypted by the game's secret. */
import { sha256 } from "@noble/hashes/sha2.js";
import { decrypt, encrypt } from "nostr-tools/nip44";
import {
  type Event,
  finalizeEvent,
  generateSecretKey,
  getEventHash,
  getPublicKey,
  verifyEvent,
} from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { SITE_RELAYS } from "../../relays.ts";
import type { Room } from "../../storage/saved-side.ts";
import { FORGOTTEN_MS } from "../waiting.ts";

export type { Event };

/** A relay keeps each seat's latest event of this kind: NIP-78's application data. */
export const STORED = 30078;
/** It passes this kind on, and keeps nothing. */
export const PASSING = 20078;
export const LIFETIME_SECONDS = FORGOTTEN_MS / 1000;

export function newSecret(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}

export function newSeatKey(): string {
  return bytesToHex(generateSecretKey());
}

/** Undefined for a number that is no key. */
export function publicKeyOf(seatKey: string): string | undefined {
  try {
    return getPublicKey(hexToBytes(seatKey));
  } catch {
    return undefined;
  }
}

function derive({ secret }: Room, purpose: string): Uint8Array {
  return sha256(new TextEncoder().encode(`hive ${purpose} ${secret}`));
}

/** What relays file a game's events under. */
export function topicOf(room: Room, round: number): string {
  return bytesToHex(derive(room, `topic ${round}`));
}

export function sealLetter(
  room: Room,
  round: number,
  letter: string,
  kind: number,
  createdAt: number,
): Event {
  const tags = [["d", topicOf(room, round)]];
  if (kind === STORED) tags.push(["expiration", String(createdAt + LIFETIME_SECONDS)]);
  const content = encrypt(letter, derive(room, "key"));
  return finalizeEvent({ kind, tags, content, created_at: createdAt }, hexToBytes(room.seatKey));
}

/** The text of an event, if it is of this game and its key has signed it. */
export function openEvent(room: Room, event: Event): string | undefined {
  try {
    // Decrypting is much the quicker check.
    const text = decrypt(event.content, derive(room, "key"));
    return verifyEvent(event) ? text : undefined;
  } catch {
    return undefined;
  }
}

/** A link is signed as an event that is never sent. */
function linkEvent(letter: string): Omit<Event, "id" | "pubkey" | "sig"> {
  return { kind: PASSING, tags: [], content: letter, created_at: 0 };
}

export function signLetter(room: Room, letter: string): string {
  return finalizeEvent(linkEvent(letter), hexToBytes(room.seatKey)).sig;
}

export function isSignedBy(pubkey: string, letter: string, sig: string): boolean {
  const event = { ...linkEvent(letter), pubkey };
  return verifyEvent({ ...event, id: getEventHash(event), sig });
}

/** How far the device's clock is behind. It dates events, and never times a player. */
let behindMs = 0;

export function nowInSeconds(): number {
  return Math.floor((Date.now() + behindMs) / 1000);
}

/** Relays refuse events that are dated wrongly, so this asks the site's host for the time. */
export async function correctDates(): Promise<void> {
  const answer = await fetch(SITE_RELAYS, { method: "HEAD", cache: "no-store" }).catch(() => {});
  const date = Date.parse(answer?.headers.get("date") ?? "");
  if (date) behindMs = date + 1000 * (Number(answer?.headers.get("age")) || 0) - Date.now();
}
