//! The container: trees, nodes and properties.

use std::borrow::Cow;

/// Boardspace's `P-1`.
const LONGEST_NAME: usize = 3;

pub(super) enum Token<'a> {
    Open,
    Close,
    /// A name, and a value that still has its backslashes.
    Property(&'a str, &'a str),
}

/// Skips what lies between tokens, `;` included: each action is one property.
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// A value without a name belongs to the property before it.
    name: &'a str,
    /// Whether it skipped more than that, as it does after a `]` that was not escaped.
    pub has_stray_text: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, name: "", has_stray_text: false }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = std::mem::take(&mut self.rest);
        let bytes = text.as_bytes();
        let at = bytes.iter().position(|byte| matches!(byte, b'(' | b')' | b'['))?;
        let is_stray = |skipped: &[u8]| skipped.iter().any(|&byte| byte != b';' && byte > b' ');
        if bytes[at] != b'[' {
            self.has_stray_text |= is_stray(&bytes[..at]);
            self.rest = &text[at + 1..];
            return Some(if bytes[at] == b'(' { Token::Open } else { Token::Close });
        }
        let before = text[..at].trim_ascii_end();
        let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
        let length = before.bytes().rev().take_while(in_name).count();
        self.has_stray_text |= is_stray(&bytes[..before.len() - length]) || length > LONGEST_NAME;
        if length > 0 {
            self.name = &before[before.len() - length..];
        }
        let mut end = at + 1;
        while *bytes.get(end)? != b']' {
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        self.rest = &text[end + 1..];
        Some(Token::Property(self.name, &text[at + 1..end]))
    }
}

/// A value without the backslashes that escape its characters.
pub(super) fn unquote(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut plain, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    plain.into()
}

/// Undone by [`unquote`].
pub(super) fn quote(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}
