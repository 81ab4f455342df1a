import type { JSX } from "preact";

export default function GamesView(): JSX.Element {
  return <div class="page" />;
}
