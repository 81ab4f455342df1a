import type { JSX } from "preact";

/** Keys, with spaces between them, and what they do. */
export type Shortcut = readonly [keys: string, effect: string];

export function ShortcutList({ shortcuts }: { shortcuts: Shortcut[] }): JSX.Element {
  return (
    <dl class="shortcuts">
      {shortcuts.map(([keys, effect]) => (
        <div key={effect}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
