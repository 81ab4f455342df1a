//! Runs every `hive` command that the README and the manual show, as a shell would.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const HIVE: &str = env!("CARGO_BIN_EXE_hive");

/// The lines of `sh` blocks that start with `hive`.
fn commands() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = manual.chain([root.join("README.md"), root.join("crates/cli/README.md")]);
    let mut commands = Vec::new();
    for page in pages.filter(|path| path.is_file() && path.extension() == Some("md".as_ref())) {
        let text = fs::read_to_string(page).unwrap().replace("\\\n", "");
        for block in text.split("```sh\n").skip(1) {
            let lines = block.lines().take_while(|line| !line.starts_with("```"));
            commands.extend(lines.filter(|line| line.starts_with("hive ")).map(String::from));
        }
    }
    commands
}

/// Ann and Ben open, and then walk their Ants to and fro for some rounds of four plies.
fn game(rounds: usize) -> String {
    let opening = r"wL bP wL- wQ -wL bQ bP- wA1 -wQ bA1 bQ-";
    let walk = r" wA1 \wQ bA1 bQ/ wA1 -wQ bA1 bQ-".repeat(rounds);
    format!("[GameType \"Base+MLP\"]\n[White \"Ann\"]\n[Black \"Ben\"]\n\n{opening}{walk}\n")
}

fn shell(command: &str, folder: &Path) -> Output {
    let path = std::env::var("PATH").unwrap_or_default();
    let path = format!("{}:{path}", Path::new(HIVE).parent().unwrap().display());
    let output =
        Command::new("sh").args(["-c", command]).env("PATH", path).current_dir(folder).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{command}\n{}", String::from_utf8_lossy(&output.stderr));
    output
}

/// Makes the files that a command reads. Returns the path that it writes to, if it names one.
fn prepare(command: &str, folder: &Path) -> Option<PathBuf> {
    let command = command.split(" #").next().unwrap();
    let (reads, writes) = command.split_once(" > ").map_or((command, None), |(a, b)| (a, Some(b)));
    // A short game keeps the coach quick.
    fs::write(folder.join("source"), game(if reads.contains("--ply") { 7 } else { 0 })).unwrap();
    let written = |to: &str| shell(&format!("hive convert --to {to} source"), folder).stdout;
    let words: Vec<&str> = reads.split_whitespace().collect();
    let from = words.windows(2).find(|pair| pair[0] == "--from").map_or("pgn", |pair| pair[1]);
    fs::write(folder.join("stdin"), if words.contains(&"-") { written(from) } else { vec![] })
        .unwrap();
    for word in words {
        let path = folder.join(word);
        match word.rsplit_once('.').map(|(_, ending)| ending) {
            Some(format @ ("sgf" | "pgn")) => fs::write(path, written(format)).unwrap(),
            Some("zip") => {
                let mut zip = zip::ZipWriter::new(File::create(path).unwrap());
                zip.start_file("game.sgf", zip::write::SimpleFileOptions::default()).unwrap();
                zip.write_all(&written("sgf")).unwrap();
                zip.finish().unwrap();
            }
            _ if word.ends_with('/') => {
                fs::create_dir_all(&path).unwrap();
                fs::write(path.join("game.sgf"), written("sgf")).unwrap();
            }
            _ => {}
        }
    }
    writes.map(|name| folder.join(name.trim()))
}

#[test]
fn every_command_of_the_manual_succeeds_and_writes_something() {
    let commands = commands();
    assert!(commands.len() > 10, "only {commands:?} were found");
    for command in commands {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let target = prepare(&command, &folder);
        // An unoptimised build takes a quarter of a minute over a GIF of full size.
        let small = if command.contains("--width") { "--animate" } else { "--animate --width 64" };
        let command = command.replace("--animate", small);
        let printed = shell(&format!("exec < stdin\n{command}"), &folder).stdout;
        let result = target.map_or(printed, |path| fs::read(path).unwrap());
        assert!(!result.is_empty(), "{command} wrote nothing");
    }
}
