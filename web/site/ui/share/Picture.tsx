import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { writeSvg } from "../../../core/files/writing.ts";
import type { Session } from "../../../core/game/session.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";
import { settings } from "../../state/storage/settings.ts";
import { lookWith, savePicture, sourceOf } from "./pictures.ts";
import { fileNameOf } from "./scope.ts";
import "./share.css";

/** The position at the cursor, to download. The files module must have loaded. */
export function Picture({ session }: { session: Session }): JSX.Element {
  const { notation, teachNotation } = settings.value;
  const svg = useMemo(
    () => writeSvg(session, lookWith(teachNotation ? notation : undefined)),
    [session, settings.value],
  );
  const name = `${fileNameOf(session)}_${session.view.peek().ply}`;
  const t = useText(reviewText);
  return (
    <div class="picture">
      <img src={sourceOf(svg)} alt={t("share.preview")} />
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
    </div>
  );
}
