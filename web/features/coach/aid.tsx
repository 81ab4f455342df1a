import { useLayoutEffect } from "preact/hooks";
import type { Coach } from "./coach.ts";
import "./coach.css";
import { useCallback } from "preact/hooks";
import type { Entry } from "../../core/game/types.ts";
import type { Aid } from "../../ui/aids.tsx";
import { AnalysisPanel } from "./AnalysisPanel.tsx";
import { CoachCard } from "./CoachCard.tsx";
import { EvaluationBar } from "./EvaluationBar.tsx";
import { FaultSign } from "./FaultSign.tsx";
import { ReviewPanel } from "./ReviewPanel.tsx";

/** Room that the automatic fit leaves for the coach's card, all through a reviewed game. */
const CARD_ROOM = 104;

/** Analysis and "Review my game", for the review board. */
export function useCoachAid(coach: Coach, notation: string): Aid {
  useLayoutEffect(() => coach.start(), [coach]);

  const notes = coach.review.notes.value;
  const badge = useCallback(
    ({ node }: Entry) => {
      const fault = notes.find((note) => note.node === node)?.fault;
      return fault && <FaultSign fault={fault} />;
    },
    [notes],
  );

  return {
    decorate: coach.decorate,
    options: notes.length > 0 ? { insets: { bottom: CARD_ROOM } } : undefined,
    messages: () => (
      <>
        <EvaluationBar coach={coach} />
        <CoachCard coach={coach} notation={notation} />
      </>
    ),
    above: <AnalysisPanel coach={coach} notation={notation} />,
    below: <ReviewPanel coach={coach} />,
    badge,
  };
}
