import type { JSX } from "preact";

export default function PuzzlesView(): JSX.Element {
  return <div class="page" />;
}
