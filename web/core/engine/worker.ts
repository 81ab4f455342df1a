// The entry point of the engine's worker.
import type { ToWorker } from "./protocol.ts";
import { serve } from "./server.ts";

const receive = serve((message) => self.postMessage(message));
self.addEventListener("message", (event: MessageEvent<ToWorker>) => receive(event.data));
