import { Icon } from "../../../ui/Icon.tsx";
import "./opponent-fields.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { computerText } from "../../../features/opponent/text.ts";
import { Segments } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import type { Computer } from "../../state/storage/saved-game.ts";

export const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"] as const;

export interface OpponentChoice {
  alone: boolean;
  /** The person's colour. */
  color: Color | "random";
  level: (typeof LEVELS)[number];
}

export function choiceLike(computer: Computer | undefined, alone: boolean): OpponentChoice {
  return {
    alone: alone || !!computer,
    color: computer ? opponent(computer.color) : "white",
    level: LEVELS.find((level) => Number(level) === computer?.level) ?? "1",
  };
}

/** The computer's seat, if it has one. */
export function seatComputer({ alone, color, level }: OpponentChoice): Computer | undefined {
  if (!alone) return undefined;
  const drawn = Math.random() < 0.5 ? "white" : "black";
  return { color: color === "random" ? drawn : opponent(color), level: Number(level) };
}

interface OpponentProps {
  choice: OpponentChoice;
  onChange: (choice: OpponentChoice) => void;
}

export function OpponentFields({ choice, onChange }: OpponentProps): JSX.Element {
  const t = useText(computerText);
  const words = useWords();
  const group = useId();
  const { level } = choice;
  return (
    <>
      <fieldset class="cards opponents" aria-label={t("computer.opponent")}>
        {(["two", "one"] as const).map((name) => (
          <label class="card opponent" key={name}>
            <input
              type="radio"
              name={group}
              checked={choice.alone === (name === "one")}
              aria-label={t(`computer.${name}`)}
              aria-describedby={`${group}-${name}`}
              onChange={() => onChange({ ...choice, alone: name === "one" })}
            />
            <Icon name={name === "two" ? "people" : "chip"} />
            <b>{t(`computer.${name}`)}</b>
            <span id={`${group}-${name}`}>{t(`computer.${name}.about`)}</span>
          </label>
        ))}
      </fieldset>
      {choice.alone && (
        <>
          <div class="levels">
            <Segments
              label={t("computer.level", { level, name: t(`computer.level.${level}`) })}
              value={level}
              options={LEVELS.map((number) => [number, number])}
              onChange={(chosen) => onChange({ ...choice, level: chosen })}
            />
          </div>
          <Segments<OpponentChoice["color"]>
            label={t("computer.color")}
            value={choice.color}
            options={[
              ...COLORS.map((color) => [color, words.color(color)] as const),
              ["random", t("computer.random")],
            ]}
            onChange={(color) => onChange({ ...choice, color })}
          />
        </>
      )}
    </>
  );
}
