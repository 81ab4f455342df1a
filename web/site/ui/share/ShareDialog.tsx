import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { loadFiles } from "../../../core/files/load.ts";
import { OPEN } from "../../../core/game/session.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Segments, Switch } from "../../../ui/Fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";
import { settings } from "../../state/storage/settings.ts";
import { CopyButton } from "../CopyButton.tsx";
import { type DialogProps, openDialog } from "../overlays.tsx";
import { Picture } from "./Picture.tsx";
import { useGamePrintout } from "./print/game-printout.tsx";
import { openPublish } from "./publish/open.ts";
import { RecordText } from "./RecordText.tsx";
import { addressOf, copyFor, type Scope } from "./scope.ts";
import "./share.css";

/** Some chat apps cut a message off at about this length. */
const LONG_LINK = 2000;

/** Shares the record that a link's payload holds. */
export function share(link: string, reviewed?: string): void {
  openDialog((props) => <ShareDialog {...props} link={link} reviewed={reviewed} />);
}

interface ShareProps extends DialogProps {
  link: string;
  reviewed: string | undefined;
}

function ShareDialog({ link, reviewed, onClose }: ShareProps): JSX.Element {
  const t = useText(reviewText);
  const app = useText(appText);
  const scope = useSignal<Scope>("move");
  const withReview = useSignal(true);
  const files = useSignal<"loading" | "ready" | "failed">("loading");
  const whole = useMemo(() => copyFor(link, "move"), [link]);
  const shared = useMemo(() => copyFor(link, scope.value), [link, scope.value]);
  const url = useMemo(() => addressOf(shared), [shared]);

  useEffect(() => {
    const settle = (state: "ready" | "failed") => (): void => {
      files.value = state;
    };
    loadFiles().then(settle("ready"), settle("failed"));
  }, []);

  const print = useGamePrintout(() => link);
  const publish = (): void => {
    const { notation, teachNotation } = settings.peek();
    openPublish({ link, grid: teachNotation ? notation : undefined });
  };

  const { ply, next, ending, onMainLine } = whole.view.peek();
  const scopes: Scope[] = ["move"];
  if (ply > 0) scopes.push("start");
  if (whole.order().includes(OPEN)) scopes.push("line");
  const invites = scope.value === "move" && onMainLine && next === undefined && !ending;

  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <div class="share">
        {scopes.length > 1 && (
          <Segments
            label={t("share.link")}
            value={scope.value}
            options={scopes.map((each) => [each, t(`scope.${each}`)])}
            onChange={(value) => {
              scope.value = value;
            }}
          />
        )}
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
          {t(invites ? "share.invites" : "share.private")}{" "}
          {url.length > LONG_LINK && t("share.long")}
        </p>
        <div class="button-row">
          <button type="button" class="button" onClick={publish}>
            {t("share.publish")}
          </button>
          <button type="button" class="button" onClick={print}>
            {t("share.print")}
          </button>
        </div>
        <hr />
        <RecordText
          session={withReview.value && reviewed ? copyFor(reviewed, "move") : whole}
          filesReady={files.value === "ready"}
        />
        {reviewed && (
          <Switch
            label={t("share.withReview")}
            checked={withReview.value}
            onChange={(on) => {
              withReview.value = on;
            }}
          />
        )}
        <hr />
        {files.value === "ready" ? (
          <Picture session={whole} />
        ) : (
          <p class="picture">{app(files.value === "loading" ? "app.loading" : "fault.view")}</p>
        )}
      </div>
    </Dialog>
  );
}
