import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { opponent } from "../../../../core/game/lookup.ts";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import { playText } from "../../../../core/i18n/sections.ts";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { rematchByLink } from "../../../state/match/by-link.ts";
import type { Match } from "../../../state/match/match.ts";
import type { ByLink } from "../../../state/storage/saved-side.ts";
import { GameTools } from "../Controls.tsx";
import { LinkCard, LinkField } from "./LinkField.tsx";
import { MessageTool } from "./MessageDialog.tsx";

/** The link, and the ways to send it. It stays until the friend answers, to be sent again. */
export function SendCard({ match, byLink }: { match: Match; byLink: ByLink }): JSX.Element {
  const t = useText(byLinkText);
  const play = useText(playText);
  const words = useWords();
  const { session } = match;
  const { ending, last } = match.live.value;
  const { seat, mine, stage } = byLink;
  const fragment = useMemo(() => match.letter(), [match, session.edits.value, byLink]);
  const name = session.playerName(opponent(seat));
  const say = (key: "link.send" | "link.waiting"): string =>
    name ? t(key, { name }) : t(`${key}.friend`);
  const sent = stage === "sent";
  const task = stage === "amended" ? t("link.sendAgain") : say("link.send");
  let title = sent ? say("link.waiting") : task;
  let detail = t(sent ? "link.next" : last ? "link.canChange" : "link.invites");
  if (match.pending.value?.mine) detail = t("link.offers");
  if (ending) [title, detail] = [words.ending(ending), sent ? "" : task];
  return (
    <LinkCard title={title} detail={detail} due={!sent}>
      <LinkField
        label={t("link.field")}
        fragment={fragment}
        isSent={sent}
        onLeave={() => match.act({ sent: mine.count })}
      >
        <MessageTool match={match} byLink={byLink} />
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
      </LinkField>
    </LinkCard>
  );
}
