import type { JSX } from "preact";
import { appText } from "../../../core/i18n/sections.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { addressOfList } from "../../state/library/query.ts";

/** The way out of a page that lies inside My games. */
export function BackLink({ list }: { list: string }): JSX.Element {
  return (
    <a class="back-link" href={addressOfList(list)}>
      <Icon name="previous" />
      {useText(appText)("nav.games")}
    </a>
  );
}
