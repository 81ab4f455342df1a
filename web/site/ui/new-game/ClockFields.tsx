import "./new-game.css";
import { useSignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { named } from "../../../core/game/named.ts";
import type { Color } from "../../../core/game/types.ts";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { Segments, Switch } from "../../../ui/Fields.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { nameOf, type Time, type TimeChoice } from "./times.ts";

const PRESETS: Time[] = [
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 3 },
  { minutes: 10, increment: 5 },
  { minutes: 15, increment: 10 },
];

interface ClockProps {
  choice: TimeChoice;
  onChange: (changes: Partial<TimeChoice>) => void;
  /** Both sides must have the same time. */
  even?: boolean;
}

export function ClockFields({ choice, onChange, even }: ClockProps): JSX.Element {
  const t = useText(newGameText);
  // The fields keep what is being typed, so a preset replaces them.
  const presetsTaken = useSignal(0);
  const uneven = choice.uneven && !even;
  const takePreset = (name: string): void => {
    const preset = PRESETS.find((each) => nameOf(each) === name);
    onChange({ ...preset, uneven: false });
    presetsTaken.value++;
  };
  return (
    <>
      <Switch
        label={t("new.clock")}
        checked={choice.timed}
        onChange={(timed) => onChange({ timed })}
      />
      {choice.timed && (
        <>
          <div class="wide-segments">
            <Segments
              label={t("new.presets")}
              value={uneven ? "" : nameOf(choice)}
              options={PRESETS.map(nameOf).map((name) => [name, name])}
              onChange={takePreset}
            />
          </div>
          <Fragment key={presetsTaken.value}>
            <TimeFields time={choice} color={uneven ? "white" : undefined} onChange={onChange} />
          </Fragment>
          {uneven && (
            <TimeFields
              time={choice.blackTime}
              color="black"
              onChange={(changes) => onChange({ blackTime: { ...choice.blackTime, ...changes } })}
            />
          )}
          {!even && (
            <Switch
              label={t("new.odds")}
              checked={uneven}
              onChange={(on) => onChange({ uneven: on })}
            />
          )}
        </>
      )}
    </>
  );
}

interface TimeProps {
  time: Time;
  /** Whose time it is, if not both players'. */
  color: Color | undefined;
  onChange: (changes: Partial<Time>) => void;
}

function TimeFields({ time, color, onChange }: TimeProps): JSX.Element {
  const t = useText(newGameText);
  const field = (name: keyof Time, limits: { min: number; step?: "any" }): JSX.Element => (
    <label>
      {color ? t(`new.${name}Of`, { color: named.color(color) }) : t(`new.${name}`)}
      <input
        type="number"
        required
        max={600}
        {...limits}
        defaultValue={String(time[name])}
        onInput={({ currentTarget }) => {
          if (currentTarget.validity.valid) onChange({ [name]: currentTarget.valueAsNumber });
        }}
      />
    </label>
  );
  return (
    <div class="field-pair">
      {field("minutes", { min: 0.1, step: "any" })}
      {field("increment", { min: 0 })}
    </div>
  );
}
