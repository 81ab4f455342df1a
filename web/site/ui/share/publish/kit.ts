/** The zips that scripts/kit.ts builds. The service worker does not keep them. */
import { strToU8, unzipSync, zipSync } from "fflate";
import { type Sample, samplePage } from "../../../../embed/sample.ts";
import { download } from "../../controls/download.ts";

async function fetchZip(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(`kit/${name}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return new Uint8Array(await response.arrayBuffer());
}

function save(name: string, zip: Uint8Array): void {
  download(name, new Blob([zip as BlobPart], { type: "application/zip" }));
}

export async function saveKit(sample: Sample): Promise<void> {
  const files = unzipSync(await fetchZip("hive-kit.zip"));
  save("hive-kit.zip", zipSync({ ...files, "index.html": strToU8(samplePage(sample)) }));
}

export async function savePlugin(): Promise<void> {
  save("hive-wordpress.zip", await fetchZip("hive-wordpress.zip"));
}
