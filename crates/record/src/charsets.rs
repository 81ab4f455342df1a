//! Text in the encodings that came before Unicode.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// More text than this would only slow the guess down.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text, and whether its encoding was a guess. It goes line by line, because files joined
/// together may differ in their encodings. This is for the page's bindings, and may change.
#[doc(hidden)]
pub fn decode_legacy(bytes: &[u8]) -> (String, bool) {
    let (bytes, mut is_guess) = (bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes), false);
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let guess = guess(lines().filter(|line| str::from_utf8(line).is_err()));
    let (mut text, mut declared) =
        (String::with_capacity(bytes.len()), lines().find_map(declared_in));
    for line in lines() {
        declared = declared_in(line).or(declared);
        let encoding = declared.filter(|&declared| declared != UTF_8).unwrap_or(guess);
        // A short Korean or Japanese word can pass for accented letters in UTF-8.
        let is_sure = |line: &&str| {
            encoding.is_single_byte() || line.is_ascii() || line.contains(|c| c >= '\u{800}')
        };
        match str::from_utf8(line).ok().filter(is_sure) {
            Some(line) => text.push_str(line),
            None => {
                let (line, is_malformed) = encoding.decode_without_bom_handling(line);
                is_guess |= is_malformed || declared != Some(encoding);
                text.push_str(&line);
            }
        }
    }
    (text, is_guess)
}

fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// The encoding that a `CA` property on this line names.
fn declared_in(line: &[u8]) -> Option<&'static Encoding> {
    let value = &line[line.windows(3).position(|found| found == b"CA[")? + 3..];
    let label = value.split(|&byte| byte == b']').next()?.to_ascii_lowercase();
    // The web does not know the names that Windows and Java give these.
    let label = match &label[..] {
        b"cp949" | b"ms949" | b"uhc" => b"euc-kr",
        b"cp932" => &b"shift_jis"[..],
        other => other,
    };
    Encoding::for_label_no_replacement(label).filter(|encoding| encoding.is_ascii_compatible())
}
