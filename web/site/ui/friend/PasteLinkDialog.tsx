import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { byLinkText } from "../../../core/i18n/compiled/by-link.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { takeFriendsLink } from "../../state/match/link-entry.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";

/** An installed app has no address bar, and links may open in the browser instead of in it. */
export function pasteLink(): void {
  openDialog(PasteLinkDialog);
}

export function PasteTool(): JSX.Element {
  const t = useText(byLinkText);
  return (
    <Tool icon="link" label={t("link.paste")} name={t("link.paste.title")} onClick={pasteLink} />
  );
}

function PasteLinkDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(byLinkText);
  const locale = useLocale();
  const field = useRef<HTMLInputElement>(null);
  const failure = useSignal<((locale: Locale) => string) | undefined>(undefined);
  const fail = (say: (locale: Locale) => string): void => {
    failure.value = say;
  };
  const open = (event: Event): void => {
    event.preventDefault();
    if (takeFriendsLink(field.current?.value ?? "", fail)) return;
    fail((now) => translator(byLinkText, now)("link.paste.other"));
  };
  return (
    <Dialog title={t("link.paste.title")} onClose={onClose}>
      <form onSubmit={open}>
        <input
          ref={field}
          autofocus
          required
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          aria-label={t("link.paste.field")}
          placeholder={t("link.paste.field")}
        />
        <footer>
          <span role="alert">{failure.value?.(locale)}</span>
          <button type="submit" class="button primary">
            {t("link.paste.open")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
