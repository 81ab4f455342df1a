import "../../../../embed/index.ts";
import "./publish.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { publishText } from "../../../../core/i18n/compiled/publish.ts";
import { shareText } from "../../../../core/i18n/compiled/share.ts";
import type { HiveBoardAttributes } from "../../../../embed/types.ts";
import { BoardCanvas } from "../../../../ui/BoardCanvas.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { useAppearance, useText } from "../../../../ui/surroundings.ts";
import { type DialogProps, openDialog } from "../../dialog/overlays.tsx";
import { withMarks } from "../../pen/marks.ts";
import { usePen } from "../../pen/pen.tsx";
import { dataUrlOf } from "../pictures.ts";
import { CodeOutput, PictureOutput } from "./Outputs.tsx";
import { PlyField, PublishFields } from "./PublishFields.tsx";
import { Publication, type Subject } from "./publication.ts";

/** Room that the automatic fit leaves for the pens. */
const PEN_ROOM = { bottom: 96 };

/** The choices of the latest dialog, so that closing it by accident loses nothing. */
let latest: { key: string; publication: Publication } | undefined;

/** The files module must have loaded. */
export function publish(subject: Subject): void {
  const key = JSON.stringify(subject);
  if (latest?.key !== key) latest = { key, publication: new Publication(subject) };
  const { publication } = latest;
  openDialog((props) => <PublishDialog {...props} publication={publication} />);
}

function PublishDialog({
  publication,
  onClose,
}: DialogProps & { publication: Publication }): JSX.Element {
  const t = useText(publishText);
  const drawing = useSignal(false);
  const { form } = publication.choices.value;
  return (
    <Dialog title={t("publish.title")} onClose={onClose}>
      <div class="publish">
        <div>
          {drawing.value ? (
            <DrawingBoard publication={publication} drawing={drawing} />
          ) : (
            <Preview publication={publication} />
          )}
          {drawing.value && publication.isReplay && (
            <PlyField publication={publication} choice="at" label={t("publish.position")} />
          )}
          <button
            type="button"
            class="button"
            aria-pressed={drawing.value}
            onClick={() => {
              drawing.value = !drawing.value;
              if (drawing.value) publication.findTiles();
            }}
          >
            <Icon name="pen" />
            {t("publish.draw")}
          </button>
        </div>
        <div>
          <PublishFields publication={publication} />
          {form === "picture" ? (
            <PictureOutput publication={publication} />
          ) : (
            <CodeOutput publication={publication} form={form} />
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Preview({ publication }: { publication: Publication }): JSX.Element {
  const share = useText(shareText);
  const { dark } = useAppearance();
  const { form, caption } = publication.choices.value;
  if (form === "picture")
    return <img src={dataUrlOf(publication.picture())} alt={share("share.preview")} />;
  const board = publication.board.value as Partial<HiveBoardAttributes>;
  return (
    <figure>
      <hive-board {...board} theme={board.theme ?? (dark ? "dark" : "light")} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

/** The chosen position, to draw on. */
function DrawingBoard({
  publication,
  drawing,
}: {
  publication: Publication;
  drawing: Signal<boolean>;
}): JSX.Element {
  const paper = {
    tiles: publication.tiles.value,
    marks: publication.marks,
    setMarks: publication.setMarks.bind(publication),
  };
  const pen = usePen(paper, drawing);
  const scene = useCallback(
    () => pen.decorate(withMarks({ tiles: publication.tiles.value }, publication.marks)),
    [publication],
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
