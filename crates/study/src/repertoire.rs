//! The lines of a study as one player drills them.
//!
//! A line is a row of [`Key`]s, so it holds however the hive is turned, and two lines that reach
//! one position by different moves meet there.

use std::collections::{HashMap, HashSet};

use hive_explorer::Key;
use hive_record::{NodeId, Record, Sign};
use hive_rules::{Color, Expansions, Move};

/// A way through a chapter, and on through any line that it joins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 0, in the order in which they were added.
    pub chapter: usize,
    /// The start, and then the position after each move.
    pub keys: Vec<Key>,
}

impl Line {
    /// The same for as long as the line has the same moves. It is stored, so it must not change.
    pub fn id(&self) -> u64 {
        let step =
            |id: u64, &key| (id.rotate_left(5) ^ u64::from(key)).wrapping_mul(0x100_0000_01B3);
        self.keys.iter().fold(0, step)
    }
}

/// With other bugs in hand, one key is another position.
type Place = (Expansions, Key);

/// What one side is to know.
pub struct Repertoire {
    side: Color,
    /// Each chapter's bugs, and who moves first in it.
    starts: Vec<(Expansions, Color)>,
    /// From each start to each end, as the chapters have them.
    written: Vec<Line>,
    /// Where the moves from a position lead, the main line's first.
    onward: HashMap<Place, Vec<Key>>,
    /// The side's own moves that are marked `?` or `??`, in any chapter.
    bad: HashSet<(Place, Key)>,
    /// The moves from each position, as they lie on the chapters' own tables.
    played: HashSet<(Key, Move)>,
    comments: HashMap<Key, String>,
}

impl Repertoire {
    /// It has no chapters yet.
    pub fn new(side: Color) -> Repertoire {
        let (starts, written, onward, bad, played, comments) = Default::default();
        Repertoire { side, starts, written, onward, bad, played, comments }
    }

    /// Adds a chapter with all its variations.
    pub fn add(&mut self, record: &Record) {
        let (chapter, bugs) = (self.starts.len(), record.start().rules().expansions);
        self.starts.push((bugs, record.start().turn()));
        let (mut waiting, mut keys) = (vec![NodeId::ROOT], Vec::new());
        while let Some(node) = waiting.pop() {
            let (position, comment) = (record.position(node), record.comment(node));
            let key = Key::of(position);
            keys.truncate(record.ply(node));
            if let Some(&from) = keys.last() {
                let onward = self.onward.entry((bugs, from)).or_default();
                if !onward.contains(&key) {
                    onward.push(key);
                }
                self.played.extend(record.played(node).map(|played| (from, played)));
                let is_own = position.turn() != self.side;
                if is_own && matches!(record.sign(node), Some(Sign::Mistake | Sign::Blunder)) {
                    self.bad.insert(((bugs, from), key));
                }
            }
            keys.push(key);
            if !comment.is_empty() {
                self.comments.entry(key).or_insert_with(|| comment.into());
            }
            if record.children(node).is_empty() {
                self.written.push(Line { chapter, keys: keys.clone() });
            }
            waiting.extend(record.children(node).iter().rev());
        }
    }

    /// In the study's order. Each asks for a move, and none is the beginning of another.
    pub fn lines(&self) -> Vec<Line> {
        let lines: Vec<Line> = self.written.iter().filter_map(|line| self.to_drill(line)).collect();
        let bugs = |line: &Line| self.starts[line.chapter].0;
        // In this order, a line stands just before one that it begins.
        let mut sorted: Vec<usize> = (0..lines.len()).rev().collect();
        sorted.sort_by_key(|&at| {
            let Expansions { mosquito, ladybug, pillbug } = bugs(&lines[at]);
            (mosquito, ladybug, pillbug, &lines[at].keys)
        });
        let mut covered = vec![false; lines.len()];
        for pair in sorted.windows(2) {
            let (line, next) = (&lines[pair[0]], &lines[pair[1]]);
            covered[pair[0]] = bugs(line) == bugs(next) && next.keys.starts_with(&line.keys);
        }
        lines
            .into_iter()
            .zip(covered)
            .filter(|(_, covered)| !covered)
            .map(|(line, _)| line)
            .collect()
    }

