/** Typing a move. With a mouse the box is always there, and on a touch screen a button brings it. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Picker } from "../../../core/game/picker.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { MoveBox } from "../../../ui/MoveBox.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { settings } from "../../state/storage/settings.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { isTouch } from "./screen.ts";

const wanted = signal(false);

export function startTyping(): void {
  wanted.value = true;
  // A phone raises its keyboard only for a focus given in the tap's own task, rendering included.
  queueMicrotask(() => document.querySelector<HTMLElement>(".move-box input")?.focus());
}

function openLink(text: string): void {
  import("../../state/library/open-files.ts").then(
    ({ openText }) => openText(text),
    reportLoadFailure,
  );
}

export function TypingBox({ picker }: { picker?: Picker }): JSX.Element | null {
  if (isTouch.value && !wanted.value) return null;
  return <MoveBox picker={picker} notation={settings.value.notation} onLink={openLink} />;
}

export function TypingTool(): JSX.Element | null {
  const t = useText(playText);
  const words = useWords();
  if (!isTouch.value) return null;
  const toggle = (): void => {
    if (wanted.peek()) wanted.value = false;
    else startTyping();
  };
  return (
    <Tool
      icon="keyboard"
      label={t("tool.type")}
      name={words.t("typed.placeholder")}
      expanded={wanted.value}
      onClick={toggle}
    />
  );
}
