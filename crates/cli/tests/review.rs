//! `hive review`, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use hive_record::{NodeId, Record, Sign};

fn review(input: &str) -> (bool, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hive"))
        .args(["review", "--nodes", "4000", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

/// White's Ant could fill the last side of Black's Queen.
const WIN_IN_ONE: &str =
    "[Position \"v1;bQ@0,0;bG1@-1,0;bS1@-1,1;bB1@0,-1;wS1@1,-1;wG1@1,0;wQ@2,-1;wA1@2,-2\"]\n";

#[test]
fn a_fault_gets_a_sign_a_reason_and_a_better_line() {
    let (succeeded, pgn, _) = review(&format!("{WIN_IN_ONE}1. wA1 -bG1 {{Mine}}"));
    let record = Record::from_pgn(&pgn).unwrap();
    let played = record.main_line()[0];
    assert!(succeeded && pgn.contains("1. wA1 -bG1?\n"), "{pgn}");
    assert_eq!(record.sign(played), Some(Sign::Mistake));
    assert!(record.comment(played).starts_with("Mine\nMissed win. White had a win in 1."));
    let better = record.children(record.parent(played).unwrap())[1];
    assert!(record.position(better).outcome().is_some());
    assert!(record.tag("WhiteAccuracy").is_some() && record.tag("BlackAccuracy").is_none());
    assert_eq!(review(&pgn).1, pgn, "a second review adds nothing");
}

#[test]
fn a_finished_game_opens_with_its_story_and_the_loser_has_a_key_moment() {
    let (_, pgn, _) = review(&format!("[Result \"0-1\"]\n{WIN_IN_ONE}1. wA1 -bG1"));
    let record = Record::from_pgn(&pgn).unwrap();
    let story = record.comment(NodeId::ROOT);
    assert!(story.contains("White’s chances") && story.matches('.').count() == 2, "{pgn}");
    assert!(record.comment(record.main_line()[0]).ends_with("A key moment."));
    assert_eq!(review(&pgn).1, pgn, "a second review adds nothing");
}

#[test]
fn a_sign_of_the_user_and_a_sound_opening_are_left_alone() {
    assert!(review(&format!("{WIN_IN_ONE}1. wA1 -bG1!?")).1.contains("1. wA1 -bG1!?\n"));
    let (_, pgn, _) = review("Base+MLP;InProgress;White[2];wL;bL wL-");
    assert!(pgn.ends_with("\n1. wL\n2. bL wL-\n"), "{pgn}");
}

#[test]
fn a_bad_game_is_named_and_the_others_are_reviewed() {
    let (succeeded, pgn, error) =
        review("Base;InProgress;White[2];wS1;bG1 wQ-\nBase;InProgress;Black[1];wG1\n");
    assert!(!succeeded && error.contains("game 1") && pgn.contains("1. wG1"), "{error}");
}
