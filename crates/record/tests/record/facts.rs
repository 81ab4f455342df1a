//! Dates, names, ratings and times, as people and other programs write them.

use std::time::Duration;

use hive_notation::{Notation, Reflect};
use hive_record::{Clock, Date, DateError, NodeId, Note, Record, RecordError, fold_name};
use hive_rules::Color;

use crate::{read_one, record};

fn dated(date: &str) -> String {
    format!("[Date \"{date}\"]\n1. wG1")
}

fn spent(game: &Record) -> Vec<Option<u128>> {
    let times = game.main_line().into_iter().map(|node| game.clock(node).spent);
    times.map(|spent| spent.map(|spent| spent.as_millis())).collect()
}

#[test]
fn a_date_is_read_in_words_and_in_any_order() {
    #[rustfmt::skip]
    let spellings = [
        "2024.04.25", "2024-04-25", "2024/4/25", "20240425", "25.04.2024", "25/4/2024", "04/25/2024",
        "4/25/24", "2024. 4. 25.", "April 25, 2024", "Apr. 25th 2024", "25 APRIL 2024", "25-Apr-24",
        "the 25th of April, 2024", "Thursday, 25 April 2024", "25. April 2024", "25 avril 2024",
        "25 de abril de 2024", "2024년 4월 25일", "2024年4月25日", "２０２４.４.２５", "25Apr2024",
        "2024-04-25T09:15:40Z", "25-Apr-2024_09:15:40", "Thu Apr 25 09:15:40 GMT+02:00 2024",
        "Thu, 25 Apr 2024 09:15:40 +0200", "4/25/2024 9:15 PM",
    ];
    for text in spellings {
        assert_eq!(Date::read(text).map(Date::digits), Ok(20240425), "{text}");
        let reading = read_one(&dated(text));
        assert_eq!((reading.record.tag("Date"), &reading.notes[..]), (Some(text), &[][..]));
        let sgf = reading.record.to_sgf().unwrap();
        assert!(sgf.contains("DT[April 25, 2024]") && record(&sgf) == reading.record, "{sgf}");
    }
    for (text, date) in [
        ("2024.??.??", "2024"),
        ("2024.04.??", "2024-04"),
        ("April 2024", "2024-04"),
        ("03.04.2024", "2024-04-03"),
        ("04/04/2024", "2024-04-04"),
        ("2024. 5. 3.", "2024-05-03"),
    ] {
        assert_eq!(Date::read(text).unwrap().to_string(), date);
    }
    let day = |text| Date::read(text).unwrap().day_number();
    assert_eq!((day("2024.03.01"), day("2024.03")), (day("2024.02.29").map(|day| day + 1), None));
}

#[test]
fn a_date_that_is_in_doubt_is_named_and_not_guessed() {
    for (text, note) in [
        ("03/04/2024", Note::DateAmbiguous),
        ("3-4-2024", Note::DateAmbiguous),
        ("24.04.25", Note::DateAmbiguous),
        ("2024.02.31", Note::DateUnread),
        ("Easter 2024", Note::DateUnread),
    ] {
        let reading = read_one(&dated(text));
        assert_eq!((reading.record.date(), &reading.notes[..]), (None, &[note][..]), "{text}");
        assert!(reading.describe(note).contains(text));
        assert_eq!(record(&reading.record.to_sgf().unwrap()).tag("Date"), Some(text));
    }
    assert_eq!(read_one(&dated("????.??.??")).notes, []);
    assert_eq!(Date::read(""), Err(DateError::Unreadable(String::new())));
}

#[test]
fn the_time_of_day_and_the_ratings_are_found() {
    for (tags, seconds) in [
        ("[Date \"03-May-2025_20:47:03\"]", Some(74_823)),
        ("[Date \"2025.05.03\"][UTCTime \"20:47:03\"]", Some(74_823)),
        ("[Date \"5/13/2025 8:47 PM\"]", Some(74_820)),
        ("[Date \"2025. 5. 3. 오후 8:47\"]", Some(74_820)),
        ("[Date \"2025.05.03\"]", None),
    ] {
        let game = record(&format!("{tags} wG1"));
        assert_eq!((game.time_of_day(), game.date().is_some()), (seconds, true), "{tags}");
    }
    for text in [
        "[WhiteElo \"1612\"][BlackRating \"1500?\"] wG1",
        "White rating: 1612\nBlackElo: 1500\nwG1",
    ] {
        assert_eq!(Color::ALL.map(|color| record(text).rating(color)), [Some(1612), Some(1500)]);
    }
}

