import "./link.css";
import type { JSX } from "preact";
import { opponent } from "../../../../core/game/lookup.ts";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import { playText } from "../../../../core/i18n/sections.ts";
import { IconButton } from "../../../../ui/Icon.tsx";
import { Prompt } from "../../../../ui/Messages.tsx";
import { useText, useWords } from "../../../../ui/surroundings.ts";
import type { Match } from "../../../state/match/match.ts";
import type { ByLink } from "../../../state/storage/saved-side.ts";
import { playersOf } from "../MatchPrompts.tsx";

/** The friend's message and offer, if there are any. */
export function FriendsRemarks({ match, byLink }: { match: Match; byLink: ByLink }): JSX.Element {
  const t = useText(byLinkText);
  const play = useText(playText);
  const words = useWords();
  const { message, theirs } = match.pending.value ?? {};
  const friend = opponent(byLink.seat);
  const player = playersOf(match)(friend);
  const question = (): string => {
    if (theirs === "draw") return play("request.draw", { player });
    const count = match.takeBackLength(friend);
    return count > 1
      ? play("request.takeBack.several", { player, count })
      : play("request.takeBack", { player });
  };
  return (
    <>
      {message && (
        <Prompt class="link-message" text={t("link.says", { player, message })}>
          <IconButton
            icon="close"
            label={words.t("action.close")}
            onClick={() => match.act("dismiss")}
          />
        </Prompt>
      )}
      {theirs && (
        <Prompt text={question()}>
          <button type="button" class="button" onClick={() => match.act("decline")}>
            {play("request.decline")}
          </button>
          <button type="button" class="button primary" onClick={() => match.act("accept")}>
            {play("request.accept")}
          </button>
        </Prompt>
      )}
    </>
  );
}
