import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { appText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import {
  fragmentOf,
  MAIN_VIEWS,
  place,
  TOOL_VIEWS,
  type ViewName,
} from "../../state/navigation.ts";
import { update } from "../../state/offline/register.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";

export function UpdateButton(): JSX.Element | null {
  const t = useText(appText);
  if (!update.value) return null;
  return (
    <button type="button" class="button update" title={t("app.updateReady")} onClick={update.value}>
      <Icon name="reset" />
      {t("app.update")}
    </button>
  );
}

export function openMenu(): void {
  openDialog(Menu);
}

function Link({ view, children }: { view: ViewName; children?: ComponentChildren }): JSX.Element {
  const t = useText(appText);
  return (
    <a href={fragmentOf(view)} aria-current={view === place.value.view ? "page" : undefined}>
      {t(`nav.${view}`)}
      {children}
    </a>
  );
}

function ToolLinks(): JSX.Element {
  const t = useText(appText);
  return (
    <div class="tool-links">
      {TOOL_VIEWS.map((view) => (
        <Link key={view} view={view}>
          <small>{t(`nav.${view}.about`)}</small>
        </Link>
      ))}
      <Link view="about" />
    </div>
  );
}

const mainLinks = (): JSX.Element[] => MAIN_VIEWS.map((view) => <Link key={view} view={view} />);

const isOnLink = ({ target }: Event): boolean => target instanceof Element && !!target.closest("a");

/** The entries of a wide screen's bar. */
export function BarLinks(): JSX.Element {
  const t = useText(appText);
  const tools = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const close = (event: Event): void => {
      const list = tools.current;
      if (!list?.open) return;
      const escapes = event instanceof KeyboardEvent && event.key === "Escape";
      if (escapes) list.querySelector("summary")?.focus();
      const leaves = !event.composedPath().includes(list);
      if (escapes || leaves || (event.type === "click" && isOnLink(event))) list.open = false;
    };
    const events = ["click", "focusin", "keydown", "pointerdown"];
    for (const name of events) addEventListener(name, close, true);
    return () => {
      for (const name of events) removeEventListener(name, close, true);
    };
  }, []);
  return (
    <nav>
      {mainLinks()}
      <details ref={tools} data-current={TOOL_VIEWS.some((view) => view === place.value.view)}>
        <summary>
          {t("nav.tools")}
          <Icon name="down" />
        </summary>
        <ToolLinks />
      </details>
    </nav>
  );
}

function Menu({ onClose }: DialogProps): JSX.Element {
  const t = useText(appText);
  return (
    <Dialog title={t("app.menu")} onClose={onClose}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link inside is a click too */}
      <nav class="menu" onClick={(event) => isOnLink(event) && onClose()}>
        <div>{mainLinks()}</div>
        <div>
          <h3>{t("nav.tools")}</h3>
          <ToolLinks />
        </div>
      </nav>
      {update.value && <p>{t("app.updateReady")}</p>}
      <UpdateButton />
    </Dialog>
  );
}
