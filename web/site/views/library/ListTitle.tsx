import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { NameField } from "./NameField.tsx";

interface ListTitleProps {
  /** Says whether it is a collection or a study. */
  kind: string;
  name: string;
  label: string;
  onRename: (name: string) => void;
  /** The button that deletes it. */
  children: ComponentChildren;
}

/** The name of a collection or a study, which is changed in place. */
export function ListTitle({ kind, name, label, onRename, children }: ListTitleProps): JSX.Element {
  return (
    <>
      <p class="list-kind">{kind}</p>
      <div class="list-title">
        <span data-name={name}>
          <NameField label={label} value={name} onChange={onRename} />
        </span>
        <Icon name="pen" />
        {children}
      </div>
    </>
  );
}
