//! What annotators put between the moves never shortens a game.

use hive_record::{Flaw, NodeId, Record, RecordError, Sign};

use crate::{PLIES, moves, read_all, read_one, record, sample};

/// [`PLIES`] in each common layout, with a text after one of them.
fn layouts(after: usize, text: &str) -> Vec<String> {
    let plies: Vec<String> = (1..)
        .zip(PLIES)
        .map(|(ply, played)| format!("{played}{}", if ply == after { text } else { "" }))
        .collect();
    let numbered = |rows: Vec<String>| -> Vec<String> {
        (1..).zip(rows).map(|(number, row)| format!("{number}. {row}")).collect()
    };
    let turns = plies.chunks(2).map(|turn| turn.join(" ")).collect();
    let lists = [numbered(plies.clone()), numbered(turns), plies];
    let texts = lists.into_iter().flat_map(|rows| [rows.join(" "), rows.join("\n")]);
    texts.flat_map(|text| [format!("Have a look:\n\n{text}\n\nThanks"), text]).collect()
}

/// Checks the game, and the node that the text follows.
fn in_every_place(text: &str, fits: impl Fn(&Record, NodeId) -> bool) {
    for after in 1..=PLIES.len() {
        for written in layouts(after, text) {
            let game = record(&written);
            assert_eq!(moves(&game), moves(&sample()), "{written}");
            assert!(fits(&game, game.main_line()[after - 1]), "{written}\n{}", game.to_pgn());
        }
    }
}

#[test]
fn an_evaluation_is_kept_as_a_comment() {
    for symbol in ["±", "∓", "⩲", "∞", "=", "+=", "=+", "+-", "-+", "+/-", "+−", "=/∞", "$140"]
    {
        in_every_place(&format!(" {symbol}"), |game, node| game.comment(node) == symbol);
    }
    for (joined, kept) in [("±", "±"), ("+=", "+="), ("+/-", "+/-"), ("$14", "⩲"), ("! $18", "+−")]
    {
        in_every_place(joined, |game, node| game.comment(node) == kept);
    }
}

#[test]
fn a_sign_may_be_one_character_or_a_code() {
    for (written, sign) in [
        ("‼", Sign::Brilliant),
        (" ‼\u{fe0f}", Sign::Brilliant),
        (" ⁈ ∓", Sign::Dubious),
        ("$1", Sign::Good),
        (" $14 $4", Sign::Blunder),
        (" ?!", Sign::Dubious),
    ] {
        in_every_place(written, |game, node| game.sign(node) == Some(sign));
    }
}

#[test]
fn a_remark_in_brackets_is_a_comment_though_it_starts_with_a_piece() {
    for remark in ["wQ is now pinned", "wQ's stuck, I think", "bA1 -wQ was better", "wQ가 묶였다"]
    {
        in_every_place(&format!(" ({remark})"), |game, node| game.comment(node) == remark);
    }
    in_every_place(" ⊕", |_, _| true);
}

#[test]
fn other_remarks_leave_the_game_whole_or_are_refused() {
    #[rustfmt::skip]
    let remarks = [
        " wQ is now pinned", " - wQ is now pinned", " [wQ is now pinned]", " very nice indeed",
        " (wQ is now pinned", " White wins a tempo", "\nWhite wins\n", " 1-0", " <<", " N",
    ];
    for (remark, after) in
        remarks.iter().flat_map(|remark| (1..7).map(move |after| (remark, after)))
    {
        for written in layouts(after, remark) {
            let read = read_all(&written);
            let is_whole = moves(&read[0].record) == moves(&sample());
            let is_numbered = written.contains("1. ");
            // A result that no number contradicts does end a game, and what follows is refused.
            let is_refused = read[0].error.is_some() || (!is_numbered && read.len() > 1);
            assert!(is_whole || is_refused, "{written}\n{}", read[0].record.to_pgn());
        }
    }
    let beside = "1. wG1\n2. bS1 wG1- wQ is next\n3. wQ /wG1 - bQ must follow\n4. bQ bS1\\";
    assert_eq!(record(beside).main_line().len(), 4);
}

#[test]
fn a_game_that_is_cut_short_says_so_wherever_it_goes() {
    for (text, flaw) in [
        ("Base;InProgress;White[4];wG1;bS1 wG1-", Flaw::CutOff),
        ("[Result \"1-0\"] 1. wG1 2. bS1 wG1- 3.", Flaw::CutOff),
        ("[Result \"1-0\"] 1. wG1 2. bS1 wG1- 0-1 3. wQ /wG1", Flaw::EarlyResult),
    ] {
        let reading = read_one(text);
        assert_eq!(reading.error, Some(RecordError::Damaged { ply: 3, flaw }));
        let part = reading.record;
        assert!(part.is_cut_short() && part.ending().is_none());
        assert!(Record::from_link(&part.to_link(NodeId::ROOT)).unwrap().0.is_cut_short());
        assert!(Record::from_pgn(&part.to_pgn()).unwrap().is_cut_short());
    }
    assert!(!sample().is_cut_short());
}
