import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { opponent } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import { systemOf } from "../../../core/game/notations.ts";
import { Picker } from "../../../core/game/picker.ts";
import { presets, Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { joinSentences } from "../../../core/i18n/text.ts";
import { Prompt } from "../../../ui/Messages.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { Tool } from "../../../ui/Tool.tsx";
import { go } from "../../state/navigation.ts";
import { daysUntil } from "../../state/progress/schedule.ts";
import { currentState } from "../../state/review/current.ts";
import { BOARD } from "../../state/review/opening.ts";
import { settings } from "../../state/storage/settings.ts";
import { Drill } from "../../state/studies/drill.ts";
import { drills } from "../../state/studies/due.ts";
import { addressOfStudy, readStudy } from "../../state/studies/study.ts";
import { studiesText } from "../../state/studies/text.ts";
import { LoadFailure } from "../../ui/controls/LoadFailure.tsx";
import { useStored } from "../../ui/hooks/use-stored.ts";
import { TypingBox, TypingTool } from "../../ui/workspace/Typing.tsx";
import { Workspace } from "../../ui/workspace/Workspace.tsx";

/** Room that the automatic fit leaves for a notice. */
const NOTICE_ROOM = 18;
/** Reviews that are in no study share one remembered colour. */
const NO_STUDY = "review";

/** Drills a whole study, or without one the review that is on the board. */
export function DrillView({ study }: { study: string | undefined }): JSX.Element {
  const t = useText(studiesText);
  const app = useText(appText);
  const review = study ? undefined : currentState();
  const owner = study ?? review?.chapter?.study;
  const remembered = drills.of(owner ?? NO_STUDY);
  const side = useSignal<Color>((!owner && review?.player) || remembered.read()?.side || "white");
  const turn = (): void => {
    side.value = opponent(side.peek());
    remembered.write({ ...remembered.read(), side: side.value });
  };
  const load = async () => {
    const chapters = study
      ? (await readStudy(study))?.chapters
      : review && [{ link: review.link, title: "" }];
    if (!chapters && study) return "gone";
    const drill = await Drill.of(chapters?.map(({ link }) => link) ?? [], side.peek());
    return { drill, titles: chapters?.map(({ title }) => title) ?? [] };
  };
  const found = useStored(load, [], side.value);
  const drill = typeof found === "object" ? found.drill : undefined;
  const left = drill?.left.value;
  useLayoutEffect(() => {
    if (study && drill) remembered.write({ side: drill.side, due: drill.soonest?.due });
  }, [left]);
  if (found === "failed")
    return (
      <div class="page">
        <LoadFailure />
      </div>
    );
  if (found === "gone") return <p class="page">{t("study.gone")}</p>;
  if (!found) return <p class="page">{app("app.loading")}</p>;
  return <DrillBoard {...found} back={study ? addressOfStudy(study) : BOARD} onTurn={turn} />;
}

interface DrillBoardProps {
  drill: Drill;
  /** Of the chapters. */
  titles: string[];
  back: string;
  onTurn: () => void;
}

function DrillBoard({ drill, titles, back, onTurn }: DrillBoardProps): JSX.Element {
  const t = useText(studiesText);
  const play = useText(playText);
  useLayoutEffect(() => {
    drill.start("due");
    return () => drill.stop();
  }, [drill]);
  const empty = useMemo(
    () => new Picker(Session.start(presets().classic), { locked: () => true }),
    [],
  );

  const { side, round: lines } = drill;
  const picker = drill.picker.value ?? empty;
  const [state, comment] = [drill.state.value, drill.comment.value];
  const progress =
    lines > 0 ? t("drill.progress", { done: lines - drill.left.value.length, lines }) : "";
  const title = (drill.line && titles[drill.line.chapter]) || "";
  const messages = (): JSX.Element => {
    if (drill.lines.length === 0)
      return <p class="notice">{t("drill.empty", { color: named.color(side) })}</p>;
    if (state === "wrong" || state === "another") {
      return (
        <p class="notice" role="alert" data-tone={state === "wrong" ? "refusal" : undefined}>
          {t(`drill.${state}`)} {comment}
        </p>
      );
    }
    if (state === "recall" || state === "reply") {
      return <p class="notice">{`${t(`drill.${state}`)} ${progress}`}</p>;
    }
    const isOver = state === "finished" || state === "rested";
    const soonest = isOver ? drill.soonest : undefined;
    const days = soonest && daysUntil(soonest);
    const detail = [comment, days ? t("drill.nextDue", { days }) : !comment && progress];
    return (
      <Prompt text={t(`drill.${state}`)} detail={joinSentences(detail)}>
        <button
          type="button"
          class="button primary"
          onClick={() => (isOver ? drill.start("all") : drill.nextLine())}
        >
          {t(isOver ? "drill.again" : "drill.next")}
        </button>
      </Prompt>
    );
  };
  const table = (
    <Table
      key={picker}
      picker={picker}
      near={side}
      watched={opponent(side)}
      dots={systemOf(settings.value.notation).numbersTwins}
      options={{ insets: { bottom: NOTICE_ROOM } }}
      name={(color) => (color === side ? play("player.you") : title)}
      messages={messages}
    />
  );
  const bar = (
    <>
      <Tool icon="previous" label={t("drill.leave")} onClick={() => go(back)} />
      <Tool
        icon="hint"
        label={t("drill.show")}
        disabled={!drill.isAsking}
        onClick={() => drill.reveal()}
      />
      <Tool
        icon="reset"
        label={t("drill.as", { color: named.color(opponent(side)) })}
        onClick={onTurn}
      />
      <TypingTool />
    </>
  );
  return (
    <Workspace
      table={table}
      status={progress || t("study.drill")}
      bar={bar}
      more={play("tool.more")}
      captioned
      typing={<TypingBox key={picker} picker={picker} />}
    >
      <p>{t("drill.how")}</p>
    </Workspace>
  );
}
