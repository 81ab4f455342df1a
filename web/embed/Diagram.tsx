import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Cell } from "../board/index.ts";
import { stackAt } from "../core/game/lookup.ts";
import type { Tile } from "../core/game/types.ts";
import { BoardCanvas } from "../ui/BoardCanvas.tsx";
import { useText, useWords } from "../ui/surroundings.ts";
import { Table } from "../ui/Table.tsx";
import type { Drawings } from "./drawings.ts";
import type { GameViewProps } from "./GameView.tsx";
import type { Options } from "./options.ts";
import { Reason } from "./Reason.tsx";
import { GUEST, looseScene, showsHands, useDecorator } from "./scenes.ts";
import { embedText } from "./text.ts";

const STILL = { ...GUEST, interactive: false };
/** Room that the automatic fit leaves for a sentence. */
const REASON_ROOM = 52;

interface DiagramProps {
  tiles: Tile[];
  options: Options;
  drawings: Drawings;
}

/** A still picture of any tiles. */
export function Diagram({ tiles, options, drawings }: DiagramProps): JSX.Element {
  const t = useText(embedText);
  const scene = useCallback(() => looseScene(tiles, drawings), [tiles, drawings]);
  return (
    <div class="table">
      <div class="stage">
        <BoardCanvas scene={scene} options={STILL} label={options.label || t("embed.diagram")} />
      </div>
      <Description tiles={tiles} drawings={drawings} />
    </div>
  );
}

/** A still picture of a position, which can also show the hands and a tile's destinations. */
export function GameDiagram({ activity, options, drawings }: GameViewProps): JSX.Element {
  const { tiles, moves } = activity.session.view.value;
  const targets = moves.filter(({ piece }) => piece === activity.preselected).map(({ to }) => to);
  return (
    <>
      <Table
        picker={activity.picker}
        hands={showsHands(activity, options)}
        decorate={useDecorator(activity, options, drawings)}
        options={{ ...STILL, insets: { bottom: activity.whyUnmoved ? REASON_ROOM : 0 } }}
        messages={() => <Reason activity={activity} />}
      />
      <Description tiles={tiles} drawings={drawings} targets={targets} />
    </>
  );
}

interface DescriptionProps extends Omit<DiagramProps, "options"> {
  /** Where the selected tile can go. */
  targets?: Cell[];
}

/** The picture in words, for a screen reader. */
function Description({ tiles, drawings, targets = [] }: DescriptionProps): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const beside = (cell: Cell): string => {
    const others = tiles.filter((tile) => !stackAt(tiles, cell).includes(tile));
    return words.where({ tiles: others }, cell);
  };
  const name = (cell: Cell): string => words.content({ tiles }, cell);
  const lines = [
    ...tiles.filter(({ level }) => level === 0).map(({ cell }) => `${name(cell)}: ${beside(cell)}`),
    ...targets.map((cell) => t("embed.target", { cell: name(cell) })),
    ...drawings.marks.map(({ cell }) => t("embed.mark", { cell: name(cell) })),
    ...drawings.arrows.map(({ from, to }) => t("embed.arrow", { from: name(from), to: name(to) })),
  ];
  return (
    <ul class="unseen" aria-label={words.t("explorer.title")}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
