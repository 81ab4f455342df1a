use hive_record::{Ending, Flaw, Note, RecordError, Termination};
use hive_rules::Color;

use crate::{error, moves, read_all, read_one, record};

const OPENING: &str = "0 move W wB1 N 13 .|0 done|1 move B bS1 O 13 wB1-|1 done";

/// Actions are separated by `|`, and each begins with its player's number.
fn sgf(root: &str, actions: &str) -> String {
    let node = |action: &str| format!("; P{}[7{}]\n", &action[..1], &action[1..]);
    let nodes: String = actions.split('|').map(node).collect();
    format!(
        " (;\nGM[27] VV[1]\n{root}\nP0[id \"guest\"]\nP1[id \"Bot1\"]\n; P0[0 Start P0]\n{nodes};\nP0[time 0:01:02 ]\n)\n"
    )
}

#[test]
fn every_dialect_gives_the_same_moves() {
    for actions in [
        OPENING,
        "0 pick w 3 B1|0 dropb b1 N 13 .|0 done|1 move B S1 O 13 wB1-|1 done",
        "0 Pick W 3 wB1|0 Dropb wB1 K 4 .|0 Done |1 Pick B 4 bS1|1 pdropb bs1 L 4 .|1 Done ",
        "0 movedone W wB2 Z 27 .|1 movedone B bS1 1Z 27 .",
        "0 movedone W wB1 Z 13 .|1 movedone B bS1 A 13 .",
        "0 move W wB1 1A 0 .|1 move B bS1 A 0 .|1 done|1 done",
    ] {
        assert_eq!(moves(&record(&sgf("SU[Hive 2 0 101]", actions))), "wB1;bS1 wB1-", "{actions}");
    }
}

#[test]
fn only_the_last_drop_counts() {
    let queens = "0 movedone W wQ M 13 .|1 movedone B bQ P 13 .";
    let again = "0 pickb M 13 Q|0 dropb Q N 14 .|0 pickb N 14 Q|0 dropb Q M 12 .|0 done";
    let game = record(&sgf("", &format!("{OPENING}|{queens}|{again}")));
    assert!(moves(&game).ends_with("bQ bS1-;wQ /wB1"));
    let put_back = again.replace("M 12", "M 13");
    assert_eq!(record(&sgf("", &format!("{OPENING}|{queens}|{put_back}"))).main_line().len(), 4);
}

#[test]
fn endings_come_from_commands_and_then_from_the_result() {
    use Termination::*;
    let (white, black) = (Some(Color::White), Some(Color::Black));
    for (result, actions, ending) in [
        ("Game won by guest", "0 move W wQ M 13 .|0 resign|0 done", Some((black, Resignation))),
        ("", "0 resign|0 resign|0 done", None),
        ("", "0 offerdraw|0 done|1 acceptdraw|1 done", Some((None, Agreement))),
        ("", "0 offerdraw|0 done|1 declinedraw|1 done", None),
        ("", "1 WinOnTime ", Some((black, Time))),
        ("Bot hat gewonnen", "0 done", Some((black, Unknown))),
        ("客人12获胜", "0 done", Some((white, Unknown))),
        ("La partie est nulle", "0 done", Some((None, Unknown))),
        ("Game won by Cy", "0 done", None),
    ] {
        let game = record(&sgf(&format!("RE[{result}]"), &format!("{OPENING}|{actions}")));
        assert_eq!(game.ending(), ending.map(|(winner, how)| Ending { winner, how }), "{actions}");
        assert_eq!(game.main_line().len(), 2);
    }
}

#[test]
fn dates_are_read_in_each_form() {
    for date in ["Tue Apr 09 20:58:31 GMT+02:00 2024", "9 April 2024", "April 9, 2024"] {
        assert_eq!(record(&sgf(&format!("DT[{date}]"), OPENING)).tag("Date"), Some("2024.04.09"));
    }
}

#[test]
fn the_first_mover_is_white() {
    let reading = read_one(&sgf("", "1 movedone B bB1 N 13 .|0 movedone W wS1 O 13 ."));
    assert_eq!(
        (moves(&reading.record).as_str(), reading.record.tag("White")),
        ("wB1;bS1 wB1-", Some("Bot1"))
    );
    assert_eq!(reading.notes, [Note::ColorsSwapped]);
}

#[test]
fn damage_is_named_with_its_ply() {
    assert_eq!(error(&sgf("SU[Hive-Ultimate]", "0 edit")), RecordError::Ultimate);
    assert_eq!(error("(;GM[1]FF[4];B[dd])").to_string(), "cannot use GM \"1\"");
    let illegal = error(&sgf("", &format!("{OPENING}|0 movedone W wQ P 13 bS1\\\\")));
    assert!(illegal.to_string().starts_with("ply 3, \"movedone W wQ P 13 bS1\\\": a new tile"));

    let whole = sgf("", OPENING);
    let cut = &whole[..whole.find("; P1[7 done").unwrap()];
    let errors: Vec<_> =
        read_all(&format!("{cut}{whole}")).into_iter().map(|game| game.error).collect();
    assert_eq!(errors, [Some(RecordError::Damaged { ply: 2, flaw: Flaw::CutOff }), None]);
}

#[test]
fn a_title_may_come_first() {
    assert_eq!(record(&format!("Final (2024)\n\n{}", sgf("", OPENING))), record(&sgf("", OPENING)));
}

/// Boardspace gives `Resign` and `WinOnTime` to the side to move, which here is White.
#[test]
fn an_ending_is_a_command_only_if_boardspace_would_name_the_same_winner() {
    use Termination::*;
    for (winner, how, command) in [
        (Color::Black, Resignation, Some("P0[5 Resign ]")),
        (Color::White, Resignation, None),
        (Color::White, Time, Some("P0[5 WinOnTime ]")),
        (Color::Black, Time, None),
    ] {
        let mut game = record("wG1 bS1 wG1-");
        game.set_ending(Some(Ending { winner: Some(winner), how }));
        let sgf = game.to_sgf().unwrap();
        assert_eq!(
            sgf.lines()
                .find_map(|line| line.strip_prefix("; ").filter(|action| action.contains("[5 "))),
            command
        );
        assert!(sgf.contains(&format!("RE[Game won by Unnamed-{winner}]")), "{sgf}");
        assert_eq!(record(&sgf), game);
    }
}

#[test]
fn a_variation_takes_the_numbers_of_what_it_replaces() {
    let sgf = record("1. wG1 2. bS1 wG1- (2. bA1 wG1- 3. wQ -wG1) 3. wA1 -wG1").to_sgf().unwrap();
    let actions = sgf.lines().filter_map(|line| line.strip_prefix("; P")?[2..].split_once(' '));
    let numbers: Vec<&str> = actions.map(|(number, _)| number).collect();
    assert_eq!(numbers.join(" "), "0 1 2 3 4 5 6 3 4 5 6");
}

#[test]
fn a_missing_name_has_a_placeholder_that_reads_as_none() {
    for white in ["", "Unnamed-White", "Unnamed-Black"] {
        let game = record(&format!("[White \"{white}\"] wG1"));
        let sgf = game.to_sgf().unwrap();
        assert!(!sgf.contains("\"\"") && sgf.contains("P1[id \"Unnamed-Black\"]"), "{sgf}");
        assert_eq!(record(&sgf), game);
    }
}
