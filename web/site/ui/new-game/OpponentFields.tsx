import { Icon } from "../../../ui/Icon.tsx";
import "./opponent-fields.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { computerText } from "../../../core/i18n/compiled/computer.ts";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { Segments, Switch } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { beatenLevels, matchedStrength } from "../../state/progress/games.ts";
import { LEVELS, type OpponentChoice } from "./opponent.ts";

/** Where the other person is. */
export type Friend = "here" | "online" | "link";

const ICONS = { computer: "chip", here: "people", online: "globe", link: "link" } as const;

interface OpponentProps {
  choice: OpponentChoice;
  friend?: Friend;
  /** The player is yet to say where their friend is. */
  undecided?: boolean;
  /** The ways to play a friend far away that are offered. */
  ways?: readonly Friend[];
  onChange: (choice: OpponentChoice, friend?: Friend) => void;
}

export function OpponentFields({
  choice,
  friend = "here",
  undecided,
  ways = [],
  onChange,
}: OpponentProps): JSX.Element {
  const t = useText(computerText);
  const more = useText(newGameText);
  const group = useId();
  const { level } = choice;
  const beaten = beatenLevels();
  const chosen = choice.alone ? "computer" : friend;
  const card = (kind: typeof chosen, name: string, about: string): JSX.Element => (
    <label class="card opponent">
      <input
        type="radio"
        name={group}
        checked={kind === chosen && !undecided}
        aria-label={name}
        aria-describedby={`${group}-${kind}`}
        onChange={() =>
          kind === "computer"
            ? onChange({ ...choice, alone: true })
            : onChange({ ...choice, alone: false }, kind)
        }
      />
      <Icon name={ICONS[kind]} />
      <b>{name}</b>
      <span id={`${group}-${kind}`}>{about}</span>
    </label>
  );
  return (
    <>
      <fieldset
        class="cards opponents"
        data-undecided={undecided}
        aria-label={t("computer.opponent")}
      >
        {!undecided && card("computer", t("computer.one"), t("computer.one.about"))}
        {card("here", t("computer.two"), t("computer.two.about"))}
        {ways.includes("online") && card("online", more("new.online"), more("new.online.about"))}
        {ways.includes("link") && card("link", more("new.byLink"), more("new.byLink.about"))}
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
                onChange={(number) => onChange({ ...choice, level: number })}
              />
            </div>
          )}
          <Switch
            label={more("new.matched")}
            checked={choice.matched}
            onChange={(matched) => onChange({ ...choice, matched })}
          />
          {choice.matched && (
            <p class="small-print">{more("new.matched.about", { level: matchedStrength() })}</p>
          )}
          <ColorField color={choice.color} onChange={(color) => onChange({ ...choice, color })} />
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
