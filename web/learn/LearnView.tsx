import type { JSX } from "preact";

export default function LearnView(): JSX.Element {
  return <div class="page" />;
}
