import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { systemOf } from "../../../core/game/notations.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { stepByKey } from "../../../ui/Stepper.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { currentForAnalysis } from "../../state/match/analysis.ts";
import { settings } from "../../state/storage/settings.ts";
import { usePageKeys } from "../../ui/page-keys.ts";
import { Columns, type Pointed } from "./Columns.tsx";
import { Comparison } from "./Comparison.tsx";
import { type Desk, loadDesk, saveDesk, withColumn } from "./desk.ts";
import { EXAMPLE } from "./example.ts";
import { LegendCard, OneLiners } from "./Legend.tsx";
import { useReading } from "./reading.ts";
import { SourceBox } from "./SourceBox.tsx";
import { TeachingBoard } from "./TeachingBoard.tsx";
import { compareText } from "./text.ts";
import "./view.css";

const ROOM_FOR_THREE = "(min-width: 1000px)";

export default function NotationsView(): JSX.Element {
  const t = useText(compareText);
  const stored = useSignal(useMemo(() => loadDesk(suggestedColumns()), []));
  const current = currentForAnalysis();
  const offered = useSignal(useMemo(() => (current?.free ? current.take().pgn() : EXAMPLE), []));
  const pointed = useSignal<Pointed | undefined>(undefined);
  const desk = stored.value;
  const change = (next: Desk): void => {
    stored.value = next;
    saveDesk(next);
  };
  const offer = (text: string): void => {
    offered.value = text;
    change({ ...desk, pasted: undefined, from: "" });
  };
  const add = (id: string): void =>
    change(
      desk.columns.includes(id)
        ? { ...desk, taught: id }
        : withColumn(desk, desk.columns.length, id),
    );

  const text = desk.pasted ?? offered.value;
  const reading = useReading(desk.pasted, offered.value, desk.from);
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
        from={desk.from}
        reading={reading}
        onText={(pasted) => change({ ...stored.peek(), pasted })}
        onFrom={(from) => change({ ...stored.peek(), pasted: stored.peek().pasted ?? text, from })}
        onExample={() => offer(EXAMPLE)}
        onCurrent={current && (() => offer(current.take().pgn()))}
      />
      <div class="bench">
        <TeachingBoard game={game} notation={desk.taught} pointed={pointed} />
        <Columns game={game} desk={desk} pointed={pointed} onChange={change} onAdd={add} />
      </div>
      <h3>{t("compare.legends")}</h3>
      <div class="legends">
        {desk.columns.map((id) => (
          <LegendCard key={id} system={systemOf(id)} />
        ))}
      </div>
      <h3>{t("compare.oneLine")}</h3>
      <OneLiners game={game} />
      <Comparison game={game} shown={desk.columns} onAdd={add} />
    </div>
  );
}

function suggestedColumns(): string[] {
  const ids = new Set(["standard", settings.peek().notation, "algebraic-short", "clockwise-conga"]);
  return [...ids].slice(0, matchMedia(ROOM_FOR_THREE).matches ? 3 : 2);
}
