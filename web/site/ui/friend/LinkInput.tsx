import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { byLinkText } from "../../../core/i18n/compiled/by-link.ts";
import { useText } from "../../../ui/surroundings.ts";

/** In bytes. The link's writer cuts what is longer, so the form refuses it. */
const LONGEST = { name: 24, friendName: 24, message: 72 };

interface LinkInputProps {
  field: keyof typeof LONGEST;
  value: string;
  onInput: (value: string) => void;
}

/** A labelled field for text that travels in a link. */
export function LinkInput({ field, value, onInput }: LinkInputProps): JSX.Element {
  const t = useText(byLinkText);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const fits = new TextEncoder().encode(value.trim()).length <= LONGEST[field];
    input.current?.setCustomValidity(fits ? "" : t("link.tooLong"));
  }, [value, field, t]);
  return (
    <label>
      {t(`link.${field}`)}
      <input
        ref={input}
        autofocus={field === "message"}
        autoComplete="off"
        maxLength={LONGEST[field]}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
