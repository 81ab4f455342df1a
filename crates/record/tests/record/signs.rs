//! Signs after moves, as people type them.

use hive_record::{Games, NodeId, Note, Record, Sign};

fn read(text: &str) -> Record {
    Games::in_any_format(text, None).next().unwrap().complete().unwrap()
}

fn signs(record: &Record) -> Vec<&'static str> {
    record.main_line().into_iter().map(|node| record.sign(node).map_or("", Sign::symbol)).collect()
}

#[test]
fn a_sign_may_end_a_move_or_follow_it() {
    for text in [
        "1. wS1! 2. bG1 wS1-?! 3. wQ -wS1 4. bQ bG1-??",
        "1. wS1 !\n2. bG1 wS1- ?!\n3. wQ -wS1\n4. bQ bG1- ??\n",
        "1. wS1 $1 2. bG1 wS1- $6 3. wQ -wS1 $14 4. bQ bG1- $4",
        "What do you think?\n> 1. wS1!\n> 2. bG1 wS1-?!\n> 3. wQ -wS1\n> 4. bQ bG1-??\nThanks!",
    ] {
        assert_eq!(signs(&read(text)), ["!", "?!", "", "??"], "{text}");
    }
}

#[test]
fn a_game_string_says_that_it_leaves_signs_out() {
    let export = read("1. wS1!? 2. bG1 wS1-").to_game_string().unwrap();
    assert_eq!(export.text, "Base;InProgress;White[2];wS1;bG1 wS1-");
    assert_eq!(export.notes, [Note::CommentsLeftOut]);
}

#[test]
fn signs_only_add_to_the_end_of_a_link() {
    let [plain, signed] = ["", "!!"].map(|sign| {
        read(&format!("1. wS1{sign} 2. bG1 wS1- 3. wQ -wS1 4. bQ bG1-")).to_link(NodeId::ROOT)
    });
    // The version and the length come first. The last letter is padded, and a checksum follows.
    assert_eq!(plain[..1], signed[..1]);
    assert!(signed[2..].starts_with(&plain[2..plain.len() - 7]) && signed.len() > plain.len());
}
