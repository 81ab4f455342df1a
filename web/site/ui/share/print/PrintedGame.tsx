import "./game.css";
import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeSvg } from "../../../../core/files/writing.ts";
import { mainLine } from "../../../../core/game/lines.ts";
import { COLORS } from "../../../../core/game/lookup.ts";
import { OPEN, ROOT, type Session } from "../../../../core/game/session.ts";
import type { Words } from "../../../../core/game/words.ts";
import { coachText } from "../../../../core/i18n/compiled/coach.ts";
import { Comment } from "../../../../embed/Comment.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import type { Content } from "../../../state/storage/saved-review.ts";
import { settings } from "../../../state/storage/settings.ts";
import { currentLook } from "../pictures.ts";
import { numberedMove, sessionOf } from "../record.ts";
import { sharedLink } from "../with-coach.ts";

/** Plies between diagrams where nothing is annotated, unless the game is very long. */
const DIAGRAM_EVERY = 10;
const MOST_PLAIN_DIAGRAMS = 30;
const DETAILS = ["Event", "Site", "Round", "Date"];

/** A review, for paper. The files module must have loaded. */
export function PrintedGame({ content }: { content: Content }): JSX.Element {
  const words = useWords();
  const coach = useText(coachText);
  const link = sharedLink(content);
  return useMemo(() => {
    const session = sessionOf(link);
    session.goTo(ROOT);
    const players = COLORS.map((color) => session.playerName(color) || words.color(color));
    const accuracies = ["WhiteAccuracy", "BlackAccuracy"].flatMap((key, seat) => {
      const accuracy = Number.parseFloat(session.tag(key) ?? "");
      return accuracy >= 0 ? `${players[seat]}: ${coach("coach.accuracy", { accuracy })}` : [];
    });
    const details = DETAILS.map((key) => session.tag(key)).filter(Boolean);
    const moves = annotated(session, words);
    session.goTo(mainLine(session).at(-1));
    const { ending } = session.view.peek();
    session.dispose();
    return (
      <article class="printed-game">
        <h1>{players.join(" – ")}</h1>
        <p>{[...details, ...accuracies].join(" · ")}</p>
        <div class="printed-moves">
          {moves}
          {ending && <p class="main">{words.ending(ending)}</p>}
        </div>
      </article>
    );
  }, [link, words]);
}

/** A diagram follows each drawing, each comment of the main line, and its last move. */
function annotated(session: Session, words: Words): ComponentChild[] {
  const { notation, teachNotation } = settings.peek();
  const look = { ...currentLook(teachNotation ? notation : undefined), tiles: "ink" as const };
  const length = mainLine(session).length;
  const every = Math.max(DIAGRAM_EVERY, length / MOST_PLAIN_DIAGRAMS);
  const parts: ComponentChild[] = [];
  let [depth, drawnAt] = [0, 0];

  const annotate = (caption: string): void => {
    const { comment, marks, ply, tiles } = session.view.peek();
    const due = depth === 0 && (comment || ply === 0 || ply === length || ply - drawnAt >= every);
    if (comment)
      parts.push(
        <div class={depth > 0 ? "in-variation" : undefined}>
          <Comment text={comment} />{" "}
        </div>,
      );
    if (tiles.length === 0 || !(due || marks.length > 0)) return;
    if (depth === 0) drawnAt = ply;
    const svg = writeSvg(session, { ...look, title: caption || "Hive" });
    parts.push(
      <figure>
        <div dangerouslySetInnerHTML={{ __html: svg }} />
        <figcaption>{caption}</figcaption>
      </figure>,
    );
  };

  annotate("");
  for (const step of session.order()) {
    const entry = typeof step === "number" && session.entry(step, notation);
    if (!entry) {
      depth += step === OPEN ? 1 : -1;
      parts.push(step === OPEN ? "( " : ") ");
      continue;
    }
    const text = numberedMove(entry, words);
    parts.push(<code class={depth === 0 ? "main" : undefined}>{text}</code>, " \u2002");
    session.goTo(entry.node);
    annotate(text);
  }
  return parts;
}
