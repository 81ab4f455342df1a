import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Explorer } from "../panels/Explorer.tsx";
import { Icon, IconButton } from "../panels/Icon.tsx";
import { MoveBox } from "../panels/MoveBox.tsx";
import { MoveList } from "../panels/MoveList.tsx";
import { Stepper, stepByKey } from "../panels/Stepper.tsx";
import { useText, useWords } from "../panels/surroundings.ts";
import { Table } from "../panels/Table.tsx";
import type { Activity } from "./activity.ts";
import type { Drawings } from "./drawings.ts";
import type { Options } from "./options.ts";
import { GUEST, showsHands, useStartDecorator } from "./scenes.ts";
import { embedText } from "./text.ts";

export interface GameViewProps {
  activity: Activity;
  options: Options;
  drawings: Drawings;
}

/** Room that the automatic fit leaves for a notice. */
const NOTICE_ROOM = 24;

/** A table with a bar of controls under it, and a drawer of text. */
export function GameView({ activity, options, drawings }: GameViewProps): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const drawerOpen = useSignal(false);
  const { session, picker, playable, notation } = activity;
  const { comment, ending } = session.view.value;
  const caption = playable
    ? ""
    : [comment, ending && words.ending(ending)].filter(Boolean).join(" ");

  const onKeyDown = (event: KeyboardEvent): void => {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!playable && !modified && stepByKey(session, event.key)) event.preventDefault();
    if (event.key === "Escape" && !event.defaultPrevented) picker.cancel();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys pressed on the controls inside
    <div class="game" data-drawer={drawerOpen.value} onKeyDown={onKeyDown}>
      <Table
        picker={picker}
        near={activity.goal ? activity.start.turn : "white"}
        hands={showsHands(activity, options)}
        decorate={useStartDecorator(activity, drawings)}
        options={{
          ...GUEST,
          interactive: playable,
          insets: { bottom: playable ? NOTICE_ROOM : 0 },
        }}
        name={(color) => session.playerName(color)}
      />
      <p class="caption" aria-live="polite">
        {caption}
      </p>
      <div class="bar" data-progress={activity.progress.value}>
        {playable ? <PlayStatus activity={activity} /> : <ReplayStatus activity={activity} />}
        {playable ? <PlayButtons activity={activity} /> : <Stepper session={session} />}
        <IconButton
          icon="menu"
          label={t("embed.more")}
          expanded={drawerOpen.value}
          onClick={() => {
            drawerOpen.value = !drawerOpen.value;
          }}
        />
      </div>
      {drawerOpen.value && (
        <div class="drawer">
          {!playable && <MoveList session={session} notation={notation} />}
          <Explorer picker={picker} />
          {playable && <MoveBox picker={picker} notation={notation} />}
        </div>
      )}
    </div>
  );
}

function ReplayStatus({ activity }: { activity: Activity }): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const entry = activity.session.entry(activity.session.view.value.node, activity.notation);
  const text = entry?.spelt.piece ? entry.spelt.text : words.t("history.pass");
  return (
    <p class="status" role="status">
      {entry ? (
        <span>
          {entry.turn}
          {entry.color === "white" ? "." : "…"} <code>{text}</code>
        </span>
      ) : (
        t("embed.start")
      )}
    </p>
  );
}

function PlayStatus({ activity }: { activity: Activity }): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const { goal, start } = activity;
  const view = activity.session.view.value;
  const progress = activity.progress.value;
  const say = (): string => {
    if (!goal) return activity.computersTurn ? t("embed.thinking") : words.status(view);
    if (progress !== "open") return t(`embed.${progress}`);
    const count = goal.moves - Math.floor((view.ply - start.ply) / 2);
    return t(`embed.goal.${goal.kind}`, { color: words.color(start.turn), count });
  };
  return (
    <p class="status" role="status" data-over={!!view.ending}>
      {progress === "solved" && <Icon name="check" />}
      {say()}
    </p>
  );
}

function PlayButtons({ activity }: { activity: Activity }): JSX.Element {
  const t = useText(embedText);
  const missed = activity.progress.value === "missed";
  return (
    <>
      <IconButton
        icon="undo"
        class={missed ? "urged" : ""}
        label={t(missed ? "embed.retry" : "embed.undo")}
        disabled={!activity.canUndo}
        onClick={() => activity.undo()}
      />
      <IconButton
        icon="reset"
        label={t("embed.reset")}
        disabled={activity.atStart}
        onClick={() => activity.reset()}
      />
    </>
  );
}
