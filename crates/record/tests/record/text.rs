use hive_notation::{Notation, Reflect};
use hive_record::{Ending, Games, NodeId, Note, Record, RecordError, Termination};
use hive_rules::{Color, Expansions};

use crate::{PLIES, decode, error, moves, numbered, random, read_all, read_one, record, sample};

fn by_turn(plies: &[&str]) -> String {
    plies.chunks(2).zip(1..).map(|(turn, n)| format!("{n}. {}\n", turn.join(" "))).collect()
}

#[test]
fn typed_forms_read_as_the_clean_one() {
    let clean = numbered(&PLIES);
    let mut forms = vec![
        by_turn(&PLIES),
        by_turn(&PLIES).replace('\n', " "),
        clean.to_lowercase(),
        clean.to_uppercase(),
        format!("\u{feff}{clean}"),
        format!("```\n{clean}```"),
        format!("{clean}*\n\nThanks for reading"),
        PLIES.map(|ply| format!("[{ply}]")).join("\n"),
        PLIES.map(|ply| format!("\"{ply}\"")).join(","),
        PLIES.map(|ply| format!("1. {ply}")).join("\n"),
        PLIES.map(|ply| format!("- {ply}")).join("\n"),
        PLIES.map(|ply| format!("• {ply}")).join("\n"),
        PLIES.map(|ply| format!("> {ply}")).join("\n"),
    ];
    forms.extend(["\n", " ", ",", ", ", ";", "; ", "\t", "\r", "\n\n"].map(|gap| PLIES.join(gap)));
    let titles = [
        "My best game",
        "A game",
        "Game 1",
        "2024-05-01",
        "1 May",
        "첫 게임",
        "# Hive",
        "=====",
        "Draw by repetition",
        "Base game (2024)",
        "Ply,Move",
        "Al vs Bo",
        ";;;",
        "1st round",
    ];
    for title in titles {
        forms.extend([format!("{title}\n{clean}"), format!("{title}\n\n{}", PLIES.join(" "))]);
    }
    #[rustfmt::skip]
    let substitutions = [
        ("\n", "\r\n"), ("\n", "\n\n"), ("\n", " "), ("\n", " \n  "), ("\n", " $0\n"),
        (". ", "."), (". ", ") "), (". ", ": "), (". ", " "), (". ", "\t"), (". ", ","), (". ", ";"), (". ", " - "),
        (". ", ".0,"), ("\n", ",7\n"),
        (" ", "\u{a0}"), (" ", "\t"), (" ", "  "), ("-", "–"), ("-", "—"), ("-", "−"),
        ("\\", "₩"), ("\\", "¥"), ("\\", "＼"), ("\\", "\\\\"),
    ];
    forms.extend(substitutions.map(|(from, to)| clean.replace(from, to)));
    let misread: Vec<_> = forms
        .iter()
        .filter(|form| read_all(form).into_iter().map(|game| game.complete()).ne([Ok(sample())]))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn every_notation_is_detected_however_it_is_laid_out() {
    for seed in 0..2 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut game = Record::new(random::record(random, false).start().clone());
        (0..30).try_fold(NodeId::ROOT, |node, _| {
            game.play(node, random.choice(game.position(node).legal_moves())?).ok()
        });
        for notation in Notation::all().filter(|notation| !notation.is_whole_record()) {
            let text = game.to_notation(notation, Reflect::None).unwrap().text;
            let list = text.split("\n\n").nth(1).unwrap();
            let bare: Vec<_> = list.lines().map(|line| line.split_once(". ").unwrap().1).collect();
            let upright = |record: Record| moves(&record.reflected(Reflect::Row1));
            for form in [
                list.into(),
                list.replace('\n', " "),
                bare.join("\n"),
                bare.join(", "),
                bare.join("\t"),
                bare.join(" "),
            ] {
                let read = read_one(&format!("A title\n{form}")).complete().map(upright);
                assert_eq!(read, Ok(upright(game.clone())), "{notation}: {form}");
            }
        }
    }
}

