import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { PageMessages } from "../../../ui/Messages.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { WorkspaceToasts } from "../toasts/Toasts.tsx";
import { useKeptFocus } from "./keep-focus.ts";
import { hasSidePanel, isLow } from "./screen.ts";

/** Whether the sheet is closed, or the edge for whose player it is open. */
export type Sheet = "closed" | "near" | "far";

interface WorkspaceProps {
  /** What takes most of the screen. */
  table: ComponentChildren;
  /** The turn or the result. */
  status: string;
  /** Controls that are always in sight. */
  bar?: ComponentChildren;
  /** The rest of the panel, which an upright screen folds away. */
  children?: ComponentChildren;
  /** A second panel, on the table's other side. See `hasRoomForAside`. */
  aside?: ComponentChildren;
  /** The table takes the whole screen, and the panel shows only while `sheet` is open. */
  immersive?: boolean;
  sheet?: Signal<Sheet>;
  /** The bar has tabs, which open and close the sheet, so it needs no button for that. */
  tabbed?: boolean;
  /** The table has the status as its caption, so a sheet need not spend a row on it. */
  captioned?: boolean;
  /** Buttons lie on the table, which leaves no room there for toasts. */
  crowded?: boolean;
  /** Names what the sheet holds, where that is not a game's moves. */
  more?: string;
  /** Over the bar, while there is a way to type a move. */
  typing?: ComponentChildren;
}

/** A table with its panel: at the side of a wide screen, and as a sheet under an upright one. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const t = useText(playText);
  const app = useText(appText);
  const ownSheet = useSignal<Sheet>("closed");
  const sheet = props.sheet ?? ownSheet;
  const open = sheet.value !== "closed";
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const close = (): void => {
    sheet.value = "closed";
  };
  const beside = hasSidePanel.value && !props.immersive;
  const inCaption = props.captioned && !props.immersive && !hasSidePanel.value;
  // A low panel spends that row on its tabs.
  const statusUnseen = inCaption || (props.tabbed && isLow.value);
  const covering = open && props.immersive;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys pressed on the controls inside
    <div
      ref={root}
      tabIndex={-1}
      onKeyDown={(event) => covering && event.key === "Escape" && close()}
      class="workspace"
      data-tabbed={props.tabbed}
      data-captioned={props.captioned}
      data-sheet={sheet.value}
      data-immersive={props.immersive ?? false}
      data-aside={!!props.aside}
    >
      {props.immersive && <h1 class="unseen">{app("app.name")}</h1>}
      <PageMessages.Provider value={!beside && !props.crowded && <WorkspaceToasts />}>
        {props.table}
      </PageMessages.Provider>
      {covering && <div class="scrim" aria-hidden="true" onClick={close} />}
      {props.aside && <div class="panel-aside">{props.aside}</div>}
      <section class="panel" aria-label={t("play.panel")}>
        <p class={statusUnseen ? "status unseen" : "status"} role="status">
          {props.status}
        </p>
        <div class="panel-body">{props.children}</div>
        {beside && <WorkspaceToasts />}
        {props.typing}
        <div class="panel-bar tools">
          {props.bar}
          {!props.tabbed && (
            <Tool
              class="sheet-toggle"
              icon={open ? "down" : props.more ? "more" : "list"}
              label={props.more ?? t("tool.moves")}
              name={props.more ? undefined : t("play.more")}
              expanded={open}
              onClick={() => {
                sheet.value = open ? "closed" : "near";
              }}
            />
          )}
        </div>
      </section>
    </div>
  );
}
