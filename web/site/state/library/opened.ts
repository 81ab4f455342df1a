/** The files that this tab has open in Review, as a temporary collection. They outlast a reload. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { matching } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";
import { perTab } from "../storage/web-storage.ts";
import type { ImportReport } from "./report.ts";

/** Only this tab has written it, so its outline is check enough. */
const REPORT = v.looseObject({
  collection: v.looseObject({ id: v.string(), name: v.string() }),
  troubles: v.array(v.unknown()),
  noted: v.array(v.unknown()),
});

const slot = new Slot<ImportReport>(
  "hive.opened",
  { read: matching(v.custom<ImportReport>((fields) => v.is(REPORT, fields))) },
  perTab,
);

const earlier = slot.read();

export const openedFiles = signal<ImportReport | undefined>(
  earlier?.state === "reading" ? { ...earlier, state: "stopped" } : earlier,
);

openedFiles.subscribe((report) => (report ? slot.write(report) : slot.clear()));
