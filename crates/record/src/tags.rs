//! Tags, and the parts of a record that files store as tags.

/// Keys whose values a [`Record`](crate::Record) holds by other means.
const RESERVED: [&str; 9] = [
    "GameType",
    "Result",
    "Termination",
    "QueenOpening",
    "Repetition",
    "Position",
    "Notation",
    "Numbering",
    "ExpansionPieces",
];

/// Whether a record may hold a tag with this key.
pub(crate) fn is_free(key: &str) -> bool {
    key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(key))
}
