/** The real relay, behind a seeded proxy that does to messages what networks and relays do. */
import { LocalRelay } from "../../scripts/relay.ts";
import { seeded } from "./seeded.ts";

/** As strfry does by default, it refuses events from further in the future than this. */
const MOST_SECONDS_AHEAD = 900;

export class FaultyRelay {
  relay = new LocalRelay();
  /** The chance that a message is lost, and that it comes twice. */
  loss = 0;
  repeats = 0;
  /** Each message is held back for up to this long, so they overtake each other. */
  delayMs = 0;
  /** Which kinds of message the faults strike. */
  strikes = /^/;
  /** If set, the reason with which every event is refused. */
  refusal = undefined;
  /** Every message that the pages have sent. */
  heard = [];
  /** The stand-in of each client. */
  clients = new Map();

  constructor(seed) {
    this.random = seeded(seed);
  }

  pass(text, deliver) {
    if (!this.strikes.test(text)) return deliver();
    if (this.random() < this.loss) return;
    for (let copies = this.random() < this.repeats ? 2 : 1; copies > 0; copies--) {
      if (this.delayMs) setTimeout(deliver, this.random() * this.delayMs);
      else deliver();
    }
  }

  async receive(client, text) {
    this.heard.push(text);
    if (!this.clients.has(client)) {
      const send = (answer) =>
        this.pass(answer, () => client.readyState === 1 && client.send(answer));
      this.clients.set(client, { readyState: 1, send });
    }
    const standIn = this.clients.get(client);
    const [type, event] = JSON.parse(text);
    const early = event.created_at > Date.now() / 1000 + MOST_SECONDS_AHEAD;
    const refusal = type === "EVENT" && (this.refusal ?? (early && "invalid: created_at too late"));
    if (refusal) standIn.send(JSON.stringify(["OK", event.id, false, refusal]));
    else this.pass(text, () => standIn.readyState === 1 && this.relay.receive(standIn, text));
  }

  disconnect(client) {
    const standIn = this.clients.get(client);
    if (standIn) this.relay.disconnect(Object.assign(standIn, { readyState: 3 }));
    this.clients.delete(client);
  }
}
