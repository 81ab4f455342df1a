import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { finished } from "../../state/storage/progress.ts";
import { learnText } from "./text.ts";

/** Shows once the reader has finished a chapter, an exercise or the tutorial. */
export function Tick({ name }: { name: string }): JSX.Element | null {
  const t = useText(learnText);
  if (!finished.get(name)) return null;
  return (
    <span class="learn-tick" role="img" aria-label={t("learn.done")}>
      <Icon name="check" />
    </span>
  );
}
