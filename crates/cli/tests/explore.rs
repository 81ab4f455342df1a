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
    let (ok, out, _) = explore(&["--bugs", "Base+L"], &zip.finish().unwrap().into_inner());
    assert!(ok && out.starts_with(r#"{"games": 6000, "moves": [{"move": "wL", "#), "{out}");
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
