import { SIGNS } from "./game-review.ts";
import "./coach.css";
import { useCallback, useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../board/index.ts";
import type { Entry } from "../../core/game/types.ts";
import type { Aid } from "../../ui/aids.tsx";
import { isDecided } from "./analyser.ts";
import type { Coach } from "./coach.ts";
import { drawMoves, drawNote } from "./drawings.ts";
import { EvaluationBar } from "./EvaluationBar.tsx";
import { Legend, type Voice } from "./Legend.tsx";
import { VerdictSign } from "./VerdictSign.tsx";

/** What analysis and the coach add to the board and the move list. Their panels are apart. */
export function useCoachAid(coach: Coach, voice: Voice): Aid {
  useLayoutEffect(() => coach.start(), [coach]);

  const notes = coach.review.notes.value;
  const badge = useCallback(
    ({ node, sign }: Entry) => {
      const remark = notes.find((note) => note.node === node)?.remark;
      return remark && SIGNS[remark] !== sign && <VerdictSign remark={remark} />;
    },
    [notes],
  );

  const decorate = useCallback(
    (scene: Scene): Scene => {
      const view = coach.session.view.value;
      if (voice === "engine") {
        return drawMoves(
          scene,
          view,
          coach.lines.value.map(({ moves }) => moves[0]),
        );
      }
      const note = coach.shownFault.value;
      return voice === "coach" && note ? drawNote(scene, view, note) : scene;
    },
    [coach, voice],
  );

  const view = coach.session.view.value;
  const note = coach.shownFault.value;
  const overlay = (
    <>
      <EvaluationBar coach={coach} />
      {voice === "coach" && note && <Legend voice={voice} color={note.color} />}
      {voice === "engine" && coach.analyses.value && !isDecided(view) && (
        <Legend voice={voice} color={view.turn} />
      )}
    </>
  );
  return { decorate, overlay, badge };
}
