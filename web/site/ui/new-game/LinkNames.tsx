import type { JSX } from "preact";
import { LinkInput } from "../friend/LinkInput.tsx";
import type { ChoicesProps } from "./choices.ts";

/** A friend online gives their own name on joining. */
export function LinkNames(props: ChoicesProps & { withFriend: boolean }): JSX.Element {
  const { choose, withFriend } = props;
  const { link } = props.choices;
  const input = (field: "name" | "friendName"): JSX.Element => (
    <LinkInput
      field={field}
      value={link[field]}
      onInput={(text) => choose({ link: { ...link, [field]: text } })}
    />
  );
  return (
    <div class="field-pair">
      {input("name")}
      {withFriend && input("friendName")}
    </div>
  );
}
