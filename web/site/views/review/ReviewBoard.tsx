import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Branches } from "../../../core/game/branches.ts";
import { Picker } from "../../../core/game/picker.ts";
import { useCoachAid } from "../../../features/coach/aid.tsx";
import { Coach } from "../../../features/coach/coach.ts";
import { useNotationAid } from "../../../features/notation/aid.tsx";
import { useSiegeAid } from "../../../features/siege/aid.tsx";
import { useAids } from "../../../ui/aids.tsx";
import { Explorer } from "../../../ui/Explorer.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { MoveBox } from "../../../ui/MoveBox.tsx";
import { MoveList } from "../../../ui/MoveList.tsx";
import { Stepper, stepByKey } from "../../../ui/Stepper.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { letterOf } from "../../../ui/table-keys.ts";
import { type Review, remember, rememberReport } from "../../state/review/current.ts";
import { reviewText } from "../../state/review/text.ts";
import { changeSettings, settings } from "../../state/storage/settings.ts";
import { openShare } from "../../ui/dialogs.ts";
import { openDialog } from "../../ui/overlays.tsx";
import { usePageKeys } from "../../ui/page-keys.ts";
import { hasRoomForAside, type Sheet, Workspace } from "../../ui/Workspace.tsx";
import { useAutoplay } from "./autoplay.ts";
import { CommentBox } from "./CommentBox.tsx";
import { useDeletion } from "./deletion.ts";
import { Forks } from "./Forks.tsx";
import { useFocusAcross } from "./focus.ts";
import { Heading } from "./Heading.tsx";
import { KeysDialog } from "./KeysDialog.tsx";
import { openOpenDialog } from "./OpenDialog.tsx";
import { Prompts } from "./Prompts.tsx";
import { usePenAid } from "./pen.tsx";
import { useSpaceKey } from "./space-key.ts";
import { Study } from "./study.ts";
import { Tool } from "./Tool.tsx";

/** Room that the automatic fit leaves for a card. */
const CARD_ROOM = 56;

