import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { sayNote } from "../../../core/game/causes.ts";
import { allSystems } from "../../../core/game/translate.ts";
import { notationsViewText } from "../../../core/i18n/compiled/notations-view.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { joinSentences } from "../../../core/i18n/text.ts";
import { nameOf, notationText } from "../../../features/notation/names.ts";
import { SystemSelect } from "../../../features/notation/SystemSelect.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { LoadFailure } from "../../ui/controls/LoadFailure.tsx";
import type { Reading } from "./reading.ts";

/** Detecting a system replays the game in each, so typing waits for a pause. */
const PAUSE_MS = 250;

interface SourceBoxProps {
  text: string;
  /** The page put the text there, so a paste takes its place. */
  isOffered: boolean;
  from: string;
  reading: Reading;
  onText: (text: string) => void;
  onFrom: (id: string) => void;
  onExample: () => void;
  onCurrent?: () => void;
}

/** Where a game is pasted, and what came of reading it. */
export function SourceBox(props: SourceBoxProps): JSX.Element {
  const t = useText(notationsViewText);
  const field = useRef<HTMLTextAreaElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const verdictId = useId();
  const { error, failure } = props.reading;
  useLayoutEffect(() => {
    if (field.current && field.current.value !== props.text) field.current.value = props.text;
  }, [props.text]);
  useEffect(() => () => clearTimeout(pause.current), []);

  const report = (): void => {
    clearTimeout(pause.current);
    if (field.current && field.current.value !== props.text) props.onText(field.current.value);
  };

  return (
    <div class="source">
      <textarea
        ref={field}
        class="written"
        rows={3}
        aria-label={t("compare.game")}
        aria-describedby={verdictId}
        aria-invalid={!!failure && error?.error !== "empty"}
        placeholder="wS1; bG1 wS1-; wQ \wS1"
        autoCapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={() => {
          clearTimeout(pause.current);
          pause.current = setTimeout(report, PAUSE_MS);
        }}
        onPaste={({ currentTarget }) => {
          if (props.isOffered && currentTarget.value === props.text) currentTarget.select();
        }}
        onBlur={report}
      />
      <div class="button-row">
        <SystemSelect
          label={t("compare.writtenIn")}
          none={t("compare.detect")}
          value={props.from}
          onChange={props.onFrom}
        />
        {props.onCurrent && (
          <button type="button" class="button" onClick={props.onCurrent}>
            {t("compare.current")}
          </button>
        )}
        <button type="button" class="button" onClick={props.onExample}>
          {t("compare.example")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => {
            props.onText("");
            field.current?.focus();
          }}
        >
          {t("compare.clear")}
        </button>
      </div>
      <div class="verdict" id={verdictId} role="status">
        <Verdict {...props} />
      </div>
    </div>
  );
}

function Verdict({ reading, from, onFrom }: SourceBoxProps): JSX.Element {
  const t = useText(notationsViewText);
  const names = useText(notationText);
  const locale = useLocale();
  const app = useText(appText);
  const { error, failure, notes = [], notation, awaiting, game } = reading;
  const count = game.nodes.length;
  const name = (id: string): string => {
    const system = allSystems().find((each) => each.id === id);
    return system ? nameOf(names, system) : id;
  };
  if (awaiting) return awaiting === "loading" ? <p>{app("app.loading")}</p> : <LoadFailure />;
  if (error?.error === "empty") return <p>{t("compare.empty")}</p>;
  if (error?.error === "severalNotations") {
    return (
      <>
        <p class="fault">{t("compare.which")}</p>
        {error.notations.map((id) => (
          <button type="button" class="button" key={id} onClick={() => onFrom(id)}>
            {name(id)}
          </button>
        ))}
      </>
    );
  }
  const isPosition = count === 0 && game.session.view.peek().tiles.length > 0;
  const outcome = notation
    ? t("compare.read", { count, system: name(notation) })
    : t(isPosition ? "compare.position" : "compare.count", { count });
  const remarks = [
    reading.overruled && t("compare.overruled", { system: name(from) }),
    outcome,
    reading.more && t("compare.more"),
    ...notes.map((note) => sayNote(note, locale)),
  ];
  return (
    <>
      {failure && <p class="fault">{failure(locale)}</p>}
      {(!failure || count > 0) && <p>{joinSentences(remarks)}</p>}
      {failure && from && <p>{t("compare.chosen", { system: name(from) })}</p>}
      {(failure || reading.overruled) && from && (
        <button type="button" class="button" onClick={() => onFrom("")}>
          {t("compare.detect")}
        </button>
      )}
    </>
  );
}
