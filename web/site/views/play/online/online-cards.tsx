/** What the table shows of an online game. Like `online.ts`, it is never preloaded. */
import "./online.css";
import type { JSX } from "preact";
import { opponent } from "../../../../core/game/lookup.ts";
import { onlineText } from "../../../../core/i18n/compiled/online.ts";
import type { Aid } from "../../../../ui/aids.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import type { IconName } from "../../../../ui/Icon.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import type { Match } from "../../../state/match/match.ts";
import { channels, invitationTo, signedLink } from "../../../state/match/online/online.ts";
import type { OnlineSide } from "../../../state/storage/saved-side.ts";
import { openDialog } from "../../../ui/dialog/overlays.tsx";
import { PasteTool } from "../../../ui/friend/PasteLinkDialog.tsx";
import { LinkField } from "../link/LinkField.tsx";
import { MessageTool } from "../link/MessageDialog.tsx";
import { playersOf } from "../MatchPrompts.tsx";
import { OnlinePrompts } from "./OnlinePrompts.tsx";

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
    overlay: <Connection match={match} side={side} />,
    bar: <MessageTool match={match} byLink={side} />,
    below: <Links match={match} side={side} />,
  };
}

/** Whether the friend is there, and whether a relay has this player's move. */
function Connection({ match, side }: SideProps): JSX.Element | null {
  const t = useText(onlineText);
  const player = playersOf(match)(opponent(side.seat));
  const channel = channels.value.get(match.id);
  if (!channel || side.mine.heard === 0) return null;
  const state = channel.state.value;
  // Without a relay, nothing is known of the friend.
  const here = state === "working" ? channel.presence.here.value : undefined;
  const sent = side.stage === "sent";
  const sending = state === "failed" ? "online.unsent" : "online.sending";
  return (
    <p class="connection">
      {here !== undefined && (
        <span data-good={here}>{t(here ? "online.here" : "online.away", { player })}</span>
      )}
      {match.live.value.last?.color === side.seat && (
        <span data-good={sent}>{t(sent ? "online.sent" : sending)}</span>
      )}
    </p>
  );
}

type LinkName = "device" | "asLink" | "watchers";

function Links({ match, side }: SideProps): JSX.Element {
  const t = useText(onlineText);
  const show = (name: LinkName, write: () => string) => (): void => {
    const fragment = write();
    openDialog(({ onClose }) => (
      <Dialog title={t(`online.${name}`)} onClose={onClose}>
        <p>{t(`online.${name}.about`)}</p>
        <div class="link-dialog">
          <LinkField label={t(`online.${name}.field`)} fragment={fragment}>
            {name === "asLink" && <PasteTool />}
          </LinkField>
        </div>
      </Dialog>
    ));
  };
  const tool = (name: LinkName, icon: IconName, write: () => string): JSX.Element => (
    <Tool
      icon={icon}
      label={t(`online.${name}.short`)}
      name={t(`online.${name}`)}
      onClick={show(name, write)}
    />
  );
  return (
    <div class="tools">
      {tool("device", "qr", () => invitationTo(match, side, true))}
      {side.mine.peer && tool("asLink", "link", () => signedLink(match, side))}
      {side.mine.peer && tool("watchers", "people", () => invitationTo(match, side))}
    </div>
  );
}
