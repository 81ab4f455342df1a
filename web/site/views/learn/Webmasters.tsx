/** What only the chapter for site owners has. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { SCRIPT } from "../../../embed/html.ts";
import { elementOf } from "../../../embed/markup.ts";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { CopyButton } from "../../ui/controls/CopyButton.tsx";
import type { Attributes } from "./blocks.ts";
import { SiteRoot } from "./Prose.tsx";
import { learnText } from "./text.ts";

export function KitLinks(): JSX.Element {
  const t = useText(learnText);
  const root = useContext(SiteRoot);
  return (
    <p class="button-row learn-kit">
      <a class="button primary" href={`${root}kit/hive-kit.zip`} download="hive-kit.zip">
        {t("learn.kit")}
      </a>
      <a class="button" href={`${root}kit/hive-wordpress.zip`} download="hive-wordpress.zip">
        {t("learn.wordpress")}
      </a>
      <a class="button" href={`${root}learn/${useLocale().language}/index.html`}>
        {t("learn.pages")}
      </a>
    </p>
  );
}

/** A board's HTML. `plain` leaves out the button, for a page without script. */
export function Snippet({ board, plain }: { board: Attributes; plain?: boolean }): JSX.Element {
  const t = useText(learnText);
  const markup = `${SCRIPT}\n${elementOf(board)}`;
  return (
    <div class="learn-snippet">
      <pre>
        <code>{markup}</code>
      </pre>
      {!plain && (
        <div class="learn-tools">
          <CopyButton class="learn-quiet" label={t("learn.copy")} text={() => markup} />
        </div>
      )}
    </div>
  );
}
