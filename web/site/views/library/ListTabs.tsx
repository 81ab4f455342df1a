import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import { ALL, addressOfList, MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";

export const TABS = [MINE, REVIEWS, ALL] as const;

export function ListTabs({ chosen }: { chosen: string }): JSX.Element {
  const t = useText(libraryText);
  return (
    <div class="list-tabs" role="radiogroup" aria-label={t("list.which")}>
      {TABS.map((id) => (
        <label key={id} data-chosen={id === chosen}>
          <input
            type="radio"
            name="list"
            checked={id === chosen}
            onChange={() => go(addressOfList(id))}
          />
          {t(`list.${id}`)}
        </label>
      ))}
    </div>
  );
}
