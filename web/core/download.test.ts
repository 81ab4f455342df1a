import { expect, test, vi } from "vitest";
import { loadWasm, once } from "./download.ts";

test("a module is loaded once, and again only after a failure", async () => {
  const fetch = vi.fn(async () => new Response("wasm"));
  vi.stubGlobal("fetch", fetch);
  const init = vi.fn();
  const load = once(() => loadWasm("game.wasm", init));

  fetch.mockRejectedValueOnce(new Error("offline"));
  await expect(load()).rejects.toThrow("offline");
  fetch.mockResolvedValueOnce(new Response("Not found", { status: 404 }));
  await expect(load()).rejects.toThrow("game.wasm: HTTP 404");
  expect(init).not.toHaveBeenCalled();

  await Promise.all([load(), load()]);
  await load();
  expect([fetch.mock.calls.length, init.mock.calls.length]).toEqual([3, 1]);
});
