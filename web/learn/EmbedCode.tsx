import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../panels/Icon.tsx";
import { useText } from "../panels/surroundings.ts";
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
  const code = useRef<HTMLElement>(null);
  const [news, setNews] = useState<"learn.copied" | "learn.notCopied">();
  const markup = markupOf(board);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(markup);
      setNews("learn.copied");
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setNews("learn.notCopied");
    }
  };

  return (
    <div class="learn-snippet">
      <pre>
        <code ref={code}>{markup}</code>
      </pre>
      <div class="learn-tools">
        <button type="button" class="learn-quiet" onClick={copy}>
          <Icon name="copy" />
          {t("learn.copy")}
        </button>
        <span aria-live="polite">{news && t(news)}</span>
      </div>
    </div>
  );
}
