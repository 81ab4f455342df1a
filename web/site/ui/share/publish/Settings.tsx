import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Select, Switch } from "../../../../ui/Fields.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { settings } from "../../../state/storage/settings.ts";
import { type Choices, type Composition, FORMS, type Goal } from "./composition.ts";
import { publishText } from "./text.ts";

type Named = "form" | "mode" | "goal" | "size" | "theme" | "tiles";

/** The fields that bear on the form and the mode chosen. */
export function Settings({ work }: { work: Composition }): JSX.Element {
  const t = useText(publishText);
  const words = useWords();
  const choices = work.choices.value;
  const isPicture = choices.form === "picture";
  const hasMoves = work.line.length > 1;

  const plies = useMemo(
    () =>
      work.line.map((node, ply): [string, string] => {
        const entry = work.session?.entry(node, settings.peek().notation);
        if (!entry) return [`${ply}`, t("publish.beginning")];
        const move = entry.spelt.piece ? entry.spelt.text : words.t("history.pass");
        return [`${ply}`, `${entry.turn}${entry.color === "white" ? "." : "…"} ${move}`];
      }),
    [work, t],
  );
  const ply = (key: "start" | "end" | "at", label: string): JSX.Element => (
    <Select
      label={label}
      value={`${choices[key]}`}
      options={plies}
      onChange={(value) => work.choose({ [key]: Number(value) })}
    />
  );
  const one = <Key extends Named>(
    key: Key,
    values: readonly Choices[Key][],
    name: (value: Choices[Key]) => string,
    value = choices[key],
  ): JSX.Element => (
    <Select
      label={t(`publish.${key as Named}`)}
      value={values.includes(value) ? value : (values[0] ?? value)}
      options={values.map((each) => [each, name(each)])}
      onChange={(chosen) => work.choose({ [key]: chosen })}
    />
  );
  const sayGoal = (goal: Goal): string =>
    goal === "1" || goal === "2" || goal === "3" || goal === "4"
      ? t("goal.win", { count: goal })
      : t(`goal.${goal}`);
  const gif = isPicture ? "GIF: " : "";

  return (
    <>
      {one("form", FORMS, (form) => t(`form.${form}`))}
      {!isPicture && work.session && one("mode", work.modes, (mode) => t(`mode.${mode}`))}
      {!isPicture && !work.session && <p class="small-print">{t("publish.stillOnly")}</p>}
      {hasMoves && !work.isReplay && ply("at", t("publish.position"))}
      {hasMoves && (work.isReplay || isPicture) && (
        <>
          {ply("start", gif + t("publish.start"))}
          {ply("end", gif + t("publish.end"))}
        </>
      )}
      {!isPicture && choices.mode === "puzzle" && one("goal", work.goals, sayGoal, work.goal)}
      <label class="field">
        {t("publish.caption")}
        <input
          type="text"
          maxLength={300}
          value={choices.caption}
          onInput={(event) => work.choose({ caption: event.currentTarget.value })}
        />
      </label>
      {one("size", ["fit", "small", "medium", "large"], (size) => t(`size.${size}`))}
      {!isPicture && one("theme", ["auto", "light", "dark"], (theme) => t(`theme.${theme}`))}
      {one("tiles", isPicture ? ["classic", "carbon", "ink"] : ["classic", "carbon"], (tiles) =>
        t(`tiles.${tiles}`),
      )}
      {isPicture && work.session && (
        <Switch
          label={t("publish.hands")}
          checked={choices.hands}
          onChange={(hands) => work.choose({ hands })}
        />
      )}
    </>
  );
}
