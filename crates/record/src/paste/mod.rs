//! Games as they arrive in posts, mails and spreadsheets.
//!
//! [`parts`] takes the wrapping off in steps, and what is left is plain text for the strict reader.
//! No step knows the rules or a notation. A word that may be a mistyped move is passed on, so that
//! the strict reader refuses it, and whatever is dropped leaves a note.

mod asides;
mod draft;
mod keys;
mod labels;
mod line;
mod link;
mod log;
mod markup;
mod results;
mod runs;
mod shapes;
mod starts;
mod table;
mod word;
mod words;
mod wrapped;

use draft::Draft;
pub(crate) use draft::{Content, Part};
use runs::Expect;
pub(crate) use starts::begins_record;

use crate::unwrap_links;

/// The games in a text, in linear time.
pub(crate) fn parts(text: &str) -> Vec<Part> {
    let without_markup = markup::stripped(text);
    let with_whole_links = unwrap_links(&without_markup);
    let with_whole_lines = wrapped::mended(&with_whole_links);
    collect(&with_whole_lines).finish()
}

/// Each stretch of the text is a table, a log or a single line. The draft that they add to decides
/// where one game ends and the next begins.
fn collect(mut text: &str) -> Draft {
    let mut draft = Draft::default();
    while !text.is_empty() {
        text = table::read(text, &mut draft)
            .or_else(|| log::read(text, &mut draft))
            .unwrap_or_else(|| line::read(text, Expect::Anything, &mut draft));
    }
    draft
}
