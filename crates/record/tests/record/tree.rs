use hive_record::{Ending, NodeId, Record, Step, Termination};
use hive_rules::{Cell, Color, Game, Move, Refusal, Rules};

use crate::{moves, record, sample};

fn branching() -> Record {
    record("1. wG1 2. bS1 wG1- (2. bA1 wG1- 3. wQ -wG1 (3. wA1 -wG1)) 3. wQ /wG1")
}

#[test]
fn a_move_is_checked_and_added_once() {
    let mut record = sample();
    let first = record.main_line()[0];
    assert_eq!(record.play(NodeId::ROOT, record.played(first).unwrap()), Ok(first));
    assert_eq!(record.play(first, Move::Pass), Err(Refusal::MustMove));
    assert_eq!(record, sample());
}

#[test]
fn promoting_makes_the_whole_line_main() {
    let mut record = branching();
    record.promote(record.node(5).unwrap());
    assert_eq!(moves(&record), "wG1;bA1 wG1-;wA1 -wG1");
}

#[test]
fn deleting_forgets_the_nodes_below_and_keeps_the_others() {
    let mut record = branching();
    record.delete(record.node(3).unwrap());
    let left: Vec<u32> = (0..9).filter_map(|number| record.node(number)).map(u32::from).collect();
    assert_eq!(left, [0, 1, 2, 6]);
    record.delete(NodeId::ROOT);
    assert_eq!((record.node(0), record.walk()), (Some(NodeId::ROOT), vec![]));
}

#[test]
fn a_walk_lists_alternatives_before_the_continuation() {
    let record = branching();
    let at = |number| Step::Move(record.node(number).unwrap());
    let (open, close) = (Step::Open, Step::Close);
    assert_eq!(record.walk(), [at(1), at(2), open, at(3), at(4), open, at(5), close, close, at(6)]);
}

#[test]
fn a_game_becomes_a_record_that_starts_on_the_origin() {
    let mut game = Game::new(Rules::CLASSIC);
    for (piece, q) in [("wG1", 5), ("bS1", 6)] {
        game.play(game.position().attempt(piece.parse().unwrap(), Cell::new(q, 3))).unwrap();
    }
    let record = Record::from(&game);
    assert_eq!(record, crate::record("wG1;bS1 wG1-"));
    assert_eq!(record.game(record.end(NodeId::ROOT)).moves()[1].to(), Some(Cell::new(1, 0)));
}

#[test]
fn an_ending_is_set_and_cleared() {
    let mut record = sample();
    let resigned = Some(Ending { winner: Some(Color::Black), how: Termination::Resignation });
    record.set_ending(resigned);
    assert_eq!(record.ending(), resigned);
    record.set_ending(None);
    assert_eq!(record.ending(), None);
}

#[test]
fn tags_that_files_could_not_hold_are_refused() {
    let mut record = sample();
    for key in ["", "two words", "Result", "gametype", "1st", "흑"] {
        assert!(!record.set_tag(key, "x"), "{key}");
    }
    assert!(record.set_tag("White", "x") && record.set_tag("White", ""));
    assert_eq!(record.tags().count(), 0);
}
