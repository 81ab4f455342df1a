//! What the board and the manual show of each system.

mod common;

use common::*;
use hive_notation::{Live, Notation, Reflect, read_setup, write_card, write_line};
use hive_rules::{Cell, Direction, Expansions, Game, Rules};

fn game(plies: &[&str]) -> Game {
    let mut game = Game::from_position(empty(Expansions::ALL));
    for played in read_all(&mut reader("standard"), plies).unwrap() {
        game.play(played).unwrap();
    }
    game
}

#[test]
fn examples_are_what_the_writers_write_and_the_manual_shows() {
    // The formatter pads the table's cells.
    let words: Vec<&str> = include_str!("../../../docs/notations.md").split_whitespace().collect();
    let manual = words.join(" ");
    let game = game(&["wS1", "bG1 wS1-", r"wQ \wS1", "bQ bG1-"]);
    for notation in Notation::all() {
        let plies = texts(notation, game.start(), game.moves(), Reflect::None);
        match notation.id() {
            "shoe" => {
                assert_eq!(notation.example(), write_card(game.start(), game.moves()).unwrap())
            }
            "uhp" => assert!(notation.example().ends_with(&plies[..3].join(";"))),
            _ => assert_eq!(notation.example(), plies[2]),
        }
        let (example, author, label) = (notation.example(), notation.author(), notation.label());
        let row = format!("| `{notation}` | `{example}` | {author} | {label} |");
        assert!(manual.contains(&row), "{row}");
        assert_eq!(Notation::by_id(notation.id()), Some(notation));
    }
}

#[test]
fn overlays_follow_a_turned_and_mirrored_table() {
    let game = game(&["wS1", r"bG1 wS1\", "wQ -wS1"]);
    let live = |id| Live::new(system(id), &game, Reflect::None);
    assert_eq!(live("algebraic-long").cell_name(Cell::new(0, 1)).unwrap(), "n0");
    assert_eq!(live("algebraic-long").axis().unwrap().direction, Direction::SouthEast);
    assert_eq!(live("direction-based").side_marks().unwrap(), ["f", "r", "m", "s", "a", "n"]);
    assert_eq!(live("clockwise").side_marks().unwrap(), ["1", "2", "3", "4", "5", "6"]);
    assert_eq!(live("randall").cell_name(Cell::ORIGIN).unwrap(), "b2");
    assert_eq!((live("standard").axis(), live("standard").cell_name(Cell::ORIGIN)), (None, None));

    let line = write_line(system("clockwise-conga"), game.start(), game.moves(), Reflect::None);
    assert_eq!(line.unwrap()[2].references, [Cell::ORIGIN, Cell::new(0, 1)]);
}

#[test]
fn typing_a_game_fixes_the_frame_as_it_goes() {
    for notation in Notation::all() {
        let mut typed = game(&[]);
        for text in texts(notation, typed.start(), &game_moves(), Reflect::None) {
            typed.play(Live::new(notation, &typed, Reflect::None).read(&text).unwrap()).unwrap();
        }
        assert_eq!(typed.moves(), game_moves(), "{notation}");
    }
}

#[test]
fn loose_tiles_have_the_cell_names_of_a_game_that_starts_from_them() {
    let setup = read_setup("wQ@-2,3 bQ@-1,3 wA@-1,2").unwrap();
    let occupied: Vec<Cell> = setup.tiles.iter().map(|&(_, cell)| cell).collect();
    let game = Game::from_position(setup.build(Rules::CLASSIC).unwrap());
    for notation in Notation::all() {
        let live = Live::new(notation, &game, Reflect::None);
        for cell in occupied[0].neighbors() {
            assert_eq!(notation.cell_name(cell, &occupied), live.cell_name(cell), "{notation}");
        }
    }
    assert_eq!(system("randall").cell_name(occupied[0], &occupied).unwrap(), "b1");
}
