import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { publishText } from "../../../../core/i18n/compiled/publish.ts";
import { Select, Switch } from "../../../../ui/Fields.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { settings } from "../../../state/storage/settings.ts";
import { numberedMove } from "../record.ts";
import { type Choices, FORMS, type Goal, type Publication } from "./publication.ts";

type Named = "form" | "mode" | "goal" | "size" | "theme" | "tiles";

interface PlyProps {
  publication: Publication;
  choice: "start" | "end" | "at";
  label: string;
}

export function PlyField({ publication, choice, label }: PlyProps): JSX.Element {
  const t = useText(publishText);
  const words = useWords();
  const { line, session } = publication;
  const plies = useMemo(
    () =>
      line.map((node, ply): [string, string] => {
        const entry = session?.entry(node, settings.peek().notation);
        return [`${ply}`, entry ? numberedMove(entry, words) : t("publish.beginning")];
      }),
    [line, t],
  );
  return (
    <Select
      label={label}
      value={`${publication.choices.value[choice]}`}
      options={plies}
      onChange={(value) => publication.choose({ [choice]: Number(value) })}
    />
  );
}

/** What the chosen form leaves out of a game, if anything. */
function lossOf(publication: Publication) {
  const { form, end } = publication.choices.value;
  if (publication.line.length < 2) return undefined;
  if (form === "picture") return "lacks.picture";
  if (!publication.isReplay) return "lacks.position";
  return end < publication.line.length - 1 ? "lacks.end" : undefined;
}

/** The fields that bear on the form and the mode chosen. */
export function PublishFields({ publication }: { publication: Publication }): JSX.Element {
  const t = useText(publishText);
  const choices = publication.choices.value;
  const isPicture = choices.form === "picture";
  const hasMoves = publication.line.length > 1;
  const loss = lossOf(publication);

  const ply = (choice: PlyProps["choice"], label: string): JSX.Element => (
    <PlyField publication={publication} choice={choice} label={label} />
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
      onChange={(chosen) => publication.choose({ [key]: chosen })}
    />
  );
  const sayGoal = (goal: Goal): string =>
    goal === "1" || goal === "2" || goal === "3" || goal === "4"
      ? t("goal.win", { count: Number(goal) })
      : t(`goal.${goal}`);
  const gif = isPicture ? "GIF: " : "";

  return (
    <>
      {one("form", FORMS, (form) => t(`form.${form}`))}
      {!isPicture &&
        publication.session &&
        one("mode", publication.modes, (mode) => t(`mode.${mode}`))}
      {!isPicture && !publication.session && <p class="small-print">{t("publish.stillOnly")}</p>}
      {hasMoves && !publication.isReplay && ply("at", t("publish.position"))}
      {hasMoves && (publication.isReplay || isPicture) && (
        <>
          {ply("start", gif + t("publish.start"))}
          {ply("end", gif + t("publish.end"))}
        </>
      )}
      {!isPicture &&
        choices.mode === "puzzle" &&
        one("goal", publication.goals, sayGoal, publication.goal)}
      <label class="field">
        {t("publish.caption")}
        <input
          type="text"
          maxLength={300}
          value={choices.caption}
          onInput={(event) => publication.choose({ caption: event.currentTarget.value })}
        />
      </label>
      {one("size", ["fit", "small", "medium", "large"], (size) => t(`size.${size}`))}
      {!isPicture && one("theme", ["auto", "light", "dark"], (theme) => t(`theme.${theme}`))}
      {one("tiles", isPicture ? ["classic", "carbon", "ink"] : ["classic", "carbon"], (tiles) =>
        t(`tiles.${tiles}`),
      )}
      {isPicture && publication.session && (
        <Switch
          label={t("publish.hands")}
          checked={choices.hands}
          onChange={(hands) => publication.choose({ hands })}
        />
      )}
      {isPicture && hasMoves && (
        <Switch
          label={t("publish.names")}
          checked={choices.names}
          onChange={(names) => publication.choose({ names })}
        />
      )}
      {loss && <p class="small-print">{t(loss)}</p>}
    </>
  );
}
