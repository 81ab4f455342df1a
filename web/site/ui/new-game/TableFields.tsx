/** What New game asks of two people at one table. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import type { Color } from "../../../core/game/types.ts";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { Segments } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { knownNames } from "../../state/storage/known-names.ts";
import { BEST_OF, type Choices, type ChoicesProps, STYLES } from "./choices.ts";

export function StyleFields({ choices, choose }: ChoicesProps): JSX.Element {
  const t = useText(newGameText);
  const { style } = choices;
  return (
    <>
      <Segments
        label={t("new.style")}
        value={style}
        options={STYLES.map((name) => [name, t(`new.${name}`)])}
        onChange={(chosen) => choose({ style: chosen })}
      />
      <p class="small-print about">{t(`new.${style}.about`)}</p>
      {style === "match" && <BestOfField choices={choices} choose={choose} />}
    </>
  );
}

export function BestOfField({ choices, choose }: ChoicesProps): JSX.Element {
  return (
    <Segments
      label={useText(newGameText)("new.bestOf")}
      value={choices.bestOf}
      options={BEST_OF.map((games) => [games, games])}
      onChange={(bestOf) => choose({ bestOf })}
    />
  );
}

export function NameFields({ choices: { names }, choose }: ChoicesProps): JSX.Element {
  const t = useText(newGameText);
  const words = useWords();
  const known = useMemo(() => knownNames(Object.values(names)), []);
  /** Taking the other player's name changes places with them. */
  const seat = (name: string, color: Color): void => {
    const other = opponent(color);
    const left = names[other].trim() === name ? names[color] : names[other];
    choose({ names: { ...names, [color]: name, [other]: left } });
  };
  return (
    <div class="field-pair">
      {COLORS.map((color) => (
        <div key={color}>
          <label>
            {t("new.name", { color: named.color(color) })}
            <input
              name={color}
              maxLength={40}
              autoComplete="off"
              placeholder={words.color(color)}
              value={names[color]}
              onInput={({ currentTarget }) =>
                choose({ names: { ...names, [color]: currentTarget.value } })
              }
            />
          </label>
          <div class="known-names">
            {known.map((name) => (
              <button
                type="button"
                key={name}
                aria-label={t("new.known", { name, color: named.color(color) })}
                aria-pressed={names[color].trim() === name}
                onClick={() => seat(name, color)}
              >
                <bdi>{name}</bdi>
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** Folded away, unless it is in use. */
export function HelpFields({ choices: { style, helped }, choose }: ChoicesProps): JSX.Element {
  const t = useText(newGameText);
  const words = useWords();
  const open = useMemo(() => helped !== "alike", []);
  return (
    <details open={open}>
      <summary>{t("new.headStart")}</summary>
      <Segments<Choices["helped"]>
        label={t("new.help")}
        value={helped}
        options={[
          ["alike", t(style === "match" ? "new.help.nobody" : "new.help.both")],
          ...COLORS.map((color) => [color, words.color(color)] as const),
        ]}
        onChange={(chosen) => choose({ helped: chosen })}
      />
      <p class="small-print">{t("new.help.about")}</p>
    </details>
  );
}
