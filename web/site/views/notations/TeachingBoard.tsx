import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Scene } from "../../../board/index.ts";
import { GLYPHS } from "../../../board/marks.ts";
import { systemOf } from "../../../core/game/notations.ts";
import type { Translations } from "../../../core/game/translate.ts";
import { notationsViewText } from "../../../core/i18n/compiled/notations-view.ts";
import { nameOf, notationText } from "../../../features/notation/names.ts";
import { withNotation } from "../../../features/notation/overlay.ts";
import { withWrittenMove } from "../../../features/notation/written-move.ts";
import { BoardCanvas } from "../../../ui/BoardCanvas.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { useAppearance, useText, useWords } from "../../../ui/surroundings.ts";
import type { Pointed } from "./Columns.tsx";

const PARTS = [
  ["mover", GLYPHS.forward],
  ["reference", GLYPHS.diamond],
  ["destination", GLYPHS.ring],
] as const;

interface TeachingBoardProps {
  game: Translations;
  notation: string;
  pointed: ReadonlySignal<Pointed | undefined>;
}

/** The move at the cursor, or the one pointed at, with its parts marked as one system sees them. */
export function TeachingBoard({ game, notation, pointed }: TeachingBoardProps): JSX.Element {
  const t = useText(notationsViewText);
  const names = useText(notationText);
  const words = useWords();
  const appearance = useAppearance();
  const { session } = game;
  const view = session.view.value;
  const system = systemOf(notation);

  const scene = useCallback((): Scene => {
    const { tiles, last, ply } = session.view.value;
    const plain = { tiles, lastMove: last?.path, dots: system.numbersTwins };
    const entry = game.moves(notation)[(pointed.value?.ply ?? ply) - 1];
    return entry
      ? withWrittenMove(plain, session, entry, notation)
      : withNotation(plain, session, notation);
  }, [game, notation]);

  const ply = pointed.value?.ply ?? view.ply;
  const entry = game.moves(notation)[ply - 1];
  const orientation = system.orientation ?? appearance.orientation;
  return (
    <div class="teaching">
      <div class="table">
        <p class="caption">
          <span>{nameOf(names, system)}</span>
          <b class="written">{entry ? `${ply}. ${entry.spelt.text}` : t("compare.start")}</b>
        </p>
        <div class="stage">
          <BoardCanvas
            scene={scene}
            motion={() => session.motion}
            options={{ interactive: false, orientation, maxTileSize: 84 }}
          />
        </div>
        <p class="key" aria-hidden="true">
          {PARTS.map(([part, glyph]) => (
            <span key={part} data-part={part}>
              <svg viewBox="-2 -2 4 4" aria-hidden="true">
                <path d={glyph} />
              </svg>
              {t(`compare.${part}`)}
            </span>
          ))}
        </p>
      </div>
      <Stepper session={session} />
      <p class="unseen" aria-live="polite">
        {words.lastMove(view)}
      </p>
    </div>
  );
}
