/** What the files of an import are called, and known by. */
import { hashBytes } from "../../../core/files/library.ts";
import { loadFiles } from "../../../core/files/load.ts";

const SAMPLE_BYTES = 1 << 20;

/** The first file's name without its ending, and the number of others. */
export function nameOfFiles([first, ...others]: File[]): string {
  const name = first?.name.replace(/(\.(pgn|sgf|txt|json|zip|gz))+$/i, "") ?? "";
  const today = new Date().toISOString().slice(0, 10);
  return (name || today) + (others.length > 0 ? ` +${others.length}` : "");
}

/** Their size, and a hash of their beginning and their end. Files that cannot be read have none. */
export async function signatureOf(files: File[]): Promise<string | undefined> {
  const all = new Blob([...files].sort((a, b) => a.size - b.size));
  const sample = new Blob([all.slice(0, SAMPLE_BYTES), all.slice(-SAMPLE_BYTES)]);
  try {
    const [bytes] = await Promise.all([sample.arrayBuffer(), loadFiles()]);
    return `${all.size} ${hashBytes(new Uint8Array(bytes))}`;
  } catch {
    // Reading them will say why.
    return undefined;
  }
}
