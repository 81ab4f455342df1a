/**
 * A message as paragraphs. Lines that begin with "- " make a list, and a line may hold `**bold**`,
 * `[a link](learn/ant)` to a view of the site, and code between backticks.
 */
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { useLocale } from "../../../ui/surroundings.ts";

const MARKUP = /(\*\*.+?\*\*|\[.+?\]\(.+?\)|`.+?`)/;

/** The way to the site from a chapter's own page. It is empty within the site. */
export const SiteRoot = createContext("");

/** From a chapter's own page, other chapters are pages too. */
export function ViewLink({
  view,
  children,
}: {
  view: string;
  children: ComponentChildren;
}): JSX.Element {
  const root = useContext(SiteRoot);
  const { language } = useLocale();
  const [, chapter] = view.split("learn/");
  const fromPage = chapter ? `${chapter}.html` : addressInSite(root, language, view);
  return <a href={root ? fromPage : `#/${view}`}>{children}</a>;
}

/** A view of the site, as a plain page links to it: in that page's language. */
export function addressInSite(root: string, language: string, view: string): string {
  return `${root}?lang=${language}#/${view}`;
}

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
      <ViewLink key={part} view={view}>
        {words}
      </ViewLink>
    ) : (
      part
    );
  });
}
