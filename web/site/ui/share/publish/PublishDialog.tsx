import "../../../../embed/index.ts";
import "./publish.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { HiveBoardAttributes } from "../../../../embed/types.ts";
import { BoardCanvas } from "../../../../ui/BoardCanvas.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { useAppearance, useText } from "../../../../ui/surroundings.ts";
import { reviewText } from "../../../state/review/text.ts";
import { type DialogProps, openDialog } from "../../overlays.tsx";
import { withMarks } from "../../pen/marks.ts";
import { usePen } from "../../pen/pen.tsx";
import { sourceOf } from "../pictures.ts";
import { Composition, type Material } from "./composition.ts";
import { CodeOutput, PictureOutput } from "./Outputs.tsx";
import { Settings } from "./Settings.tsx";
import { publishText } from "./text.ts";

/** Room that the automatic fit leaves for the pens. */
const PEN_ROOM = { bottom: 96 };

/** The choices of the latest dialog, so that closing it by accident loses nothing. */
let latest: { key: string; work: Composition } | undefined;

/** All of the rules and the files module must have loaded. */
export function publish(material: Material): void {
  const key = JSON.stringify(material);
  if (latest?.key !== key) latest = { key, work: new Composition(material) };
  const { work } = latest;
  openDialog((props) => <PublishDialog {...props} work={work} />);
}

function PublishDialog({ work, onClose }: DialogProps & { work: Composition }): JSX.Element {
  const t = useText(publishText);
  const drawing = useSignal(false);
  const { form } = work.choices.value;
  return (
    <Dialog title={t("publish.title")} onClose={onClose}>
      <div class="publish">
        <div>
          {drawing.value ? <Sketch work={work} drawing={drawing} /> : <Preview work={work} />}
          <button
            type="button"
            class="button"
            aria-pressed={drawing.value}
            onClick={() => {
              drawing.value = !drawing.value;
            }}
          >
            <Icon name="pen" />
            {t("publish.draw")}
          </button>
        </div>
        <div>
          <Settings work={work} />
          {form === "picture" ? (
            <PictureOutput work={work} />
          ) : (
            <CodeOutput work={work} form={form} />
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Preview({ work }: { work: Composition }): JSX.Element {
  const review = useText(reviewText);
  const { dark } = useAppearance();
  const { form, caption } = work.choices.value;
  if (form === "picture")
    return <img src={sourceOf(work.picture())} alt={review("share.preview")} />;
  const board = work.board.value as Partial<HiveBoardAttributes>;
  return (
    <figure>
      <hive-board {...board} theme={board.theme ?? (dark ? "dark" : "light")} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

/** The position that the board opens on, to draw on. */
function Sketch({ work, drawing }: { work: Composition; drawing: Signal<boolean> }): JSX.Element {
  const paper = { tiles: work.tiles.value, marks: work.marks, setMarks: work.setMarks.bind(work) };
  const pen = usePen(paper, drawing);
  const scene = useCallback(
    () => pen.decorate(withMarks({ tiles: work.tiles.value }, work.marks)),
    [work],
  );
  const options = useMemo(() => ({ annotating: true, insets: PEN_ROOM }), []);
  return (
    <div class="table">
      <div class="stage">
        <BoardCanvas scene={scene} options={options} onGesture={pen.onGesture} />
        <div class="messages">{pen.messages()}</div>
      </div>
    </div>
  );
}
