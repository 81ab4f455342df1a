/**
 * A message as paragraphs. Lines that begin with "- " make a list, and a line may hold `**bold**`,
 * `[a link](learn/ant)` to a view of the site, and code between backticks.
 */
import type { ComponentChildren, JSX } from "preact";

const MARKUP = /(\*\*.+?\*\*|\[.+?\]\(.+?\)|`.+?`)/;

export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.match(/(?:^- .*\n?)+|.+/gm)?.map((part) =>
        part.startsWith("- ") ? (
          <ul key={part}>
            {part.match(/.+/g)?.map((item) => (
              <li key={item}>{inline(item.slice(2))}</li>
            ))}
          </ul>
        ) : (
          <p key={part}>{inline(part)}</p>
        ),
      )}
    </>
  );
}

export function inline(line: string): ComponentChildren {
  return line.split(MARKUP).map((part) => {
    if (part.startsWith("**")) return <strong key={part}>{part.slice(2, -2)}</strong>;
    if (part.startsWith("`")) return <code key={part}>{part.slice(1, -1)}</code>;
    const [, words, view] = /^\[(.+)\]\((.+)\)$/.exec(part) ?? [];
    return view ? (
      <a key={part} href={`#/${view}`}>
        {words}
      </a>
    ) : (
      part
    );
  });
}
