import type { JSX } from "preact";
import { appText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { DialogProps } from "../dialog/overlays.tsx";
import { ShortcutList } from "./ShortcutList.tsx";

const SHORTCUTS = {
  onBoard: [
    ["cursor", "← ↑ → ↓"],
    ["pick", "Enter"],
    ["next", "N"],
    ["hand", "Q S B G A M L P"],
    ["cancel", "Esc"],
    ["zoom", "+ − 0"],
    ["rotate", "R"],
  ],
  anywhere: [
    ["board", "."],
    ["type", "/"],
    ["undo", "Ctrl+Z"],
    ["redo", "Ctrl+Y"],
    ["step", "← → Home End"],
    ["help", "?"],
  ],
} as const;

export default function ShortcutsDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(appText);
  return (
    <Dialog title={t("keys.title")} onClose={onClose}>
      {(["onBoard", "anywhere"] as const).map((group) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the list may need scrolling by keyboard
        <section key={group} tabIndex={0} aria-label={t(`keys.${group}`)}>
          <h3>{t(`keys.${group}`)}</h3>
          <ShortcutList
            shortcuts={SHORTCUTS[group].map(([name, keys]) => [keys, t(`keys.${name}`)])}
          />
        </section>
      ))}
    </Dialog>
  );
}
