import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Tile } from "../board/scene.ts";
import { Branches } from "../core/game/branches.ts";
import { COLORS } from "../core/game/lookup.ts";
import { systemOf } from "../core/game/notations.ts";
import { SiegeTracker } from "../features/siege/SiegeTracker.tsx";
import { Explorer } from "../ui/Explorer.tsx";
import { Forks } from "../ui/Forks.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { MoveBox } from "../ui/MoveBox.tsx";
import { MoveList } from "../ui/MoveList.tsx";
import { stepByKey } from "../ui/Stepper.tsx";
import { useText, useWords } from "../ui/surroundings.ts";
import { Table } from "../ui/Table.tsx";
import type { Activity } from "./activity.ts";
import { Bar } from "./Bar.tsx";
import { Caption } from "./Caption.tsx";
import { Comment } from "./Comment.tsx";
import type { Drawings } from "./drawings.ts";
import type { Options } from "./options.ts";
import { Reason } from "./Reason.tsx";
import { GUEST, showsHands, useDecorator } from "./scenes.ts";
import { embedText } from "./text.ts";

export interface GameViewProps {
  activity: Activity;
  options: Options;
  drawings: Drawings;
}

/** Room that the automatic fit leaves for a notice. */
const NOTICE_ROOM = 24;
/** From this width, embed.css puts the drawer beside the table. */
const WIDE = 600;

/** A table with a bar of controls under it, and a drawer of text. */
export function GameView({ activity, options, drawings }: GameViewProps): JSX.Element {
  const t = useText(embedText);
  const words = useWords();
  const drawerOpen = useSignal(false);
  const angle = useSignal<number | undefined>(undefined);
  const { session, picker, playable, notation } = activity;
  const { comment, ending } = session.view.value;
  const caption = playable
    ? ""
    : [comment, ending && words.ending(ending)].filter(Boolean).join(" ");

  const box = useRef<HTMLDivElement>(null);
  const wide = useSignal(false);
  useLayoutEffect(() => {
    const measure = (): void => {
      wide.value = (box.current?.offsetWidth ?? 0) >= WIDE;
    };
    const sizes = new ResizeObserver(measure);
    if (box.current) sizes.observe(box.current);
    measure();
    return () => sizes.disconnect();
  }, []);
  const aside = drawerOpen.value || (wide.value && options.mode === "replay");
  const hands = showsHands(activity, options);
  const named = !playable && !hands && COLORS.some((color) => session.playerName(color));

  const computer = activity.opponent.color.value;
  const { tiles, next, node } = session.view.value;
  const branches = useMemo(() => new Branches(playable ? [] : session.order()), [session]);
  const awaitsFirstStep = !playable && tiles.length === 0 && next !== undefined;
  const namesTiles = !playable || drawerOpen.value || !!drawings.grid;

  // A drag of a tile that cannot move brings the reason. The other side's tiles leave it to scroll.
  const canDrag = ({ piece, color }: Tile): boolean =>
    picker.open.peek() &&
    (color === session.view.peek().turn || !!picker.scene.peek().movable?.includes(piece));

  const onKeyDown = (event: KeyboardEvent): void => {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    // The chart is a slider, which has its own use for these keys.
    const steps = !playable && !modified && !(event.target instanceof HTMLInputElement);
    if (steps && stepByKey(session, event.key)) event.preventDefault();
    if (event.key === "Escape" && !event.defaultPrevented) picker.cancel();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys pressed on the controls inside
    <div
      class="game"
      ref={box}
      style={{ "--board-angle": angle.value === undefined ? undefined : `${angle.value}rad` }}
      data-drawer={drawerOpen.value}
      onKeyDown={onKeyDown}
    >
      {named && (
        <p class="players">
          {COLORS.map((color) => (
            <span key={color} data-color={color}>
              <span class="seat-marker" role="img" aria-label={words.color(color)} />
              <bdi>{session.playerName(color) || "?"}</bdi>
            </span>
          ))}
        </p>
      )}
      <Table
        picker={picker}
        near={activity.goal ? activity.start.turn : computer === "white" ? "black" : "white"}
        dots={namesTiles && systemOf(drawings.grid ?? notation).numbersTwins}
        wholeGame={!playable}
        hands={hands}
        decorate={useDecorator(activity, options, drawings)}
        options={{
          ...GUEST,
          interactive: playable,
          canDrag,
          insets: { bottom: playable ? NOTICE_ROOM : 0 },
        }}
        onGesture={(gesture) => {
          if (gesture.type === "turn") angle.value = gesture.angle;
        }}
        name={(color) => (color === computer ? t("embed.computer") : session.playerName(color))}
        messages={() => (
          <>
            <Reason activity={activity} />
            {awaitsFirstStep && <p class="notice">{t("embed.stepOn")}</p>}
            <Forks
              session={session}
              notation={notation}
              choices={branches.after(node)}
              label={t("embed.choices")}
              onChosen={() =>
                box.current?.querySelector<HTMLElement>(".stepper > :nth-child(3)")?.focus()
              }
            />
          </>
        )}
      />
      {options.mode === "siege" && <SiegeTracker session={session} />}
      <Caption text={caption} />
      <Bar activity={activity}>
        <IconButton
          icon="menu"
          label={t("embed.more")}
          expanded={drawerOpen.value}
          onClick={() => {
            drawerOpen.value = !drawerOpen.value;
          }}
        />
      </Bar>
      {aside && (
        <div class="drawer">
          {!playable && <MoveList session={session} notation={notation} Comment={Comment} />}
          {drawerOpen.value && <Explorer picker={picker} />}
          {playable && <MoveBox picker={picker} notation={notation} />}
        </div>
      )}
    </div>
  );
}
