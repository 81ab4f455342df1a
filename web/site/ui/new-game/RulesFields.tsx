import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { presets } from "../../../core/game/session.ts";
import type { Rules } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Switch } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";

const EXPANSIONS = ["mosquito", "ladybug", "pillbug"] as const;
const PRESETS = ["classic", "ultimate", "koreanCompact"] as const;

interface RulesProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function presetOf(rules: Rules): (typeof PRESETS)[number] | "custom" {
  const all = presets();
  return PRESETS.find((name) => JSON.stringify(all[name]) === JSON.stringify(rules)) ?? "custom";
}

/** The presets, and every option under "Custom". */
export function RulesFields({ rules, onChange }: RulesProps): JSX.Element {
  const t = useText(playText);
  const group = useId();
  const all = presets();
  const chosen = useSignal(presetOf(rules));
  return (
    <>
      <fieldset class="cards rules" aria-label={t("new.rules")}>
        {[...PRESETS, "custom" as const].map((name) => (
          <label class="card" key={name}>
            <input
              type="radio"
              name={group}
              checked={chosen.value === name}
              aria-label={t(`new.${name}`)}
              aria-describedby={`${group}-${name}`}
              onChange={() => {
                chosen.value = name;
                if (name !== "custom") onChange(all[name]);
              }}
            />
            <b>{t(`new.${name}`)}</b>
            <span id={`${group}-${name}`}>{t(`new.${name}.about`)}</span>
            <span class="card-tiles">
              {name !== "custom" &&
                (["queen", ...EXPANSIONS] as const)
                  .filter((bug) => bug === "queen" || all[name].expansions[bug])
                  .map((bug) => <TileIcon key={bug} face={{ color: "white", bug }} />)}
            </span>
          </label>
        ))}
      </fieldset>
      <p class="small-print about" aria-hidden="true">
        {t(`new.${chosen.value}.about`)}
      </p>
      {chosen.value === "custom" && <RuleSwitches rules={rules} onChange={onChange} />}
    </>
  );
}

export function RuleSwitches({ rules, onChange }: RulesProps): JSX.Element {
  const t = useText(playText);
  const words = useWords();
  return (
    <>
      {EXPANSIONS.map((bug) => (
        <Switch
          key={bug}
          label={words.bug(bug)}
          checked={rules.expansions[bug]}
          onChange={(on) => onChange({ ...rules, expansions: { ...rules.expansions, [bug]: on } })}
        />
      ))}
      <Switch
        label={t("new.queenOpens")}
        checked={rules.opening === "free"}
        onChange={(on) => onChange({ ...rules, opening: on ? "free" : "tournament" })}
      />
      <Switch
        label={t("new.autoDraw")}
        checked={rules.repetition === "automatic"}
        onChange={(on) => onChange({ ...rules, repetition: on ? "automatic" : "agreement" })}
      />
    </>
  );
}
