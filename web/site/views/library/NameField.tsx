import type { JSX } from "preact";

interface NameFieldProps {
  label: string;
  value: string;
  onChange: (name: string) => void;
}

/** A name that is changed in place. It cannot be made empty. */
export function NameField({ label, value, onChange }: NameFieldProps): JSX.Element {
  return (
    <input
      key={value}
      class="name-field"
      aria-label={label}
      title={label}
      maxLength={120}
      defaultValue={value}
      onChange={({ currentTarget: field }) => {
        if (field.value.trim()) onChange(field.value.trim());
        else field.value = value;
      }}
    />
  );
}
