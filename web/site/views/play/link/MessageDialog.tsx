import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { currentMatch } from "../../../state/match/current.ts";
import type { Match } from "../../../state/match/match.ts";
import type { ByLink } from "../../../state/storage/saved-side.ts";
import { type DialogProps, openDialog } from "../../../ui/dialog/overlays.tsx";
import { LinkInput } from "../../../ui/friend/LinkInput.tsx";

interface MessageProps {
  match: Match;
  byLink: ByLink;
}

/** Online a message is sent at once. By link it only joins the link. */
function titleOf(match: Match): "link.message" | "link.addMessage" {
  return match.online ? "link.message" : "link.addMessage";
}

export function MessageTool({ match, byLink }: MessageProps): JSX.Element {
  return (
    <Tool
      icon="comment"
      label={useText(byLinkText)(titleOf(match))}
      pressed={byLink.mine.message ? true : undefined}
      onClick={() =>
        openDialog((props) => <MessageDialog {...props} match={match} byLink={byLink} />)
      }
    />
  );
}

function MessageDialog({ match, byLink, onClose }: MessageProps & DialogProps): JSX.Element | null {
  const t = useText(byLinkText);
  const { seat, mine } = byLink;
  const before = useMemo(
    () => ({ message: mine.message, name: match.session.playerName(seat) }),
    [],
  );
  const typed = useSignal(before);
  // Another tab may have opened the friend's answer.
  if (currentMatch.value !== match) return null;
  const add = (): void => {
    const { name, message } = typed.peek();
    if (name !== before.name) {
      match.session.setPlayerName(seat, name);
      match.act("changed");
    }
    if (message !== before.message) match.act({ say: message.trim() });
    onClose();
  };
  return (
    <Dialog title={t(titleOf(match))} onClose={onClose}>
      <form
        class="link-form"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        {(["message", "name"] as const).map((field) => (
          <LinkInput
            key={field}
            field={field}
            value={typed.value[field]}
            onInput={(text) => {
              typed.value = { ...typed.peek(), [field]: text };
            }}
          />
        ))}
        <footer>
          <span />
          <button type="submit" class="button primary">
            {t(match.online ? "link.sendNow" : "link.add")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
