//! HTML, BBCode and quotation marks. Markdown's emphasis is left to [`super::words`].

use std::borrow::Cow;

use super::starts::{begins_tag, holds_game};
use crate::text::{Lexer, split_line};
use crate::{json, sgf, unwrap_links};

/// An opening tag may be long with attributes; nothing longer is looked for.
const LONGEST_TAG: usize = 2000;
const LINE_TAGS: [&str; 22] = [
    "br",
    "p",
    "div",
    "pre",
    "blockquote",
    "hr",
    "li",
    "ol",
    "ul",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "table",
    "body",
    "dt",
    "dd",
    "quote",
    "list",
    "*",
];
const INLINE_TAGS: [&str; 28] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "tt", "code", "html", "tbody",
    "thead", "url", "color", "size", "spoiler", "center", "left", "right", "indent", "email",
    "img", "pgn", "noparse", "mono", "icode",
];
const UNSEEN_TAGS: [&str; 3] = ["style", "script", "title"];
/// With its `&` and `;`.
const LONGEST_ENTITY: usize = 33;

pub(super) fn stripped(text: &str) -> Cow<'_, str> {
    let text: Cow<str> =
        if occurs(text, is_markup) { without_tags(text).into() } else { text.into() };
    // Text copied from a web page has no-break spaces anywhere.
    let has_web_spaces = occurs(&text, |rest| rest.starts_with('\u{a0}'));
    let text = if has_web_spaces { text.replace('\u{a0}', " ").into() } else { text };
    let is_quoted = |rest: &str| rest.strip_prefix(['\n', '\r']).is_some_and(starts_quoted);
    if !starts_quoted(&text) && !occurs(&text, is_quoted) {
        return text;
    }
    let lines = text.split_inclusive(['\n', '\r']);
    lines.map(|line| if starts_quoted(line) { unquoted(line) } else { line }).collect()
}

/// Whether something begins anywhere but in a comment, a tag, SGF or JSON, which may hold any text.
fn occurs(mut text: &str, begins: impl Fn(&str) -> bool) -> bool {
    while let Some(at) = text.find(['<', '&', '[', '{', '(', '\n', '\r', '\u{a0}']) {
        text = &text[at..];
        if begins(text) {
            return true;
        }
        let length = match text.as_bytes()[0] {
            b'(' if sgf::begins(text) => sgf::length(text),
            b'[' | b'{' if json::begins(text) => json::length(text),
            b'{' => text.len() - skip_token(text).len(),
            b'[' if begins_tag(text) => text.len() - skip_token(text).len(),
            _ => text.chars().next().map_or(1, char::len_utf8),
        };
        // A quoted or marked-up SGF holds its own evidence.
        if text.starts_with('(') && text[..length].contains("]<br") {
            return begins("<br>");
        }
        text = &text[length.max(1)..];
    }
    false
}

fn skip_token(text: &str) -> &str {
    let mut lexer = Lexer::new(text);
    lexer.next();
    lexer.rest
}

fn starts_quoted(line: &str) -> bool {
    line.trim_start_matches([' ', '\t']).starts_with(['>', '＞'])
}

fn unquoted(line: &str) -> &str {
    line.trim_start_matches([' ', '\u{a0}', '>', '＞'])
}

/// Some notations use angle brackets, but none has a closing tag.
fn is_markup(text: &str) -> bool {
    let is_telling =
        |tag: Tag| tag.is_known() && (tag.closes || ["br", "li", "p"].contains(&&*tag.name));
    tag(text).is_some_and(is_telling) || (!text.starts_with("&#1") && entity(text).is_some())
}

struct Tag<'a> {
    name: String,
    closes: bool,
    /// All of it, with its brackets.
    text: &'a str,
}

impl Tag<'_> {
    fn is_known(&self) -> bool {
        let names = [&LINE_TAGS[..], &INLINE_TAGS, &UNSEEN_TAGS, &["tr", "td", "th"]];
        names.iter().any(|names| names.contains(&self.name.as_str()))
    }
}

