//! `hive explore`, run as a user runs it.

use std::io::{Cursor, Write};
use std::process::{Command, Stdio};

const GAMES: &str = "Base+L;WhiteWins;White[2];wL;bG1 wL-\nBase+L;Draw;White[2];wL;bG1 /wL\n\
    Base;BlackWins;White[2];wS1;bG1 wS1-\n";

fn explore(args: &[&str], input: &[u8]) -> (bool, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_hive"))
        .args(["explore", "--json", "-"])
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refused flag closes the pipe early.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[test]
fn mirrored_moves_are_one_row_spelt_for_the_board_that_was_asked_about() {
    let row = r#"{"move": "bG1 wL-", "games": 2, "white": 1, "draws": 1, "black": 0}"#;
    let (_, out, _) = explore(&["--after", "wL"], GAMES.as_bytes());
    assert_eq!(out, format!("{{\"games\": 2, \"moves\": [{row}]}}\n"));
    let game = b"Base;Draw;Black[2];wS1;bG1 wS1-;wQ -wS1";
    let (_, out, _) = explore(&["--after", "wS1;bG1 -wS1"], game);
    assert!(out.contains(r#""move": "wQ wS1-""#), "{out}");
}

#[test]
fn a_long_archive_is_counted_whole_and_filtered() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("games.txt", GAMES.repeat(3_000)), ("notes.txt", "Hello".into())] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let zip = zip.finish().unwrap().into_inner();
    let (ok, out, _) = explore(&["--bugs", "Base+L", "--count-copies"], &zip);
    assert!(ok && out.starts_with(r#"{"games": 6000, "moves": [{"move": "wL", "#), "{out}");
}

#[test]
fn a_game_counts_once_and_as_its_longest_copy() {
    let (ok, out, error) = explore(&[], GAMES.repeat(2).as_bytes());
    assert!(ok && out.starts_with(r#"{"games": 3,"#) && error.ends_with(": 3\n"), "{out}{error}");
    let names = "[White \"Ann\"]\n[Black \"Ben\"]\n";
    let grown = format!("{names}\n1. wS1\n\n{names}[Result \"1-0\"]\n\n1. wS1 2. bG1 wS1-\n");
    let (_, out, _) = explore(&[], grown.as_bytes());
    assert!(out.starts_with(r#"{"games": 1,"#) && out.contains(r#""white": 1"#), "{out}");
    let (_, out, _) = explore(&["--result", "unfinished"], grown.as_bytes());
    assert!(out.starts_with(r#"{"games": 0,"#), "{out}");
}

#[test]
fn a_date_filter_says_how_many_undated_games_it_hides() {
    let dates = ["25.04.2024", "April 9, 2024", "03/04/2024", ""].into_iter().enumerate();
    let game = |(round, date)| format!("[Date \"{date}\"]\n[Round \"{round}\"]\n\n1. wS1\n\n");
    let (ok, out, error) =
        explore(&["--since", "2024"], dates.map(game).collect::<String>().as_bytes());
    assert!(ok && out.starts_with(r#"{"games": 2,"#), "{out}");
    assert!(error.contains("left out: 2") && error.contains("03/04/2024"), "{error}");
}

#[test]
fn what_cannot_be_read_is_named() {
    let (ok, out, error) =
        explore(&[], format!("{GAMES}Base;Draw;White[2];wS1;bG1 wQ-").as_bytes());
    assert!(!ok && out.starts_with(r#"{"games": 3,"#), "{out}");
    assert!(error.contains("standard input, game 4"), "{error}");
    let (ok, _, error) = explore(&["--after", "wS1;bG1 wQ-"], b"");
    assert!(!ok && error.contains("--after"), "{error}");
}