#[test]
fn saved_encodings_read_alike() {
    let text = format!("[White \"Zoë – €\"]\n{}", numbered(&PLIES));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 5] = [
        marked.clone().into(),
        format!("{text}\u{1a}").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        text.replace('–', "\u{96}").replace('€', "\u{80}").chars().map(|c| c as u8).collect(),
    ];
    for bytes in encodings {
        assert_eq!(decode(&bytes).unwrap(), text);
    }
}

#[test]
fn tags_are_read_as_other_programs_write_them() {
    for (tag, name) in [
        (r#"[White "a\"b\\c"]"#, r#"a"b\c"#),
        (r#"[White "C:\dir\"]"#, r"C:\dir\"),
        (r#"[White "The "Bee" [1]"]"#, r#"The "Bee" [1]"#),
        ("[white “Ada”]", "Ada"),
        ("[ White  'Ada' ]", "Ada"),
        ("[White Ada L.]", "Ada L."),
    ] {
        assert_eq!(record(&format!("{tag}\n1. wG1")).tag("White"), Some(name));
    }
}

#[test]
fn comments_may_end_in_a_backslash_or_hold_braces() {
    let record = record("{Before}\n1. wG1 {try bQ wG1\\} {a {b} c}\n2. bS1 wG1- ({Or} bA1 wG1-)");
    let comments = [0, 1, 2, 3].map(|number| record.comment(record.node(number).unwrap()));
    assert_eq!(comments, ["Before", "try bQ wG1\\\na {b} c", "", "Or"]);
}

#[test]
fn results_come_from_the_tag_or_the_last_word() {
    let (white, black) = (Some(Color::White), Some(Color::Black));
    for (text, winner, how) in [
        ("[Result \"1-0\"] wG1", white, Termination::Unknown),
        ("[Result \"BlackWins\"] [Termination \"time\"] wG1 BlackWins", black, Termination::Time),
        ("wG1 ½–½", None, Termination::Unknown),
        ("1. wG1 2. resigns 1-0", white, Termination::Resignation),
        ("wG1\nWhite resigns.", black, Termination::Resignation),
        ("Base;Draw;Black[1];wG1", None, Termination::Unknown),
    ] {
        assert_eq!(record(text).ending(), Some(Ending { winner, how }), "{text}");
    }
    assert_eq!(record("[Result \"error parsing result\"] wG1").ending(), None);
}

#[test]
fn game_strings_and_links_are_read() {
    let string = format!("Base+M;InProgress;White[5];{}", PLIES.join(";"));
    let encoded = string.replace('+', "%2B").replace(';', "%3B").replace('\\', "%5C");
    let game = record(&string);
    assert_eq!(game.to_game_string().unwrap().text, string);
    for form in [
        format!("{string};"),
        string.replace("InProgress;White[5];", "").to_lowercase(),
        format!("https://example.org/analysis?uhp={}&move=2", encoded.replace(' ', "+")),
        format!("See https://example.org/analysis?uhp={}", string.replace(' ', "%20")),
        format!("https://example.org/#/review/{}", game.to_link(NodeId::ROOT)),
    ] {
        assert_eq!(record(&form), game, "{form}");
    }
}

#[test]
fn a_bad_game_does_not_cost_its_neighbours() {
    let (good, bad) = (numbered(&PLIES), numbered(&["wG1", "bS1 wG1-", "wQ bS1-", "bQ bS1-"]));
    let tagged = |moves: &str| format!("[GameType \"Base\"]\n\n{moves}\n");
    let string = |moves: &str| format!("Base;InProgress;White[1];{moves}\n");
    for file in [
        [tagged(&good), tagged(&bad), tagged(&good)].concat(),
        [tagged(&good), tagged("1. wG1 {open"), tagged(&good)].concat(),
        [tagged(&good), tagged("1. wG1 (1. wA1"), tagged(&good)].concat(),
        [tagged(&good), tagged(&good).replace("Base", "Chess"), tagged(&good)].concat(),
        [string(&PLIES.join(";")), string("wG1;what"), string(&PLIES.join(";"))].concat(),
        format!("Game 1\n{good}\nGame 2\n{bad}\nGame 3\n{good}"),
    ] {
        let games: Vec<_> = read_all(&file).into_iter().map(|game| game.complete().ok()).collect();
        assert_eq!(games, [Some(sample()), None, Some(sample())], "{file}");
    }
}

#[test]
fn an_error_names_the_ply_its_text_and_the_rule() {
    let reading = read_one(&by_turn(&["wG1", "bS1 wG1-", "wQ bS1-", "bQ bS1-"]));
    assert_eq!(moves(&reading.record), "wG1;bS1 wG1-");
    assert_eq!(reading.notation, Some(Notation::STANDARD));
    for (text, message) in [
        (
            "wG1 bS1 wG1- wQ bS1-",
            "ply 3, \"wQ bS1-\": a new tile may not touch the opponent's colour",
        ),
        ("1. wG1\n2. bS1 wX1-", "ply 2, \"bS1 wX1-\": not a move in this notation"),
        ("1. wG1\n2. bS1 wG1-\n3. wQ", "ply 3, \"wQ\": the move does not say where the tile goes"),
        ("wX1\nbS1 wX1-", "ply 1, \"wX1\": not a move in this notation"),
        ("1. wG1 {open", "ply 2: a comment has no closing brace"),
        ("[White \"open\n1. wG1", "ply 1: a tag has no closing quote and bracket"),
        ("[GameType \"Base\"] wM", "ply 1, \"wM\": this game is played without the Mosquito"),
        ("[Notation \"morse\"] wG1", "cannot use Notation \"morse\""),
    ] {
        assert_eq!(error(text).to_string(), message);
    }
}

#[test]
fn notations_that_disagree_are_named() {
    let text = "wG m13, bS n13, wQ l13, bQ o13, wA l12";
    let RecordError::SeveralNotations { notations } = error(text) else { panic!() };
    assert!(["welsh-pointy", "dudders"].iter().all(|id| notations.contains(&id.to_string())));
    assert!(
        Games::in_any_format(text, Notation::by_id("welsh-pointy"))
            .all(|game| game.error.is_none())
    );
}

#[test]
fn expansions_are_inferred_from_the_bugs_played() {
    let expansions = |text| record(text).start().rules().expansions;
    assert_eq!(expansions("wG1 bS1 wG1-"), Expansions::NONE);
    assert_eq!(
        expansions("wL bS1 wL- (bP wL-)"),
        Expansions { mosquito: false, ..Expansions::ALL }
    );
    assert_eq!(
        expansions("[ExpansionPieces \"Mm\"] wG1"),
        Expansions { mosquito: true, ..Expansions::NONE }
    );
}

#[test]
fn colours_are_swapped_with_the_players_when_black_opens() {
    let reading = read_one("[White \"Ada\"] [Black \"Bo\"] bG1 wS1 bG1- 0-1");
    assert_eq!(reading.notes, [Note::ColorsSwapped]);
    assert_eq!(reading.record, record("[White \"Bo\"] [Black \"Ada\"] wG1 bS1 wG1- 1-0"));
}

#[test]
fn an_opening_card_is_written_and_read() {
    let card = sample().to_notation(Notation::SHOE, Reflect::None).unwrap().text;
    assert_eq!(card, "C: wGm0 bSn0 wQm-1 bQo-1");
    assert_eq!(moves(&record(&card)), "wG1;bS1 wG1-;wQ \\wG1;bQ bS1/");
    assert!(matches!(error(&card.replace('C', "Z")), RecordError::Card { .. }));
}

#[test]
fn a_game_string_says_what_it_cannot_hold() {
    assert_eq!(sample().to_game_string().unwrap().notes, []);
    let rich = record("[White \"A\"] [Repetition \"Automatic\"] wG1 {Good} (wA1) 1-0");
    use Note::*;
    let all = [TagsLeftOut, EndingLeftOut, CommentsLeftOut, VariationsLeftOut, RulesLeftOut];
    assert_eq!(rich.to_game_string().unwrap().notes, all);
    for opening in ["wQ", "wG1 bQ wG1-"] {
        assert_eq!(record(opening).to_game_string().unwrap().notes, [QueenOpens]);
    }
}
