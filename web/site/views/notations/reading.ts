/** The game that the view shows, and what there is to say about reading it. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { loadFiles } from "../../../core/files/load.ts";
import { openText } from "../../../core/game/open.ts";
import { Translations } from "../../../core/game/translate.ts";
import { type Pasted, readPasted } from "../../state/pasted.ts";
import { EXAMPLE } from "./example.ts";

/** The example opens where a few tiles are down, and there is something to name. */
const EXAMPLE_PLY = 9;

export interface Reading extends Pasted {
  game: Translations;
  /** The text is not in the chosen system, and was read in the one that it is in. */
  overruled?: boolean;
  /** The readers have not arrived, so nothing was read. */
  awaiting?: "loading" | "failed";
}

/** Reads the user's text, or without one a game that the page offers, which needs no download. */
export function useReading(pasted: string | undefined, offered: string, from: string): Reading {
  const files = useSignal<"loading" | "ready" | "failed">("loading");
  useEffect(() => {
    const settle = (state: "ready" | "failed") => (): void => {
      files.value = state;
    };
    loadFiles().then(settle("ready"), settle("failed"));
  }, [pasted]);

  const state = pasted === undefined ? "ready" : files.value;
  const reading = useMemo((): Reading => {
    if (state !== "ready") return { ...readOffered(""), error: undefined, awaiting: state };
    return pasted === undefined ? readOffered(offered) : read(pasted, from);
  }, [pasted, offered, from, state]);
  useEffect(() => () => reading.session.dispose(), [reading]);
  return reading;
}

function readOffered(text: string): Reading {
  const opened = openText(text);
  const game = new Translations(opened.session);
  opened.session.goTo(game.nodes.at(text === EXAMPLE ? EXAMPLE_PLY - 1 : -1));
  return { ...opened, game };
}

/** The chosen system may be left over from an earlier text, so it gives way to one that fits. */
function read(text: string, from: string): Reading {
  const chosen = readPasted(text, from || undefined);
  const detected = from && chosen.failure ? readPasted(text) : undefined;
  const overruled = !!detected && !detected.failure;
  const [used, unused] = overruled ? [detected, chosen] : [chosen, detected];
  unused?.session.dispose();
  return { ...used, overruled, game: new Translations(used.session) };
}
