import "./coach.css";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import type { Picker } from "../game/picker.ts";
import type { Entry } from "../game/types.ts";
import type { Aid } from "../panels/aids.tsx";
import { AnalysisPanel } from "./AnalysisPanel.tsx";
import { CoachCard } from "./CoachCard.tsx";
import { Coach } from "./coach.ts";
import { EvaluationBar } from "./EvaluationBar.tsx";
import { FaultSign } from "./FaultSign.tsx";
import { ReviewPanel } from "./ReviewPanel.tsx";

/** Room that the automatic fit leaves for the coach's card, all through a reviewed game. */
const CARD_ROOM = 104;

/** Analysis and "Review my game", for the review board. */
export function useAnalysisAid(picker: Picker): Aid {
  const coach = useMemo(() => new Coach(picker), [picker]);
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
        <CoachCard coach={coach} />
      </>
    ),
    above: <AnalysisPanel coach={coach} />,
    below: <ReviewPanel coach={coach} />,
    badge,
  };
}
