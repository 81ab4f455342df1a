import type { JSX } from "preact";
import { useLocale } from "../ui/surroundings.ts";
import type { Activity } from "./activity.ts";

/** Why the piece of the `select` attribute cannot move, on a board that is only looked at. */
export function Reason({ activity }: { activity: Activity }): JSX.Element | null {
  const locale = useLocale();
  const reason = activity.whyUnmoved?.say(locale);
  return reason ? <p class="notice">{reason}</p> : null;
}
