import type { JSX } from "preact";
import { Icon, type IconName } from "../../../ui/Icon.tsx";

export interface Tab<Name> {
  name: Name;
  icon: IconName;
  label: string;
}

interface TabsProps<Name> {
  tabs: readonly Tab<Name>[];
  /** None is chosen while the sheet is closed. */
  chosen: Name | undefined;
  onChoose: (name: Name) => void;
}

/** The tabs of a workspace's panel, for a sheet's bar or the head of a side panel. */
export function Tabs<Name>({ tabs, chosen, onChoose }: TabsProps<Name>): JSX.Element {
  return (
    <div class="tools tabs" role="tablist">
      {tabs.map(({ name, icon, label }) => (
        <button
          key={name}
          type="button"
          role="tab"
          class="icon-button tool"
          aria-selected={name === chosen}
          onClick={() => onChoose(name)}
        >
          <Icon name={icon} />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
