import type { JSX } from "preact";
import { paragraphsOf, type Run } from "./comment-markup.ts";

/** A comment, with its paragraphs, emphasis and links. */
export function Comment({ text }: { text: string }): JSX.Element {
  return (
    <span class="comment">
      {paragraphsOf(text).map((runs, index) => (
        <p key={index}>{runs.map(marked)}</p>
      ))}
    </span>
  );
}

function marked({ text, tag: Tag, href }: Run): JSX.Element | string {
  if (!href) return Tag ? <Tag>{text}</Tag> : text;
  const leaves = href[0] === "#" ? {} : { target: "_blank", rel: "noopener noreferrer ugc" };
  return (
    <a href={href} {...leaves}>
      {text}
    </a>
  );
}
