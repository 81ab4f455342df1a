import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import type { Attributes } from "./blocks.ts";
import { markupOf } from "./markup.ts";
import { learnText } from "./text.ts";

interface EmbedCodeProps {
  board: Attributes;
  /** More buttons for the row. */
  children?: ComponentChildren;
}

/** The row under a board, with the button that shows its HTML. */
export function EmbedCode({ board, children }: EmbedCodeProps): JSX.Element {
  const t = useText(learnText);
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="learn-tools">
        {children}
        <button
          type="button"
          class="learn-quiet learn-code-button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {t("learn.code")}
          <Icon name={open ? "up" : "down"} />
        </button>
      </div>
      {open && <Snippet board={board} />}
    </>
  );
}

export function Snippet({ board }: { board: Attributes }): JSX.Element {
  const t = useText(learnText);
  const markup = markupOf(board);
  return (
    <div class="learn-snippet">
      <pre>
        <code>{markup}</code>
      </pre>
      <div class="learn-tools">
        <CopyButton class="learn-quiet" label={t("learn.copy")} text={() => markup} />
      </div>
    </div>
  );
}
