import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DialogProps } from "../../ui/overlays.tsx";
import "../../../embed/index.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Segments } from "../../../ui/Fields.tsx";
import { useAppearance, useText } from "../../../ui/surroundings.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import type { Editor } from "./editor.ts";
import { attributesFor, elementCode, iframeCode, MODES, type Mode } from "./embed-code.ts";
import { editorText } from "./text.ts";

const FORMS = ["element", "iframe"] as const;

/** The embed code for the position, under the board that it makes. */
export function EmbedDialog({ editor, onClose }: DialogProps & { editor: Editor }): JSX.Element {
  const t = useText(editorText);
  const { dark } = useAppearance();
  const mode = useSignal<Mode>("diagram");
  const form = useSignal<(typeof FORMS)[number]>("element");
  const { draft, grid } = editor.work.value;
  const attributes = attributesFor(mode.value, draft, grid);
  const code =
    form.value === "element" ? elementCode(attributes) : iframeCode(attributes, location.href);
  return (
    <Dialog title={t("editor.embed.title")} onClose={onClose}>
      <div class="embed-maker">
        <hive-board {...attributes} theme={dark ? "dark" : "light"} />
        <div>
          {editor.view.value ? (
            <Segments
              label={t("editor.embed.mode")}
              value={mode.value}
              options={MODES.map((name) => [name, t(`editor.embed.${name}`)])}
              onChange={(chosen) => {
                mode.value = chosen;
              }}
            />
          ) : (
            <p class="small-print">{t("editor.embed.stillOnly")}</p>
          )}
          <Segments
            label={t("editor.embed.form")}
            value={form.value}
            options={FORMS.map((name) => [name, t(`editor.embed.${name}`)])}
            onChange={(chosen) => {
              form.value = chosen;
            }}
          />
          <textarea readOnly rows={6} aria-label={t("editor.embed.title")} value={code} />
          <p class="small-print">{t(`editor.embed.${form.value}.about`)}</p>
          <CopyButton class="button primary" label={t("editor.embed.copy")} text={() => code} />
        </div>
      </div>
    </Dialog>
  );
}
