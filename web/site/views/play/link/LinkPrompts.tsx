import "./link.css";
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { opponent } from "../../../../core/game/lookup.ts";
import { playText } from "../../../../core/i18n/sections.ts";
import type { Aid } from "../../../../ui/aids.tsx";
import { Prompt } from "../../../../ui/Messages.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { rematchByLink } from "../../../state/match/by-link.ts";
import { linkText } from "../../../state/match/link-text.ts";
import type { Match } from "../../../state/match/match.ts";
import { dutyOf } from "../../../state/match/terms.ts";
import { pasteLink } from "../../../ui/PasteLinkDialog.tsx";
import { MatchPrompts, usePlayerName, useSafeAnswer } from "../MatchPrompts.tsx";
import { SendCard } from "./SendCard.tsx";

export function linkAid(match: Match): Aid {
  return { messages: () => <LinkPrompts match={match} />, bar: <PasteTool /> };
}

function PasteTool(): JSX.Element {
  const t = useText(linkText);
  return (
    <Tool icon="link" label={t("link.paste")} name={t("link.paste.title")} onClick={pasteLink} />
  );
}

function LinkPrompts({ match }: { match: Match }): JSX.Element | null {
  const t = useText(linkText);
  const play = useText(playText);
  const name = usePlayerName(match);
  const byLink = match.byLink.value;
  const request = match.request.value;
  if (!byLink) return null;
  if (request?.kind === "takeBack") return <SecondThoughts match={match} />;
  if (request || match.lookingBack.value) return <MatchPrompts match={match} />;
  if (!byLink.closed && dutyOf(byLink, match.live.value) !== "move") {
    return <SendCard match={match} byLink={byLink} />;
  }

  const { theirs, mine, closed, declined } = byLink;
  const friend = opponent(byLink.seat);
  const player = name(friend);
  const accept = (): void =>
    batch(() => {
      match.ask("draw", friend);
      match.answer(true);
    });
  return (
    <>
      {theirs.message && (
        <p class="notice link-message">{t("link.says", { player, message: theirs.message })}</p>
      )}
      {closed && (
        <MatchPrompts
          match={match}
          extras={{ lead: "rematch", rematch: () => rematchByLink(match) }}
        />
      )}
      {!closed && mine.offersDraw && <p class="notice">{t("link.willOffer")}</p>}
      {!closed && theirs.offersDraw && !declined && (
        <Prompt text={play("request.draw", { player })}>
          <button type="button" class="button" onClick={() => match.changeLink({ declined: true })}>
            {play("request.decline")}
          </button>
          <button type="button" class="button primary" onClick={accept}>
            {play("request.accept")}
          </button>
        </Prompt>
      )}
    </>
  );
}

/** The page knows that a link was copied or shown, and not whether it arrived. */
function SecondThoughts({ match }: { match: Match }): JSX.Element {
  const t = useText(linkText);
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
