import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { loadFiles } from "../../../core/files/load.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import { OPEN, Session } from "../../../core/game/session.ts";
import { shareText } from "../../../core/i18n/compiled/share.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Segments, Switch } from "../../../ui/Fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { coachedLink } from "../../state/review/coached.ts";
import type { Content } from "../../state/storage/saved-review.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { LoadFailure } from "../controls/LoadFailure.tsx";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";
import { Picture } from "./Picture.tsx";
import { useGamePrintout } from "./print/game-printout.tsx";
import { openPublishRecord } from "./publish/open.ts";
import { RecordText } from "./RecordText.tsx";
import { addressOf, type Scope, sessionOf } from "./record.ts";
import { contentOfGame, sharedLink, withCoach } from "./with-coach.ts";
import "./share.css";

/** Some chat apps cut a message off at about this length. */
const LONG_LINK = 2000;

/** Shares a review, or a game at the table. */
export async function share(what: Content | Session): Promise<void> {
  const content = what instanceof Session ? await contentOfGame(what) : what;
  openDialog((props) => <ShareDialog {...props} content={content} />);
}

function ShareDialog({ content, onClose }: DialogProps & { content: Content }): JSX.Element {
  const t = useText(shareText);
  const app = useText(appText);
  const words = useWords();
  const scope = useSignal<Scope>("move");
  const files = useSignal<"loading" | "ready" | "failed">("loading");
  const isCoached = useMemo(() => coachedLink(content) !== content.link, [content]);
  const link = useMemo(() => sharedLink(content), [content, withCoach.value]);
  const session = useMemo(() => sessionOf(link), [link]);
  useEffect(() => () => session.dispose(), [session]);

  const { ply, onMainLine } = session.view.peek();
  const scopes: Scope[] = ["move"];
  if (ply > 0) scopes.push("start");
  if (session.order().includes(OPEN)) scopes.push("line");
  const chosen = scopes.includes(scope.value) ? scope.value : "move";
  const variationOf = (game: Session): string => {
    const [white = "", black = ""] = COLORS.map((it) => game.playerName(it) || words.color(it));
    return t("share.variationOf", { white, black });
  };
  const url = useMemo(() => addressOf(link, chosen, variationOf), [link, chosen]);

  const load = (): void => {
    const settle = (state: typeof files.value) => (): void => {
      files.value = state;
    };
    settle("loading")();
    loadFiles().then(settle("ready"), settle("failed"));
  };
  useEffect(load, []);

  const print = useGamePrintout(() => content);

  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <div class="share">
        {isCoached && (
          <Switch
            label={t("share.withReview")}
            checked={withCoach.value}
            onChange={(on) => {
              withCoach.value = on;
            }}
          />
        )}
        {scopes.length > 1 && (
          <Segments
            label={t("share.link")}
            value={chosen}
            options={scopes.map((each) => [each, t(`scope.${each}`)])}
            onChange={(value) => {
              scope.value = value;
            }}
          />
        )}
        <div class="left-out" aria-live="polite">
          {chosen === "line" && <p>{t(onMainLine ? "share.onlyGame" : "share.onlyVariation")}</p>}
        </div>
        <input
          type="text"
          readOnly
          aria-label={t("share.address")}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="button-row">
          <CopyButton class="button primary" label={t("share.copyLink")} text={() => url} />
          {"share" in navigator && (
            // It rejects when the user closes the system's sheet.
            <button
              type="button"
              class="button"
              onClick={() => navigator.share({ url }).catch(() => {})}
            >
              <Icon name="share" />
              {t("share.send")}
            </button>
          )}
        </div>
        <p class="small-print">
          {t("share.private")} {url.length > LONG_LINK && t("share.long")}
        </p>
        <div class="button-row">
          <button type="button" class="button" onClick={() => openPublishRecord(link)}>
            {t("share.publish")}
          </button>
          <button type="button" class="button" onClick={print}>
            {t("share.print")}
          </button>
        </div>
        <hr />
        <RecordText session={session} filesReady={files.value === "ready"} />
        <hr />
        {files.value === "ready" && <Picture session={session} />}
        {files.value === "loading" && <p class="picture">{app("app.loading")}</p>}
        {files.value === "failed" && <LoadFailure retry={load} />}
      </div>
    </Dialog>
  );
}
