/** The rules that keep web/ in layers. docs/architecture.md draws them. */

/** From the top down. A folder imports only those in later rows. */
const LAYERS = [
  ["site/shell"],
  ["site/views"],
  ["site/ui"],
  ["site/state"],
  ["embed", "api"],
  ["features"],
  ["ui"],
  ["core"],
  ["board", "generated"],
];

/** Paths are relative to web/. */
export interface Import {
  from: string;
  to: string;
}

function layerOf(file: string): string | undefined {
  return LAYERS.flat().find((folder) => file.startsWith(`${folder}/`));
}

function rowOf(layer: string): number {
  return LAYERS.findIndex((row) => row.includes(layer));
}

/** The two sibling folders at which the paths of an import part, if they do. */
function siblingsOf({ from, to }: Import): [string, string] | undefined {
  const [ours = [], theirs = []] = [from, to].map((file) => file.split("/").slice(0, -1));
  const depth = ours.findIndex((name, index) => name !== theirs[index]);
  if (depth < 0 || depth >= theirs.length) return undefined;
  return [ours.slice(0, depth + 1).join("/"), theirs.slice(0, depth + 1).join("/")];
}

function faultOf(edge: Import): string | undefined {
  const [from, to] = [layerOf(edge.from), layerOf(edge.to)];
  if (!from || !to) return "both files must be in a layer";
  if (to === "generated" && from !== "core") return "only the core calls the bindings";
  if (from !== to && rowOf(to) <= rowOf(from)) return `${to} is not below ${from}`;
  const betweenViews = /^site\/views\/[^/]+$/.test(siblingsOf(edge)?.[0] ?? "");
  return betweenViews ? "no view imports another" : undefined;
}

/** The imports by which sibling folders, at any depth, come to import each other. */
function inCircles(imports: Import[]): Import[] {
  const pairs = imports.map(siblingsOf).filter((pair) => pair !== undefined);
  const reaches = (start: string, goal: string): boolean => {
    const seen = new Set([start]);
    for (const folder of seen) {
      for (const [from, to] of pairs) if (from === folder) seen.add(to);
    }
    return seen.has(goal);
  };
  return imports.filter((edge) => {
    const pair = siblingsOf(edge);
    return pair && reaches(pair[1], pair[0]);
  });
}

export function layerFaults(imports: Import[]): string[] {
  const say = ({ from, to }: Import, fault: string): string => `${from} imports ${to}: ${fault}`;
  const sound = imports.filter((edge) => !faultOf(edge));
  return [
    ...imports.flatMap((edge) => {
      const fault = faultOf(edge);
      return fault ? [say(edge, fault)] : [];
    }),
    ...inCircles(sound).map((edge) => say(edge, "sibling folders import one way only")),
  ];
}
