import type { JSX } from "preact";

export default function EditorView(): JSX.Element {
  return <div class="page" />;
}
