/** For unit tests of the page's state: a browser with storage of its own, and no screen. */
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

function webStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  return items;
}

export function newDevice() {
  return { indexedDB: new IDBFactory(), localStorage: webStorage() };
}

export function newTab(device = newDevice()) {
  return { ...device, sessionStorage: webStorage() };
}

const modules = new Map();

function wasm(name) {
  if (!modules.has(name)) {
    modules.set(name, new WebAssembly.Module(readFileSync(`web/generated/${name}_bg.wasm`)));
  }
  return { module: modules.get(name) };
}

/** Loads the page anew in a tab. Whatever is imported afterwards belongs to this load. */
export async function load(tab = newTab()) {
  const location = { hash: "" };
  const globals = {
    ...tab,
    location,
    history: { replaceState: (_state, _title, hash) => Object.assign(location, { hash }) },
    navigator: { languages: ["en"] },
    addEventListener() {},
    matchMedia: () => ({ matches: false, addEventListener() {} }),
    BroadcastChannel: class {
      postMessage() {}
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  (await import("../generated/game.js")).initSync(wasm("game"));
  return tab;
}
