import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sayWriteError } from "../../../core/game/causes.ts";
import { allSystems, type Translations } from "../../../core/game/translate.ts";
import type { NotationInfo } from "../../../core/game/types.ts";
import { legendsText } from "../../../core/i18n/compiled/legends.ts";
import { notationsViewText } from "../../../core/i18n/compiled/notations-view.ts";
import { creditOf, nameOf, notationText } from "../../../features/notation/names.ts";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { CopyButton } from "../../ui/controls/CopyButton.tsx";
import { recordText } from "./Columns.tsx";

type LegendKey = keyof typeof legendsText.english;

/** How to read a system: what its author fixed, and apart from that, what we chose. */
export function Legend({ system }: { system: NotationInfo }): JSX.Element {
  const t = useText(notationsViewText);
  const legends = useText(legendsText);
  return (
    <>
      {(["theirs", "ours"] as const).map((whose) => {
        const key = `${whose}.${system.id}`;
        if (!(key in legendsText.english)) return null;
        const parts = legends(key as LegendKey).split("`");
        return (
          <p key={whose} class="legend">
            <b>{t(`compare.${whose}`)}</b>{" "}
            {parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
          </p>
        );
      })}
    </>
  );
}

interface LegendCardProps {
  system: NotationInfo;
  children?: JSX.Element;
}

export function LegendCard({ system, children }: LegendCardProps): JSX.Element {
  const t = useText(notationText);
  return (
    <article>
      <h4>{nameOf(t, system)}</h4>
      <p class="small-print">{creditOf(t, system)}</p>
      {children}
      <Legend system={system} />
    </article>
  );
}

/** The game in each system that writes it as one line. */
export function OneLiners({ game }: { game: Translations }): JSX.Element {
  const t = useText(notationsViewText);
  const names = useText(notationText);
  const locale = useLocale();
  const lines = useMemo(
    () =>
      allSystems()
        .filter((system) => system.wholeRecord)
        .map((system) => ({ system, written: game.record(system.id) })),
    [game],
  );
  return (
    <div class="legends">
      {lines.map(({ system, written }) => (
        <LegendCard key={system.id} system={system}>
          {written.ok ? (
            <div class="one-line">
              <code>{written.value.text}</code>
              <CopyButton
                label={t("compare.copy", { system: nameOf(names, system) })}
                text={() => recordText(game, system.id)}
              />
            </div>
          ) : (
            <p class="one-line">{sayWriteError(written.error, locale)}</p>
          )}
        </LegendCard>
      ))}
    </div>
  );
}
