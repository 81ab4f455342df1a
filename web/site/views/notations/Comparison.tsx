import { useSignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { moveSystems } from "../../../core/game/notations.ts";
import type { Translations } from "../../../core/game/translate.ts";
import type { NotationInfo } from "../../../core/game/types.ts";
import { notationsViewText } from "../../../core/i18n/compiled/notations-view.ts";
import { creditOf, nameOf, notationText } from "../../../features/notation/names.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { Legend } from "./Legend.tsx";
import "./comparison.css";
import { sayNumber } from "../../../core/i18n/text.ts";

const FACTS = [
  ["twins", "numbersTwins"],
  ["rotation", "rotationFree"],
  ["reflection", "reflectionFree"],
] as const;
const COLUMNS = FACTS.length + 3;

interface ComparisonProps {
  game: Translations;
  /** The systems that have a column already. */
  shown: string[];
  onAdd: (id: string) => void;
}

/** Every system's traits, and the length of its moves in this game. A row opens to its legend. */
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function Comparison({ game, shown, onAdd }: ComparisonProps): JSX.Element {
  const locale = useLocale();
  const t = useText(notationsViewText);
  const names = useText(notationText);
  const titleId = useId();
  const opened = useSignal<string | undefined>(undefined);
  const lengths = useLengths(game);
  const longest = Math.max(1, ...lengths.values());
  const { ply } = game.session.view.value;
  const systems = moveSystems();

  const row = (system: NotationInfo): JSX.Element => {
    const { id } = system;
    const length = lengths.get(id);
    const open = opened.value === id;
    return (
      <Fragment key={id}>
        <tr data-shown={shown.includes(id)}>
          <th scope="row">
            <button
              type="button"
              aria-expanded={open}
              onClick={() => {
                opened.value = open ? undefined : id;
              }}
            >
              <Icon name={open ? "down" : "next"} />
              <span>
                {nameOf(names, system)} <small>{creditOf(names, system)}</small>
              </span>
            </button>
          </th>
          <td class="sample written">{length && game.moves(id)[ply - 1]?.spelt.text}</td>
          {FACTS.map(([name, fact]) => (
            <td key={name} data-yes={system[fact]}>
              {t(system[fact] ? "compare.yes" : "compare.no")}
            </td>
          ))}
          <td class="length" style={{ "--share": (length ?? 0) / longest }}>
            {length === undefined ? "–" : sayNumber(length, locale, TENTHS)}
          </td>
        </tr>
        {open && (
          <tr class="opened">
            <td colSpan={COLUMNS}>
              <Legend system={system} />
              <button
                type="button"
                class="button"
                onClick={() => {
                  onAdd(id);
                  document.querySelector(".bench")?.scrollIntoView({ block: "nearest" });
                }}
              >
                {t("compare.teach", { system: nameOf(names, system) })}
              </button>
            </td>
          </tr>
        )}
      </Fragment>
    );
  };

  return (
    <>
      <h3 id={titleId}>{t("compare.table")}</h3>
      <div class="comparison">
        <table aria-labelledby={titleId}>
          <thead>
            <tr>
              <th scope="col">{t("compare.system")}</th>
              <th scope="col" class="sample">
                {ply > 0 ? t("compare.sample", { ply }) : t("compare.number")}
              </th>
              {FACTS.map(([name]) => (
                <th scope="col" key={name}>
                  {t(`compare.${name}`)}
                </th>
              ))}
              <th scope="col" class="length">
                {t("compare.length")}
              </th>
            </tr>
          </thead>
          {[...new Set(systems.map((system) => system.family))].map((family) => (
            <tbody key={family}>
              <tr>
                <th scope="rowgroup" colSpan={COLUMNS}>
                  {names(`family.${family}`)}
                </th>
              </tr>
              {systems.filter((system) => system.family === family).map(row)}
            </tbody>
          ))}
        </table>
      </div>
      <p class="note">{t("compare.terms")}</p>
      <p class="note">{t("compare.labels")}</p>
    </>
  );
}

/** Characters a move, by system. One system is written per task, so the page stays responsive. */
function useLengths(game: Translations): ReadonlyMap<string, number> {
  const done = useSignal<{ game: Translations; lengths: Map<string, number> } | undefined>(
    undefined,
  );
  useEffect(() => {
    const waiting = [...moveSystems()];
    const lengths = new Map<string, number>();
    const measure = (): void => {
      const system = waiting.pop();
      if (!system) done.value = { game, lengths };
      else {
        const length = game.charactersPerMove(system.id);
        if (length) lengths.set(system.id, length);
        timer = setTimeout(measure);
      }
    };
    let timer = setTimeout(measure);
    return () => clearTimeout(timer);
  }, [game]);
  return done.value?.game === game ? done.value.lengths : new Map();
}
