/** The relays that an online game would use. Nothing here connects to them. */
import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { useText } from "../../../ui/surroundings.ts";
import {
  hostsOf,
  isRelay,
  MOST_RELAYS,
  ownRelays,
  siteRelays,
  soundRelays,
} from "../../state/relays.ts";

const ofSite = signal<string[] | undefined>(undefined);

export interface Relays {
  /** Whether the site offers online games. It does until it is known not to. */
  offered: boolean;
  /** Those that a game would use. */
  chosen: string[];
  own: Signal<string[]>;
}

export function useRelays(): Relays {
  const own = useSignal(soundRelays(ownRelays.read()?.relays ?? []));
  useLayoutEffect(() => {
    siteRelays().then((relays) => {
      ofSite.value = relays;
    });
  }, []);
  const site = ofSite.value;
  return { offered: site?.length !== 0, chosen: own.value[0] ? own.value : (site ?? []), own };
}

export function RelayFields({ relays: { chosen, own } }: { relays: Relays }): JSX.Element {
  const t = useText(newGameText);
  const take = (field: HTMLTextAreaElement): void => {
    const typed = field.value.split(/[\s,;]+/).filter(Boolean);
    const address = typed.find((each) => !isRelay(each));
    const tooMany = typed.length > MOST_RELAYS ? t("new.relays.many", { count: MOST_RELAYS }) : "";
    field.setCustomValidity(address ? t("new.relays.bad", { address }) : tooMany);
    own.value = soundRelays(typed);
    if (field.validity.valid) ownRelays.write({ relays: own.peek() });
  };
  return (
    <>
      <p class="small-print">{t("new.relays.about", { relays: hostsOf(chosen) })}</p>
      <details class="relays">
        <summary>{t("new.relays")}</summary>
        <label>
          {t("new.relays.own")}
          <textarea
            rows={2}
            autoCapitalize="off"
            spellcheck={false}
            placeholder="wss://"
            defaultValue={ownRelays.read()?.relays.join("\n")}
            onInput={({ currentTarget }) => take(currentTarget)}
            // A browser cannot point at a field that is folded away.
            onInvalid={({ currentTarget }) =>
              currentTarget.closest("details")?.setAttribute("open", "")
            }
          />
        </label>
      </details>
    </>
  );
}
