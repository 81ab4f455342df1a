import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { publishText } from "../../../../core/i18n/compiled/publish.ts";
import { shareText } from "../../../../core/i18n/compiled/share.ts";
import { SCRIPT } from "../../../../embed/html.ts";
import { elementOf, iframeOf, markdownOf, shortcodeOf } from "../../../../embed/markup.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../../ui/surroundings.ts";
import { CopyButton } from "../../controls/CopyButton.tsx";
import { download } from "../../controls/download.ts";
import { savePicture } from "../pictures.ts";
import type { Form, Publication } from "./publication.ts";

const GIF_WIDTH = 600;

interface SaveProps {
  label: string;
  name?: string;
  /** What to say if it fails. */
  failure: string;
  save: (say: (progress: string) => void, signal: AbortSignal) => Promise<void>;
}

/** A download that takes a while. Closing the dialog gives it up. */
function Save({ label, name, failure, save }: SaveProps): JSX.Element {
  const t = useText(publishText);
  const progress = useSignal("");
  const failed = useSignal(false);
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  const say = (text: string): void => {
    progress.value = text;
  };
  const run = async (): Promise<void> => {
    if (progress.peek()) return;
    failed.value = false;
    say(t("publish.busy"));
    await save(say, life.signal).catch(() => {
      failed.value = true;
    });
    say("");
  };
  return (
    <>
      <button
        type="button"
        class="button"
        aria-label={name}
        aria-busy={!!progress.value}
        onClick={run}
      >
        <Icon name="download" />
        {progress.value || label}
      </button>
      {failed.value && <p role="alert">{failure}</p>}
    </>
  );
}

export function CodeOutput({
  publication,
  form,
}: {
  publication: Publication;
  form: Exclude<Form, "picture">;
}): JSX.Element {
  const t = useText(publishText);
  const { language } = useLocale();
  const board = publication.board.value;
  const caption = publication.choices.value.caption.trim();
  const code = {
    element: () => `${SCRIPT}\n${elementOf(board, caption)}`,
    iframe: () => iframeOf(board, caption, new URL("embed.html", location.href).href),
    markdown: () => markdownOf(board, caption),
    wordpress: () => shortcodeOf(board, caption),
  }[form]();
  const sample = { language, title: "Hive", board: elementOf(board, caption), help: t("kit.help") };
  const save = async (): Promise<void> => {
    const { saveKit, savePlugin } = await import("./kit.ts");
    await (form === "wordpress" ? savePlugin() : saveKit(sample));
  };
  return (
    <>
      <textarea readOnly rows={4} aria-label={t("publish.code")} value={code} />
      <p class="small-print">{t(`about.${form}`)}</p>
      <div class="button-row">
        <CopyButton class="button primary" label={t("publish.copy")} text={() => code} />
        {form !== "iframe" && (
          <Save
            key={form}
            label={t(form === "wordpress" ? "publish.plugin" : "publish.kit")}
            failure={t("publish.offline")}
            save={save}
          />
        )}
      </div>
    </>
  );
}

export function PictureOutput({ publication }: { publication: Publication }): JSX.Element {
  const t = useText(publishText);
  const share = useText(shareText);
  const { at, size } = publication.choices.value;
  const name = publication.fileName + (publication.line.length > 1 ? `_${at}` : "");
  const failure = t("publish.failed");
  const saveGif: SaveProps["save"] = async (say, signal) => {
    const frames = publication.frames(GIF_WIDTH);
    const { gifOf } = await import("./gif.ts");
    const tell = (done: number): void => say(t("publish.frame", { done, count: frames.length }));
    download(`${publication.fileName}.gif`, await gifOf(frames, tell, signal));
  };
  return (
    <div class="button-row">
      {(["svg", "png"] as const).map((format) => (
        <Save
          key={format}
          label={format.toUpperCase()}
          name={share(`share.${format}`)}
          failure={failure}
          save={() => savePicture(publication.picture(), name, format, size !== "fit")}
        />
      ))}
      {publication.line.length > 1 && (
        <Save label={t("publish.gif")} failure={failure} save={saveGif} />
      )}
    </div>
  );
}
