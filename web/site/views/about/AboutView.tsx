import type { JSX } from "preact";
import { aboutText } from "../../../core/i18n/compiled/about.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { fragmentOf } from "../../state/navigation.ts";
import "./about.css";

export default function AboutView(): JSX.Element {
  const t = useText(aboutText);
  const app = useText(appText);
  return (
    <article class="page about">
      <h2>{t("about.title")}</h2>
      <p>{t("about.what")}</p>
      <h3>{t("about.game")}</h3>
      <p>{t("about.credit")}</p>
      <h3>{t("about.data")}</h3>
      <p>{t("about.stored")}</p>
      <a href={fragmentOf("games")}>{app("nav.games")}</a>
      <h3>{t("about.code")}</h3>
      <p>
        {t("about.licence")} {t("about.version", { version: import.meta.env.VITE_VERSION })}
      </p>
      <p>{app("settings.translation")}</p>
    </article>
  );
}
