import type { Plugin } from "vite";

/** What reads the file of a `src` attribute, and is downloaded only then. */
const READER = /\/web\/core\/files\/files\.ts$/;
const PLAIN_IMPORT = "\0plain-import";

/** Gives the reader its own copy of what it shares with the element, which so stays one file. */
export const ownCopies: Plugin = {
  name: "own-copies",
  resolveId: {
    order: "pre",
    async handler(source, importer = "") {
      if (!READER.test(importer)) return undefined;
      if (source.includes("preload-helper")) return PLAIN_IMPORT;
      if (!source.endsWith("/game/types.ts")) return undefined;
      return `${(await this.resolve(source, importer))?.id}?copy`;
    },
  },
  load: (id) => (id === PLAIN_IMPORT ? "export const __vitePreload = (load) => load();" : null),
};
