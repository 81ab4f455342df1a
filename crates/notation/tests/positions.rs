//! Positions as text.

mod common;

use hive_notation::{SetupFault, read_setup, write_setup};
use hive_rules::{Bug, Expansions, Problem, Rules};

fn normal(text: &str) -> String {
    write_setup(&read_setup(text).unwrap())
}

#[test]
fn played_positions_round_trip() {
    for seed in 0..100 {
        let start = common::empty(Expansions::ALL);
        let game = common::random_game(&start, seed, seed as usize, 1, |_, _| 0);
        let text = write_setup(&game.position().to_setup());
        assert_eq!(&read_setup(&text).unwrap().build(start.rules()).unwrap(), game.position());
    }
}

#[test]
fn hand_typed_text_may_be_loose() {
    let wanted = "v1;wA2@0,0;wA1@-1,0;bQwB1@1,-1;turn:b;last:wB1";
    assert_eq!(normal(wanted), wanted);
    assert_eq!(normal(" wa @0, 0\n wA1@-1,+0; bQ@1,-1 wB@1,-1 last:wB turn:Black "), wanted);
    assert_eq!(normal(&wanted.replace(';', "%3B").replace('@', "%40").replace(',', "%2C")), wanted);
    assert_eq!(normal(""), "v1;turn:w");
}

#[test]
fn invalid_setups_are_carried() {
    for ants in ["wA@0,0 wA@1,0 wA@2,0 wA@3,0", "wA1@0,0 wA2@1,0 wA3@2,0 wA4@3,0"] {
        let problems = read_setup(&normal(ants)).unwrap().problems(Rules::CLASSIC);
        assert!(matches!(problems[0], Problem::TooMany { bug: Bug::Ant, .. }));
    }
    let split = read_setup("wQ@0,0 bQ@2147483647,-2147483648").unwrap();
    assert_eq!(read_setup(&write_setup(&split)).unwrap(), split);
    assert!(matches!(split.build(Rules::CLASSIC), Err(Problem::SplitHive { .. })));
}

#[test]
fn the_entomologists_form_is_read() {
    for text in [
        "bQ+2-1wG1+2+0",
        "board=bQ 2-1wG1 2 0",
        "https://example.org/editor?x=1&board=bQ%2B2-1wG1%2b2%200&y=2#z",
    ] {
        assert_eq!(normal(text), "v1;bQ@2,-1;wG1@2,0;turn:w");
    }
}

#[test]
fn errors_name_the_place() {
    for (text, fault, at) in [
        ("wQ@0,0;wX@1,0", SetupFault::Tile, 8),
        ("wQ@0,0;bQ@1", SetupFault::Cell, 12),
        ("wQ@99999999999,0", SetupFault::Cell, 4),
        ("wQ@0,0 wA4@1,0", SetupFault::Tile, 8),
        ("v2;wQ@0,0", SetupFault::Version, 1),
        ("turn:x", SetupFault::Turn, 6),
        ("wA@0,0 wA@1,0 last:wA", SetupFault::LastMoved, 20),
        ("벌?board=wQ+0+0벌", SetupFault::Tile, 15),
        (&"wA".repeat(100_000), SetupFault::TooLong, 403),
    ] {
        let error = read_setup(text).unwrap_err();
        assert_eq!((error.fault, error.at), (fault, at), "{error}");
    }
}
