import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HiveBoardElement } from "../../../embed/types.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { finished } from "../../state/storage/progress.ts";
import type { FigureBlock } from "./blocks.ts";
import { keepGame } from "./kept-game.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline } from "./Prose.tsx";
import { Tick } from "./Tick.tsx";
import { chapterText, learnText } from "./text.ts";

/** The position that ends a chapter of the course. */
export function FinalGame({ block }: { block: FigureBlock }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const [won, setWon] = useState(false);
  const board = useRef<HiveBoardElement>(null);
  useLayoutEffect(() => {
    if (board.current) keepGame(board.current, block.name);
  }, []);
  return (
    <figure class="learn-figure learn-task learn-game" data-outcome={won ? "done" : "open"}>
      <figcaption>
        <span class="learn-kicker">
          {t("learn.win")}
          <Tick name={block.name} />
        </span>{" "}
        {inline(say(block.name))} {t("learn.level", { level: block.board.level ?? "" })}
      </figcaption>
      <LiveBoard
        {...block.board}
        ref={board}
        onhive-change={({ detail }) => {
          const wins = detail.state.ending?.winner === "white";
          setWon(wins);
          if (wins) finished.add(block.name, {});
        }}
      />
      <p class="learn-answer" aria-live="polite">
        {won && <Icon name="check" />}
        {won && t("learn.won")}
      </p>
    </figure>
  );
}
