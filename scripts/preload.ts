/**
 * Adds a small script to the page that starts every download that its address needs. They then
 * travel beside the page's own script and the rules, and not after them.
 */
import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

/** How each address starts, and the files of web/ that it needs beyond Play. */
const DOORS: Record<string, string[]> = {
  "#/play?g": ["site/state/match/receiving.ts", "site/views/play/link/LinkPrompts.tsx"],
  "#/review": ["site/views/review/ReviewView.tsx"],
  "#/puzzles": ["site/views/puzzles/PuzzlesView.tsx", "features/puzzle/puzzles.json"],
  "#/editor": ["site/views/editor/EditorView.tsx"],
  "#/learn": ["site/views/learn/LearnView.tsx"],
};

/** Runs in the page. */
function preload(files: string[], doors: Record<string, number[]>): void {
  const [, needed = []] =
    Object.entries(doors).find(([door]) => location.hash.startsWith(door)) ?? [];
  for (const href of needed.map((index) => `./${files[index]}`)) {
    const kind = href.endsWith(".js")
      ? { rel: "modulepreload" }
      : { rel: "preload", as: href.endsWith(".css") ? "style" : "fetch" };
    document.head.append(
      Object.assign(document.createElement("link"), kind, { href, crossOrigin: "" }),
    );
  }
}

/** The built files of a source and of all that it imports, but for the page's own script. */
function filesOf(source: string, bundle: Rolldown.OutputBundle): string[] {
  const isSource = (path: string): boolean => path.endsWith(`web/${source}`);
  const found = Object.values(bundle).find((file) =>
    (file.type === "chunk" ? file.moduleIds : file.originalFileNames).some(isSource),
  );
  if (!found) throw new Error(`the build has no ${source} to preload`);
  const names = new Set([found.fileName]);
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    const imported = [...file.imports, ...(file.viteMetadata?.importedCss ?? [])];
    for (const other of imported) if (!isEntry(bundle[other])) names.add(other);
  }
  return [...names];
}

function isEntry(file: Rolldown.OutputBundle[string] | undefined): boolean {
  return file?.type === "chunk" && file.isEntry;
}

export const preloadByAddress: Plugin = {
  name: "preload-by-address",
  apply: "build",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const needs = Object.entries(DOORS).map(([door, sources]) => ({
        door,
        needed: [...new Set(sources.flatMap((source) => filesOf(source, bundle)))],
      }));
      const files = [...new Set(needs.flatMap(({ needed }) => needed))];
      const doors = needs.map(({ door, needed }) => [
        door,
        needed.map((file) => files.indexOf(file)),
      ]);
      const source = `(${preload})(...${JSON.stringify([files, Object.fromEntries(doors)])})`;
      const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
      const fileName = `assets/preload-${hash}.js`;
      this.emitFile({ type: "asset", fileName, source });

      const page = bundle["index.html"];
      if (page?.type !== "asset") throw new Error("the build has no page");
      // A file, since a host's policy may forbid a script in the page.
      const script = `  <script async src="./${fileName}"></script>\n  </head>`;
      page.source = String(page.source).replace("</head>", script);
    },
  },
};
