import type { ComponentChildren, JSX } from "preact";
import { named } from "../../../core/game/named.ts";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { settings } from "../../state/storage/settings.ts";
import type { Choices } from "./choices.ts";
import type { Friend } from "./OpponentFields.tsx";
import { presetOf } from "./RulesFields.tsx";
import { nameOf } from "./times.ts";

interface OptionsProps {
  choices: Choices;
  way: Friend | "computer";
  children: ComponentChildren;
}

/** The choices that stay the same from game to game, folded under a line that sums them up. */
export function Options({ choices, way, children }: OptionsProps): JSX.Element {
  const t = useText(newGameText);
  const play = useText(playText);
  const app = useText(appText);
  const { rules, style, bestOf, timed, uneven, helped } = choices;
  const { color } = choices.link;
  const here = way === "here";
  const far = way === "link" || way === "online";
  const times = [choices, ...(here && uneven ? [choices.blackTime] : [])].map(nameOf).join(" / ");
  const parts = [
    play(`new.${presetOf(rules)}`),
    far &&
      (color === "random"
        ? t("new.sum.random")
        : t("new.sum.color", { color: named.color(color) })),
    here && t(`new.${style}`),
    (way === "online" || (here && style === "match")) &&
      bestOf !== "1" &&
      t("new.sum.bestOf", { games: Number(bestOf) }),
    way !== "link" && (timed ? t("new.sum.timed", { times }) : t("new.sum.untimed")),
    here && app(`settings.layout.${settings.value.layout}`),
    here && helped !== "alike" && t("new.sum.helped", { color: named.color(helped) }),
  ];
  return (
    <details
      class="options"
      // A browser cannot point at a field that is folded away.
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
    >
      <summary>
        <span>
          <b>{t("new.options")}</b> {parts.filter(Boolean).join(" · ")}
        </span>
        <Icon name="down" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
