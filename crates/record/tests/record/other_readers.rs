//! What the PGN readers of Mzinga (`GameRecording.LoadPGN`) and hivegame.com (`History`) require.

use hive_notation::uhp;
use hive_record::{NodeId, Record};
use hive_rules::{Position, Rules};

const STATES: [&str; 5] = ["NotStarted", "InProgress", "Draw", "WhiteWins", "BlackWins"];

/// Both would read this record's main line from its PGN.
pub fn assert_accepted(record: &Record) {
    let pgn = record.to_pgn();
    let expansions = record.start().rules().expansions;
    let game_type = format!("[GameType \"{}\"]", uhp::write_game_type(expansions));
    let (mut position, mut line) = (Position::new(Rules::tournament(expansions)), Vec::new());
    assert_eq!(pgn.lines().next(), Some(game_type.as_str()));
    for text in pgn.lines().skip(1).filter(|text| !text.is_empty()) {
        if let Some(tag) = text.strip_prefix('[').and_then(|tag| tag.strip_suffix(']')) {
            // Mzinga cuts a tag at its first space. The site looks for these words anywhere.
            let (key, value) = tag.split_once(' ').unwrap();
            assert!(!text.contains("[GameType") && (key == "Result" || !text.contains("[Result")));
            assert!(key != "Result" || STATES.contains(&value.trim_matches('"')));
        } else if text.starts_with("{ ") {
            // Both pass over a comment on a line of its own, such as the time of a move.
            assert!(text.ends_with('}'));
        } else if !STATES.contains(&text) {
            // To Mzinga every other line is a move. The site wants a number, then the piece, then
            // a reference for all but a pass and the first move.
            let words: Vec<&str> = text.split_whitespace().collect();
            assert_eq!(words[0], format!("{}.", line.len() + 1));
            assert_eq!(words.len(), if line.is_empty() || words[1] == "pass" { 2 } else { 3 });
            // Mzinga refuses a climb by direction, a covered reference, and the mover as its own.
            let played = uhp::read_move(&position, &words[1..].join(" ")).unwrap();
            if let Some(reference) = words.get(2) {
                let piece = reference.trim_matches(['/', '-', '\\']).parse().unwrap();
                assert_ne!(Some(piece), played.piece());
                let is_climb = !reference.contains(['/', '-', '\\']);
                assert!(!is_climb || position.top(played.to().unwrap()) == Some(piece));
            }
            position.play(played).unwrap();
            line.push(played);
        }
    }
    assert_eq!(line, record.game(record.end(NodeId::ROOT)).moves());
}

#[test]
fn plain_games_are_accepted_whatever_their_tags() {
    for seed in 0..100 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let rich = crate::random::record(random, false);
        let mut plain =
            Record::new(Position::new(Rules::tournament(rich.start().rules().expansions)));
        (0..80).try_fold(NodeId::ROOT, |node, _| {
            plain.play(node, random.choice(plain.position(node).legal_moves())?).ok()
        });
        plain.set_ending(rich.ending());
        rich.tags().for_each(|(key, value)| assert!(plain.set_tag(key, value)));
        assert_accepted(&plain);
    }
}

#[test]
fn no_line_of_a_comment_looks_like_a_move_or_a_tag() {
    for comment in ["Try\n1. wQ", "a\n\n  12. b", "a\n\rb", "a\n[b]", "a\u{85}1. b\u{2028}2. c"] {
        let mut game = crate::sample();
        game.set_comment(game.main_line()[0], comment);
        let pgn = game.to_pgn();
        let after = pgn.split_once("1. wG1\n").unwrap().1;
        assert!(after.split(['\n', '\u{85}', '\u{2028}']).next().unwrap().ends_with('}'), "{pgn}");
        assert_eq!(crate::record(&pgn), game);
    }
    assert!(crate::record("wG1 {Two\nlines, 2 of them}").to_pgn().contains("Two\nlines"));
}

#[test]
fn control_characters_are_written_as_codes() {
    let mut game = crate::sample();
    game.set_tag("White", "a\u{9b}b\u{7f}");
    game.set_comment(NodeId::ROOT, "\u{1b}c\u{80}");
    for text in [game.to_pgn(), game.to_sgf().unwrap()] {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        assert_eq!(crate::record(&text), game);
    }
}
