import type { ReadonlySignal } from "@preact/signals";
import { recordResult } from "../../../state/progress/games.ts";
import type { ResultExtras } from "../result-extras.ts";
import { resultExtras } from "./result-extras.tsx";
import "./thinking.css";
import type { JSX } from "preact";
import type { Color } from "../../../../core/game/types.ts";
import { computerText } from "../../../../core/i18n/compiled/computer.ts";
import { Adviser } from "../../../../features/opponent/adviser.ts";
import { HintNotice } from "../../../../features/opponent/HintNotice.tsx";
import { drawHint } from "../../../../features/opponent/hint.ts";
import { Unavailable } from "../../../../features/opponent/Unavailable.tsx";
import type { Aid } from "../../../../ui/aids.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import type { Match } from "../../../state/match/match.ts";
import { Seat } from "./seat.ts";

/** The computer at one match: it gives hints, and plays if it has a seat. */
export interface Companion {
  aid: Aid;
  /** For the result card of a game against the computer. */
  extras?: ReadonlySignal<ResultExtras>;
  hint(): void;
  /** Returns a function that stops it. */
  start(): () => void;
}

export function accompany(match: Match): Companion {
  const adviser = new Adviser(match.picker);
  const opponent = match.computer && new Seat(match, match.computer);
  return {
    aid: {
      decorate: (scene) => drawHint(scene, adviser.hint.value),
      seat: (color) =>
        opponent && color === match.computer?.color && <Thinking opponent={opponent} />,
      messages: (seat) => <Remarks adviser={adviser} opponent={opponent} seat={seat} />,
    },
    extras: opponent && resultExtras(match),
    hint: () => adviser.ask(),
    start: () => {
      const stops = [
        adviser.start(),
        adviser.hint.subscribe((hint) => hint && match.unrate()),
        opponent?.start(),
        opponent && recordResult(match),
      ];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
}

/** It keeps its room while it is hidden, so that the seat does not change size. */
function Thinking({ opponent }: { opponent: Seat }): JSX.Element {
  const t = useText(computerText);
  return (
    <span
      class="thinking"
      role="img"
      aria-label={t("computer.thinking")}
      data-on={opponent.thinking.value}
    >
      <i />
      <i />
      <i />
    </span>
  );
}

interface RemarksProps {
  adviser: Adviser;
  opponent: Seat | undefined;
  seat: Color | undefined;
}

function Remarks({ adviser, opponent, seat }: RemarksProps): JSX.Element | null {
  const t = useText(computerText);
  if (opponent?.opponent.failed.value) return <Unavailable onRetry={() => opponent.retry()} />;
  if (seat && seat !== adviser.picker.session.view.value.turn) return null;
  const state = adviser.state.value;
  if (state === "failed") return <Unavailable onRetry={() => adviser.ask()} />;
  if (state === "looking") return <p class="notice">{t("hint.looking")}</p>;
  return <HintNotice hint={adviser.hint.value} />;
}
