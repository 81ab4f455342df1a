/** Which relays a new online game uses: the player's own, or else the site's. */
import * as v from "valibot";
import { matching } from "./storage/format.ts";
import { Slot } from "./storage/slot.ts";

export const SITE_RELAYS = "relays.json";
/** An invitation holds no more. */
export const MOST_RELAYS = 8;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const ADDRESSES = v.array(v.string());
export const ownRelays = new Slot("hive.relays", {
  read: matching(v.object({ relays: ADDRESSES })),
});

export function isRelay(address: string): boolean {
  try {
    const { protocol, hostname, username, password, hash } = new URL(address);
    const secure = protocol === "wss:" || (protocol === "ws:" && LOOPBACK.test(hostname));
    return secure && !username && !password && !hash;
  } catch {
    return false;
  }
}

export function soundRelays(addresses: readonly string[]): string[] {
  return [...new Set(addresses.filter(isRelay))].slice(0, MOST_RELAYS);
}

/** None where the host has emptied or removed the list, or cannot be reached. */
export async function siteRelays(): Promise<string[]> {
  try {
    const response = await fetch(SITE_RELAYS, { cache: "no-cache" });
    return soundRelays(v.parse(ADDRESSES, await response.json()));
  } catch {
    return [];
  }
}

/** How the page names relays. */
export function hostsOf(relays: readonly string[]): string {
  return relays.map((address) => new URL(address).host).join(", ");
}
