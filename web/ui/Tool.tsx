import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface ToolProps {
  icon: IconName;
  label: string;
  /** The accessible name and tooltip, where the label is short for something. */
  name?: string;
  /** Says more than the name, in a tooltip. */
  title?: string;
  onClick: (event: MouseEvent) => void;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  class?: string;
}

/** An icon over its word, for a row of `.tools`. */
export function Tool(props: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon-button tool ${props.class ?? ""}`}
      aria-label={props.name}
      title={props.title ?? props.name}
      // Not `disabled`, which would drop the keyboard's focus at the end of a run of presses.
      aria-disabled={props.disabled}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      onClick={(event) => props.disabled || props.onClick(event)}
    >
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}
