import { lastGameId } from "../../state/storage/current-game.ts";
import { local } from "../../state/storage/web-storage.ts";
import { onDemand } from "./on-demand.ts";
import "./welcome.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintScene } from "../../../board/index.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useAppearance, useText } from "../../../ui/surroundings.ts";
import { openComputerGame, openFriendGame } from "../../ui/menu/dialogs.ts";
import { EMBLEM } from "./emblem.ts";

const PICTURE = 210;

const [today, loadToday] = onDemand(() => import("./today/Today.tsx"));

/**
 * Tells a stranger what the empty table is for, and a returning player what is due. It goes as soon
 * as a tile is picked.
 */
export function Welcome(): JSX.Element {
  const t = useText(playText);
  const appearance = useAppearance();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    return paintScene(canvas.current, EMBLEM, { ...appearance, width: PICTURE, height: PICTURE });
  }, [appearance]);
  const learning = local.keys().some((key) => key.startsWith("hive.progress."));
  const returning = learning || !!lastGameId();
  useLayoutEffect(() => {
    if (returning) loadToday();
  }, [returning]);
  const Today = today.value?.Today;
  return (
    <section class="welcome" data-returning={returning}>
      {!returning && <canvas ref={canvas} />}
      <h2>{t(returning ? "welcome.today" : "welcome.title")}</h2>
      {returning ? (
        <aside>{Today && <Today learning={learning} />}</aside>
      ) : (
        <p>{t("welcome.about")}</p>
      )}
      <div>
        <a class={returning ? "button" : "button primary"} href="#/learn">
          <Icon name="cap" />
          {t("welcome.learn")}
        </a>
        <button type="button" class="button" onClick={openComputerGame}>
          <Icon name="chip" />
          {t("welcome.computer")}
        </button>
        <button type="button" class="button" onClick={openFriendGame}>
          <Icon name="people" />
          {t("welcome.friend")}
        </button>
      </div>
    </section>
  );
}
