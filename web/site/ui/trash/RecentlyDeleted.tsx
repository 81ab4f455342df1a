import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { trashText } from "../../../core/i18n/compiled/trash.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { bringBack, deletedThings, erase, trash } from "../../state/storage/trash.ts";
import { ShowMore } from "../controls/ShowMore.tsx";
import { useStored } from "../hooks/use-stored.ts";
import { reportTrashFault } from "./delete.ts";
import "./trash.css";

const PAGE = 20;

/** Everything that can still be brought back. */
export function RecentlyDeleted(): JSX.Element | null {
  const t = useText(trashText);
  const { language } = useLocale();
  const shown = useSignal(PAGE);
  const things = useStored(deletedThings, [trash]);
  if (!Array.isArray(things) || things.length === 0) return null;
  return (
    <details class="recently-deleted">
      <summary>{t("trash.title", { count: things.length })}</summary>
      <p class="small-print">{t("trash.about")}</p>
      <ul>
        {things.slice(0, shown.value).map((thing) => (
          <li key={thing.id}>
            <p>
              <bdi>{thing.name}</bdi>
              <span class="small-print">
                {t(`trash.${thing.kind}`)} ·{" "}
                {new Date(thing.time).toLocaleTimeString(language, { timeStyle: "short" })}
              </span>
            </p>
            <button
              type="button"
              class="button"
              onClick={() => bringBack(thing).catch(reportTrashFault)}
            >
              {t("trash.bringBack")}
            </button>
            <IconButton
              icon="trash"
              label={t("trash.erase")}
              onClick={() => erase(thing).catch(reportTrashFault)}
            />
          </li>
        ))}
      </ul>
      <ShowMore shown={shown} total={things.length} step={PAGE} />
    </details>
  );
}
