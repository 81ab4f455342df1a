/** Finds what does not fit on a screen: clipped labels, covered controls and sideways scrolling. */

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 740, height: 360 },
  { width: 1024, height: 768 },
  { width: 1440, height: 900 },
];

/** Runs in the page. Only an open dialog is looked at, if there is one. */
function findFaults() {
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const LABELS = `${CONTROLS}, label, legend, h1, h2, h3, th`;
  /** Text for screen readers, users' own names, which may be cut short, and code. */
  const EXEMPT = ".unseen, [inert], bdi, pre, textarea";
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...within(each.shadowRoot ?? new DocumentFragment()),
    ]);
  const ancestors = (element) => {
    const parent = element.parentElement ?? element.getRootNode().host;
    return [element, ...(parent && !element.matches("dialog") ? ancestors(parent) : [])];
  };
  const isShown = (element) => {
    const { width, height } = element.getBoundingClientRect();
    const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return isVisible && width > 1 && height > 1 && !element.closest(EXEMPT);
  };
  const nameOf = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const root = document.querySelector("dialog:modal") ?? document.documentElement;
  const shown = [root, ...within(root)].filter(isShown);
  const faults = [];

  for (const element of shown) {
    const scrolls = element === root || /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${nameOf(element)} scrolls sideways`);
  }

  for (const element of shown.filter((each) => each.closest(LABELS))) {
    for (const text of [...element.childNodes].filter((node) => node.data?.trim())) {
      const range = new Range();
      range.selectNodeContents(text);
      const box = range.getBoundingClientRect();
      const cuts = (outer) => {
        const { overflowX, overflowY } = getComputedStyle(outer);
        const { left, right, top, bottom } = outer.getBoundingClientRect();
        const holds = outer.matches("button") || /hidden|clip/.test(overflowX);
        // A line's box is taller than its letters.
        const isCutAcross =
          /hidden|clip/.test(overflowY) && (box.top < top - 4 || box.bottom > bottom + 4);
        return isCutAcross || (holds && (box.left < left - 1 || box.right > right + 1));
      };
      const outers = ancestors(element);
      const scroller = outers.findIndex((outer) =>
        /auto|scroll/.test(getComputedStyle(outer).overflowY),
      );
      if (box.width && outers.slice(0, scroller < 0 ? undefined : scroller).some(cuts)) {
        faults.push(`${nameOf(element)} is clipped`);
      }
    }
  }

  const places = shown.map((element) => [element, element.scrollTop]);
  for (const control of shown.filter((each) => each.matches(CONTROLS) && !each.disabled)) {
    const isReached = () => {
      const [{ x, y, width, height }] = control.getClientRects();
      const hit = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
      return [control, ...(control.labels ?? [])].some((each) => each.contains(hit));
    };
    if (isReached()) continue;
    control.scrollIntoView({ block: "center", behavior: "instant" });
    if (!isReached()) faults.push(`${nameOf(control)} is covered`);
  }
  for (const [element, top] of places) if (element.scrollTop !== top) element.scrollTop = top;
  return [...new Set(faults)];
}

/** The faults of the page as it is, once it has been laid out. */
export async function layoutFaults(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  return page.evaluate(findFaults);
}
