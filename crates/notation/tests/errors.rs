//! What readers say about a bad move.

mod common;

use common::*;
use hive_notation::{CardError, Notation, ReadError, Shape, read_card, uhp, write_card};
use hive_rules::{Bug, Cell, Color, Expansions, Move, Refusal};

fn error(id: &str, ply: usize, text: &str) -> ReadError {
    let mut reader = reader_before(id, ply);
    let before = reader.position().clone();
    let error = reader.read(text).unwrap_err();
    assert_eq!(reader.position(), &before);
    error
}

#[test]
fn every_system_names_the_rule_and_the_attempt() {
    let spellings = [
        ("standard standard-position uhp", "wQ wP/"),
        ("compass", "wQ NE of wP"),
        ("left-right", "wQ upper right of wP"),
        ("arrows", "wQ wP↗"),
        ("point-of-contact", r"wQ1*\wP1"),
        ("clockwise", "wQ+wP:1"),
        ("west-clockwise", "QP-1"),
        ("boom", "QP1"),
        ("direction-based", "Q+Ps"),
        ("conga", r"wQ+wP\\bL"),
        ("clockwise-conga", "+QPl5"),
        ("vector", "Q l>P"),
        ("welsh-flat", "wQ @m12"),
        ("welsh-pointy", "wQ @n12"),
        ("stepanzo", "wQ @p11"),
        ("randall", "wQ @a2"),
        ("lima", "wQ @b6"),
        ("entomologist", "wQ @+1-1"),
        ("dudders", "wQ @B0"),
        ("algebraic-long algebraic-short algebraic-compressed shoe", "wQn-1"),
    ];
    let wanted = Move::Place { piece: "wQ".parse().unwrap(), to: Cell::new(1, -1) };
    for id in Notation::all().map(Notation::id) {
        let (_, text) = spellings.iter().find(|(ids, _)| ids.split(' ').any(|i| i == id)).unwrap();
        let ReadError::Illegal { refusal, attempt } = error(id, 3, text) else { panic!("{id}") };
        assert_eq!(refusal, Refusal::TouchesEnemy { enemies: vec![Cell::new(1, 0)] }, "{id}");
        assert_eq!(attempt.map(Into::into), Some(wanted), "{id}");
    }
}

#[test]
fn plain_causes_are_worded() {
    for (id, ply, text, wanted) in [
        ("standard", 3, "wQ bA2-", "Black's Ant 2 is not on the table"),
        ("standard", 3, "wQ", "the move does not say where the tile goes"),
        ("standard", 3, "wQ -wP-", "not a move in this notation"),
        ("standard", 3, "wA4 -wP", "not a move in this notation"),
        ("standard", 3, "pass", "a player may pass only when no move is possible"),
        ("clockwise", 5, "wQ+wP:5", "that Queen is not in hand"),
        ("algebraic-long", 9, "wA k0 p-2", "no such Ant stands where the move starts"),
        ("algebraic-long", 3, "wQ a9", "One Hive: that cell does not touch the hive"),
        ("algebraic-long", 1, "wQ a9", "no legal move fits"),
        ("algebraic-short", 9, "wA l p-2", "ambiguous: it could be wA1 bQ/ or wA2 bQ/"),
        ("clockwise-conga", 10, "q", "One Hive: lifting that tile would split the hive"),
        ("conga", 5, "wA+bQ", "no legal move fits"),
        ("direction-based", 12, "Gs", "a Grasshopper must jump over at least one tile"),
    ] {
        assert_eq!(error(id, ply, text).to_string(), wanted, "{id}: {text}");
    }
}

#[test]
fn the_protocol_reader_is_strict() {
    let read = |ply, text| uhp::read_move(reader_before("standard", ply).position(), text);
    let refusal = |ply, text| match read(ply, text) {
        Err(ReadError::Illegal { refusal, .. }) => refusal,
        other => panic!("{text}: {other:?}"),
    };
    for (ply, text) in [(1, "WP"), (10, r"bg1  BL\"), (13, "wQ wQ-"), (8, "bB1 bL")] {
        assert_eq!(read(ply, text), Ok(game_moves()[ply - 1]));
    }
    assert_eq!(refusal(8, "bB1 wP-"), Refusal::Occupied { cell: Cell::new(1, 0) });
    assert_eq!(refusal(5, "wA2 -wP"), Refusal::OutOfOrder { next: "wA1".parse().unwrap() });
    assert!(matches!(refusal(1, "bL"), Refusal::NotYourTile { .. }));
    assert_eq!(refusal(5, "pass"), Refusal::MustMove);
    assert_eq!(read(5, "wA -wP"), Err(ReadError::Unreadable));
    assert_eq!(read(2, "bL"), Err(ReadError::NoDestination));
    let absent = ReadError::NotOnTable { color: Some(Color::Black), bug: Bug::Queen, number: None };
    assert_eq!(read(3, "wQ bQ-"), Err(absent));
}

#[test]
fn game_types_go_both_ways() {
    for expansions in Expansions::combinations() {
        assert_eq!(uhp::read_game_type(&uhp::write_game_type(expansions)), Some(expansions));
    }
    assert_eq!(uhp::write_game_type(Expansions::ALL), "Base+MLP");
    for bad in ["", "Base+", "BaseM", "Base+MM", "Base+Q", "Base+MX", "Base "] {
        assert_eq!(uhp::read_game_type(&format!("{bad}+")), None);
        assert_eq!(uhp::read_game_type(bad).is_some(), bad == "Base ", "{bad}");
    }
}

#[test]
fn a_card_needs_both_queens_and_the_right_letter() {
    let start = empty(Expansions::ALL);
    assert_eq!(write_card(&start, &game_moves()[..3]), Err(CardError::QueensNotDown));
    assert_eq!(write_card(&start, &game_moves()).unwrap(), "C: wPm0 bLn0 wQm-1 bQo-1");
    let wrong = CardError::WrongShape { written: Shape::Z, actual: Shape::C };
    assert_eq!(read_card(&start, "Z: wPm0 bLn0 wQm-1 bQo-1"), Err(wrong));
    assert_eq!(read_card(&start, "C: wPm0 bLn0 wQm-1"), Err(CardError::QueensNotDown));
    assert_eq!(read_card(&start, "C: wPm0 bLn0 wQm-1 bQo-1 wAl0"), Err(CardError::PastOpening));
    assert_eq!(read_card(&start, "wPm0"), Err(CardError::NoShape));
    assert!(matches!(read_card(&start, "C: wPm0 bLp0"), Err(CardError::Ply { ply: 2, .. })));
}
