import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import type { Picker } from "../core/game/picker.ts";
import { attemptOf, completions, playTyped, readMove } from "../core/game/typed.ts";
import { useWords } from "./surroundings.ts";

const MOST_SUGGESTIONS = 5;
/** No move looks like this. The box may be given a link by a paste, a drop or a phone's keyboard. */
const LINK = /(:\/\/|#\/)\S{12}/;

interface MoveBoxProps {
  /** The box is disabled until there is one. */
  picker?: Picker;
  /** It reads this as well as Standard. */
  notation?: string;
  /** Takes a text with a link in it, in place of the box. */
  onLink?: (text: string) => void;
}

/** A box for typing moves, which suggests completions and previews them on the board. */
export function MoveBox({ picker, notation = "standard", onLink }: MoveBoxProps): JSX.Element {
  const { t } = useWords();
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  /** What the suggestions are for. The box itself is uncontrolled, so no fast keystroke is lost. */
  const query = useSignal("");
  const active = useSignal(-1);

  const view = picker?.session.view.value;
  const typing = query.value !== "" && !!picker?.open.value;
  const legal = useMemo(
    () => (picker && typing ? completions(picker.session, notation) : []),
    [view, notation, typing],
  );
  const starts = (fold: (text: string) => string): typeof legal =>
    legal.filter(({ text }) => fold(text).startsWith(fold(query.value)));
  const exact = starts((text) => text);
  const matches = exact.length > 0 ? exact : starts((text) => text.toLowerCase());
  const first = Math.max(0, active.value - MOST_SUGGESTIONS + 1);

  const preview = (text: string): void => {
    const read = picker?.open.peek() && text ? readMove(picker.session, text, notation) : undefined;
    picker?.preview(read?.ok ? attemptOf(read.value) : undefined);
  };

  const suggestFor = (text: string): void => {
    query.value = text.trimStart();
    active.value = -1;
    preview(text);
  };

  const hear = (box: HTMLInputElement): void => {
    if (onLink && LINK.test(box.value)) {
      onLink(box.value);
      box.value = "";
    }
    suggestFor(box.value);
  };

  const submit = (text: string): void => {
    if (!picker || !input.current || !text.trim()) return;
    suggestFor("");
    if (playTyped(picker, text, notation)) input.current.value = "";
    else input.current.select();
  };

  const leave = (): void => {
    const root = input.current?.getRootNode() as ParentNode | undefined;
    input.current?.blur();
    root?.querySelector<HTMLElement>(".board canvas")?.focus();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Enter") {
      submit(matches[active.peek()]?.text ?? input.current?.value ?? "");
    } else if (event.key === "Escape") {
      if (matches.length === 0) leave();
      suggestFor("");
    } else if (step && matches.length > 0) {
      active.value = (Math.max(active.peek(), -step) + step + matches.length) % matches.length;
      preview(matches[active.peek()]?.text ?? "");
    } else return;
    event.preventDefault();
  };

  return (
    <div class="move-box">
      <input
        ref={input}
        type="text"
        aria-label={t("typed.name")}
        placeholder={t("typed.placeholder")}
        disabled={!picker}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        aria-autocomplete="list"
        aria-controls={matches.length > 0 ? listId : undefined}
        aria-activedescendant={matches[active.value] && `${listId}-${active.value}`}
        onInput={({ currentTarget }) => hear(currentTarget)}
        onBlur={() => suggestFor("")}
        onKeyDown={onKeyDown}
      />
      {matches.length > 0 && (
        <div class="completions" id={listId} role="listbox" aria-label={t("typed.suggestions")}>
          {matches.slice(first, first + MOST_SUGGESTIONS).map(({ text }, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the box keeps the focus, and hears the keys
            <div
              key={text}
              id={`${listId}-${first + index}`}
              class="move"
              role="option"
              tabIndex={-1}
              aria-selected={first + index === active.value}
              onMouseDown={(event) => event.preventDefault()}
              onPointerEnter={() => preview(text)}
              onClick={() => submit(text)}
            >
              {text}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
