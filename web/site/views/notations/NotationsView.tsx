import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { systemOf } from "../../../core/game/notations.ts";
import { notationsViewText } from "../../../core/i18n/compiled/notations-view.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { stepByKey } from "../../../ui/Stepper.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { currentForAnalysis } from "../../state/match/analysis.ts";
import { settings } from "../../state/storage/settings.ts";
import { usePageKeys } from "../../ui/workspace/page-keys.ts";
import { Columns, type Pointed } from "./Columns.tsx";
import { Comparison } from "./Comparison.tsx";
import { type Choices, loadChoices, saveChoices, withColumn } from "./choices.ts";
import { EXAMPLE } from "./example.ts";
import { LegendCard, OneLiners } from "./Legend.tsx";
import { useReading } from "./reading.ts";
import { SourceBox } from "./SourceBox.tsx";
import { TeachingBoard } from "./TeachingBoard.tsx";
import "./view.css";

const ROOM_FOR_THREE = "(min-width: 1000px)";

export default function NotationsView(): JSX.Element {
  const t = useText(notationsViewText);
  const stored = useSignal(useMemo(() => loadChoices(suggestedColumns()), []));
  const current = currentForAnalysis();
  const offered = useSignal(useMemo(() => (current?.free ? current.take().pgn() : EXAMPLE), []));
  const pointed = useSignal<Pointed | undefined>(undefined);
  const choices = stored.value;
  const change = (next: Choices): void => {
    stored.value = next;
    saveChoices(next);
  };
  const offer = (text: string): void => {
    offered.value = text;
    change({ ...choices, pasted: undefined, from: "" });
  };
  const add = (id: string): void =>
    change(
      choices.columns.includes(id)
        ? { ...choices, taught: id }
        : withColumn(choices, choices.columns.length, id),
    );

  const text = choices.pasted ?? offered.value;
  const reading = useReading(choices.pasted, offered.value, choices.from);
  const { game } = reading;
  usePageKeys((event) => !event.ctrlKey && !event.metaKey && stepByKey(game.session, event.key));

  return (
    <div class="page notations">
      <header>
        <h2>{useText(appText)("nav.notations")}</h2>
        <p>{t("compare.intro")}</p>
      </header>
      <SourceBox
        text={text}
        isOffered={choices.pasted === undefined}
        from={choices.from}
        reading={reading}
        onText={(pasted) => change({ ...stored.peek(), pasted })}
        onFrom={(from) => change({ ...stored.peek(), pasted: stored.peek().pasted ?? text, from })}
        onExample={() => offer(EXAMPLE)}
        onCurrent={current && (() => offer(current.take().pgn()))}
      />
      <div class="bench">
        <TeachingBoard game={game} notation={choices.taught} pointed={pointed} />
        <Columns game={game} choices={choices} pointed={pointed} onChange={change} onAdd={add} />
      </div>
      <h3>{t("compare.legends")}</h3>
      <div class="legends">
        {choices.columns.map((id) => (
          <LegendCard key={id} system={systemOf(id)} />
        ))}
      </div>
      <h3>{t("compare.oneLine")}</h3>
      <OneLiners game={game} />
      <Comparison game={game} shown={choices.columns} onAdd={add} />
    </div>
  );
}

function suggestedColumns(): string[] {
  const ids = new Set(["standard", settings.peek().notation, "algebraic-short", "clockwise-conga"]);
  return [...ids].slice(0, matchMedia(ROOM_FOR_THREE).matches ? 3 : 2);
}
