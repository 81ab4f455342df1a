import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Picker } from "../../../core/game/picker.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Stepper } from "../../../ui/Stepper.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { matches } from "../../state/media.ts";
import { exploring } from "../../state/review/exploring.ts";
import { reviewText } from "../../state/review/text.ts";
import { hasRoomForAside, hasSidePanel, hasTallPanel } from "../../ui/workspace/screen.ts";
import { Tabs } from "../../ui/workspace/Tabs.tsx";
import { TypingBox } from "../../ui/workspace/Typing.tsx";
import { type Sheet, Workspace } from "../../ui/workspace/Workspace.tsx";

export type TabName = "moves" | "explorer" | "engine" | "coach" | "more";

/** Whether a bar with tabs has room for the whole stepper too. */
const hasWideBar = matches("(orientation: portrait) and (min-width: 560px)");

type Part =
  | "table"
  | "heading"
  | "tools"
  | "comment"
  | "moves"
  | "engine"
  | "coach"
  | "explorer"
  | "extras"
  | "autoplay";

interface ReviewPanelsProps extends Record<Part, ComponentChildren> {
  picker: Picker;
  status: string;
  sheet: Signal<Sheet>;
  tab: Signal<TabName>;
}

/** Lays the review board's parts out: all in sight on a large screen, and in tabs on a small one. */
export function ReviewPanels(props: ReviewPanelsProps): JSX.Element {
  const t = useText(reviewText);
  const play = useText(playText);
  const {
    table,
    status,
    picker,
    sheet,
    tab,
    heading,
    tools,
    comment,
    moves,
    engine,
    coach,
    explorer,
    extras,
    autoplay,
  } = props;
  const { session } = picker;
  const shared = { table, status, sheet, typing: <TypingBox picker={picker} /> };
  const stepper = <Stepper session={session}>{autoplay}</Stepper>;

  if (hasTallPanel.value) {
    const wide = hasRoomForAside.value;
    const about = (
      <>
        {heading}
        {tools}
        {coach}
        {extras}
      </>
    );
    return (
      <Workspace {...shared} bar={stepper} aside={wide && about}>
        {engine}
        {moves}
        {comment}
        <details
          class="explorer-fold"
          open={exploring.value}
          onToggle={(event) => {
            exploring.value = event.currentTarget.open;
          }}
        >
          <summary>{t("explorer.title")}</summary>
          {exploring.value && explorer}
        </details>
        {!wide && about}
      </Workspace>
    );
  }

  const closable = !hasSidePanel.value;
  const chosen = closable && sheet.value === "closed" ? undefined : tab.value;
  const choose = (name: TabName): void => {
    sheet.value = closable && name === chosen ? "closed" : "near";
    tab.value = name;
    exploring.value = name === "explorer" && sheet.value !== "closed";
  };
  const tabs = [
    { name: "moves", icon: "list", label: play("tool.moves") },
    { name: "explorer", icon: "search", label: t("tab.explore") },
    { name: "engine", icon: "chip", label: t("tab.engine") },
    { name: "coach", icon: "cap", label: t("tab.coach") },
    { name: "more", icon: "more", label: play("tool.more") },
  ] as const;
  const more = (
    <>
      {tools}
      {!hasWideBar.value && (
        <Stepper session={session} only="ends">
          {autoplay}
        </Stepper>
      )}
      {heading}
      {extras}
    </>
  );
  const bar = (
    <>
      <Tabs tabs={tabs} chosen={chosen} onChoose={choose} />
      {hasWideBar.value ? stepper : <Stepper session={session} only="steps" />}
    </>
  );
  return (
    <Workspace {...shared} bar={bar} tabbed captioned>
      {comment}
      {{ moves, explorer: chosen && explorer, engine, coach, more }[tab.value]}
    </Workspace>
  );
}
