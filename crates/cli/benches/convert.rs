//! Times one `hive convert` call on every game in `../shared/games`. Skipped without them.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        return println!("skipped: there is no {}", folder.display());
    };
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let readable = rows.iter().filter(|row| row[1] == "ok").count();
    let mut files: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    files.dedup();

    for (format, each_game) in [("uhp", "Base"), ("pgn", "[GameType "), ("sgf", "GM[27]")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hive"));
        command.args(["convert", "--to", format]).args(&files).current_dir(&folder);
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            let output = command.output().expect("hive runs");
            let time = start.elapsed();
            let text = String::from_utf8_lossy(&output.stdout);
            assert_eq!(text.lines().filter(|line| line.starts_with(each_game)).count(), readable);
            time
        });
        times.sort();
        println!(
            "{} files to {format}: median {} ms of {RUNS} runs",
            files.len(),
            times[RUNS / 2].as_millis()
        );
    }
}
