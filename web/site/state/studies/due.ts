/** What is remembered of each study's drill, so that Today need not read any study. */
import * as v from "valibot";
import { matching, wholeOf } from "../storage/format.ts";
import { type Study, studies } from "../storage/saved-study.ts";
import { COLOR, TIME } from "../storage/schemas.ts";
import { Slots } from "../storage/slot.ts";

/** By a study's ID: the colour that it was last drilled with, and when its first line is due. */
export const drills = new Slots("hive.drill.", {
  read: matching(v.object({ side: COLOR, due: v.optional(TIME) })),
});

export function addressOfDrill(study: string): string {
  return `#/review/drill?${new URLSearchParams({ study })}`;
}

export async function dueStudies(): Promise<Study[]> {
  const due = drills.all().filter(([, { due }]) => due !== undefined && due <= Date.now());
  const found = await Promise.all(due.map(([id]) => studies.get(id)));
  return found.flatMap((stored) => wholeOf(stored) ?? []);
}
