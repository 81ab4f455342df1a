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
import { newGameText } from "./text.ts";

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

/** The colour chosen, or one drawn by lot. */
export function drawColor(color: OpponentChoice["color"]): Color {
  if (color !== "random") return color;
  return Math.random() < 0.5 ? "white" : "black";
}

/** The computer's seat, if it has one. */
export function seatComputer({ alone, color, level }: OpponentChoice): Computer | undefined {
  return alone ? { color: opponent(drawColor(color)), level: Number(level) } : undefined;
}

interface OpponentProps {
  choice: OpponentChoice;
  /** Whether a friend by link is chosen. When absent, none is offered. */
  byLink?: boolean;
  onChange: (choice: OpponentChoice, byLink?: boolean) => void;
}

export function OpponentFields({ choice, byLink, onChange }: OpponentProps): JSX.Element {
  const t = useText(computerText);
  const more = useText(newGameText);
  const group = useId();
  const { level } = choice;
  const chosen = choice.alone ? "chip" : byLink ? "link" : "people";
  const card = (icon: typeof chosen, name: string, about: string): JSX.Element => (
    <label class="card opponent">
      <input
        type="radio"
        name={group}
        checked={icon === chosen}
        aria-label={name}
        aria-describedby={`${group}-${icon}`}
        onChange={() =>
          onChange(
            { ...choice, alone: icon === "chip" },
            icon === "chip" ? byLink : icon === "link",
          )
        }
      />
      <Icon name={icon} />
      <b>{name}</b>
      <span id={`${group}-${icon}`}>{about}</span>
    </label>
  );
  return (
    <>
      <fieldset class="cards opponents" aria-label={t("computer.opponent")}>
        {card("people", t("computer.two"), t("computer.two.about"))}
        {card("chip", t("computer.one"), t("computer.one.about"))}
        {byLink !== undefined && card("link", more("new.byLink"), more("new.byLink.about"))}
      </fieldset>
      {choice.alone && (
        <>
          <div class="levels">
            <Segments
              label={t("computer.level", { level, name: t(`computer.level.${level}`) })}
              value={level}
              options={LEVELS.map((number) => [number, number])}
              onChange={(number) => onChange({ ...choice, level: number }, byLink)}
            />
          </div>
          <ColorField
            color={choice.color}
            onChange={(color) => onChange({ ...choice, color }, byLink)}
          />
        </>
      )}
    </>
  );
}

interface ColorProps {
  color: OpponentChoice["color"];
  onChange: (color: OpponentChoice["color"]) => void;
}

export function ColorField({ color, onChange }: ColorProps): JSX.Element {
  const t = useText(computerText);
  const words = useWords();
  return (
    <Segments<OpponentChoice["color"]>
      label={t("computer.color")}
      value={color}
      options={[
        ...COLORS.map((each) => [each, words.color(each)] as const),
        ["random", t("computer.random")],
      ]}
      onChange={onChange}
    />
  );
}
