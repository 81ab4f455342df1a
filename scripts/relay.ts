// A Nostr relay on loopback, for trying online games and for the tests. It keeps events in memory.
// Usage: npm run relay -- [PORT]
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { type Client, type Event, EventRepository, type Filter } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { matchFilter, type Filter as ToolsFilter } from "nostr-tools/filter";
import { WebSocketServer } from "ws";

const DEFAULT_PORT = 7447;

/** The library leaves storage to its user. The page sends only events that replace each other. */
class Memory extends EventRepository {
  readonly events = new Map<string, Event>();

  isSearchSupported(): boolean {
    return false;
  }

  upsert(event: Event): { isDuplicate: boolean } {
    const address = [event.kind, event.pubkey, event.tags.find(([name]) => name === "d")].join();
    const old = this.events.get(address);
    // NIP-01 keeps the later event, and of two in one second the lower ID.
    const isDuplicate =
      !!old && (old.created_at - event.created_at || Number(old.id <= event.id)) > 0;
    if (!isDuplicate) this.events.set(address, event);
    return { isDuplicate };
  }

  find(filter: Filter): Event[] {
    return [...this.events.values()]
      .filter((event) => matchFilter(filter as ToolsFilter, event))
      .sort((a, b) => b.created_at - a.created_at)
      .slice(0, filter.limit);
  }

  async destroy(): Promise<void> {}
}

/** A relay without its sockets. */
export class LocalRelay {
  private readonly memory = new Memory();
  private readonly validator = new Validator();
  private readonly core = new NostrRelay(this.memory, {
    filterResultCacheTtl: 0,
    eventHandlingResultCacheTtl: 0,
  });

  get events(): Event[] {
    return [...this.memory.events.values()];
  }

  forget(): void {
    this.memory.events.clear();
  }

  async receive(client: Client, text: string): Promise<void> {
    try {
      await this.core.handleMessage(client, await this.validator.validateIncomingMessage(text));
    } catch (error) {
      client.send(JSON.stringify(["NOTICE", String(error)]));
    }
  }

  disconnect(client: Client): void {
    this.core.handleDisconnect(client);
  }
}

export interface Listening {
  url: string;
  port: number;
  stop(): Promise<void>;
}

/** Port 0 is any that is free. */
export async function listen(
  relay: Pick<LocalRelay, "receive" | "disconnect">,
  wanted = 0,
): Promise<Listening> {
  const server = new WebSocketServer({ host: "127.0.0.1", port: wanted });
  server.on("connection", (socket) => {
    socket.on("message", (data) => relay.receive(socket, String(data)));
    socket.on("close", () => relay.disconnect(socket));
    socket.on("error", () => socket.terminate());
  });
  await new Promise((resolve, reject) => server.once("listening", resolve).once("error", reject));
  const { port } = server.address() as AddressInfo;
  const stop = (): Promise<void> =>
    new Promise((resolve) => {
      for (const socket of server.clients) socket.terminate();
      server.close(() => resolve());
    });
  return { url: `ws://127.0.0.1:${port}`, port, stop };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const { url } = await listen(new LocalRelay(), Number(process.argv[2] ?? DEFAULT_PORT));
  console.log(`A relay is listening at ${url}. Enter that under Relays in New game.`);
}
