import type { JSX } from "preact";

/** Strokes on a 24-unit square. */
const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "m15 6-7 6 7 6",
  next: "m9 6 7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  draw: "M6 9.5h12m-12 5h12",
  pause: "M9 6v12m6-12v12",
  play: "m8 5 11 7-11 7z",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  search: "M16 16l4 4M4 11a7 7 0 1 0 14 0 7 7 0 0 0-14 0",
  hint: "M10 21h4m-5-3h6v-2.5a6.5 6.5 0 1 0-6 0z",
  pen: "m4 20 1-5L16 4l4 4L9 19z",
  check: "m5 13 4 4L19 7",
  folder: "M3 6h6l2 2h10v11H3z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  keyboard: "M3 6h18v12H3zM7 10h.01M11 10h.01M14.5 10h.01M17.5 10h.01M8 14.5h8",
  chip: "M6 6h12v12H6zM10 10h4v4h-4zM9 3v3m6-3v3M9 18v3m6-3v3M3 9h3m-3 6h3m12-6h3m-3 6h3",
  people:
    "M5 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6m2 3.3a6 6 0 0 1 5 5.7",
  cap: "m2 9 10-5 10 5-10 5zm4 3v4c3 3 9 3 12 0v-4",
  link: "m9 15 6-6m-4-2 2-2a4 4 0 0 1 6 6l-2 2m-4 4-2 2a4 4 0 0 1-6-6l2-2",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v6h-6",
  more: "M5 11v2m7-2v2m7-2v2",
  comment: "M4 5h16v11h-9l-5 4v-4H4z",
  letters: "m3 18 5-12 5 12M5 14h6m10 4v-7m0 3.5a3 3.5 0 1 1 0-.01",
  reset: "M5 4v5h5M5 9a8 8 0 1 1-1 4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  class?: string;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon-button ${props.class ?? ""}`}
      aria-label={props.label}
      title={props.label}
      // Not `disabled`, which would drop the keyboard's focus at the end of a run of presses.
      aria-disabled={props.disabled}
      aria-expanded={props.expanded}
      aria-pressed={props.pressed}
      onClick={() => props.disabled || props.onClick()}
    >
      <Icon name={props.icon} />
    </button>
  );
}
