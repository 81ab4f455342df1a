import type { ReadonlySignal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import type { Picker } from "../core/game/picker.ts";
import type { Color } from "../core/game/types.ts";
import { useLocale, useWords } from "./surroundings.ts";

/** What the page around a table has to say. A table with one reader shows it above its own messages. */
export const PageMessages = createContext<ComponentChildren>(null);

interface MessagesProps {
  picker: Picker;
  /** Show only what concerns this player. */
  seat?: Color;
  children?: ComponentChildren;
}

/** The sentences that lie on the board: a refusal, an event, or a move to confirm. */
export function Messages({ picker, seat, children }: MessagesProps): JSX.Element {
  const { t } = useWords();
  const locale = useLocale();
  const notice = picker.notice.value;
  const concerns = (color?: Color): boolean => !seat || !color || seat === color;
  return (
    <div class="messages">
      {children}
      {notice && concerns(notice.to) && (
        <p
          class="notice"
          data-tone={notice.tone}
          data-hint={notice.tone === "info" && !!picker.selected.value}
          role={notice.tone === "refusal" ? "alert" : undefined}
        >
          {notice.say(locale)}
        </p>
      )}
      {picker.pending.value && concerns(picker.session.view.value.turn) && (
        <Prompt text={t("notice.confirm")} onEscape={() => picker.cancel()}>
          <button type="button" class="button" onClick={() => picker.cancel()}>
            {t("action.cancel")}
          </button>
          <button type="button" class="button primary" onClick={() => picker.confirm()}>
            {t("action.confirm")}
          </button>
        </Prompt>
      )}
    </div>
  );
}

interface PromptProps {
  text: string;
  /** A smaller second line. */
  detail?: string;
  /** Buttons. */
  children?: ComponentChildren;
  class?: string;
  /** Hears Esc pressed on one of the buttons. */
  onEscape?: () => void;
}

/** A card on the board that asks something, without blocking the rest of the page. */
export function Prompt(props: PromptProps): JSX.Element {
  const { text, detail, children, class: name = "", onEscape } = props;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys pressed on the controls inside
    <div class={`prompt ${name}`} onKeyDown={(event) => event.key === "Escape" && onEscape?.()}>
      <p role="alert">
        <strong>{text}</strong> {detail && <span>{detail}</span>}
      </p>
      <div class="prompt-buttons">{children}</div>
    </div>
  );
}

interface AnnouncerProps {
  picker: Picker;
  spoken: ReadonlySignal<string>;
}

/** Tells a screen reader each move, each event and what the cursor is on. */
export function Announcer({ picker, spoken }: AnnouncerProps): JSX.Element {
  const words = useWords();
  const locale = useLocale();
  const notice = picker.notice.value;
  return (
    <div class="unseen" aria-live="polite">
      <p>{words.lastMove(picker.session.view.value)}</p>
      <p>{notice?.tone === "info" && notice.say(locale)}</p>
      <p>{spoken.value}</p>
    </div>
  );
}
