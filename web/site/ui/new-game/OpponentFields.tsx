import { Icon } from "../../../ui/Icon.tsx";
import "./opponent-fields.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { computerText } from "../../../features/opponent/text.ts";
import { Segments, Switch } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { beatenLevels, matchedStrength } from "../../state/progress/games.ts";
import { LEVELS, type OpponentChoice } from "./opponent.ts";
import { newGameText } from "./text.ts";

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
  const beaten = beatenLevels();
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
          {!choice.matched && (
            <div class="levels">
              <Segments
                label={t("computer.level", { level, name: t(`computer.level.${level}`) })}
                value={level}
                options={LEVELS.map((name) => [
                  name,
                  beaten.has(Number(name)) ? `${name} ✓` : name,
                ])}
                onChange={(number) => onChange({ ...choice, level: number }, byLink)}
              />
            </div>
          )}
          <Switch
            label={more("new.matched")}
            checked={choice.matched}
            onChange={(matched) => onChange({ ...choice, matched }, byLink)}
          />
          {choice.matched && (
            <p class="small-print">{more("new.matched.about", { level: matchedStrength() })}</p>
          )}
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
