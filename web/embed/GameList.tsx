import type { JSX } from "preact";
import type { Found } from "../core/files/protocol.ts";
import { useText } from "../ui/surroundings.ts";
import { embedText } from "./text.ts";

interface Props {
  games: Found[];
  /** Opens a game, counted from 1. */
  onPick: (game: number) => void;
}

/** The games of a file, for the reader to choose from. */
export function GameList({ games, onPick }: Props): JSX.Element {
  const t = useText(embedText);
  return (
    <ol class="games" aria-label={t("embed.games")}>
      {games.map((found, index) => {
        const { white, black, date } = "game" in found ? found.game : ({} as Record<string, "">);
        return (
          <li key={index}>
            <button type="button" onClick={() => onPick(index + 1)}>
              {index + 1}. {white || black ? `${white || "?"} – ${black || "?"}` : found.file}{" "}
              <small>{date}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
