import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { opponent } from "../../../../core/game/lookup.ts";
import { named } from "../../../../core/game/named.ts";
import { onlineText } from "../../../../core/i18n/compiled/online.ts";
import { listOf } from "../../../../core/i18n/text.ts";
import { useText } from "../../../../ui/surroundings.ts";
import { formatTime } from "../../../state/match/clock.ts";
import type { Invited as InvitedProps } from "../../../state/match/link-entry.ts";
import { accept, roleIn } from "../../../state/match/online/online.ts";
import { hostsOf, soundRelays } from "../../../state/relays.ts";
import { LinkInput } from "../../../ui/friend/LinkInput.tsx";
import { lastChoices, rememberChoices } from "../../../ui/new-game/choices.ts";

const EXPANSIONS = ["mosquito", "ladybug", "pillbug"] as const;

/** Who invites, and to what. Nothing connects before its button is pressed. */
export function Invited({ letter, invitation, held }: InvitedProps): JSX.Element {
  const t = useText(onlineText);
  const name = useSignal(lastChoices(undefined).link.name);
  const { envelope, rules, sender } = letter;
  const { times, score } = invitation;
  const role = roleIn(letter, invitation);
  const relays = soundRelays(invitation.relays);
  const seat = role === "continue" ? envelope.from : opponent(envelope.from);
  const bugs = EXPANSIONS.filter((bug) => rules.expansions[bug]).map((bug) => named.bug(bug));
  const terms = [
    role !== "watch" && t("invited.color", { color: named.color(seat) }),
    bugs[0] ? t("invited.bugs", { bugs: listOf(bugs) }) : t("invited.baseBugs"),
    rules.opening === "tournament" && t("invited.tournament"),
    rules.repetition === "automatic" && t("invited.repetition"),
    times
      ? t("invited.clock", { time: formatTime(times.initial), seconds: times.increment / 1000 })
      : t("invited.noClock"),
    score && t("invited.bestOf", { games: score.bestOf }),
  ];
  const submit = (event: Event): void => {
    event.preventDefault();
    const choices = lastChoices(undefined);
    if (role === "join")
      rememberChoices({ ...choices, link: { ...choices.link, name: name.peek() } });
    accept(letter, invitation, name.peek(), held);
    location.replace("#/");
  };
  return (
    <div class="invited">
      <form class="link-form" onSubmit={submit}>
        <h2>
          {sender || role === "continue"
            ? t(`invited.${role}`, { name: sender ?? "" })
            : t(`invited.${role}.friend`)}
        </h2>
        <ul>{terms.map((term) => term && <li key={term}>{term}</li>)}</ul>
        {role === "watch" && <p>{t("invited.taken")}</p>}
        {role === "join" && (
          <LinkInput
            field="name"
            value={name.value}
            onInput={(text) => {
              name.value = text;
            }}
          />
        )}
        <p class="small-print">
          {relays[0] ? t("invited.relays", { relays: hostsOf(relays) }) : t("invited.noRelays")}
        </p>
        <div class="button-row">
          <a class="button" href="#/">
            {t("invited.notNow")}
          </a>
          <button type="submit" class="button primary" disabled={!relays[0]}>
            {t(`invited.${role}.button`)}
          </button>
        </div>
      </form>
    </div>
  );
}
