/**
 * A comment's emphasis, paragraphs and links. It is not all of Markdown, whose escapes, lists and
 * rules would eat the backslashes, dashes and stars of moves.
 */

export interface Run {
  text: string;
  tag?: "strong" | "em" | "a";
  href?: string;
}

const ADDRESS = String.raw`(?:https?://|mailto:)(?:[^\s()<>]|\([^\s()<>]*\))+`;
const LINK = String.raw`\[([^\][\n]+)\]\((${ADDRESS}|(?:#|\.{0,2}/)[^\s()]*)\)`;
const EMPHASIS = String.raw`(\*\*|\*|_)([^\s*_](?:[^*_\n]*[^\s*_])?)\3(?![A-Za-z\d*_])`;
/** A star that touches a letter or a digit belongs to a move. */
const MARKUP = new RegExp(
  String.raw`${LINK}|(?<![A-Za-z\d*_])${EMPHASIS}|(${ADDRESS})(?<![.,;:!?'"])`,
  "g",
);

export function paragraphsOf(comment: string): Run[][] {
  return comment.split(/\n\s*\n/).map(runsOf);
}

function runsOf(paragraph: string): Run[] {
  const runs: Run[] = [];
  let done = 0;
  for (const found of paragraph.matchAll(MARKUP)) {
    const [whole, label, target, sign, stressed, bare] = found;
    runs.push({ text: paragraph.slice(done, found.index) });
    if (stressed) runs.push({ text: stressed, tag: sign === "**" ? "strong" : "em" });
    else runs.push({ text: label ?? whole, tag: "a", href: target ?? bare });
    done = found.index + whole.length;
  }
  return [...runs, { text: paragraph.slice(done) }].filter(({ text }) => text);
}
