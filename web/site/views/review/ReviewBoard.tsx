import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo } from "preact/hooks";
import { Branches } from "../../../core/game/branches.ts";
import { Picker } from "../../../core/game/picker.ts";
import type { Color, Entry } from "../../../core/game/types.ts";
import { coachText } from "../../../core/i18n/compiled/coach.ts";
import { courseTitlesText } from "../../../core/i18n/compiled/course-titles.ts";
import { AnalysisPanel } from "../../../features/coach/AnalysisPanel.tsx";
import { useCoachAid } from "../../../features/coach/aid.tsx";
import { Coach } from "../../../features/coach/coach.ts";
import { ReviewPanel } from "../../../features/coach/ReviewPanel.tsx";
import { useNotationAid } from "../../../features/notation/aid.tsx";
import { useSiegeAid } from "../../../features/siege/aid.tsx";
import { useAids } from "../../../ui/aids.tsx";
import { Explorer } from "../../../ui/Explorer.tsx";
import { Forks } from "../../../ui/Forks.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { MoveList } from "../../../ui/MoveList.tsx";
import { stepByKey } from "../../../ui/Stepper.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { letterOf } from "../../../ui/table-keys.ts";
import { learnFrom } from "../../state/progress/learn-from.ts";
import { currentReview } from "../../state/review/current.ts";
import { playedSpan } from "../../state/review/played.ts";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { settings } from "../../state/storage/settings.ts";
import { openDialog } from "../../ui/dialog/overlays.tsx";
import { NextStep } from "../../ui/progress/NextStep.tsx";
import { useGamePrintout } from "../../ui/share/print/game-printout.tsx";
import { usePageKeys } from "../../ui/workspace/page-keys.ts";
import { hasRoomForAside, hasSidePanel, hasTallPanel } from "../../ui/workspace/screen.ts";
import { useAutoplay } from "./autoplay.ts";
import { CommentBox } from "./CommentBox.tsx";
import { useDeletion } from "./deletion.ts";
import { openOpenDialog } from "./dialogs.ts";
import { useExplorerAid } from "./explorer-aid.tsx";
import { useFocusAcross } from "./focus.ts";
import { Heading } from "./Heading.tsx";
import { useInsets } from "./insets.ts";
import { KeysDialog } from "./KeysDialog.tsx";
import { keepLineCount } from "./line-count.ts";
import { MoveTime } from "./MoveTime.tsx";
import { MoveTools, UndoButtons } from "./MoveTools.tsx";
import { Prompts } from "./Prompts.tsx";
import { usePanels } from "./panels.ts";
import { usePenAid } from "./pen.tsx";
import { ReviewPanels } from "./ReviewPanels.tsx";
import { ReviewTools } from "./ReviewTools.tsx";
import { SignButtons } from "./SignButtons.tsx";
import { useSpaceKey } from "./space-key.ts";

