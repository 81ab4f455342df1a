import type { JSX } from "preact";
import { moveSystems } from "../../core/game/notations.ts";
import { useText } from "../../ui/surroundings.ts";
import { nameOf, notationText } from "./names.ts";

interface SystemSelectProps {
  label: string;
  value: string;
  onChange: (id: string) => void;
  /** The name of a first choice, whose value is empty. */
  none?: string;
}

/** Picks one of the systems that write move by move. */
export function SystemSelect({ label, value, onChange, none }: SystemSelectProps): JSX.Element {
  const t = useText(notationText);
  const systems = moveSystems();
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        const chosen = currentTarget.value;
        // The owner may not take the choice as the new value.
        currentTarget.value = value;
        onChange(chosen);
      }}
    >
      {none && <option value="">{none}</option>}
      {[...new Set(systems.map((system) => system.family))].map((family) => (
        <optgroup key={family} label={t(`family.${family}`)}>
          {systems
            .filter((system) => system.family === family)
            .map((system) => (
              <option key={system.id} value={system.id}>
                {nameOf(t, system)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
