/**
 * Adds a small script to the page that starts every download that its address and its
 * reader's language need. They then travel beside the page's own script and the rules, and not after them.
 */
import { createHash } from "node:crypto";
import { minifySync, type Plugin, type Rolldown } from "vite";
import { pickAmong } from "../web/core/i18n/pick.ts";
import { languages } from "./messages/catalogue.ts";
import { inEachLanguage } from "./messages/page.ts";

/** How each address starts, and the files of web/ that it needs beyond Play. */
const DOORS: Record<string, string[]> = {
  "#/play?g": ["site/state/match/receiving.ts", "site/views/play/link/LinkPrompts.tsx"],
  "#/review": ["site/views/review/ReviewView.tsx"],
  "#/puzzles": ["site/views/puzzles/PuzzlesView.tsx", "features/puzzle/puzzles.json"],
  "#/editor": ["site/views/editor/EditorView.tsx"],
  "#/learn": ["site/views/learn/LearnView.tsx"],
  "": [],
};

/** Only these have their files joined. Learn's would make one that is too large for other views. */
const JOINED = ["play", "review", "puzzles"];

/** What the page's script needs to know of a language. */
interface Spoken {
  /** Its file of each part of the messages. */
  parts: Record<string, string>;
  /** What the page says until it has started. */
  needs?: string;
}

/** Runs in the page. It chooses as site/state/surroundings.ts does. */
function readersTags(): string[] {
  const tags = [new URLSearchParams(location.search).get("lang")];
  try {
    const stored = [sessionStorage["hive.language"], localStorage["hive.settings"]];
    tags.push(...stored.map((json) => JSON.parse(json ?? "{}").language));
  } catch {
    // Storage is blocked.
  }
  return [...tags, ...navigator.languages].filter((tag) => tag != null);
}

/** Runs in the page. Among `files`, a part of the messages stands for its file in `language`. */
function preload(
  language: string,
  files: string[],
  doors: Record<string, number[]>,
  spoken: Record<string, Spoken>,
): void {
  const { parts, needs } = spoken[language] ?? {};
  const notice = document.getElementById("needs");
  if (notice && needs) Object.assign(notice, { lang: language, textContent: needs });
  const [, needed = []] =
    Object.entries(doors).find(([door]) => location.hash.startsWith(door)) ?? [];
  for (const name of needed.map((index) => files[index] ?? "")) {
    const file = name.includes(".") ? name : parts?.[name];
    if (!file) continue;
    const href = `./${file}`;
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

/** The parts of the messages that some built files, and the page's own script, use. */
function partsOf(names: string[], bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .filter((file) => isEntry(file) || names.includes(file.fileName))
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
    .flatMap((id) => /\/compiled\/(\w+)\.part\.ts$/.exec(id)?.[1] ?? []);
}

function spokenIn(bundle: Rolldown.OutputBundle): Record<string, Spoken> {
  const needs = inEachLanguage("page.needs");
  const spoken = languages().map((language) => {
    const pattern = new RegExp(`^assets/${language}\\.(\\w+)-`);
    const parts = Object.keys(bundle).map((name) => [pattern.exec(name)?.[1], name]);
    return [
      language,
      { parts: Object.fromEntries(parts.filter(([part]) => part)), needs: needs[language] },
    ];
  });
  return Object.fromEntries(spoken);
}

function isEntry(file: Rolldown.OutputBundle[string] | undefined): boolean {
  return file?.type === "chunk" && file.isEntry;
}

/** Some modules, and all that they import at once. */
function withImports(roots: string[], context: Rolldown.PluginContext): Set<string> {
  const ids = new Set(roots);
  for (const id of ids) {
    for (const other of context.getModuleInfo(id)?.importedIds ?? []) ids.add(other);
  }
  return ids;
}

/**
 * The bundler makes a file for each set of downloads that share a module, which gives a review over
 * forty tiny ones. So the shared modules that the same addresses need get the name of one file.
 */
function sharedFiles(context: Rolldown.PluginContext): Map<string, string> {
  const ids = [...context.getModuleIds()];
  const modules = ids.flatMap((id) => context.getModuleInfo(id) ?? []);
  const page = withImports(
    modules.filter((each) => each.isEntry).map(({ id }) => id),
    context,
  );
  const later = [...new Set(modules.flatMap((each) => each.dynamicallyImportedIds))].map((id) =>
    withImports([id], context),
  );
  const doors = Object.entries(DOORS).map(([door, sources]) => {
    const roots = ids.filter((id) => sources.some((source) => id.endsWith(`web/${source}`)));
    return { name: /\w+/.exec(door)?.[0] ?? "", needs: withImports(roots, context) };
  });
  const files = new Map<string, string>();
  for (const id of ids) {
    const names = doors.filter(({ needs }) => needs.has(id)).map(({ name }) => name);
    const isShared = !page.has(id) && later.filter((needs) => needs.has(id)).length > 1;
    if (isShared && names.some((name) => JOINED.includes(name)))
      files.set(id, `for-${names.join("-")}`);
  }
  return files;
}

let fileOf = new Map<string, string>();

export const preloadByAddress: Plugin = {
  name: "preload-by-address",
  apply: "build",
  buildEnd() {
    fileOf = sharedFiles(this);
  },
  outputOptions: (options) => ({
    ...options,
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        // Once there are groups, the bundler would also split what the page's own script shares.
        { name: "index", tags: ["$initial"] },
        { name: (id) => fileOf.get(id) ?? null, debugName: "shared" },
      ],
    },
  }),
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const needs = Object.entries(DOORS).map(([door, sources]) => {
        const built = sources.flatMap((source) => filesOf(source, bundle));
        return { door, needed: [...new Set([...partsOf(built, bundle), ...built])] };
      });
      const files = [...new Set(needs.flatMap(({ needed }) => needed))];
      const doors = needs.map(({ door, needed }) => [
        door,
        needed.map((file) => files.indexOf(file)),
      ]);
      const language = `(${pickAmong})(${JSON.stringify(languages())},(${readersTags})())`;
      const lists = JSON.stringify([files, Object.fromEntries(doors), spokenIn(bundle)]);
      const source = minifySync("preload.js", `(${preload})(${language},...${lists})`).code;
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

/** The element asks for the rules only once its script has come, but the iframe can name them. */
export const preloadInFrame: Plugin = {
  name: "preload-in-frame",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const rules = Object.keys(bundle).find((name) => name.includes("game_bg"));
      const page = bundle["embed.html"];
      if (!rules || page?.type !== "asset") throw new Error("the build has no frame or no rules");
      const link = `  <link rel="preload" href="${rules}" as="fetch" crossorigin />\n  </head>`;
      page.source = String(page.source).replace("</head>", link);
    },
  },
};
