import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { opponent } from "../../../../core/game/lookup.ts";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import { onlineText } from "../../../../core/i18n/compiled/online.ts";
import { Prompt } from "../../../../ui/Messages.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { rematchByLink } from "../../../state/match/by-link.ts";
import { formatTime } from "../../../state/match/clock.ts";
import type { Match } from "../../../state/match/match.ts";
import {
  type Channel,
  channels,
  invitationTo,
  signedLink,
} from "../../../state/match/online/online.ts";
import type { OnlineSide } from "../../../state/storage/saved-side.ts";
import { PasteTool } from "../../../ui/friend/PasteLinkDialog.tsx";
import { FriendsRemarks } from "../link/FriendsRemarks.tsx";
import { LinkCard, LinkField } from "../link/LinkField.tsx";
import { MatchPrompts } from "../MatchPrompts.tsx";

interface PromptProps {
  match: Match;
  side: OnlineSide;
  channel?: Channel;
}

export function OnlinePrompts({ match, side }: PromptProps): JSX.Element | null {
  const t = useText(onlineText);
  if (match.replaying.value) return null;
  if (match.request.value || match.lookingBack.value) return <MatchPrompts match={match} />;
  const channel = channels.value.get(match.id);
  const props = { match, side, channel };
  const { ending } = match.live.value;
  const failed = channel?.state.value === "failed";
  const extras = {
    lead: "rematch" as const,
    rematch: () => rematchByLink(match),
    detail: channel?.nextRound.value ? t("online.nextRound") : undefined,
  };
  if (side.watching) {
    if (ending) return <MatchPrompts match={match} extras={extras} />;
    return <p class="notice">{t(failed ? "online.noRelay" : "online.watching")}</p>;
  }
  // In a rematch that the friend has started, their letter is about to come.
  const inviting = side.mine.heard === 0 && (side.round === 0 || channel?.state.value !== "trying");
  let card = <Waiting {...props} />;
  if (inviting && !ending) card = <Invitation {...props} />;
  else if (failed && (!ending || side.stage !== "sent")) card = <NoRelay {...props} />;
  else if (ending) card = <MatchPrompts match={match} extras={extras} />;
  return (
    <>
      <FriendsRemarks match={match} byLink={side} />
      <Dispute {...props} />
      {card}
    </>
  );
}

function Invitation({ match, side, channel }: PromptProps): JSX.Element {
  const t = useText(onlineText);
  const fragment = useMemo(() => invitationTo(match, side), [match, side]);
  const first = side.round === 0;
  let detail = t(first ? "online.invite.about" : "online.inviteAgain.about");
  if (channel?.state.value === "failed") detail = t("online.noRelay");
  return (
    <LinkCard title={t(first ? "online.invite" : "online.inviteAgain")} detail={detail} due={first}>
      <LinkField label={t("online.invitation")} fragment={fragment} showsAddress />
    </LinkCard>
  );
}

/** The game can go on by link, and returns to the relays by itself. */
function NoRelay({ match, side, channel }: PromptProps): JSX.Element {
  const t = useText(onlineText);
  const link = useText(byLinkText);
  const words = useWords();
  const { turn, ending } = match.live.value;
  const fragment = useMemo(() => signedLink(match, side), [match, side]);
  const left = channel?.presence.claimedIn.value;
  const warning = left ? t("online.claimedIn", { time: formatTime(left) }) : "";
  // A guest who is to move first has nothing to send until then.
  if (turn === side.seat && !ending)
    return <p class="notice">{`${t("online.noRelay")} ${warning}`}</p>;
  const detail = ending
    ? t("online.noRelay.ended", { ending: words.ending(ending) })
    : t("online.noRelay.about");
  return (
    <>
      {warning && <p class="notice">{warning}</p>}
      <LinkCard title={t("online.noRelay")} detail={detail} due={side.stage !== "sent"}>
        <LinkField label={link("link.field")} fragment={fragment}>
          <PasteTool />
        </LinkField>
      </LinkCard>
    </>
  );
}

/** For a friend who has gone, or for their answer. */
function Waiting({ match, side, channel }: PromptProps): JSX.Element | null {
  const t = useText(onlineText);
  const left = channel?.presence.claimIn.value;
  const offer = match.pending.value?.mine;
  if (left === 0) {
    return (
      <Prompt text={t("online.gone")}>
        <button
          type="button"
          class="button primary"
          onClick={() => match.claimFrom(opponent(side.seat))}
        >
          {t("online.claim")}
        </button>
      </Prompt>
    );
  }
  if (left) return <p class="notice">{t("online.claimIn", { time: formatTime(left) })}</p>;
  if (!offer) return null;
  return (
    <Prompt text={t(offer === "takeBack" ? "online.askedTakeBack" : "online.offeredDraw")}>
      <button type="button" class="button" onClick={() => match.act("withdraw")}>
        {t("online.withdraw")}
      </button>
    </Prompt>
  );
}

/** Two devices of this player have moved at once, and the friend has answered the other. */
function Dispute({ match, channel }: PromptProps): JSX.Element | null {
  const t = useText(onlineText);
  const letter = channel?.disputed.value;
  if (!channel || !letter) return null;
  const giveWay = (): void => {
    channel.disputed.value = undefined;
    match.receive(letter, "vouched");
  };
  return (
    <Prompt text={t("online.disputed")} detail={t("online.disputed.about")}>
      <button type="button" class="button" onClick={giveWay}>
        {t("online.disputed.use")}
      </button>
    </Prompt>
  );
}
