import type { JSX } from "preact";
import { hasLanguage, translator } from "../core/i18n/text.ts";
import GuideLesson from "../features/guide/GuideLesson.tsx";
import { SiegeCounter } from "../features/siege/SiegeCounter.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { type Surroundings, SurroundingsContext, useLocale, useText } from "../ui/surroundings.ts";
import type { Outlet } from "./activity.ts";
import type { Attributes } from "./attributes.ts";
import { Diagram, GameDiagram } from "./Diagram.tsx";
import { type Fault, sayFault } from "./fault.ts";
import { GameList } from "./GameList.tsx";
import { GameView } from "./GameView.tsx";
import type { Open, State } from "./machine.ts";
import { modeOf } from "./options.ts";
import { retryAll } from "./retry.ts";
import { embedText } from "./text.ts";

interface FrameProps {
  state: State;
  attributes: Attributes;
  surroundings: Surroundings;
  /** Whether the reader chose this game from a list. */
  picked: boolean;
  /** Opens a game of that list, or with 0 the list again. */
  onPick: (game: number) => void;
  emit: Outlet["emit"];
}

/** The box, and whatever fills it. Its height is the mode's, also while loading and after a fault. */
export function Frame(props: FrameProps): JSX.Element {
  const { state, attributes, surroundings, picked, onPick } = props;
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
        data-mode={modeOf(attributes)}
        data-dark={surroundings.appearance.dark}
      >
        {state.kind === "open" ? (
          <Contents {...state} {...props} />
        ) : (
          <Placeholder fault={state.kind === "fault" ? state.fault : undefined} />
        )}
        {picked && (
          <IconButton
            class="to-list"
            icon="list"
            label={translator(embedText, surroundings.locale)("embed.games")}
            onClick={() => onPick(0)}
          />
        )}
      </div>
    </SurroundingsContext.Provider>
  );
}

function Contents({ content, options, drawings, onPick, emit }: Open & FrameProps): JSX.Element {
  switch (content.kind) {
    case "tiles":
      return <Diagram tiles={content.tiles} options={options} drawings={drawings} />;
    case "game": {
      const View = options.mode === "diagram" ? GameDiagram : GameView;
      return <View activity={content.activity} options={options} drawings={drawings} />;
    }
    case "list":
      return <GameList games={content.games} onPick={onPick} />;
    case "guide":
      return (
        <GuideLesson bug={content.bug} onDone={() => emit("hive-lesson", { bug: content.bug })} />
      );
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
