//! Results in words, such as `Black resigned`, `1-0 (time)` or `백 승`.

use hive_rules::Color;

use crate::text::is_any;
use crate::{Ending, Termination, fold_name, tags};

#[derive(Clone, Copy, PartialEq)]
enum Sense {
    Side(Color),
    Score(Option<Color>),
    Wins,
    Loses,
    /// It says how, and that the side named before it lost, unless a word has said otherwise.
    How(Termination),
    Filler,
}

#[rustfmt::skip]
const VOCABULARY: [(Sense, &[&str]); 11] = [
    (Sense::Side(Color::White), &["white", "white's", "백", "백이", "백의", "白"]),
    (Sense::Side(Color::Black), &["black", "black's", "흑", "흑이", "흑의", "黒"]),
    (Sense::Score(None), &["draw", "drawn", "drew", "tie", "tied", "1/2", "½", "무승부", "引き分け"]),
    (Sense::Wins, &["win", "wins", "won", "winner", "victory", "승", "승리", "기권승", "시간승", "勝ち"]),
    (Sense::Loses, &["lose", "loses", "lost", "loss", "forfeit", "forfeits", "패", "패배", "기권패", "시간패"]),
    (Sense::How(Termination::Resignation), &[
        "resign", "resigns", "resigned", "resignation", "concedes", "conceded", "기권", "기권승", "기권패", "投了",
    ]),
    (Sense::How(Termination::Time), &["time", "timeout", "timed", "flagged", "시간", "시간승", "시간패"]),
    (Sense::How(Termination::Agreement), &["agreed", "agreement", "합의"]),
    (Sense::How(Termination::Repetition), &["repetition", "threefold", "반복"]),
    (Sense::How(Termination::Surround), &["surround", "surrounded", "포위"]),
    (Sense::Filler, &[
        "a", "and", "by", "for", "game", "has", "is", "it", "mutual", "of", "on", "out", "queen",
        "ran", "result", "the", "was", "초과",
    ]),
];

/// What a result says, if it says who won or that nobody did. Words that it does not know are
/// passed over.
pub(super) fn read(text: &str, names: [&str; 2]) -> Option<Ending> {
    match senses(text, names) {
        (senses, true) if matches!(senses[..], [Sense::Side(_)]) => {
            ending(&[senses[0], Sense::Wins])
        }
        (senses, _) => ending(&senses),
    }
}

/// One ending from what was said after the moves and what the two tags say, and whether it leaves
/// out nothing of the `Result` tag.
pub(super) fn settle(
    said: Option<Ending>,
    result: &str,
    termination: &str,
    names: [&str; 2],
) -> (Option<Ending>, bool) {
    let stated = read(result, names);
    let ending = said.map(|said| merged(said, stated)).or(stated).or(read(termination, names));
    let is_whole = match stated {
        Some(stated) => ending.is_some_and(|ending| ending.winner == stated.winner),
        None => result.is_empty() || tags::result(result).is_some(),
    };
    (ending, is_whole)
}

/// An ending, with its reason from another account of it if it has none.
pub(super) fn merged(ending: Ending, other: Option<Ending>) -> Ending {
    let adds_reason =
        |other: &Ending| other.winner == ending.winner && ending.how == Termination::Unknown;
    other.filter(adds_reason).unwrap_or(ending)
}

pub(super) fn read_how(text: &str) -> Option<Termination> {
    how(&senses(text, [""; 2]).0)
}

/// A line after the moves that plainly is the result.
pub(super) struct Stated {
    /// None for a resignation by whoever is to move.
    pub ending: Option<Ending>,
    pub has_other_words: bool,
}

pub(super) fn read_line(line: &str, names: [&str; 2]) -> Option<Stated> {
    let (senses, all_known) = senses(line, names);
    let is_doubtful =
        line.contains('?') || line.split(' ').any(|word| is_any(word, &["if", "unless", "would"]));
    let first_words = self::senses(&line.split(' ').take(2).collect::<Vec<_>>().join(" "), names);
    let opens_plainly = first_words.1
        && matches!(
            first_words.0[..],
            [Sense::Side(_), Sense::Wins | Sense::How(Termination::Resignation)]
        );
    let ending = ending(&senses);
    let is_result = ending.is_some() || senses == [Sense::How(Termination::Resignation)];
    (is_result && !is_doubtful && (all_known || opens_plainly))
        .then_some(Stated { ending, has_other_words: !all_known })
}

/// Also whether every word had a sense.
fn senses(text: &str, names: [&str; 2]) -> (Vec<Sense>, bool) {
    // A line has lost its commas by now, and a name may have one.
    let plain = |text: &str| fold_name(&text.replace(',', " "));
    let (mut text, names) = (plain(text), names.map(plain));
    // The longer name first, since it may hold the other.
    let mut named = [(names[0].as_str(), " white "), (&names[1], " black ")];
    named.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    for (name, side) in
        named.into_iter().filter(|(name, _)| !name.is_empty() && tags::color(name).is_none())
    {
        let is_whole = |&(at, _): &(usize, &str)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + name.len()..].starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        if let Some((at, _)) = text.match_indices(name).find(is_whole) {
            text.replace_range(at..at + name.len(), side);
        }
    }
    let text = text
        .replace(" - ", "-")
        .replace("0.5-0.5", "draw")
        .replace("백승", "백 승")
        .replace("흑승", "흑 승");
    let (mut senses, mut all_known) = (Vec::new(), true);
    for word in text.split(|c: char| c.is_whitespace() || "()[],.!;".contains(c)) {
        let (word, before) = (word.trim_matches([':', '-', '–', '—']), senses.len());
        senses.extend(tags::result(word).flatten().map(Sense::Score));
        senses.extend(
            VOCABULARY.iter().filter(|(_, words)| is_any(word, words)).map(|(sense, _)| sense),
        );
        all_known &= word.is_empty() || senses.len() > before;
    }
    senses.retain(|&sense| sense != Sense::Filler);
    (senses, all_known)
}

fn how(senses: &[Sense]) -> Option<Termination> {
    senses.iter().find_map(|sense| if let Sense::How(how) = sense { Some(*how) } else { None })
}

fn ending(senses: &[Sense]) -> Option<Ending> {
    let how = how(senses).unwrap_or(Termination::Unknown);
    let side = senses
        .iter()
        .find_map(|sense| if let Sense::Side(side) = sense { Some(*side) } else { None });
    let score = senses
        .iter()
        .find_map(|sense| if let Sense::Score(winner) = sense { Some(*winner) } else { None });
    let verdict = senses.iter().find_map(|sense| match sense {
        Sense::Wins => side,
        Sense::Loses
        | Sense::How(Termination::Resignation | Termination::Time | Termination::Surround) => {
            side.map(|side| !side)
        }
        _ => None,
    });
    let is_draw =
        matches!(how, Termination::Agreement | Termination::Repetition) && senses.len() > 1;
    let winner = score.or(verdict.map(Some)).or(is_draw.then_some(None))?;
    Some(Ending { winner, how })
}
