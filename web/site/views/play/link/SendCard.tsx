import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { opponent } from "../../../../core/game/lookup.ts";
import { writeLetter } from "../../../../core/game/remote.ts";
import { playText } from "../../../../core/i18n/sections.ts";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { rematchByLink } from "../../../state/match/by-link.ts";
import { linkText } from "../../../state/match/link-text.ts";
import type { Match } from "../../../state/match/match.ts";
import type { ByLink } from "../../../state/storage/saved-side.ts";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { openDialog } from "../../../ui/overlays.tsx";
import { GameTools } from "../Controls.tsx";
import { MessageDialog } from "./MessageDialog.tsx";
import { QrDialog } from "./QrDialog.tsx";

/** The link, and the ways to send it. It stays until the friend answers, to be sent again. */
export function SendCard({ match, byLink }: { match: Match; byLink: ByLink }): JSX.Element {
  const t = useText(linkText);
  const play = useText(playText);
  const words = useWords();
  const { session } = match;
  const { ending, last } = match.live.value;
  const { seat, mine, stage } = byLink;
  const url = useMemo(
    () => location.href.replace(/[?#].*/s, "") + writeLetter(session, byLink),
    [session, session.edits.value, byLink],
  );
  const handOver = (): string => {
    match.act({ sent: mine.count });
    return url;
  };
  const share = (): void => {
    // It rejects when the user closes the system's sheet.
    navigator.share({ url }).then(handOver, () => {});
  };
  const showCode = (): void => {
    handOver();
    openDialog((props) => <QrDialog {...props} url={url} />);
  };

  const friend = session.playerName(opponent(seat)) || t("link.friend");
  const sent = stage === "sent";
  const task = stage === "amended" ? t("link.sendAgain") : t("link.send", { friend });
  let title = sent ? t("link.waiting", { friend }) : task;
  let detail = t(sent ? "link.next" : last ? "link.canChange" : "link.invites");
  if (match.pending.value?.mine) detail = t("link.offers");
  if (ending) [title, detail] = [words.ending(ending), sent ? "" : task];
  return (
    <div class="prompt send-card" data-sent={sent}>
      <p role="alert">
        <strong>{title}</strong> <span>{detail}</span>
      </p>
      <input
        readOnly
        aria-label={t("link.field")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={handOver}
      />
      <div class="tools">
        {"share" in navigator && <Tool icon="share" label={t("link.share")} onClick={share} />}
        <CopyButton class="icon-button tool" label={t("link.copy")} text={handOver} />
        <Tool icon="qr" label={t("link.qr")} onClick={showCode} />
        <Tool
          icon="comment"
          label={t("link.message")}
          pressed={mine.message ? true : undefined}
          onClick={() =>
            openDialog((props) => <MessageDialog {...props} match={match} byLink={byLink} />)
          }
        />
        {ending ? (
          // The friend needs this link before the next game's.
          <Tool
            icon="reset"
            label={play("play.rematch")}
            disabled={!sent}
            onClick={() => rematchByLink(match)}
          />
        ) : (
          <GameTools match={match} names={["draw"]} />
        )}
      </div>
    </div>
  );
}
