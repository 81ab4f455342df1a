//! `hive convert` and `hive diagram`, run as a user would run them.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use hive_record::limits;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MOVES: &str = "1. wG1 2. bS1 wG1/ 3. wQ -wG1 4. bQ bS1-";
const STRING: &str = "Base;InProgress;White[3];wG1;bS1 wG1/;wQ -wG1;bQ bS1-\n";

fn start(args: &str, input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hive"));
    command.args(args.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It stops reading at its limit.
    _ = child.stdin.take().unwrap().write_all(input);
    child
}

/// The exit code, standard output and standard error.
fn hive(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = start(args, input.as_ref()).wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An archive whose directory gives its one file this size.
fn declaring(size: usize) -> Vec<u8> {
    let mut zip = zipped(&[("a.pgn", MOVES)]);
    let entry = zip.windows(4).position(|magic| magic == b"PK\x01\x02").unwrap();
    zip[entry + 24..entry + 28].copy_from_slice(&(size as u32).to_le_bytes());
    zip
}

#[test]
fn converts_through_each_kind_of_output() {
    for id in ["pgn", "sgf", "standard", "BOOM", "uhp"] {
        let (code, written, errors) = hive(&format!("convert --to {id} -"), MOVES);
        assert_eq!((code, errors.as_str()), (0, ""));
        assert_eq!(hive("convert --to uhp -", written), (0, STRING.into(), String::new()));
    }
}

#[test]
fn reflects() {
    let (_, pgn, _) = hive("convert --to pgn --reflect row1 -", MOVES);
    assert!(pgn.ends_with("\n\n1. wG1\n2. bS1 wG1-\n3. wQ /wG1\n4. bQ bS1/\n"), "{pgn}");
}

#[test]
fn writes_the_good_games_and_reports_each_bad_one() {
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("good.pgn"), MOVES).unwrap();
    let games = format!("[White \"A\"] {MOVES}\n[White \"B\"] 1. wG1 2. bS1 wG1- 3. wQ bS1-");
    let (code, out, errors) = hive("convert --to uhp missing.sgf - good.pgn", games);
    assert_eq!((code, out), (1, STRING.repeat(2)));
    let errors: Vec<&str> = errors.lines().collect();
    assert!(errors[0].starts_with("hive: missing.sgf: "));
    assert!(errors[1].starts_with("hive: standard input, game 2: ply 3, \"wQ bS1-\": a new tile"));
    assert_eq!(errors[2..], ["hive: note: this format cannot hold players, dates or other tags"]);
}

#[test]
fn reads_an_archive() {
    let files = [("g/a.pgn", MOVES), ("__MACOSX/._a.pgn", "\0"), ("README", "Hi"), ("b", STRING)];
    let skipped = "hive: standard input: README: note: skipped, as it holds no game\n";
    assert_eq!(hive("convert --to uhp -", zipped(&files)), (0, STRING.repeat(2), skipped.into()));
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

#[test]
fn reads_a_folder_with_its_archives() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("games");
    std::fs::create_dir_all(folder.join("old/empty")).unwrap();
    for (name, bytes) in [
        ("a.pgn.gz", gzipped(MOVES.as_bytes())),
        ("old/b.zip", zipped(&[("b.pgn", MOVES)])),
        ("notes.txt", "Hi".into()),
        (".hidden.pgn", "1. wX".into()),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let (code, out, errors) = hive("convert --to uhp games", "");
    assert_eq!((code, out), (0, STRING.repeat(2)));
    assert!(errors.ends_with("notes.txt: note: skipped, as it holds no game\n"), "{errors}");
    let (code, _, error) = hive("convert --to uhp games/old/empty", "");
    assert!(code == 1 && error.contains("the folder holds no games"));
}

#[test]
fn animates_a_range_of_moves() {
    let args = "diagram - --animate --start 1 --ply 3 --width 90 --delay 500 --ink";
    let output = start(args, MOVES.as_bytes()).wait_with_output().unwrap();
    let decoder = gif::DecodeOptions::new().read_info(&output.stdout[..]).unwrap();
    assert_eq!(decoder.width(), 90);
    let delays: Vec<u16> = decoder.into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!(delays, [50, 50, 150]);
    assert!(hive("diagram - --animate --start 5", MOVES).2.contains("after the last ply shown, 4"));
}

#[test]
fn an_animation_shows_each_sign_and_the_names_and_says_what_it_cannot_hold() {
    let game =
        "[White \"Ada\"] [Result \"WhiteWins\"] 1. wL 2. bP wL-?! 3. wQ -wL!! 4. bQ bP/?? {No}";
    let args = "diagram - --animate --carbon --width 300";
    let output = start(args, game.as_bytes()).wait_with_output().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(&output.stdout[..]).unwrap().into_iter();
    let frames: Vec<_> = frames.map(Result::unwrap).collect();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(notes.contains("a picture cannot hold comments"), "{notes}");
    for (ply, sign) in [(2, [0x1f, 0x6f, 0xdb]), (3, [0x15, 0x80, 0x3d]), (4, [0xcf, 0x22, 0x2e])] {
        let is_sign =
            |pixel: &&[u8]| pixel[3] > 0 && (0..3).all(|n| pixel[n].abs_diff(sign[n]) < 25);
        let count = |ply: usize| frames[ply].buffer.chunks(4).filter(is_sign).count();
        assert!(count(ply) > 100 && count(1) == 0, "ply {ply}");
    }
    assert!(!hive("diagram - --no-names", game).1.contains("</text>"));
    assert!(hive("diagram -", game).1.contains(">Ada – ? · 1–0</text>"));
}

#[test]
fn refuses_with_the_cause() {
    for (input, cause) in [
        (Vec::new(), "empty"),
        (vec![0, 1, 2, 200], "binary"),
        (vec![b' '; limits::FILE_BYTES + 9], "bytes in a file"),
        ("(;".repeat(500_000).into(), "nested variations"),
        (declaring(1 << 30), "damaged or cut off"),
        (declaring(3), "damaged or cut off"),
        (zipped(&[("a.pgn", MOVES)])[..40].into(), "damaged or cut off"),
        (gzipped(MOVES.as_bytes())[..20].into(), "damaged or cut off"),
        (gzipped(&vec![b' '; limits::FILE_BYTES + 9]), "bytes in a file"),
        (gzipped(&zipped(&[("a.pgn", MOVES)])), "inside an archive"),
        (zipped(&[("word/document.xml", MOVES)]), "Word files cannot be read"),
        (zipped(&[]), "holds no games"),
    ] {
        let (code, out, error) = hive("convert --to pgn -", input);
        assert!(code == 1 && out.is_empty() && error.contains(cause), "{cause}: {error}");
    }
    let (code, _, error) = hive("convert --to shoe -", "wG1");
    assert!(code == 1 && error.contains("both Queens"));
}

#[test]
fn is_quiet_when_the_pipe_closes() {
    let mut child = start("convert --to pgn -", STRING.repeat(3000).as_bytes());
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn draws_a_ply_of_a_game() {
    let games = format!("[White \"x\"] wG1\n[White \"<b>\"] [Black \"Bo\"] {MOVES}");
    let (code, svg, _) = hive("diagram - --game 2 --ply 3 --grid algebraic-long", &games);
    assert!(code == 0 && svg.contains("Bo, after ply 3</title>") && !svg.contains("<b>"), "{svg}");
    assert!(svg.contains(">m0<") && svg.contains(">o0<"));
    for (args, cause) in [("--game 3", "no game 3; it has 2"), ("--ply 2", "no ply 2")] {
        let (code, _, error) = hive(&format!("diagram - {args}"), &games);
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}
