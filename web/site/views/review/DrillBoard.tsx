import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { loadFiles } from "../../../core/files/load.ts";
import { opponent } from "../../../core/game/lookup.ts";
import { systemOf } from "../../../core/game/notations.ts";
import { Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { Prompt } from "../../../ui/Messages.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { Tool } from "../../../ui/Tool.tsx";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { BOARD } from "../../state/review/opening.ts";
import type { Review } from "../../state/review/review.ts";
import { settings } from "../../state/storage/settings.ts";
import { TypingBox, TypingTool } from "../../ui/Typing.tsx";
import { Workspace } from "../../ui/Workspace.tsx";
import { Drill } from "./drill.ts";

/** Room that the automatic fit leaves for a notice. */
const NOTICE_ROOM = 18;

export function DrillView({ review }: { review: Review }): JSX.Element {
  const app = useText(appText);
  const loading = useSignal<"app.loading" | "fault.view" | undefined>("app.loading");
  useEffect(() => {
    loadFiles().then(
      () => {
        loading.value = undefined;
      },
      () => {
        loading.value = "fault.view";
      },
    );
  }, []);
  return loading.value ? <p class="page">{app(loading.value)}</p> : <DrillBoard review={review} />;
}

function DrillBoard({ review }: { review: Review }): JSX.Element {
  const t = useText(libraryText);
  const play = useText(playText);
  const words = useWords();
  const { link, player } = review.state.peek();
  /** A new object starts the drill afresh. */
  const round = useSignal<{ side: Color }>({ side: player ?? "white" });
  const { side } = round.value;
  const drill = useMemo(() => {
    const opened = Session.fromLink(link);
    if (!opened.ok) throw new Error(`the review's own link is ${opened.error}`);
    return new Drill(opened.value, side);
  }, [review, round.value]);
  useEffect(() => () => drill.stop(), [drill]);

  const { picker, session, lines } = drill;
  const state = drill.state.value;
  const { comment } = session.view.value;
  const start = (color: Color): void => {
    round.value = { side: color };
  };
  const progress = t("drill.progress", { done: lines - drill.left.value.length, lines });
  const onward =
    state === "finished"
      ? { label: t("drill.again"), run: () => start(side) }
      : { label: t("drill.next"), run: () => drill.nextLine() };
  const messages = (): JSX.Element => {
    if (lines === 0) return <p class="notice">{t("drill.empty")}</p>;
    if (state === "wrong" || state === "another") {
      return (
        <p class="notice" role="alert" data-tone={state === "wrong" ? "refusal" : undefined}>
          {t(`drill.${state}`)}
        </p>
      );
    }
    if (state === "recall" || state === "reply") {
      return <p class="notice">{`${t(`drill.${state}`)} ${progress}`}</p>;
    }
    return (
      <Prompt text={t(`drill.${state}`)} detail={comment || progress}>
        <button type="button" class="button primary" onClick={onward.run}>
          {onward.label}
        </button>
      </Prompt>
    );
  };
  const table = (
    <Table
      key={session}
      picker={picker}
      near={side}
      watched={opponent(side)}
      dots={systemOf(settings.value.notation).numbersTwins}
      options={{ insets: { bottom: NOTICE_ROOM } }}
      name={(color) => (color === side ? play("player.you") : "")}
      messages={messages}
    />
  );
  const bar = (
    <>
      <Tool icon="previous" label={t("drill.leave")} onClick={() => go(BOARD)} />
      <Tool
        icon="hint"
        label={t("drill.show")}
        disabled={!drill.isAsking}
        onClick={() => drill.reveal()}
      />
      <Tool
        icon="reset"
        label={t("filter.as", { color: words.color(opponent(side)) })}
        onClick={() => start(opponent(side))}
      />
      <TypingTool />
    </>
  );
  return (
    <Workspace
      table={table}
      status={progress}
      bar={bar}
      more={play("tool.more")}
      captioned
      typing={<TypingBox key={session} picker={picker} />}
    >
      <p>{t("drill.how")}</p>
    </Workspace>
  );
}
