import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { faceOf, SIDES, stackAt } from "../core/game/lookup.ts";
import { named } from "../core/game/named.ts";
import type { Picker } from "../core/game/picker.ts";
import type { Attempt } from "../core/game/types.ts";
import { useWords } from "./surroundings.ts";

/** The hive, each stack and every legal move, as text that can be read and played from. */
export function Explorer({ picker }: { picker: Picker }): JSX.Element {
  const { t } = useWords();
  const open = useSignal(false);
  const summary = useRef<HTMLElement>(null);
  const play = (move: Attempt): void => {
    // The pressed button is about to go, and the focus must not go with it.
    summary.current?.focus();
    picker.attempt(move);
  };
  return (
    <details
      class="explorer"
      onToggle={(event) => {
        open.value = event.currentTarget.open;
      }}
    >
      <summary ref={summary}>{t("explorer.title")}</summary>
      {open.value && <Stacks picker={picker} />}
      {open.value && <LegalMoves picker={picker} play={play} />}
    </details>
  );
}

function Stacks({ picker }: { picker: Picker }): JSX.Element {
  const words = useWords();
  const { tiles } = picker.session.view.value;
  const ground = tiles.filter((tile) => tile.level === 0);
  ground.sort((a, b) => a.cell.r - b.cell.r || a.cell.q - b.cell.q);
  if (ground.length === 0) return <p>{words.t("explorer.empty")}</p>;
  return (
    <ul aria-label={words.t("explorer.hive")}>
      {ground.map(({ piece, cell }) => (
        <li key={piece}>
          <b>{words.stack(stackAt(tiles, cell))}.</b>{" "}
          {SIDES.flatMap(([side, q, r]) => {
            const [top] = stackAt(tiles, { q: cell.q + q, r: cell.r + r });
            if (!top) return [];
            const names = { side: named.side(side), tile: named.tile(top, true) };
            return words.t("explorer.neighbor", names);
          }).join("; ")}
        </li>
      ))}
    </ul>
  );
}

function LegalMoves({
  picker,
  play,
}: {
  picker: Picker;
  play: (move: Attempt) => void;
}): JSX.Element {
  const words = useWords();
  const view = picker.session.view.value;
  const moves = picker.moves.value;
  const faces = [...new Set(moves.map((move) => move.piece))].flatMap((p) => faceOf(view, p) ?? []);
  return (
    <fieldset hidden={faces.length === 0}>
      <legend>{words.t("explorer.moves")}</legend>
      {faces.map((face) => {
        const own = moves.filter((move) => move.piece === face.piece);
        return (
          <details key={`${view.node} ${face.piece}`}>
            <summary>
              {words.t("explorer.count", { tile: named.tile(face, true), count: own.length })}
            </summary>
            {own.map((move) => (
              <button type="button" key={`${move.to.q} ${move.to.r}`} onClick={() => play(move)}>
                {words.where(view, move.to, move.piece)}
              </button>
            ))}
          </details>
        );
      })}
    </fieldset>
  );
}
