//! `hive uhp` and `hive perft`, run as a host would run them.

use std::io::Write;
use std::process::{Command, Output, Stdio};

const SHUFFLE: &str = "Base;InProgress;White[1];wS1;bS1 wS1-;wQ -wS1;bQ bS1-;\
    wQ \\wS1;bQ bS1\\;wQ -wS1;bQ bS1-;wQ \\wS1;bQ bS1\\;wQ -wS1;bQ bS1-";

fn hive(args: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hive"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// The reply to each command, after the greeting.
fn replies(commands: impl AsRef<[u8]>) -> Vec<String> {
    let output = String::from_utf8(hive(&["uhp"], commands.as_ref()).stdout).unwrap();
    assert!(output.starts_with("id hive "));
    output.split_terminator("\nok\n").skip(1).map(String::from).collect()
}

#[test]
fn plays_lists_and_undoes() {
    assert_eq!(
        replies("NewGame  Base+L\r\n\nplay wL\nplay bs1 -wl\nundo 2\nexit\ninfo\n"),
        [
            "Base+L;NotStarted;White[1]",
            "Base+L;InProgress;Black[1];wL",
            "Base+L;InProgress;White[2];wL;bS1 -wL",
            "Base+L;NotStarted;White[1]",
        ]
    );
    assert_eq!(replies("newgame\nvalidmoves")[1], "wS1;wB1;wG1;wA1");
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    for (command, start, cause) in [
        (&b"play bQ wS1-"[..], "invalidmove", "tournament opening"),
        (b"play bA2 wS1-", "invalidmove", "bA1 comes first"),
        (b"play bA1 wQ-", "invalidmove", "not on the table"),
        (b"play \xff\x00", "invalidmove", "not a move"),
        (b"pass", "invalidmove", "only when no move"),
        (b"play", "err", "needs a move"),
        (b"undo 2", "err", "has 1 moves"),
        (b"undo 0", "err", "not a number"),
        (b"undo -1", "err", "not a number"),
        (b"newgame Base+X", "err", "not a game type"),
        (b"newgame Base;wS1;bS1 wS1-", "err", "not a game state"),
        (b"newgame Base;InProgress;Black[1];wS1;", "err", "ply 2"),
        (b"bestmove", "err", "expected bestmove time"),
        (b"bestmove time 5", "err", "not a time"),
        (b"bestmove seconds -1", "err", "not a number of seconds"),
        (b"bestmove depth 0", "err", "not a depth"),
        (b"options set Level 9", "err", "from 1 to 8"),
        (b"bestmove depth 256", "err", "from 1 to 64"),
        (b"options set QueenMayOpen 2", "err", "True or False"),
        (b"options get Colour", "err", "not an option"),
        (b"options set", "err", "expected options"),
        (b"dance", "err", "not a command"),
    ] {
        let replies = replies([b"newgame\nplay wS1\n", command, b"\nplay bS1 wS1-"].concat());
        assert!(replies[2].starts_with(start) && replies[2].contains(cause), "{}", replies[2]);
        assert_eq!(replies[3], "Base;InProgress;White[2];wS1;bS1 wS1-");
    }
    assert!(replies("validmoves")[0].starts_with("err there is no game"));
}

#[test]
fn bestmove_names_a_valid_move_under_each_kind_of_limit() {
    let limits = "bestmove depth 3\nbestmove seconds 0.01\nbestmove time 00:00:00.010";
    let replies = replies(format!("newgame {SHUFFLE};wA1 -wQ\n{limits}\nvalidmoves"));
    assert!(replies[1..4].iter().all(|best| replies[4].split(';').any(|valid| valid == best)));
}

#[test]
fn options_are_listed_and_a_seed_repeats_a_choice() {
    let settings = "options set seed 7\noptions set Level 1\noptions set TableSizeMiB 1\noptions";
    let choice = format!("newgame {SHUFFLE};wA1 -wQ\nbestmove depth 9\n");
    let replies = replies(format!("{settings}\n{}", choice.repeat(8)));
    assert_eq!(replies[0], "Seed;int;7;0;0;2147483647");
    assert!(replies[3].starts_with("Level;int;1;8;1;8\nNumThreads;int;1;1;1;256\n"));
    assert!(replies[4..].chunks(2).all(|game| game[1] == replies[5]));
}

#[test]
fn a_climb_may_not_be_written_as_a_direction() {
    let game = "newgame Base;InProgress;White[1];wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wB1 -wQ;bB1 bQ-";
    let replies = replies(format!("{game}\nplay wB1 -wS1\nplay wB1 wQ"));
    assert!(replies[1].starts_with("invalidmove"));
    assert!(replies[2].ends_with(";wB1 wQ"));
}

#[test]
fn only_the_last_position_is_judged_for_repetition() {
    let commands =
        format!("newgame {SHUFFLE}\nplay wA1 -wQ\nvalidmoves\nnewgame {SHUFFLE};wA1 -wQ");
    let replies = replies(commands);
    assert!(replies[0].starts_with("Base;Draw;White[7];"));
    assert!(replies[1].ends_with("the game is over") && replies[2].ends_with("the game is over"));
    assert!(replies[3].starts_with("Base;InProgress;Black[7];"));
}

#[test]
fn perft_ends_with_the_count_and_ignores_repetition() {
    let count = |depth, game| {
        let output = String::from_utf8(hive(&["perft", depth, game], b"").stdout).unwrap();
        output.split_whitespace().last().unwrap().to_owned()
    };
    assert_eq!([count("0", "Base"), count("3", "Base+MLP")], ["1", "6678"]);
    assert_eq!(count("1", SHUFFLE), "22");
    let bad = hive(&["perft", "1", "Base;InProgress;Black[1];wQ"], b"");
    assert_eq!(bad.status.code(), Some(1));
    assert!(String::from_utf8(bad.stderr).unwrap().contains("ply 1, \"wQ\""));
}

#[test]
fn repetition_can_be_turned_off_even_after_it_has_drawn() {
    let off = "options set RepetitionDraws false";
    let replies = replies(format!("newgame {SHUFFLE}\n{off}\nplay wA1 -wQ\nnewgame {SHUFFLE}"));
    assert!(replies[0].starts_with("Base;Draw;"));
    assert_eq!(replies[1], "RepetitionDraws;bool;False;True");
    assert!(replies[2..].iter().all(|game| game.starts_with("Base;InProgress;")), "{replies:?}");
}

#[test]
fn a_queen_may_open_on_request_and_then_stays() {
    let [on, off] = ["True", "False"].map(|value| format!("options set QueenMayOpen {value}"));
    let replies =
        replies(format!("newgame\nplay wQ\n{on}\nplay wQ\n{off}\nplay bS1 wQ-\nnewgame\nplay wQ"));
    assert!(replies[1].starts_with("invalidmove") && replies[7].starts_with("invalidmove"));
    assert_eq!(replies[5], "Base;InProgress;White[2];wQ;bS1 wQ-");
}

#[test]
fn twins_keep_the_names_that_the_host_gave_them() {
    let game = "Base;InProgress;White[3];wA3;bG2 wA3-;wA1 -wA3;bG3 bG2-";
    let commands =
        "validmoves\nplay wQ wA2-\nplay wq -wa1\nundo 3\nplay wA2 \\wA3\nbestmove depth 1";
    let replies = replies(format!(
        "newgame {game}\noptions set TwinsInOrder False\nnewgame {game}\n{commands}"
    ));
    assert!(replies[0].starts_with("err ply 1"));
    assert_eq!(replies[2], game);
    let ants: Vec<_> = replies[3].split(';').filter(|valid| valid.starts_with("wA")).collect();
    assert!(!ants.is_empty() && ants.iter().all(|valid| valid.starts_with("wA2 ")), "{ants:?}");
    assert!(replies[4].ends_with("Ant 2 is not on the table"), "{}", replies[4]);
    assert!(replies[5].ends_with(";bG3 bG2-;wQ -wA1"));
    assert_eq!(replies[7], "Base;InProgress;Black[2];wA3;bG2 wA3-;wA2 \\wA3");
    assert!(replies[8][3..].contains("bG2"), "{}", replies[8]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_the_search_and_not_the_engine() {
    use std::io::{BufRead, BufReader};
    use std::sync::mpsc;
    use std::time::Duration;

    let mut command = Command::new(env!("CARGO_BIN_EXE_hive"));
    let mut child =
        command.arg("uhp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let interrupt =
        || Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();

    writeln!(input, "newgame {SHUFFLE};wA1 -wQ\nbestmove time 00:10:00").unwrap();
    assert_eq!(lines.iter().filter(|line| line == "ok").take(2).count(), 2);
    // The first signals may come before the search has begun.
    let best = (0..300).find_map(|_| {
        interrupt().unwrap();
        lines.recv_timeout(Duration::from_millis(100)).ok()
    });
    interrupt().unwrap();
    writeln!(input, "play {}\nexit", best.expect("an answer")).unwrap();
    assert!(lines.iter().any(|line| line.starts_with("Base;InProgress;White[8];")));
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_memory_cannot_hold_is_refused() {
    let commands =
        "options set TableSizeMiB 1024\noptions get TableSizeMiB\nnewgame\nbestmove depth 1";
    let script = "ulimit -v 500000; echo \"$1\" | \"$0\" uhp";
    let output =
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_hive"), commands]).output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();
    let replies: Vec<&str> = output.split("\nok\n").collect();
    assert_eq!(replies[1], "err there is not enough memory for 1024 MiB");
    assert!(replies[2].starts_with("TableSizeMiB;int;32;") && replies[4].starts_with('w'));
}
