import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { Icon } from "../../panels/Icon.tsx";
import { useText } from "../../panels/surroundings.ts";
import { reviewText } from "../text.ts";

interface CopyButtonProps {
  label: string;
  text: string;
  /** The box that shows the text, which is selected where there is no clipboard to write to. */
  box: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  primary?: boolean;
}

export function CopyButton({ label, text, box, primary }: CopyButtonProps): JSX.Element {
  const t = useText(reviewText);
  const last = useSignal<{ text: string; copied: boolean } | undefined>(undefined);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      last.value = { text, copied: true };
    } catch {
      // A page served over plain HTTP has only the older way.
      box.current?.select();
      last.value = { text, copied: document.execCommand("copy") };
    }
  };
  const tried = last.value?.text === text ? last.value : undefined;
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-live="polite"
      onClick={copy}
    >
      <Icon name={tried?.copied ? "check" : "copy"} />
      {tried ? t(tried.copied ? "share.copied" : "share.copyByHand") : label}
    </button>
  );
}
