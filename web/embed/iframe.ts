/** The entry of embed.html: one board that fills the frame, with its attributes in the URL. */
import { pickLanguage } from "../core/i18n/text.ts";
import { ATTRIBUTES } from "./attributes.ts";

const board = document.createElement("hive-board");
board.style.cssText = "position: fixed; inset: 0; --hive-radius: 0";
// Anyone can write this page's address, and must not make it call another host.
board.dataset.srcOrigin = location.origin;
// Where the page round the frame can be seen, `src` means here what it would mean there.
const around = frameElement?.baseURI;
if (around) board.dataset.srcBase = around;

function followAddress(): void {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  for (const name of ATTRIBUTES) {
    const value = fragment.get(name) ?? query.get(name);
    if (value === null) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
  const lang = board.getAttribute("lang");
  document.documentElement.lang = pickLanguage(lang ? [lang] : navigator.languages);
  document.title = board.getAttribute("label") || "Hive";
}

followAddress();
addEventListener("hashchange", followAddress);
document.querySelector("main")?.append(board);
