import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { copyText } from "../../../core/i18n/compiled/copy.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { openDialog } from "../dialog/overlays.tsx";
import { writeToClipboard } from "./clipboard.ts";

const TICK_MS = 2000;

interface CopyButtonProps {
  label: string;
  /** Nothing is copied if it gives nothing. */
  text: () => string | undefined;
  /** A button with one shows its label. */
  class?: string;
  icon?: IconName;
}

/** Copies a text. Where the browser forbids that, it shows the text to be copied by hand. */
export function CopyButton(props: CopyButtonProps): JSX.Element {
  const { label, icon = "copy" } = props;
  const t = useText(copyText);
  const copied = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      copied.value = false;
    }, TICK_MS);
    return () => clearTimeout(timer);
  }, [copied.value]);

  const copy = async (): Promise<void> => {
    const text = props.text();
    if (text === undefined) return;
    copied.value = await writeToClipboard(text);
    if (!copied.peek()) {
      openDialog(({ onClose }) => (
        <Dialog title={label} onClose={onClose}>
          <p>{t("copy.byHand")}</p>
          <textarea
            readOnly
            autofocus
            rows={6}
            aria-label={label}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      ));
    }
  };

  return (
    <>
      <button
        type="button"
        class={props.class ?? "icon-button"}
        aria-label={label}
        title={props.class ? undefined : label}
        onClick={copy}
      >
        <Icon name={copied.value ? "check" : icon} />
        {props.class && label}
      </button>
      <span class="unseen" aria-live="polite">
        {copied.value && t("copy.done")}
      </span>
    </>
  );
}
