/** What the page prints in place of its controls. */
import "./printout.css";
import { type JSX, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { loadFiles } from "../../../../core/files/load.ts";
import { SurroundingsContext } from "../../../../ui/surroundings.ts";
import { appearance, locale } from "../../../state/surroundings.ts";
import { reportLoadFailure } from "../../../state/toasts.ts";

type Pages = () => JSX.Element;

/** A browser prints without waiting, so the pages are fetched once their view has had time to settle. */
const SETTLE_MS = 2000;

/** The latest, which is that of a dialog if one is open, is printed. */
const printouts: { pages?: Pages }[] = [];
const root = Object.assign(document.createElement("div"), { className: "printout" });

function setPrinting(printing: boolean): void {
  const pages = printing ? printouts.findLast((printout) => printout.pages)?.pages : undefined;
  if (!!pages === root.isConnected) return;
  const surroundings = { locale: locale.peek(), appearance: appearance.peek() };
  render(
    pages && (
      <SurroundingsContext.Provider value={surroundings}>{pages()}</SurroundingsContext.Provider>
    ),
    root,
  );
  document.documentElement.classList.toggle("printing", !!pages);
  if (pages) document.body.append(root);
  else root.remove();
}

addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));

/** Makes some pages what the browser prints. Returns a function for a Print button. */
export function usePrintout(load: () => Promise<Pages>): () => void {
  const printout = useMemo((): { pages?: Pages } => ({}), []);
  const prepare = async (): Promise<void> => {
    [printout.pages] = await Promise.all([load(), loadFiles()]);
  };
  useEffect(() => {
    printouts.push(printout);
    // If this fails, the view is printed as it stands.
    const timer = setTimeout(() => prepare().catch(() => {}), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      printouts.splice(printouts.indexOf(printout), 1);
    };
  }, []);
  return () => void prepare().then(() => print(), reportLoadFailure);
}
