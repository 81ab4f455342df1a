import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import { libraryText } from "../../state/library/text.ts";

const SITES = ["boardspace.net", "hivegame.com"];

/** Where people get games to import. */
export function Archives(): JSX.Element {
  const t = useText(libraryText);
  return (
    <div class="archives">
      <p>{t("list.archives")}</p>
      <p>
        {SITES.map((site) => (
          <a key={site} href={`https://${site}/`} target="_blank" rel="noreferrer">
            {site}
          </a>
        ))}
      </p>
    </div>
  );
}
