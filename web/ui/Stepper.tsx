import type { ComponentChildren, JSX } from "preact";
import { ROOT, type Session } from "../core/game/session.ts";
import { IconButton } from "./Icon.tsx";
import { useWords } from "./surroundings.ts";

interface StepperProps {
  session: Session;
  /** Goes between the backward and the forward buttons. */
  children?: ComponentChildren;
  /** Has only the single steps, or only the jumps to either end. */
  only?: "steps" | "ends";
}

/** Buttons that move the cursor along the line that it is on. */
export function Stepper({ session, children, only }: StepperProps): JSX.Element {
  const { t } = useWords();
  const { parent, next, lineEnd } = session.view.value;
  const button = (icon: "first" | "previous" | "next" | "last", node?: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={t(`history.${icon}`)}
      disabled={node === undefined}
      onClick={() => session.goTo(node)}
    />
  );
  return (
    <div class="stepper">
      {only !== "steps" && button("first", parent === undefined ? undefined : ROOT)}
      {only !== "ends" && button("previous", parent)}
      {children}
      {only !== "ends" && button("next", next)}
      {only !== "steps" && button("last", next === undefined ? undefined : lineEnd)}
    </div>
  );
}

/** Steps with the left and right arrows, Home and End. Returns whether the key was one of them. */
export function stepByKey(session: Session, key: string): boolean {
  const { parent, next, lineEnd } = session.view.peek();
  const nodes: Record<string, number | undefined> = {
    ArrowLeft: parent,
    ArrowRight: next,
    Home: ROOT,
    End: lineEnd,
  };
  session.goTo(nodes[key]);
  return key in nodes;
}
