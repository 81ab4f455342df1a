import type { JSX } from "preact";

export default function NotationsView(): JSX.Element {
  return <div class="page" />;
}