export function ReviewBoard({ review }: { review: Review }): JSX.Element {
  const t = useText(reviewText);
  const words = useWords();
  const sheet = useSignal<Sheet>("closed");
  const drawing = useSignal(false);
  const commenting = useSignal(false);
  const { notation, siege } = settings.value;

  const study = useMemo(() => new Study(review), [review]);
  useLayoutEffect(() => study.start(), [study]);
  const session = study.session.value;
  const picker = useMemo(
    () =>
      new Picker(session, {
        locked: () => drawing.value,
        confirm: () => settings.value.confirmMoves,
      }),
    [session],
  );

  const view = session.view.value;
  const branches = useMemo(() => new Branches(session.order()), [session, session.edits.value]);
  const autoplay = useAutoplay(session);
  const pen = usePenAid(picker, drawing);
  const coach = useMemo(
    () =>
      new Coach(picker, review.player, {
        stored: review.coach,
        keep: (report) => rememberReport(review, report),
      }),
    [picker],
  );
  const aid = useAids(
    useNotationAid(session, settings.value, changeSettings),
    useSiegeAid(session, siege),
    useCoachAid(coach, notation),
    pen,
  );
  useLayoutEffect(() => {
    if (!review.coaching) return;
    coach.startReview();
    remember(review, { coaching: undefined });
  }, [coach]);

  const comment = (): void => {
    commenting.value = !commenting.peek();
    if (commenting.peek()) sheet.value = "near";
  };
  const draw = (): void => {
    drawing.value = !drawing.peek();
    if (drawing.peek()) sheet.value = "closed";
  };
  const remove = useDeletion(session);

  useFocusAcross(session);
  useSpaceKey(autoplay.toggle);
  usePageKeys((event) => {
    const letter = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (letter === "Y" || (letter === "Z" && event.shiftKey)) study.redo();
      else if (letter === "Z") study.undo();
      return letter === "Y" || letter === "Z";
    }
    const { node } = session.view.peek();
    const actions: Record<string, () => void> = {
      ArrowUp: () => session.goTo(branches.beside(node, -1)),
      ArrowDown: () => session.goTo(branches.beside(node, 1)),
      Delete: () => remove(event),
      "?": () => openDialog(KeysDialog),
      C: comment,
      D: draw,
      O: openOpenDialog,
    };
    const action = actions[letter ?? event.key];
    action?.();
    return !!action || stepByKey(session, event.key);
  });

  const table = (
    <Table
      key={session}
      picker={picker}
      near={review.player ?? "white"}
      dots={aid.dots}
      decorate={aid.decorate}
      options={{ insets: { bottom: CARD_ROOM }, ...aid.options, arrowKeys: "onceActive" }}
      onGesture={pen.onGesture}
      name={(color) => session.playerName(color)}
      seat={aid.seat}
      messages={(seat) => (
        <>
          {!drawing.value && (
            <>
              {view.comment && <p class="notice comment caption">{view.comment}</p>}
              <Forks session={session} notation={notation} choices={branches.after(view.node)} />
              <Prompts review={review} session={session} />
            </>
          )}
          {aid.messages?.(seat)}
        </>
      )}
    />
  );
  const bar = (
    <>
      <Stepper session={session}>
        <IconButton
          icon={autoplay.playing ? "pause" : "play"}
          label={t(autoplay.playing ? "autoplay.stop" : "autoplay.start")}
          disabled={view.parent === undefined && view.next === undefined}
          onClick={autoplay.toggle}
        />
      </Stepper>
      {aid.bar}
    </>
  );
  const playable = view.moves.length > 0 || view.mustPass;
  const endedElsewhere = review.endedAt !== undefined || !!review.error;
  const status = words.status(endedElsewhere && playable ? { ...view, ending: undefined } : view);
  const wide = hasRoomForAside.value;
  const heading = <Heading study={study} />;
  const extras = (
    <>
      {aid.below}
      <Explorer picker={picker} />
    </>
  );
  return (
    <Workspace
      table={table}
      status={view.onMainLine ? status : t("line.inVariation", { status })}
      bar={bar}
      sheet={sheet}
      aside={
        wide && (
          <>
            {heading}
            {extras}
          </>
        )
      }
    >
      <div class="game-tools review-tools">
        <Tool icon="plus" label={t("tool.open")} title={t("open.title")} onClick={openOpenDialog} />
        <Tool
          icon="share"
          label={t("tool.share")}
          title={t("share.title")}
          onClick={() => openShare(session)}
        />
        <Tool
          icon="pen"
          label={t("tool.draw")}
          title={t("keys.draw")}
          pressed={drawing.value}
          onClick={draw}
        />
        <Tool
          icon="menu"
          label={t("tool.comment")}
          title={t("keys.comment")}
          pressed={commenting.value}
          onClick={comment}
        />
        <Tool
          icon="up"
          label={t("tool.promote")}
          title={t("line.promote")}
          disabled={view.onMainLine}
          onClick={() => session.promote(view.node)}
        />
        <Tool
          icon="trash"
          label={t("tool.delete")}
          title={t("keys.delete")}
          disabled={view.parent === undefined}
          onClick={remove}
        />
        <Tool
          icon="undo"
          label={t("line.undo")}
          title={t("keys.undo")}
          disabled={!study.canUndo.value}
          onClick={() => study.undo()}
        />
        <Tool
          icon="redo"
          label={t("line.redo")}
          title={t("keys.redo")}
          disabled={!study.canRedo.value}
          onClick={() => study.redo()}
        />
      </div>
      {commenting.value && <CommentBox study={study} onClose={comment} />}
      {wide && aid.above}
      <MoveList
        key={session}
        session={session}
        notation={notation}
        onPoint={aid.onPoint}
        badge={aid.badge}
      />
      {!wide && heading}
      {!wide && aid.above}
      <MoveBox picker={picker} notation={notation} />
      {!wide && extras}
    </Workspace>
  );
}
