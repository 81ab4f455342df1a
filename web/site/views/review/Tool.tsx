import type { JSX } from "preact";
import { Icon, type IconName } from "../../../ui/Icon.tsx";

interface ToolProps {
  icon: IconName;
  label: string;
  /** Says more than the label, in a tooltip. */
  title?: string;
  onClick: (event: MouseEvent) => void;
  disabled?: boolean;
  pressed?: boolean;
}

/** An icon over its word, for a row of `.game-tools`. */
export function Tool({ icon, label, title, onClick, disabled, pressed }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      title={title}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={(event) => disabled || onClick(event)}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
