//! Comparing players' names.

use unicode_normalization::UnicodeNormalization;

/// Letters that Unicode does not take for a plain letter with an accent.
#[rustfmt::skip]
const PLAIN: [(char, &str); 8] = [
    ('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('đ', "d"), ('ł', "l"), ('ı', "i"), ('’', "'"),
];

/// A name as it is compared and searched for: in lower case, without accents, with single spaces,
/// and the same however its letters were composed.
pub fn fold_name(name: &str) -> String {
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    let letters = name.nfkd().flat_map(char::to_lowercase).filter(|c| !is_accent(c));
    let mut folded: String = letters.nfc().collect();
    if !folded.is_ascii() {
        folded = PLAIN.iter().fold(folded, |name, &(letter, plain)| name.replace(letter, plain));
    }
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}
