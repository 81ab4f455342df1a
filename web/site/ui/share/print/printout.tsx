/** What the page prints in place of its controls. */
import "./printout.css";
import { type JSX, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { loadFiles } from "../../../../core/files/load.ts";
import { SurroundingsContext } from "../../../../ui/surroundings.ts";
import { appearance, locale } from "../../../state/surroundings.ts";
import { reportLoadFailure } from "../../../state/toasts.ts";

type Sheet = () => JSX.Element;

/** A browser prints without waiting, so a sheet is fetched once its view has had time to settle. */
const SETTLE_MS = 2000;

/** The latest, which is that of a dialog if one is open, is printed. */
const offers: { sheet?: Sheet }[] = [];
const root = Object.assign(document.createElement("div"), { className: "printout" });

function lay(printing: boolean): void {
  const sheet = printing ? offers.findLast((offer) => offer.sheet)?.sheet : undefined;
  if (!!sheet === root.isConnected) return;
  const surroundings = { locale: locale.peek(), appearance: appearance.peek() };
  render(
    sheet && (
      <SurroundingsContext.Provider value={surroundings}>{sheet()}</SurroundingsContext.Provider>
    ),
    root,
  );
  document.documentElement.classList.toggle("printing", !!sheet);
  if (sheet) document.body.append(root);
  else root.remove();
}

addEventListener("beforeprint", () => lay(true));
addEventListener("afterprint", () => lay(false));
matchMedia("print").addEventListener("change", ({ matches }) => lay(matches));

/** Makes a sheet what the browser prints. Returns a function for a Print button. */
export function usePrintout(load: () => Promise<Sheet>): () => void {
  const offer = useMemo((): { sheet?: Sheet } => ({}), []);
  const prepare = async (): Promise<void> => {
    [offer.sheet] = await Promise.all([load(), loadFiles()]);
  };
  useEffect(() => {
    offers.push(offer);
    // If this fails, the view is printed as it stands.
    const timer = setTimeout(() => prepare().catch(() => {}), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      offers.splice(offers.indexOf(offer), 1);
    };
  }, []);
  return () => void prepare().then(() => print(), reportLoadFailure);
}
