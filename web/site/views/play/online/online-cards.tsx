/** What the table shows of an online game. Like `online.ts`, it is never preloaded. */
import "./online.css";
import type { JSX } from "preact";
import type { Color } from "../../../../core/game/types.ts";
import type { Aid } from "../../../../ui/aids.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { linkText } from "../../../state/match/link-text.ts";
import type { Match } from "../../../state/match/match.ts";
import { channels, invitationTo, signedLink } from "../../../state/match/online/online.ts";
import type { OnlineSide } from "../../../state/storage/saved-side.ts";
import { openDialog } from "../../../ui/dialog/overlays.tsx";
import { pasteLink } from "../../../ui/friend/PasteLinkDialog.tsx";
import { LinkField } from "../link/LinkField.tsx";
import { MessageTool } from "../link/MessageDialog.tsx";
import { OnlinePrompts } from "./OnlinePrompts.tsx";
import { onlineText } from "./text.ts";

export { Invited } from "./Invited.tsx";

interface SideProps {
  match: Match;
  side: OnlineSide;
}

export function onlineAid(match: Match, side: OnlineSide): Aid {
  const messages = (): JSX.Element => <OnlinePrompts match={match} side={side} />;
  if (side.watching) return { messages };
  return {
    messages,
    seat: (color) => <SeatState match={match} side={side} color={color} />,
    bar: <MessageTool match={match} byLink={side} />,
    below: <Links match={match} side={side} />,
  };
}

/** At the friend's seat, whether they are there. At this one, whether the relays have the move. */
function SeatState({ match, side, color }: SideProps & { color: Color }): JSX.Element | null {
  const t = useText(onlineText);
  const channel = channels.value.get(match.id);
  if (!channel || side.mine.heard === 0) return null;
  const failed = channel.state.value === "failed";
  let state: "here" | "away" | "sent" | "sending" | "unsent" = "sent";
  if (color !== side.seat) {
    // Without a relay, nothing is known of the friend.
    if (channel.state.value !== "working") return null;
    state = channel.presence.here.value ? "here" : "away";
  } else if (side.stage !== "sent") state = failed ? "unsent" : "sending";
  else if (match.live.value.last?.color !== color) return null;
  return (
    <span class="seat-state" data-state={state}>
      {t(`online.${state}`)}
    </span>
  );
}

function Links({ match, side }: SideProps): JSX.Element {
  const t = useText(onlineText);
  const link = useText(linkText);
  const show = (name: "device" | "watchers" | "asLink", write: () => string) => (): void => {
    const fragment = write();
    openDialog(({ onClose }) => (
      <Dialog title={t(`online.${name}`)} onClose={onClose}>
        <p>{t(`online.${name}.about`)}</p>
        <div class="link-dialog">
          <LinkField label={t(`online.${name}.field`)} fragment={fragment}>
            {name === "asLink" && (
              <Tool
                icon="link"
                label={link("link.paste")}
                name={link("link.paste.title")}
                onClick={pasteLink}
              />
            )}
          </LinkField>
        </div>
      </Dialog>
    ));
  };
  return (
    <div class="online-links">
      <button
        type="button"
        class="button"
        onClick={show("device", () => invitationTo(match, side, true))}
      >
        {t("online.device")}
      </button>
      {side.mine.peer && (
        <>
          <button
            type="button"
            class="button"
            onClick={show("asLink", () => signedLink(match, side))}
          >
            {t("online.asLink")}
          </button>
          <button
            type="button"
            class="button"
            onClick={show("watchers", () => invitationTo(match, side))}
          >
            {t("online.watchers")}
          </button>
        </>
      )}
    </div>
  );
}
