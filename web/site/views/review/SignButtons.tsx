import type { JSX } from "preact";
import type { Session } from "../../../core/game/session.ts";
import { useText } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";

const SIGNS = [
  ["!!", "brilliant"],
  ["!", "good"],
  ["!?", "interesting"],
  ["?!", "dubious"],
  ["?", "mistake"],
  ["??", "blunder"],
] as const;

/** Gives the move at the cursor a sign. Pressing its sign again takes that away. */
export function SignButtons({ session }: { session: Session }): JSX.Element | null {
  const t = useText(reviewText);
  const { node } = session.view.value;
  const given = session.entry(node, "standard")?.sign;
  if (given === undefined) return null;
  return (
    <fieldset class="signs" aria-label={t("sign.title")}>
      {SIGNS.map(([sign, name]) => (
        <button
          type="button"
          class="button"
          key={sign}
          title={t(`sign.${name}`)}
          aria-label={`${sign} ${t(`sign.${name}`)}`}
          aria-pressed={sign === given}
          onClick={() => session.setSign(node, sign === given ? "" : sign)}
        >
          {sign}
        </button>
      ))}
    </fieldset>
  );
}
