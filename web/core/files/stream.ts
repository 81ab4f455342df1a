/** A file or an archive of any length, as pieces that hold whole games. */
import { Gunzip, Unzip, type UnzipFile, UnzipInflate } from "fflate";
import {
  FileSplitter,
  isZipArchive,
  type RecordError,
  streamBytes,
  streamFiles,
} from "../../generated/files.js";
import { caught } from "../game/types.ts";
import { isHidden } from "./archive.ts";
import { isGzip } from "./files.ts";
import type { Trouble } from "./import-protocol.ts";

const READ_BYTES = 1 << 20;
/** Deflate grows a chunk at most about a thousandfold. */
const CHUNK = 16_384;
const DAMAGED = { error: "archiveDamaged" } as const;

export interface Piece {
  file: string;
  inArchive: boolean;
  content: Uint8Array | Trouble["failure"];
}

type Push = (bytes: Uint8Array, final: boolean) => void;

/** Yields what each chunk of the file completes, and how much has been read, from 0 to 1. */
export async function* piecesOf(file: File): AsyncGenerator<[Piece[], number]> {
  const unpacker = new Unpacker(file.name);
  let push: Push | undefined;
  for (let start = 0; start < Math.max(file.size, 1); start += READ_BYTES) {
    const slice = file.slice(start, start + READ_BYTES);
    const buffer = await slice.arrayBuffer().catch(() => undefined);
    if (!buffer) return yield [unpacker.giveUp({ error: "unreadable" }), 1];
    const bytes = new Uint8Array(buffer);
    push ??= unpacker.open(bytes);
    for (let at = 0; at < Math.max(bytes.length, 1); at += CHUNK) {
      const end = start + at + CHUNK;
      const failure = attempt(push, bytes.subarray(at, at + CHUNK), end >= file.size);
      const fatal = failure ?? unpacker.excess();
      if (fatal) return yield [unpacker.giveUp(fatal), 1];
      yield [unpacker.ready.splice(0), Math.min(1, end / file.size)];
    }
  }
}

function attempt(push: Push, bytes: Uint8Array, final: boolean): typeof DAMAGED | undefined {
  try {
    push(bytes, final);
    return undefined;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return DAMAGED;
  }
}

class Unpacker {
  readonly ready: Piece[] = [];
  private bytes = 0;
  private files = 0;

  constructor(private readonly name: string) {}

  open(head: Uint8Array): Push {
    if (isZipArchive(head)) {
      const zip = new Unzip((entry) => this.enter(entry));
      zip.register(UnzipInflate);
      return (bytes, final) => zip.push(bytes, final);
    }
    const text = this.text(this.name, false);
    if (!isGzip(head)) return text;
    const gzip = new Gunzip((bytes) => text(bytes, false));
    return (bytes, final) => {
      gzip.push(bytes, final);
      if (final) text(new Uint8Array(), true);
    };
  }

  excess(): Trouble["failure"] | undefined {
    const most = { bytes: streamBytes(), files: streamFiles() };
    const isOver = this.bytes > most.bytes || this.files > most.files;
    return isOver ? { error: "beyondStream", ...most } : undefined;
  }

  giveUp(content: Trouble["failure"]): Piece[] {
    return [...this.ready, { file: this.name, inArchive: false, content }];
  }

  private enter(entry: UnzipFile): void {
    this.files++;
    const text = isHidden(entry.name) ? undefined : this.text(entry.name, true);
    const fail = (): void => {
      this.ready.push({ file: entry.name, inArchive: true, content: DAMAGED });
      entry.ondata = () => {};
    };
    entry.ondata = (error, bytes, final) => {
      if (error) fail();
      else if (text) text(bytes, final);
      else this.bytes += bytes.length;
    };
    if (entry.compression === 0 || entry.compression === UnzipInflate.compression) entry.start();
    else fail();
  }

  private text(file: string, inArchive: boolean): Push {
    let splitter: FileSplitter | undefined = new FileSplitter();
    const add = (content: Piece["content"]): unknown =>
      this.ready.push({ file, inArchive, content });
    return (bytes, final) => {
      this.bytes += bytes.length;
      const open = splitter;
      if (!open) return;
      const cut = caught<Uint8Array | undefined, RecordError>(() => open.push(bytes));
      const content = cut.ok ? cut.value : cut.error;
      if (content) add(content);
      if (cut.ok && !final) return;
      splitter = undefined;
      if (!cut.ok) return open.free();
      const rest = open.finish();
      add(isZipArchive(rest) || isGzip(rest) ? { error: "archiveNested" } : rest);
    };
  }
}
