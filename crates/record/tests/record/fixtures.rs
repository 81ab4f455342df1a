//! What earlier versions wrote must open for ever. Add to these files, and never change one.

use hive_record::{Ending, Mark, MarkColor, Record, Termination};
use hive_rules::{Cell, Color, Expansions, Rules};

use crate::{moves, record};

#[test]
fn version_1_opens() {
    let (linked, shown) = Record::from_link(include_str!("../fixtures/v1.link")).unwrap();
    assert_eq!(linked.ply(shown), 3);
    let pgn = Record::from_pgn(include_str!("../fixtures/v1.pgn")).unwrap();
    assert_eq!(linked, pgn);
    assert_eq!(record(include_str!("../fixtures/v1.sgf")), pgn);

    assert_eq!(pgn.start().rules(), Rules::tournament(Expansions::ALL));
    assert_eq!([pgn.tag("White"), pgn.tag("Black")], [Some("김하늘 \"Sky\""), Some("back\\slash")]);
    let resigned = Ending { winner: Some(Color::Black), how: Termination::Resignation };
    assert_eq!(pgn.ending(), Some(resigned));
    assert!(moves(&pgn).ends_with("wB1 wQ;bA1 \\wP;wB1 -wQ;bA1 \\wQ;wQ wP\\"));
    let line = pgn.main_line();
    assert_eq!((line.len(), pgn.children(line[1]).len()), (11, 2));
    assert_eq!(pgn.comment(line[2]), "Braces {}, and\na new line.");
    let arrow = Mark { from: Cell::new(1, 0), to: Some(Cell::new(-1, 1)), color: MarkColor::Red };
    assert_eq!(pgn.marks(line[2])[1], arrow);
}

#[test]
fn version_1_opens_from_an_edited_start() {
    let pgn = Record::from_pgn(include_str!("../fixtures/v1-edited.pgn")).unwrap();
    assert_eq!(Record::from_link(include_str!("../fixtures/v1-edited.link")).unwrap().0, pgn);
    let (start, beetle) = (pgn.start(), "wB1".parse().ok());
    assert_eq!((start.turn(), start.last_moved()), (Color::Black, beetle));
    assert_eq!((start.top(Cell::new(4, -2)), pgn.main_line().len()), (beetle, 2));
}