#[test]
fn sgf_keeps_its_clocks_its_time_of_day_and_its_ratings() {
    let game = record(
        "(;GM[27]TC[Fixed 600000]DT[Fri Mar 07 19:40:12 PST 2025]P0[id \"Ada\"]P1[ranking 1419]
        ; P0[1 Move W wG1 N 13 .]TM[1600]; P0[2 Done ]TM[2111]
        ; P1[3 Move B bS1 O 13 wG1-]TM[900]; P1[4 Done ]TM[4069]
        ; P0[5 Move W wQ M 13 -wG1]TM[11578]; P0[6 Done ]TM[12119]
        ; P1[7 Resign ]TM[8000]; P1[8 Done ]TM[9000]; P0[time 0:00:12 ])",
    );
    assert_eq!(spent(&game), [Some(2100), Some(4100), Some(10_000)]);
    assert_eq!((game.date().unwrap().digits(), game.time_of_day()), (20250307, Some(70_812)));
    assert_eq!(
        (game.tag("TimeZone"), game.tag("SgfTimeControl")),
        (Some("PST"), Some("Fixed 600000"))
    );
    assert_eq!(Color::ALL.map(|color| game.rating(color)), [None, Some(1419)]);
    assert!(game.to_sgf().unwrap().contains("P0[6 Done ]TM[12100]\n"));
    assert!(game.to_pgn().contains("3. wQ -wG1\n{ [%emt 0:00:10] }"));
    assert!(game.to_game_string().unwrap().notes.contains(&Note::TimesLeftOut));
    let turned = game.to_notation(Notation::by_id("boom").unwrap(), Reflect::Row1).unwrap();
    assert_eq!(spent(&record(&turned.text)), spent(&game));
    assert_eq!(record("(;GM[27]P0[time 0:18:41 ])").tag("WhiteTimeUsed"), Some("0:18:41"));
}

#[test]
fn the_clock_commands_of_chess_are_times_and_not_comments() {
    let game = record("1. wG1 { [%clk 0:09:55] Quick. [%emt 5.25] } 2. bS1 wG1- {[%clk soon]}");
    let [first, second] = game.main_line()[..] else { panic!() };
    let (spent, left) = (Some(Duration::from_millis(5200)), Some(Duration::from_secs(595)));
    assert_eq!((game.clock(first), game.comment(first)), (Clock { spent, left }, "Quick."));
    assert_eq!((game.clock(second), game.comment(second)), (Clock::default(), "[%clk soon]"));
}

#[test]
fn a_name_is_the_same_however_it_is_typed() {
    for (one, other) in [
        ("Zo\u{e9} Varn", " zoe\u{301}  VARN"),
        ("Zoé Varn", "zoe varn"),
        ("김하늘", "\u{1100}\u{1175}\u{11b7}하늘"),
        ("Søren Weiß", "soren weiss"),
        ("Ｍａｒｒ, Ilse", "marr, ilse"),
    ] {
        assert_eq!(fold_name(one), fold_name(other));
    }
    assert_ne!(fold_name("か"), fold_name("が"));
    for text in [
        "White: Varn, Zo\u{e9}\nBlack: Renn, Tovo\nwG1\nVarn, Zoe\u{301} won on time",
        "White,Black,Result,Moves\n\"Varn, Zo\u{e9}\",\"Renn, Tovo\",1-0,wG1 bS1 wG1-",
        "(;GM[27]RE[Game won by Varn, Zoe\u{301}]P0[id \"Varn, Zo\u{e9}\"]P1[id \"Renn, Tovo\"])",
    ] {
        let game = record(text);
        assert_eq!([game.tag("White"), game.tag("Black")], [Some("Varn, Zoé"), Some("Renn, Tovo")]);
        assert_eq!(game.ending().unwrap().winner, Some(Color::White), "{text}");
    }
}

#[test]
fn a_start_in_the_tag_of_another_program_is_refused_by_name() {
    for (key, moves) in [
        ("ClubRoot", "1. wG1 -wA1 2. bG1 bA1-"),
        ("ClubRoot", "*"),
        ("SetUp", "1. wG1"),
        ("Tiles", "1. wG1 -wA1"),
    ] {
        let reading = read_one(&format!("[{key} \"wQ:0:0,bQ:1:0,wA1:-1:0,bA1:2:0\"]\n{moves}"));
        assert_eq!(reading.error, Some(RecordError::Setup { key: key.into() }));
        assert_eq!(reading.record.children(NodeId::ROOT), []);
    }
    assert_eq!(record("[ClubRoot \"Base~0~\"][Opening \"wG1 bS1\"] wG1").main_line().len(), 1);
}
