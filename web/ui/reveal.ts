/** Scrolls an element into sight, and its start if it is too tall for that. */
export function reveal(element: Element | null | undefined): void {
  for (const part of [element, element?.firstElementChild]) {
    part?.scrollIntoView({ block: "nearest" });
  }
}
