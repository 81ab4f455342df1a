import type { JSX } from "preact";
import { hasLanguage, translator } from "../core/i18n/text.ts";
import GuideLesson from "../features/guide/GuideLesson.tsx";
import { SiegeCounter } from "../features/siege/SiegeCounter.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { type Surroundings, SurroundingsContext, useLocale, useText } from "../ui/surroundings.ts";
import type { Attributes } from "./attributes.ts";
import type { Content } from "./content.ts";
import { Diagram, GameDiagram } from "./Diagram.tsx";
import type { Drawings } from "./drawings.ts";
import { type Fault, sayFault } from "./fault.ts";
import { GameList, type Listing } from "./GameList.tsx";
import { GameView } from "./GameView.tsx";
import type { Mode, Options } from "./options.ts";
import { retryAll } from "./retry.ts";
import { embedText } from "./text.ts";

export interface Shown {
  content: Content;
  options: Options;
  drawings: Drawings;
  /** For a file whose game the reader chooses. */
  listing?: Listing;
}

interface FrameProps {
  /** Sets the height, which is the same while loading and after a fault. */
  mode: Mode;
  attributes: Attributes;
  shown: Shown | Fault | undefined;
  surroundings: Surroundings;
  /** Goes back to the list that the reader chose this game from. */
  onList?: () => void;
}

/** The box, and whatever fills it. */
export function Frame({ mode, attributes, shown, surroundings, onList }: FrameProps): JSX.Element {
  const { label, width, height } = attributes;
  const pixels = (text: string): string | undefined => (+text > 0 ? `${+text}px` : undefined);
  return (
    <SurroundingsContext.Provider value={surroundings}>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a box of a set size */}
      <div
        class="hive-root"
        role="group"
        aria-label={label || undefined}
        lang={surroundings.locale.language}
        style={{ "--width": pixels(width), "--height": pixels(height) }}
        data-mode={mode}
        data-dark={surroundings.appearance.dark}
      >
        {shown && "content" in shown ? <Contents {...shown} /> : <Placeholder fault={shown} />}
        {onList && (
          <IconButton
            class="to-list"
            icon="list"
            label={translator(embedText, surroundings.locale)("embed.games")}
            onClick={onList}
          />
        )}
      </div>
    </SurroundingsContext.Provider>
  );
}

function Contents({ content, options, drawings, listing }: Shown): JSX.Element | undefined {
  switch (content.kind) {
    case "tiles":
      return <Diagram tiles={content.tiles} options={options} drawings={drawings} />;
    case "game": {
      const View = options.mode === "diagram" ? GameDiagram : GameView;
      return <View activity={content.activity} options={options} drawings={drawings} />;
    }
    case "list":
      return listing && <GameList {...listing} />;
    case "guide":
      return <GuideLesson bug={content.bug} />;
    case "counter":
      return <SiegeCounter />;
  }
}

function Placeholder({ fault }: { fault?: Fault }): JSX.Element {
  const t = useText(embedText);
  const locale = useLocale();
  if (!fault)
    return <p class="placeholder">{hasLanguage(locale.language) && t("embed.loading")}</p>;
  const [headline, detail] = sayFault(fault, locale);
  return (
    <div class="placeholder fault">
      <p role="alert">
        <strong>{headline}</strong> {detail}
      </p>
      {fault.kind !== "attribute" && (
        <button type="button" class="button" onClick={retryAll}>
          {t("embed.retry")}
        </button>
      )}
    </div>
  );
}
