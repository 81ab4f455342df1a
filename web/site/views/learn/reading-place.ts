/** Browsers restore only the window's scrolling, and here it is `main` that scrolls. */
import { isObject } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";
import { perTab } from "../../state/storage/web-storage.ts";

/** As many as a browser keeps entries of a tab's history. */
const MOST_PLACES = 50;

interface Place {
  /** Names an entry of the history. */
  visit: number;
  top: number;
}

// Not in the history itself, which Safari lets a page change only a few times a second.
const stored = new Slot<{ places: Place[] }>(
  "hive.learn.places",
  {
    read: ({ places }) => ({
      places: Array.isArray(places) ? places.filter(isObject).map(placeOf) : [],
    }),
  },
  perTab,
);
let places = stored.read()?.places ?? [];

function placeOf({ visit, top }: Record<string, unknown>): Place {
  return { visit: Number(visit), top: Number(top) };
}

/**
 * Scrolls to where the reader left this entry of the history, or to the top of a new one. Keeps
 * their place until the returned function is called.
 */
export function keepReadingPlace(page: Element): () => void {
  const visit: number = history.state?.visit ?? Math.random();
  history.replaceState({ ...history.state, visit }, "");
  page.scrollTo(0, places.find((place) => place.visit === visit)?.top ?? 0);
  const note = (): void => {
    const others = places.filter((place) => place.visit !== visit);
    places = [...others, { visit, top: page.scrollTop }].slice(-MOST_PLACES);
    stored.write({ places });
  };
  page.addEventListener("scroll", note);
  return () => page.removeEventListener("scroll", note);
}