    /// Whether a chapter has this very move there, and not only a mirror image of it.
    pub fn has_move(&self, from: Key, played: Move) -> bool {
        self.played.contains(&(from, played))
    }

    /// What the study says of a position.
    pub fn comment(&self, key: Key) -> &str {
        self.comments.get(&key).map_or("", String::as_str)
    }

    /// Stops a line before its first bad move, and goes on from there for as long as the study does.
    fn to_drill(&self, Line { chapter, keys }: &Line) -> Option<Line> {
        let (bugs, first) = self.starts[*chapter];
        let is_bad = |from: Key, to: Key| self.bad.contains(&((bugs, from), to));
        let good = keys.windows(2).take_while(|step| !is_bad(step[0], step[1])).count();
        let mut keys = keys[..=good].to_vec();
        let mut seen: HashSet<Key> = keys.iter().copied().collect();
        let mut from = keys[good];
        while let Some(&to) = (self.onward.get(&(bugs, from)).into_iter().flatten())
            .find(|&&to| !is_bad(from, to) && seen.insert(to))
        {
            keys.push(to);
            from = to;
        }
        let before_own_move = if first == self.side { 1 } else { 2 };
        (keys.len() > before_own_move).then_some(Line { chapter: *chapter, keys })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(side: Color, chapters: &[&str]) -> Vec<Line> {
        let mut repertoire = Repertoire::new(side);
        for pgn in chapters {
            repertoire.add(&Record::from_pgn(pgn).unwrap());
        }
        repertoire.lines()
    }

    fn plies(side: Color, chapters: &[&str]) -> Vec<usize> {
        lines(side, chapters).iter().map(|line| line.keys.len() - 1).collect()
    }

    const TRAP: &str = r"1. wG1 2. bS1 wG1- 3. wQ -wG1 (3. wB1 -wG1? 4. bQ bS1- 5. wQ \wG1)";

    #[test]
    fn an_own_bad_move_is_never_asked_for_and_the_other_sides_is_answered() {
        assert_eq!(plies(Color::White, &[TRAP]), [3]);
        assert_eq!(plies(Color::Black, &[TRAP]), [3, 5]);
        assert_eq!(plies(Color::White, &["1. wG1 2. bS1 wG1- 3. wB1 -wG1??"]), [2]);
        assert!(plies(Color::White, &["1. wG1?? 2. bS1 wG1-"]).is_empty());
        assert_eq!(plies(Color::White, &["1. wG1?! 2. bS1 wG1-"]), [2]);
    }

    #[test]
    fn a_move_is_bad_in_every_chapter_once_one_says_so() {
        assert_eq!(plies(Color::White, &["1. wG1 2. bS1 /wG1 3. wB1 wG1/", TRAP]), [3]);
    }

    #[test]
    fn a_line_goes_on_into_a_chapter_that_lies_turned() {
        let long = "1. wG1 2. bS1 wG1- 3. wQ -wG1 4. bQ bS1- 5. wA1 \\wG1 6. bA1 bQ-";
        let other_order = "1. wG1 2. bS1 -wG1 3. wA1 wG1\\ 4. bQ -bS1 5. wQ wG1-";
        assert_eq!(plies(Color::White, &[long, other_order]), [6, 6]);
        let with_more_bugs = format!("[GameType \"Base+L\"]\n{other_order}");
        assert_eq!(plies(Color::White, &[long, &with_more_bugs]), [6, 5]);
    }

    #[test]
    fn a_line_is_drilled_once_in_the_first_chapter_that_has_it() {
        let found = lines(Color::White, &["1. wG1", "1. wG1 2. bS1 wG1-", "1. wG1 2. bS1 -wG1"]);
        assert_eq!(found.iter().map(|line| line.chapter).collect::<Vec<_>>(), [0]);
        assert_eq!(found[0].id(), 6_584_814_810_156_275_265, "a stored schedule would be lost");
        assert!(plies(Color::Black, &["1. wG1"]).is_empty());
    }

    #[test]
    fn a_repetition_does_not_go_round_for_ever() {
        let shuffle =
            r"1. wS1 2. bS1 wS1- 3. wQ -wS1 4. bQ bS1- 5. wQ \wS1 6. bQ bS1/ 7. wQ -wS1 8. bQ bS1-";
        assert_eq!(plies(Color::White, &[shuffle]), [8]);
    }
}