export function ReviewBoard({ review }: { review: Review }): JSX.Element {
  const t = useText(reviewText);
  const coachWords = useText(coachText);
  const titles = useText(courseTitlesText);
  const words = useWords();
  const panels = usePanels();
  const drawing = useSignal(false);
  const commenting = useSignal(false);
  const { notation, siege } = settings.value;

  const state = review.state.value;
  const session = review.session.value;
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
      new Coach(picker, state.player, {
        stored: state.coach,
        keep: (report) => review.keepReport(report),
        played: () => playedSpan(review.state.peek(), session),
      }),
    [picker],
  );
  const explorer = useExplorerAid(picker, notation, panels.voice === "explorer");
  const aid = useAids(
    useNotationAid(session, settings.value),
    useSiegeAid(session, siege),
    useCoachAid(coach, panels.voice),
    explorer,
    pen,
  );
  useLayoutEffect(() => {
    if (!state.coaching) return;
    coach.startReview();
    panels.show("coach");
    review.update({ coaching: undefined });
  }, [coach]);

  const badge = useCallback(
    (entry: Entry) => (
      <>
        {aid.badge?.(entry)}
        <MoveTime entry={entry} />
      </>
    ),
    [aid.badge],
  );

  useLayoutEffect(keepLineCount, []);
  useLayoutEffect(() => learnFrom(coach.review, state.player, state.gameId), [coach]);

  const comment = (): void => {
    commenting.value = !commenting.peek();
    if (commenting.peek()) panels.show("moves");
  };
  const draw = (): void => {
    drawing.value = !drawing.peek();
    if (drawing.peek()) panels.close();
    autoplay.stop();
  };
  const remove = useDeletion(review);

  const print = useGamePrintout(() => currentReview().state.peek());
  useFocusAcross(session);
  useSpaceKey(autoplay.toggle);
  // Its card is on the coach's tab, and the board must not stay on a copy without it.
  useLayoutEffect(() => coach.endRefutation(), [panels.tab, panels.isOpen, drawing.value]);
  const showsMoves = hasRoomForAside.value || (panels.tab === "moves" && panels.isOpen);
  useLayoutEffect(() => {
    if (!showsMoves) commenting.value = false;
  }, [showsMoves]);
  usePageKeys((event) => {
    if (event.key === "Escape") {
      coach.endRefutation();
      commenting.value = false;
    }
    const letter = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (letter === "Y" || (letter === "Z" && event.shiftKey)) review.redo();
      else if (letter === "Z") review.undo();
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

  const playable = view.moves.length > 0 || view.mustPass;
  const endedElsewhere = state.endedAt !== undefined || !!state.error;
  const standing = words.status(endedElsewhere && playable ? { ...view, ending: undefined } : view);
  const status = view.onMainLine ? standing : t("line.inVariation", { status: standing });
  const seating = {
    near: state.player ?? "white",
    slim: !hasTallPanel.value,
    wholeGame: true,
    dots: aid.dots,
    name: (color: Color) => session.playerName(color),
  };
  const insets = useInsets(review, !panels.isOpen, drawing.value);
  const refuting = coach.refutation.value?.picker;
  const table = refuting ? (
    <Table
      key={review}
      picker={refuting}
      {...seating}
      caption={coachWords("coach.refutation")}
      options={{ insets, arrowKeys: "onceActive" }}
    />
  ) : (
    <Table
      key={review}
      picker={picker}
      {...seating}
      caption={hasTallPanel.value ? undefined : status}
      overlay={aid.overlay}
      decorate={aid.decorate}
      options={{ insets, ...aid.options, arrowKeys: "onceActive" }}
      onGesture={pen.onGesture}
      seat={aid.seat}
      messages={(seat) => (
        <>
          {!drawing.value && (
            <>
              {view.comment && !panels.isOpen && (
                // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
                <p key={view.node} class="notice comment caption scrolls" tabIndex={0}>
                  {view.comment}
                </p>
              )}
              <Forks
                session={session}
                notation={notation}
                choices={branches.after(view.node)}
                label={t("line.choices")}
              />
              <Prompts
                review={review}
                session={session}
                crowded={!hasSidePanel.value && panels.isOpen}
              />
            </>
          )}
          {aid.messages?.(seat)}
        </>
      )}
    />
  );
  return (
    <ReviewPanels
      picker={picker}
      status={status}
      panels={panels}
      table={table}
      heading={<Heading review={review} />}
      tools={<ReviewTools review={review} onPrint={print} />}
      undo={<UndoButtons review={review} />}
      moves={
        <>
          <MoveList
            key={session}
            session={session}
            notation={notation}
            onPoint={aid.onPoint}
            badge={badge}
          />
          <MoveTools
            review={review}
            notation={notation}
            drawing={drawing.value}
            commenting={commenting.value}
            onDraw={draw}
            onComment={comment}
            onDelete={remove}
          >
            {commenting.value && (
              <>
                <CommentBox review={review} onFocus={autoplay.stop} onClose={comment} />
                <SignButtons session={session} />
              </>
            )}
          </MoveTools>
        </>
      }
      engine={<AnalysisPanel coach={coach} notation={notation} />}
      coach={
        <ReviewPanel
          coach={coach}
          notation={notation}
          // Somebody else's game says nothing of where the user stands.
          next={<NextStep step={state.player ? undefined : { kind: "puzzle" }} />}
          lesson={(topic) => (
            <a class="button" href={`#/learn/${topic}`}>
              {coachWords("story.lesson", { title: titles(topic) })}
            </a>
          )}
        />
      }
      explorer={explorer.panel}
      siege={aid.below}
      asText={<Explorer picker={picker} />}
      autoplay={
        <IconButton
          icon={autoplay.playing ? "pause" : "play"}
          label={t(autoplay.playing ? "autoplay.stop" : "autoplay.start")}
          disabled={view.parent === undefined && view.next === undefined}
          onClick={autoplay.toggle}
        />
      }
    />
  );
}
