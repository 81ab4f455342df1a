use fastrand::Rng;
use hive_notation::{Notation, Reflect};
use hive_record::{Games, Record, Step};

use crate::{decode, random};

/// As a file is read: from bytes, with nothing said about its format.
fn reopened(text: &str) -> Record {
    crate::record(&decode(text.as_bytes()).unwrap())
}

#[test]
fn pgn_holds_everything() {
    for seed in 0..400 {
        let record = random::record(&mut Rng::with_seed(seed), true);
        let pgn = record.to_pgn();
        assert!(Record::from_pgn(&pgn).as_ref() == Ok(&record), "seed {seed}:\n{pgn}");
        assert!(reopened(&pgn.replace('\n', "\r\n")) == record, "seed {seed}:\n{pgn}");
    }
}

#[test]
fn sgf_holds_everything_but_an_edited_start() {
    for seed in 0..400 {
        let record = random::record(&mut Rng::with_seed(seed), false);
        let sgf = record.to_sgf().unwrap();
        assert!(reopened(&sgf) == record, "seed {seed}:\n{sgf}");
    }
}

#[test]
fn games_joined_in_one_file_stay_apart() {
    let records: Vec<Record> =
        (0..80).map(|seed| random::record(&mut Rng::with_seed(seed), false)).collect();
    let writers: [fn(&Record) -> String; 2] = [Record::to_pgn, |record| record.to_sgf().unwrap()];
    for pick in [|_| 0, |_| 1, |index: usize| index / 2 % 2] {
        let file: String = records
            .iter()
            .zip(0..)
            .map(|(record, index)| writers[pick(index)](record) + "\n")
            .collect();
        let read: Vec<Record> =
            Games::in_any_format(file, None).map(|game| game.complete().unwrap()).collect();
        assert!(read == records);
    }
}

/// A notation may turn the game, so the test is that a second trip changes nothing.
#[test]
fn every_notation_keeps_the_main_line_and_its_comments() {
    for notation in Notation::all().filter(|notation| !notation.is_whole_record()) {
        for (seed, reflect) in (0..12)
            .zip([Reflect::None, Reflect::Row1, Reflect::StandardPosition].into_iter().cycle())
        {
            let record = random::record(&mut Rng::with_seed(seed), true);
            let text = record.to_notation(notation, reflect).unwrap().text;
            let read = reopened(&text);
            let outline = |record: &Record| -> Vec<_> {
                let line = record.main_line().into_iter();
                line.map(|node| record.played(node).unwrap().piece()).collect()
            };
            assert_eq!(outline(&read), outline(&record), "{text}");
            // Variations that are turned copies of each other fall together.
            let moves = |record: &Record| {
                record.walk().iter().filter(|step| matches!(step, Step::Move(_))).count()
            };
            if moves(&read) == moves(&record) {
                assert_eq!(read.to_notation(notation, reflect).unwrap().text, text);
            }
            if reflect == Reflect::None && !notation.is_rotation_free() {
                assert!(read == record, "{text}");
            }
        }
    }
}

/// Each variation's first node has a ring where the variation ends, which must stay there.
#[test]
fn marks_turn_and_mirror_with_their_variation() {
    let record = crate::record(
        "1. wS1 2. bS1 wS1- ( 2. bA1 /wS1 {[%marks G1,0]} 3. wQ wS1- ) \
         3. wQ \\wS1 ( 3. wA1 /wS1 {[%marks G-1,1]} ) ( 3. wG1 -wS1 {[%marks G1,1]} 4. bQ bS1\\ )",
    );
    for notation in Notation::all().filter(|notation| !notation.is_whole_record()) {
        let read = reopened(&record.to_notation(notation, Reflect::None).unwrap().text);
        let nodes = (0..).map_while(|number| read.node(number));
        let marked: Vec<_> = nodes.filter(|&node| !read.marks(node).is_empty()).collect();
        assert_eq!(marked.len(), 3, "{notation}");
        for node in marked {
            let last = read.played(read.end(node)).unwrap();
            assert_eq!(Some(read.marks(node)[0].from), last.to(), "{notation}");
        }
    }
}
