use hive_record::{Limit, NodeId, Record, RecordError, limits};
use hive_rules::Refusal;

use crate::{decode, error, read_all, read_one, record};

/// A game of at least this many plies, in which the Queens shuffle.
fn long_game(plies: usize) -> String {
    let shuffle = "wQ \\wS1;bQ bS1\\;wQ -wS1;bQ bS1-;";
    format!("Base;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;{}", shuffle.repeat(plies.div_ceil(4) - 1))
}

#[test]
fn the_longest_game_survives_every_format() {
    let game = record(&long_game(limits::PLIES));
    assert!(Record::from_pgn(&game.to_pgn()).unwrap() == game);
    assert!(record(&game.to_sgf().unwrap()) == game);
    assert!(Record::from_link(&game.to_link(game.main_line()[0])).unwrap().0 == game);
    assert_eq!(error(&long_game(limits::PLIES + 1)), Limit::Plies.into());
}

#[test]
fn a_full_record_takes_no_move_until_one_is_deleted() {
    let mut game = read_one(&long_game(limits::PLIES + 1)).record;
    let end = game.end(NodeId::ROOT);
    assert!(game.is_cut_short() && game.ply(end) == limits::PLIES);
    assert!(Record::from_link(&game.to_link(end)).unwrap().0 == game);
    let other = *game.start().legal_moves().last().unwrap();
    assert_eq!(game.play(NodeId::ROOT, other), Err(Refusal::TooLong { most: limits::PLIES }));
    game.delete(end);
    assert!(game.play(NodeId::ROOT, other).is_ok() && !game.has_room());
}

#[test]
fn the_deepest_variations_survive_every_format() {
    let mut game = record(&long_game(limits::PLIES / 2));
    for node in game.main_line() {
        let parent = game.parent(node).unwrap();
        let mut others = game.position(parent).legal_moves().into_iter();
        let other = others.find(|&other| Some(other) != game.played(node)).unwrap();
        game.play(parent, other).unwrap();
    }
    // Each move of the line becomes a variation of its alternative.
    let mut nested = Record::new(game.start().clone());
    game.main_line().into_iter().fold(NodeId::ROOT, |copy, node| {
        let siblings = game.children(game.parent(node).unwrap()).iter().rev();
        siblings.map(|&each| nested.play(copy, game.played(each).unwrap()).unwrap()).last().unwrap()
    });
    assert!(!nested.has_room() && nested.main_line().len() == 1);
    for game in [game, nested] {
        assert!(Record::from_pgn(&game.to_pgn()).unwrap() == game);
        assert!(record(&game.to_sgf().unwrap()) == game);
        assert!(Record::from_link(&game.to_link(NodeId::ROOT)).unwrap().0 == game);
    }
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("1. wS1 {}{}", "( 1. wS1 ".repeat(depth), ")".repeat(depth));
    assert_eq!(record(&nested(limits::NESTING)).main_line().len(), 1);
    assert_eq!(error(&nested(limits::NESTING + 1)), Limit::Nesting.into());
    assert_eq!(error(&"(;".repeat(500_000)), Limit::Nesting.into());
}

#[test]
fn a_heap_of_brackets_is_one_error() {
    for before in ["", "1. wS1 ", "(;GM[27]"] {
        for bracket in ["(", "[", "{", "[{\"a\":", "[a \"", "( ", ")"] {
            let games = read_all(&format!("{before}{}", bracket.repeat(100_000)));
            assert!(games.len() <= 2, "{before}{bracket}");
            assert!(
                games.iter().any(|game| game.error.is_some()) || bracket == ")",
                "{before}{bracket}"
            );
        }
    }
}

/// Looking ahead to the end of the run at each step would take minutes.
#[test]
fn a_long_run_of_one_character_is_read_once() {
    for character in ["1", ".", "-", "$", "'"] {
        assert!(read_all(&format!("wS1 x{}1", character.repeat(1_000_000)))[0].error.is_some());
    }
}

#[test]
fn tags_are_limited() {
    let tags = |count| (0..count).map(|n| format!("[Tag{n} \"x\"]\n")).collect::<String>() + "wS1";
    assert_eq!(record(&tags(limits::TAGS)).tags().count(), limits::TAGS);
    assert_eq!(error(&tags(limits::TAGS + 1)), Limit::Tags.into());
}

#[test]
fn what_is_no_record_is_refused() {
    assert_eq!(error(" \r\n"), RecordError::Empty);
    assert_eq!(error("Dear diary,\nnothing happened."), RecordError::NoGame);
    assert_eq!(decode(&vec![b' '; limits::FILE_BYTES + 1]), Err(Limit::FileBytes.into()));
    let noise: Vec<u8> = (0..=255).cycle().take(5000).collect();
    for binary in [&noise, &[0; 100][..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        assert_eq!(decode(binary), Err(RecordError::Binary));
    }
}

/// Looking ahead to the end of the text or of the line at each step would take minutes.
#[test]
fn a_long_run_of_one_wrapping_is_unwrapped_once() {
    for unit in [
        "a {",
        "<a ",
        "> ",
        "a,\"b\n",
        "no|no\n",
        "x?uhp=Base ",
        "a (; ",
        "Bo has accepted\n",
        "#/?g=1zzzzz0 ",
        "(a ",
    ] {
        let text = format!("Hi\n1. wS1\n{}", unit.repeat(200_000 / unit.len()));
        assert_eq!(read_all(&text)[0].record.main_line().len(), 1, "{unit}");
    }
}