/// The tag that begins a text: any of HTML's, or a known one of BBCode's.
fn tag(text: &str) -> Option<Tag<'_>> {
    let is_html = text.starts_with('<');
    let (open, close) = if is_html { (b'<', b'>') } else { (b'[', b']') };
    let inside = text.strip_prefix(char::from(open))?;
    let length = inside.bytes().take(LONGEST_TAG).position(|byte| byte == close || byte == open)?;
    let whole = &text[..length + 2];
    let named = inside[..length].trim_start_matches('/');
    let in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '*' | '!' | '-' | ':');
    let (name, after) = named.split_at(named.find(|c| !in_name(c)).unwrap_or(named.len()));
    // phpBB numbers its tags, as in `[b:1a2b]`.
    let name = name.split(':').next()?.to_ascii_lowercase();
    let tag = Tag { name, closes: inside.starts_with('/'), text: whole };
    let has_attributes = after.starts_with([' ', '\n', '\r', '=']) && after.contains('=');
    let is_tag = matches!(after.trim(), "" | "/") || has_attributes || named.starts_with('!');
    let is_named = tag.is_known() || (is_html && !tag.name.is_empty());
    (whole.as_bytes()[length + 1] == close && is_tag && is_named).then_some(tag)
}

/// What the entity that begins a text stands for, and the entity's length.
fn entity(text: &str) -> Option<(String, usize)> {
    let name = text.strip_prefix('&')?.bytes().take(LONGEST_ENTITY);
    let length = name.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count() + 2;
    let written = text.get(..length)?;
    let meant = html_escape::decode_html_entities(written);
    (meant != written).then(|| (meant.replace('\u{a0}', " "), length))
}

/// A table's rows become lines of cells between tabs.
fn without_tags(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut cells, mut unseen) = (None::<usize>, false);
    while let Some(c) = text.chars().next() {
        let Some(tag) = tag(text) else {
            let (meant, length) = entity(text).unwrap_or((c.into(), c.len_utf8()));
            let shown = |c: char| if cells.is_some() && c.is_whitespace() { ' ' } else { c };
            plain.extend(meant.chars().filter(|_| !unseen).map(shown));
            text = &text[length..];
            continue;
        };
        text = &text[tag.text.len()..];
        match (tag.name.as_str(), &mut cells) {
            ("tr", _) => {
                cells = (!tag.closes).then_some(0);
                break_line(&mut plain, &mut text);
            }
            ("td" | "th", Some(cells)) if !tag.closes => {
                plain.extend((*cells > 0).then_some('\t'));
                *cells += 1;
            }
            // A forum may lay a whole post out in one cell.
            ("br" | "pre" | "table", _) | ("li" | "blockquote", Some(_)) => {
                cells = None;
                if tag.name == "br" && plain.ends_with('\n') {
                    plain.push('\n');
                }
                break_line(&mut plain, &mut text);
            }
            (name, None) if LINE_TAGS.contains(&name) => break_line(&mut plain, &mut text),
            (name, _) if UNSEEN_TAGS.contains(&name) => unseen = !tag.closes,
            ("a" | "url", _) => plain.extend(address(tag.text).map(|url| format!(" {url} "))),
            _ => {}
        }
    }
    plain
}

/// The source's own line break after a tag is the same break.
fn break_line(plain: &mut String, text: &mut &str) {
    if text.starts_with(['\n', '\r']) {
        *text = split_line(text).1;
    }
    if !plain.is_empty() && !plain.ends_with('\n') {
        plain.push('\n');
    }
}

/// Where a link leads, if it holds a game.
fn address(tag: &str) -> Option<String> {
    let tag = unwrap_links(&tag[..tag.len() - 1]);
    let values = tag.split(['"', '\'']);
    let url = values.into_iter().find(|value| holds_game(value))?;
    Some(url.trim_start_matches(['<', '[']).replace("&amp;", "&"))
}
