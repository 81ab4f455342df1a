//! A study's file is PGN with one game for each chapter. Every game names its study in tags, so
//! any part of the file is a study too.

use hive_record::{NodeId, Record};

/// The tags for a name, an ID and the time of the last change.
const STUDY_TAGS: [&str; 3] = ["Study", "StudyId", "StudyUpdated"];
const CHAPTER_TAGS: [&str; 3] = ["Chapter", "ChapterId", "ChapterUpdated"];
/// The names as lichess writes them.
const STUDY_NAME: &str = "StudyName";
const CHAPTER_NAME: &str = "ChapterName";
const OPENING: &str = "ChapterStart";
/// The year 3000. A later time is no date.
const LATEST: u64 = 32_503_680_000_000;

/// What a file says of a study, or of a chapter. Whatever it leaves out is empty or zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// A study's name, or a chapter's title.
    pub name: String,
    /// The same in every copy.
    pub id: String,
    /// When it was last changed, in milliseconds since 1970.
    pub updated: u64,
}

/// A record with its place in a study.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The study that it belongs to.
    pub study: Heading,
    /// The chapter's own.
    pub heading: Heading,
    /// It has none of the tags that the headings stand for.
    pub record: Record,
    /// The node at which it opens.
    pub opening: NodeId,
}

impl Chapter {
    /// Takes the headings out of any game's tags. Without a title of its own, it has its `Event`.
    pub fn from_record(mut record: Record) -> Chapter {
        let study = Heading::take(&mut record, STUDY_TAGS, STUDY_NAME);
        let mut heading = Heading::take(&mut record, CHAPTER_TAGS, CHAPTER_NAME);
        if heading.name.is_empty() {
            // PGN writes a question mark for an event that is not known.
            heading.name = record.tag("Event").filter(|&event| event != "?").unwrap_or("").into();
        }
        let place = take_tag(&mut record, OPENING);
        let opening = read_place(&record, &place).unwrap_or(NodeId::ROOT);
        Chapter { study, heading, record, opening }
    }

    /// The game that stands for it in the study's file.
    pub fn into_record(self) -> Record {
        let Chapter { study, heading, mut record, opening } = self;
        study.put(&mut record, STUDY_TAGS);
        heading.put(&mut record, CHAPTER_TAGS);
        record.set_tag(OPENING, &write_place(&record, opening));
        record
    }
}

/// Whether the first bytes of a file name a study.
pub fn starts_study(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    [STUDY_TAGS[0], STUDY_NAME].iter().any(|key| text.contains(&format!("[{key} \"")))
}

impl Heading {
    fn take(record: &mut Record, tags: [&str; 3], other_name: &str) -> Heading {
        let [name, id, updated] = tags.map(|key| take_tag(record, key));
        let other_name = take_tag(record, other_name);
        let name = if name.is_empty() { other_name } else { name };
        Heading {
            name,
            id,
            updated: updated.parse().ok().filter(|&time| time < LATEST).unwrap_or(0),
        }
    }

    fn put(&self, record: &mut Record, [name, id, updated]: [&str; 3]) {
        record.set_tag(name, &self.name);
        record.set_tag(id, &self.id);
        record.set_tag(updated, &self.updated.to_string());
    }
}

fn take_tag(record: &mut Record, key: &str) -> String {
    let value = record.tag(key).unwrap_or_default().into();
    record.set_tag(key, "");
    value
}

/// The node's ply, and then each fork at which its line takes a variation: `7 4:2` is move 7 of the
/// line that takes the second variation at move 4. The start is the empty text.
fn write_place(record: &Record, node: NodeId) -> String {
    let line = record.line(node);
    let mut place = if line.is_empty() { String::new() } else { line.len().to_string() };
    for (&parent, node) in [NodeId::ROOT].iter().chain(&line).zip(&line) {
        if let Some(choice @ 1..) = record.children(parent).iter().position(|child| child == node) {
            place += &format!(" {}:{choice}", record.ply(*node));
        }
    }
    place
}

/// Goes as far as the record has the moves.
fn read_place(record: &Record, place: &str) -> Option<NodeId> {
    let mut words = place.split_whitespace();
    let last: usize = words.next()?.parse().ok()?;
    let fork = |word: &str| {
        let (ply, choice) = word.split_once(':')?;
        Some((ply.parse().ok()?, choice.parse().ok()?))
    };
    let forks: std::collections::HashMap<usize, usize> = words.map(fork).collect::<Option<_>>()?;
    let next = |&node: &NodeId| {
        let choice = forks.get(&(record.ply(node) + 1)).copied().unwrap_or(0);
        record.children(node).get(choice).copied().filter(|_| record.ply(node) < last)
    };
    std::iter::successors(Some(NodeId::ROOT), next).last()
}

#[cfg(test)]
mod tests {
    use hive_record::Step;

    use super::*;

    const FORKED: &str = "1. wS1 2. bG1 wS1- (2. bA1 wS1-) (2. bB1 wS1- 3. wQ -wS1 (3. wA1 -wS1))";

    fn chapter(pgn: &str) -> Chapter {
        Chapter::from_record(Record::from_pgn(pgn).unwrap())
    }

    #[test]
    fn a_file_keeps_the_headings_and_every_opening_move() {
        let plain = chapter(FORKED);
        let moves = plain.record.walk().into_iter().filter_map(|step| match step {
            Step::Move(node) => Some(node),
            _ => None,
        });
        for opening in moves.chain([NodeId::ROOT]) {
            let study = Heading { name: "벌 \"A\" \\".into(), id: "s".into(), updated: 1 << 41 };
            let heading = Heading { name: "[One]".into(), id: "c".into(), updated: 7 };
            let written = Chapter { study, heading, opening, ..plain.clone() };
            let pgn = written.clone().into_record().to_pgn();
            assert!(starts_study(pgn.as_bytes()));
            let read = chapter(&pgn);
            assert_eq!((&read.study, &read.heading), (&written.study, &written.heading));
            assert_eq!(read.record.to_link(read.opening), plain.record.to_link(opening));
        }
    }

    #[test]
    fn a_title_comes_from_the_first_tag_that_has_one() {
        let title = |tags: &str| chapter(&format!("{tags}\n\n1. wS1")).heading.name;
        assert_eq!(title("[Event \"C\"]\n[ChapterName \"B\"]\n[Chapter \"A\"]"), "A");
        assert_eq!(title("[Event \"C\"]\n[ChapterName \"B\"]"), "B");
        assert_eq!(title("[Event \"C\"]"), "C");
        assert_eq!(title("[Event \"?\"]"), "");
    }

    #[test]
    fn a_start_that_is_not_there_opens_as_near_as_it_can() {
        for (place, ply) in [("99", 2), ("3 2:9", 1), ("-1", 0), ("2 x", 0)] {
            let read = chapter(&format!("[ChapterStart \"{place}\"]\n\n{FORKED}"));
            assert_eq!(read.record.ply(read.opening), ply, "{place}");
        }
    }
}
