import type { JSX } from "preact";
import { COLORS } from "../../../../core/game/lookup.ts";
import { named } from "../../../../core/game/named.ts";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import type { Aid } from "../../../../ui/aids.tsx";
import { Prompt } from "../../../../ui/Messages.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { rematchByLink } from "../../../state/match/by-link.ts";
import type { Match } from "../../../state/match/match.ts";
import { dutyOf } from "../../../state/match/terms.ts";
import type { ByLink } from "../../../state/storage/saved-side.ts";
import { PasteTool } from "../../../ui/friend/PasteLinkDialog.tsx";
import { MatchPrompts, useSafeAnswer } from "../MatchPrompts.tsx";
import { FriendsRemarks } from "./FriendsRemarks.tsx";
import { SendCard } from "./SendCard.tsx";

export function linkAid(match: Match): Aid {
  return { messages: () => <LinkPrompts match={match} />, bar: <PasteTool /> };
}

function LinkPrompts({ match }: { match: Match }): JSX.Element | null {
  const t = useText(byLinkText);
  const byLink = match.byLink.value;
  const request = match.request.value;
  if (!byLink || match.replaying.value) return null;
  if (request?.kind === "takeBack") return <SecondThoughts match={match} />;
  if (request || match.lookingBack.value) return <MatchPrompts match={match} />;

  const duty = dutyOf(byLink, match.live.value);
  let card = match.pending.value?.mine && <p class="notice">{t("link.willOffer")}</p>;
  if (byLink.unsure) card = <WhichPlayer match={match} byLink={byLink} />;
  else if (byLink.mine.closed && !duty) {
    const rematch = (): unknown => rematchByLink(match);
    card = <MatchPrompts match={match} extras={{ lead: "rematch", rematch }} />;
  } else if (duty !== "move") card = <SendCard match={match} byLink={byLink} />;
  return (
    <>
      <FriendsRemarks match={match} byLink={byLink} />
      {card}
    </>
  );
}

interface SideProps {
  match: Match;
  byLink: ByLink;
}

/** A link does not say who has opened it. Playing on answers the question too. */
function WhichPlayer({ match, byLink: { seat } }: SideProps): JSX.Element {
  const t = useText(byLinkText);
  const words = useWords();
  return (
    <Prompt text={t("link.which")} detail={t("link.which.about", { color: named.color(seat) })}>
      {COLORS.map((color) => {
        const name = match.session.playerName(color);
        return (
          <button
            key={color}
            type="button"
            class={`button ${color === seat ? "primary" : ""}`}
            onClick={() => match.act(color === seat ? "keepSeat" : "swapSeat")}
          >
            {name ? t("link.which.named", { name, color: named.color(color) }) : words.color(color)}
          </button>
        );
      })}
    </Prompt>
  );
}

/** The page knows that a link was copied or shown, and not whether it arrived. */
function SecondThoughts({ match }: { match: Match }): JSX.Element {
  const t = useText(byLinkText);
  const words = useWords();
  const cancel = useSafeAnswer(match);
  return (
    <Prompt text={t("link.gone")} detail={t("link.gone.about")}>
      <button type="button" class="button" ref={cancel} onClick={() => match.answer(false)}>
        {words.t("action.cancel")}
      </button>
      <button type="button" class="button primary" onClick={() => match.answer(true)}>
        {t("link.takeBack")}
      </button>
    </Prompt>
  );
}
