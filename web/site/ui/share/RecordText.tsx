import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeGameString, writeSgf } from "../../../core/files/writing.ts";
import { sayNote, sayWriteError } from "../../../core/game/causes.ts";
import type { Session } from "../../../core/game/session.ts";
import type { Exported, Result, WriteError } from "../../../core/game/types.ts";
import { shareText } from "../../../core/i18n/compiled/share.ts";
import { Segments } from "../../../ui/Fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { download } from "../controls/download.ts";
import { fileNameOf } from "./record.ts";

/** By the ending of their files. */
const WRITERS = {
  pgn: (session) => ({ ok: true, value: { text: session.pgn(), notes: [] } }),
  sgf: writeSgf,
  txt: writeGameString,
} satisfies Record<string, (session: Session) => Result<Exported, WriteError>>;

type Format = keyof typeof WRITERS;

/** The record in a format, with what that format cannot hold. SGF waits for the files module. */
export function RecordText(props: { session: Session; filesReady: boolean }): JSX.Element {
  const { session, filesReady } = props;
  const t = useText(shareText);
  const locale = useLocale();
  const format = useSignal<Format>("pgn");
  const written = useMemo(
    (): Result<Exported, WriteError> | undefined =>
      format.value === "sgf" && !filesReady ? undefined : WRITERS[format.value](session),
    [session, format.value, filesReady],
  );
  return (
    <>
      <Segments
        label={t("share.record")}
        value={format.value}
        options={(Object.keys(WRITERS) as Format[]).map((each) => [each, t(`share.${each}`)])}
        onChange={(value) => {
          format.value = value;
        }}
      />
      {written?.ok && (
        <textarea
          rows={3}
          readOnly
          aria-label={t(`share.${format.value}`)}
          value={written.value.text}
        />
      )}
      <div class="left-out" aria-live="polite">
        {written?.ok === false && <p>{sayWriteError(written.error, locale)}</p>}
        {written?.ok &&
          written.value.notes.map((note) => <p key={note}>{sayNote(note, locale)}</p>)}
      </div>
      {written?.ok && (
        <div class="button-row">
          <CopyButton class="button" label={t("share.copy")} text={() => written.value.text} />
          <button
            type="button"
            class="button"
            onClick={() => download(`${fileNameOf(session)}.${format.peek()}`, written.value.text)}
          >
            <Icon name="download" />
            {t("share.download")}
          </button>
        </div>
      )}
    </>
  );
}
