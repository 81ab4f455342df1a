import { SIGNS } from "./game-review.ts";
import "./coach.css";
import { useCallback, useLayoutEffect } from "preact/hooks";
import type { Entry } from "../../core/game/types.ts";
import type { Aid } from "../../ui/aids.tsx";
import type { Coach } from "./coach.ts";
import { EvaluationBar } from "./EvaluationBar.tsx";
import { VerdictSign } from "./VerdictSign.tsx";

/** What analysis and the coach add to the board and the move list. Their panels are apart. */
export function useCoachAid(coach: Coach): Aid {
  useLayoutEffect(() => coach.start(), [coach]);

  const notes = coach.review.notes.value;
  const badge = useCallback(
    ({ node, sign }: Entry) => {
      const remark = notes.find((note) => note.node === node)?.remark;
      return remark && SIGNS[remark] !== sign && <VerdictSign remark={remark} />;
    },
    [notes],
  );

  return { decorate: coach.decorate, overlay: <EvaluationBar coach={coach} />, badge };
}
