import type { ComponentChildren, JSX } from "preact";
import type { Picker } from "../../../core/game/picker.ts";
import { playText } from "../../../core/i18n/sections.ts";
import type { Voice } from "../../../features/coach/Legend.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { matches } from "../../state/media.ts";
import { reviewText } from "../../state/review/text.ts";
import { hasRoomForAside, hasSidePanel, hasTallPanel } from "../../ui/workspace/screen.ts";
import { Tabs } from "../../ui/workspace/Tabs.tsx";
import { TypingBox } from "../../ui/workspace/Typing.tsx";
import { Workspace } from "../../ui/workspace/Workspace.tsx";
import type { Panels, TabName } from "./panels.ts";

/** Whether the bar has room for the whole stepper. */
const hasWideBar = matches("(min-width: 560px)");

type Part =
  Voice | "table" | "heading" | "tools" | "undo" | "moves" | "siege" | "asText" | "autoplay";

interface ReviewPanelsProps extends Record<Part, ComponentChildren> {
  picker: Picker;
  status: string;
  panels: Panels;
}

/** Lays the review board's parts out: in two columns on a large screen, and else in five tabs. */
export function ReviewPanels(props: ReviewPanelsProps): JSX.Element {
  const t = useText(reviewText);
  const play = useText(playText);
  const { table, status, picker, panels, heading, tools, undo, moves, siege, asText, autoplay } =
    props;
  const { session } = picker;
  const { tab, sheet, isOpen } = panels;
  const typing = <TypingBox picker={picker} />;
  const shared = {
    table,
    status,
    sheet,
    typing: hasTallPanel.value ? (
      <div class="typing-row">
        {typing}
        {undo}
      </div>
    ) : (
      typing
    ),
  };
  const stepper = <Stepper session={session}>{autoplay}</Stepper>;

  const helper = (name: Voice): JSX.Element => {
    const use = (): void => panels.show(name);
    return (
      <div data-draws={panels.voice === name} onClickCapture={use}>
        {props[name]}
      </div>
    );
  };
  const more = (
    <>
      {tools}
      {!hasTallPanel.value && (
        <div class="more-steps">
          {undo}
          {!hasWideBar.value && (
            <Stepper session={session} only="ends">
              {autoplay}
            </Stepper>
          )}
        </div>
      )}
      {!hasTallPanel.value && heading}
      {siege}
      {asText}
    </>
  );
  // A tall panel with tabs has room for the heading over the moves, and the moves under the engine.
  const isRoomy = hasTallPanel.value && !hasRoomForAside.value;
  const parts = {
    moves: [isRoomy && heading, moves],
    // It counts games, so it is made only while it is in sight.
    explorer: [isOpen && helper("explorer")],
    engine: [helper("engine"), isRoomy && moves],
    coach: [helper("coach"), hasRoomForAside.value && siege],
    more: [more],
  };
  const content = (
    <div key={tab} class="tab-panel scrolls" data-tab={tab}>
      {parts[tab]}
    </div>
  );
  const all = {
    moves: { icon: "list", label: play("tool.moves") },
    explorer: { icon: "search", label: t("tab.explore") },
    engine: { icon: "chip", label: t("tab.engine") },
    coach: { icon: "cap", label: t("tab.coach") },
    more: { icon: "more", label: play("tool.more") },
  } as const;
  const tabs = (...names: TabName[]): JSX.Element => (
    <Tabs
      tabs={names.map((name) => ({ name, ...all[name] }))}
      chosen={isOpen ? tab : undefined}
      onChoose={(name) =>
        !hasSidePanel.value && isOpen && name === tab ? panels.close() : panels.show(name)
      }
    />
  );

  if (hasRoomForAside.value) {
    const aside = (
      <>
        {heading}
        {tabs("coach", "explorer")}
        {content}
        {tools}
      </>
    );
    return (
      <Workspace {...shared} bar={stepper} aside={aside}>
        {helper("engine")}
        {moves}
        {asText}
      </Workspace>
    );
  }

  const five = tabs("moves", "explorer", "engine", "coach", "more");
  const bar = (
    <>
      {!hasSidePanel.value && five}
      {hasWideBar.value ? stepper : <Stepper session={session} only="steps" />}
    </>
  );
  return (
    <Workspace {...shared} bar={bar} tabbed captioned>
      {hasSidePanel.value && five}
      {content}
    </Workspace>
  );
}
