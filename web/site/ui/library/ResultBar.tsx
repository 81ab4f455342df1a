import type { JSX } from "preact";
import type { Tally } from "../../../core/files/library.ts";
import { useText } from "../../../ui/surroundings.ts";
import { libraryText } from "../../state/library/text.ts";
import "./library.css";
import { useLibraryWords } from "./words.ts";

/** A narrower part has no room for its figure. */
const LABELLED_PERCENT = 22;

/** White's wins, the draws and Black's wins, as shares of the finished games. */
export function ResultBar({ tally }: { tally: Tally }): JSX.Element {
  const say = useLibraryWords();
  const t = useText(libraryText);
  const finished = tally.white + tally.draws + tally.black;
  const label = t("library.results", { ...tally });
  return (
    <span class="result-bar" role="img" aria-label={label} title={label}>
      {(["white", "draws", "black"] as const).map((part) => {
        const percent = Math.round((100 * tally[part]) / finished);
        return (
          <span key={part} data-part={part} style={{ flexGrow: tally[part] }}>
            {percent >= LABELLED_PERCENT && say.percent(percent)}
          </span>
        );
      })}
    </span>
  );
}
