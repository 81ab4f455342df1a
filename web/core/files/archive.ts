/** Zip archives, as Boardspace distributes its games, and gzip. */
import { Gunzip, Unzip, UnzipInflate, unzipSync } from "fflate";
import type { FileLimits, Limit } from "../../generated/files.js";
import type { Failure } from "./protocol.ts";

/** Deflate grows a chunk at most about a thousandfold, so no limit is overshot by much. */
const CHUNK = 8192;

export interface Entry {
  /** Empty for a fault of the whole archive, which is the last entry. */
  name: string;
  content: Uint8Array | Failure;
  /** How much of the archive has been unpacked, from 0 to 1. */
  progress: number;
}

export function* unpack(zip: Uint8Array, limits: FileLimits): Generator<Entry> {
  const tooLarge = (limit: Limit & keyof FileLimits): Failure => ({
    error: "tooLarge",
    limit,
    most: limits[limit],
  });
  const excess = ({ files, bytes }: Totals): Failure | undefined => {
    if (files > limits.archiveFiles) return tooLarge("archiveFiles");
    return bytes > limits.unpackedBytes ? tooLarge("unpackedBytes") : undefined;
  };

  const declared = declaredTotals(zip, limits);
  // An archive may lie about its sizes, so what comes out is counted as well.
  const seen: Totals = { files: 0, bytes: 0 };
  const ready: Omit<Entry, "progress">[] = [];
  const stream = new Unzip((file) => {
    let parts: Uint8Array[] | undefined = [];
    let size = 0;
    const finish = (content: Entry["content"]): void => {
      if (!isHidden(file.name)) ready.push({ name: file.name, content });
      parts = undefined;
    };
    seen.files++;
    file.ondata = (error, part, final) => {
      seen.bytes += part?.length ?? 0;
      if (!parts) return;
      if (error) return finish({ error: "archiveDamaged" });
      size += part.length;
      parts.push(part);
      if (size > limits.fileBytes) finish(tooLarge("fileBytes"));
      else if (final) finish(joined(parts, size));
    };
    if (file.compression === 0 || file.compression === UnzipInflate.compression) file.start();
    else finish({ error: "archiveDamaged" });
  });
  stream.register(UnzipInflate);

  let fault = declared && excess(declared);
  for (let at = 0; at < zip.length && !fault; at += CHUNK) {
    try {
      stream.push(zip.subarray(at, at + CHUNK), at + CHUNK >= zip.length);
      fault = excess(seen);
    } catch {
      fault = { error: "archiveDamaged" };
    }
    for (const entry of ready.splice(0)) yield { ...entry, progress: at / zip.length };
  }
  if (!declared || seen.files < declared.files) fault ??= { error: "archiveDamaged" };
  if (fault) yield { name: "", content: fault, progress: 1 };
}

export function gunzip(packed: Uint8Array, { fileBytes }: FileLimits): Entry["content"] {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= fileBytes; at += CHUNK) {
      stream.push(packed.subarray(at, at + CHUNK), at + CHUNK >= packed.length);
    }
  } catch {
    return { error: "archiveDamaged" };
  }
  if (size > fileBytes) return { error: "tooLarge", limit: "fileBytes", most: fileBytes };
  return size > 0 ? joined(parts, size) : { error: "archiveDamaged" };
}

interface Totals {
  files: number;
  bytes: number;
}

/** What the archive's index says. One that is cut off has none. */
function declaredTotals(zip: Uint8Array, limits: FileLimits): Totals | undefined {
  const totals = { files: 0, bytes: 0 };
  try {
    unzipSync(zip, {
      filter: ({ originalSize }) => {
        totals.bytes += originalSize;
        if (++totals.files > limits.archiveFiles) throw new RangeError("too many files");
        return false;
      },
    });
  } catch {
    if (totals.files <= limits.archiveFiles) return undefined;
  }
  return totals;
}

/** A folder, or what an operating system adds to one. */
export function isHidden(name: string): boolean {
  return /\/$|(^|\/)(__MACOSX\/|\.[^./])/.test(name);
}

function joined(parts: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
