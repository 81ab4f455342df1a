import type { JSX } from "preact";
import { LinkInput } from "../friend/LinkInput.tsx";
import type { ChoicesProps } from "./choices.ts";
import { ColorField } from "./OpponentFields.tsx";

export function LinkFields({ choices: { link }, choose }: ChoicesProps): JSX.Element {
  return (
    <>
      <ColorField color={link.color} onChange={(color) => choose({ link: { ...link, color } })} />
      <div class="field-pair">
        {(["name", "friendName"] as const).map((field) => (
          <LinkInput
            key={field}
            field={field}
            value={link[field]}
            onInput={(text) => choose({ link: { ...link, [field]: text } })}
          />
        ))}
      </div>
    </>
  );
}
