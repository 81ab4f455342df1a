import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { presets } from "../../../core/game/session.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { openOrImport } from "../../state/backup/open.ts";
import { openText } from "../../state/library/open-files.ts";
import { openedFiles } from "../../state/library/opened.ts";
import { addressOfList, OPENED } from "../../state/library/query.ts";
import { openBlank } from "../../state/review/opening.ts";
import { reviewText, type Say } from "../../state/review/text.ts";
import { toast } from "../../state/toasts.ts";
import type { DialogProps } from "../../ui/dialog/overlays.tsx";
import { KeptReviews } from "./KeptReviews.tsx";

export function OpenDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(reviewText);
  const locale = useLocale();
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const failure = useSignal<Say | undefined>(undefined);
  const rules = useMemo(presets, []);

  // A toast would lie behind the dialog, but reading may outlast it.
  const fail = (say: Say): void => {
    if (box.current) failure.value = say;
    else toast({ say });
  };

  const pick = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    failure.value = undefined;
    if (files.length > 0) openOrImport(files, fail);
  };

  return (
    <Dialog title={t("open.title")} onClose={onClose}>
      <div class="drop-zone">
        <button type="button" class="button primary" onClick={() => picker.current?.click()}>
          <Icon name="plus" />
          {t("open.choose")}
        </button>
        <p class="small-print">{t("open.formats")}</p>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={(event) => pick(event.currentTarget)}
        />
      </div>
      <form
        class="paste-form"
        onSubmit={(event) => {
          event.preventDefault();
          failure.value = undefined;
          openText(box.current?.value ?? "", fail);
        }}
      >
        <textarea
          ref={box}
          rows={2}
          aria-label={t("open.paste")}
          placeholder={t("open.paste")}
          autoCapitalize="off"
          autoCorrect="off"
          spellcheck={false}
        />
        <button type="submit" class="button">
          {t("tool.open")}
        </button>
      </form>
      {failure.value && (
        <p class="failure" role="alert">
          {failure.value(locale)}
        </p>
      )}
      {openedFiles.value && (
        <a class="button" href={addressOfList(OPENED)} onClick={onClose}>
          {t("list.back")}
        </a>
      )}
      <h3>{t("open.blank")}</h3>
      <div class="button-row">
        {(["classic", "ultimate"] as const).map((name) => (
          <button key={name} type="button" class="button" onClick={() => openBlank(rules[name])}>
            {t(`open.${name}`)}
          </button>
        ))}
      </div>
      <KeptReviews />
    </Dialog>
  );
}
