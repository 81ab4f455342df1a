import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeSvg } from "../../../core/files/writing.ts";
import type { Session } from "../../../core/game/session.ts";
import { shareText } from "../../../core/i18n/compiled/share.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { settings } from "../../state/storage/settings.ts";
import { currentLook, dataUrlOf, savePicture } from "./pictures.ts";
import { fileNameOf } from "./record.ts";
import "./share.css";

/** The position at the cursor, to download. The files module must have loaded. */
export function Picture({ session }: { session: Session }): JSX.Element {
  const { notation, teachNotation } = settings.value;
  const t = useText(shareText);
  const players = { variation: t("share.variation") };
  const svg = useMemo(
    () => writeSvg(session, { ...currentLook(teachNotation ? notation : undefined), players }),
    [session, settings.value, t],
  );
  const name = `${fileNameOf(session)}_${session.view.peek().ply}`;
  return (
    <div class="picture">
      <img src={dataUrlOf(svg)} alt={t("share.preview")} />
      {(["svg", "png"] as const).map((format) => (
        <button
          key={format}
          type="button"
          class="button"
          aria-label={t(`share.${format}`)}
          onClick={() => savePicture(svg, name, format)}
        >
          <Icon name="download" />
          {format.toUpperCase()}
        </button>
      ))}
      <p class="small-print">{t("share.pictureLacks")}</p>
    </div>
  );
}
