import "./new-game.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLORS, opponent as otherColor } from "../../../core/game/lookup.ts";
import { Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
import { byLinkText } from "../../../core/i18n/compiled/by-link.ts";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { sideOf, startByLink } from "../../state/match/by-link.ts";
import { currentMatch, startMatch } from "../../state/match/current.ts";
import { Match } from "../../state/match/match.ts";
import { fragmentOf, go } from "../../state/navigation.ts";
import { rememberNames } from "../../state/storage/known-names.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";
import { pasteLink } from "../friend/PasteLinkDialog.tsx";
import { SettingChoice } from "../settings/SettingsDialog.tsx";
import { againstComputer } from "./against-computer.ts";
import { ClockFields } from "./ClockFields.tsx";
import { type Choices, lastChoices, rememberChoices } from "./choices.ts";
import { LinkNames } from "./LinkNames.tsx";
import { ColorField, OpponentFields } from "./OpponentFields.tsx";
import { Options } from "./Options.tsx";
import { drawColor } from "./opponent.ts";
import { RelayFields, useRelays } from "./RelayFields.tsx";
import { RulesFields } from "./RulesFields.tsx";
import { BestOfField, HelpFields, NameFields, StyleFields } from "./TableFields.tsx";
import { TableNote } from "./TableNote.tsx";
import { controlOf } from "./times.ts";

/** It opens with the choices last made, but `alone` decides the opponent if it is given. */
export function newGame(alone?: boolean): void {
  openDialog((props) => <NewGameDialog {...props} alone={alone} />);
}

function NewGameDialog({ alone, onClose }: DialogProps & { alone?: boolean }): JSX.Element {
  const t = useText(newGameText);
  const play = useText(playText);
  const linkWords = useText(byLinkText);
  const opening = useMemo(() => {
    const last = lastChoices(currentMatch.peek());
    return { ...last, opponent: { ...last.opponent, alone: alone ?? last.opponent.alone } };
  }, [alone]);
  const choices = useSignal<Choices>(opening);
  const choose = (changes: Partial<Choices>): void => {
    choices.value = { ...choices.peek(), ...changes };
  };
  const fields = { choices: choices.value, choose };
  const { opponent, rules, link } = choices.value;
  const relays = useRelays();
  const far = choices.value.online && relays.offered ? "online" : "link";
  const friend = choices.value.byLink ? far : "here";
  // "Play a friend" does not say where the friend is.
  const undecided = useSignal(alone === false);
  const way = undecided.value ? undefined : opponent.alone ? "computer" : friend;
  const [atTable, byLink, online] = [way === "here", way === "link", way === "online"];
  const starting = useSignal(false);

  const start = async (): Promise<void> => {
    const chosen = choices.peek();
    rememberChoices(chosen);
    if (chosen.opponent.alone) {
      startMatch(againstComputer(chosen));
    } else if (online) {
      starting.value = true;
      await inviteOnline(chosen, relays.chosen).catch(reportLoadFailure);
    } else if (chosen.byLink) {
      const { color, name, friendName } = chosen.link;
      const seat = drawColor(color);
      const names = { [seat]: name, [otherColor(seat)]: friendName };
      startByLink(Session.start(chosen.rules), { byLink: sideOf(seat), names });
    } else {
      rememberNames([chosen.names, opening.names].flatMap(Object.values));
      startMatch(atOneTable(chosen));
    }
    onClose();
    go("#/");
  };

  return (
    <Dialog title={play("new.title")} onClose={onClose}>
      <form
        class="new-game"
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <OpponentFields
          choice={opponent}
          friend={friend}
          undecided={undecided.value}
          ways={relays.offered ? ["online", "link"] : ["link"]}
          onChange={(chosen, where = friend) => {
            undecided.value = false;
            choose({ opponent: chosen, byLink: where !== "here", online: where === "online" });
          }}
        />
        {atTable && <NameFields {...fields} />}
        {(byLink || online) && <LinkNames {...fields} withFriend={byLink} />}
        {way && (
          <Options choices={choices.value} way={way}>
            <RulesFields rules={rules} onChange={(chosen) => choose({ rules: chosen })} />
            {(byLink || online) && (
              <ColorField
                color={link.color}
                onChange={(color) => choose({ link: { ...link, color } })}
              />
            )}
            {online && <BestOfField {...fields} />}
            {atTable && <StyleFields {...fields} />}
            {!byLink && <ClockFields choice={choices.value} onChange={choose} even={!atTable} />}
            {atTable && <SettingChoice name="layout" />}
            {atTable && <HelpFields {...fields} />}
          </Options>
        )}
        {online && <RelayFields relays={relays} />}
        {(byLink || online) && (
          <button type="button" class="button" onClick={pasteLink}>
            {linkWords("link.paste.title")}
          </button>
        )}
        {atTable && (
          <a class="other-way" href={fragmentOf("companion")} onClick={onClose}>
            {t("new.realSet")}
          </a>
        )}
        <footer>
          <TableNote />
          <button
            type="submit"
            class="button primary"
            disabled={!way || (online && (starting.value || !relays.chosen[0]))}
          >
            {play("new.start")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

async function inviteOnline(chosen: Choices, relays: string[]): Promise<void> {
  const { host } = await import("../../state/match/online/online.ts");
  const seat = drawColor(chosen.link.color);
  const bestOf = Number(chosen.bestOf);
  host(chosen.rules, seat, relays, {
    names: { [seat]: chosen.link.name },
    timeControl: controlOf({ ...chosen, uneven: false }),
    series: bestOf > 1 ? { bestOf, white: 0, black: 0 } : undefined,
  });
}

function atOneTable(chosen: Choices): Match {
  const { rules, names, helped } = chosen;
  const fair = chosen.style === "match";
  const bestOf = Number(chosen.bestOf);
  return Match.start(Session.start(fair ? { ...rules, repetition: "automatic" } : rules), {
    names,
    timeControl: controlOf(chosen),
    near: nearColor(names),
    fair,
    helped: helped === "alike" ? undefined : helped,
    series: fair && bestOf > 1 ? { bestOf, white: 0, black: 0 } : undefined,
  });
}

/** Whoever sits at the near edge stays there, whichever colour they now take. */
function nearColor(names: Record<Color, string>): Color {
  const match = currentMatch.peek();
  const seated = match?.session.playerName(match.near);
  return COLORS.find((color) => seated && names[color].trim() === seated) ?? "white";
}
