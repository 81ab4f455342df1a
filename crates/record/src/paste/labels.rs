//! Lines such as `White: Ann`, which say what tags say.

use hive_notation::{Notation, uhp};

use super::draft::Draft;
use super::keys::key;
use super::shapes::{Shape, has_color, shape};
use crate::text::is_any;

const MAIL_KEYS: [&str; 7] = ["from", "to", "subject", "sent", "cc", "보낸사람", "제목"];
/// A longer line is prose.
const LONGEST: usize = 200;
const EMPHASIS: [char; 7] = ['*', '_', '`', '"', ' ', '\u{a0}', '\t'];

/// Returns false, having done nothing, for any other line.
pub(super) fn read(line: &str, draft: &mut Draft) -> bool {
    let line = line
        .trim_start_matches(['-', '•', '#', '|', '*', ' '])
        .trim_end_matches(['|', ',', ';', ' ', '\t']);
    draft.in_mail_header &= !line.is_empty();
    if line.len() > LONGEST {
        return false;
    }
    if line.starts_with("Base") && uhp::read_game_type(line).is_some() {
        draft.set_label("GameType", line);
        return true;
    }
    let Some((label, value)) = line.split_once([':', '：', '\t', ',', '=', '|']) else {
        return false;
    };
    let label = label.trim_matches(EMPHASIS);
    draft.in_mail_header |= is_any(label, &MAIL_KEYS);
    let Some(first) = key(label).filter(|&key| key != "Date" || !draft.in_mail_header) else {
        return false;
    };
    // After a comma, a sentence is likelier than a name.
    let is_prose = line[..line.len() - value.len()].ends_with(',') && value.starts_with(' ');
    let pairs = pairs(first, value);
    let is_label = !is_prose && pairs.iter().all(|(key, value)| fits(key, value));
    if is_label {
        for (key, value) in pairs {
            let said =
                if is_any(label, &["winner", "승자"]) { &format!("{value} won") } else { value };
            draft.set_label(key, said);
        }
    }
    is_label
}

/// One line may hold several, as in `White: Ann, Black: Bob`.
fn pairs<'a>(mut current: &'static str, mut text: &'a str) -> Vec<(&'static str, &'a str)> {
    let trimmed =
        |value: &'a str| value.trim_matches(|c| EMPHASIS.contains(&c) || ",;|/".contains(c));
    let mut pairs = Vec::new();
    loop {
        let next = text.match_indices([':', '：']).find_map(|(at, colon)| {
            let (value, label) = text[..at].trim_end_matches(EMPHASIS).rsplit_once(EMPHASIS)?;
            Some((value, key(label)?, &text[at + colon.len()..]))
        });
        let Some((value, key, rest)) = next else {
            pairs.push((current, trimmed(text)));
            return pairs;
        };
        pairs.push((current, trimmed(value)));
        (current, text) = (key, rest);
    }
}

fn fits(key: &str, value: &str) -> bool {
    let mut words = value.split([' ', '\t', ',']);
    match key {
        "GameType" => uhp::read_game_type(value).is_some(),
        "Notation" => Notation::all().any(|known| is_any(value, &[known.id(), known.name()])),
        "White" | "Black" => {
            let is_move = |word| shape(word, false) == Shape::Piece && has_color(word);
            self::key(value).is_none() && value != "pass" && !words.any(is_move)
        }
        _ => !value.is_empty(),
    }
}
