const COSMETIC = "only the looks differ";
const NO_SUCH_INPUT = "those browsers have no such input";
const GUARDED = "it is called only where it exists";

/**
 * Features that some of the oldest browsers lack, and why the product works there all the same.
 * A CSS property stands for its values too. A rule inside `@supports` needs no entry.
 */
export const TOLERATED: Record<string, string> = {
  "align-content: safe": COSMETIC,
  "justify-content: safe": COSMETIC,
  "font-family: ui-monospace": "another family follows it",
  "text-wrap": COSMETIC,
  resize: COSMETIC,
  "break-after: avoid": "on paper, a heading may end a page",
  "@media (scripting)": "without scripts, a board's picture has empty room under it",
  "content-visibility": "it only saves time in long lists",
  "contain-intrinsic-size": "it only goes with content-visibility",
  "forced-color-adjust": "those browsers force no colours",
  cursor: NO_SUCH_INPUT,
  "contextmenu event": NO_SUCH_INPUT,
  "touchmove event": NO_SUCH_INPUT,
  "autocapitalize=": NO_SUCH_INPUT,
  "autocorrect=": NO_SUCH_INPUT,
  "contextrestored event": "the tiles are also painted again when the page becomes visible",
  "beforeunload event": "iOS has no way to ask before leaving",
  "beforeinstallprompt event": "installing is offered only once it has come",
  "HTMLElement.popover": "a dragged tile also has a fixed position and a z-index",
  "HTMLElement.showPopover": GUARDED,
  "Navigator.share": GUARDED,
  "Navigator.userActivation": GUARDED,
  "UserActivation.hasBeenActive": GUARDED,
  "Navigator.vibrate": GUARDED,
  "Navigator.wakeLock": GUARDED,
  setAppBadge: GUARDED,
  "WakeLock.request": GUARDED,
  "WakeLockSentinel.release": GUARDED,
  "WakeLockSentinel.released": GUARDED,
};
