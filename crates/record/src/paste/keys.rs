//! The tags that people write as labels or as the headings of columns.

use crate::text::is_any;

/// The tags that a label can stand for.
pub(super) const KEYS: [&str; 14] = [
    "White",
    "Black",
    "Result",
    "Termination",
    "Date",
    "Event",
    "Site",
    "Round",
    "GameType",
    "Notation",
    "Annotator",
    "WhiteElo",
    "BlackElo",
    "TimeControl",
];
#[rustfmt::skip]
const SYNONYMS: [(&str, &str); 25] = [
    ("white player", "White"), ("백", "White"), ("白", "White"),
    ("black player", "Black"), ("흑", "Black"), ("黒", "Black"),
    ("outcome", "Result"), ("winner", "Result"), ("결과", "Result"), ("승자", "Result"), ("結果", "Result"),
    ("날짜", "Date"), ("일시", "Date"), ("日付", "Date"),
    ("tournament", "Event"), ("대회", "Event"), ("장소", "Site"),
    ("white rating", "WhiteElo"), ("white elo", "WhiteElo"), ("time control", "TimeControl"),
    ("black rating", "BlackElo"), ("black elo", "BlackElo"),
    ("game type", "GameType"), ("variant", "GameType"), ("type", "GameType"),
];

/// The tag that a label stands for.
pub(super) fn key(label: &str) -> Option<&'static str> {
    let synonym = SYNONYMS.iter().find(|(synonym, _)| is_any(label, &[synonym]));
    KEYS.into_iter().find(|key| is_any(label, &[key])).or(synonym.map(|(_, key)| *key))
}
