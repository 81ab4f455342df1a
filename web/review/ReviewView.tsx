import type { JSX } from "preact";

export default function ReviewView(): JSX.Element {
  return <div class="page" />;
}
