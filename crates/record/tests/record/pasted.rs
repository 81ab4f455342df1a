use hive_record::{NodeId, Reading, RecordError};

use crate::{PLIES, moves, numbered, read_all, read_one, record, sample};

fn fault(expectations: &[&str], text: &str) -> Option<String> {
    let values = |kind| expectations.iter().filter_map(move |each| each.strip_prefix(kind));
    let games = read_all(text);
    let errors: Vec<String> =
        games.iter().flat_map(|game| &game.error).map(|e| e.to_string()).collect();
    if let Some(wanted) = values("error ").next() {
        return (errors.len() != 1 || !errors[0].contains(wanted)).then(|| format!("{errors:?}"));
    }
    let lengths = values("plies ").next().unwrap_or("6").split(' ');
    let wanted: Vec<_> =
        lengths.map(|plies| record(&PLIES[..plies.parse().unwrap()].join(";"))).collect();
    let read: Vec<String> = games.iter().map(|game| moves(&game.record)).collect();
    if !errors.is_empty() || read != wanted.iter().map(moves).collect::<Vec<_>>() {
        return Some(format!("{read:?} {errors:?}"));
    }
    let notes = games.iter().flat_map(|game| &game.notes).map(|note| format!("{note:?}"));
    let notes: std::collections::BTreeSet<String> = notes.collect();
    if notes != values("note ").map(String::from).collect() {
        return Some(format!("{notes:?}"));
    }
    let pgn: String = games.iter().map(|game| game.record.to_pgn()).collect();
    let fits = values("has ").all(|text| pgn.contains(text))
        && !values("lacks ").any(|text| pgn.contains(text));
    (!fits).then_some(pgn)
}

#[test]
fn each_kind_of_pasted_text_is_read() {
    let cases: Vec<&str> = include_str!("../fixtures/pasted.txt").split("\n=== ").skip(1).collect();
    let mut faults = Vec::new();
    for case in &cases {
        let (heading, text) = case.split_once('\n').unwrap();
        let heading: Vec<&str> = heading.split(" | ").collect();
        let found =
            fault(&heading[1..], text).or(fault(&heading[1..], &text.replace('\n', "\r\n")));
        faults.extend(found.map(|found| format!("{}: {found}", heading[0])));
    }
    assert!(cases.len() > 40 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_link_of_ours_is_found_in_any_wrapping() {
    let url = format!("https://example.org/#/review/{}", sample().to_link(NodeId::ROOT));
    let (start, end) = url.split_at(url.len() - 4);
    for text in [
        format!("[Our game]({url})"),
        format!("[{url}]({url})"),
        format!("Is this right ({url})? Thanks"),
        format!("[url={url}]here[/url]"),
        format!("> <{start}\n> {end}>\nAda"),
    ] {
        assert_eq!(record(&text), sample(), "{text}");
    }
    assert!(matches!(crate::error(&format!("See {start}, please")), RecordError::Link { .. }));
}

#[test]
fn a_link_plays_with_the_expansions_that_it_uses() {
    let game = record("https://example.org/?uhp=Base+M;InProgress;White[2];wL;bP%20wL-");
    assert!(game.to_pgn().starts_with("[GameType \"Base+MLP\"]"));
}

#[test]
fn the_plain_reader_never_drops_anything_in_silence() {
    let clean = numbered(&PLIES);
    assert_eq!(Reading::of_plain_text(&clean, None), read_one(&clean));
    for text in [
        format!("White: Ada\n{clean}"),
        format!("[Result \"Black resigned\"]\n{clean}"),
        format!("{clean}1-0\nThanks"),
        format!("{clean}White won on time"),
        format!("{clean}{clean}"),
        "[Our game](https://example.org/?uhp=Base;wG1)".into(),
    ] {
        let reading = Reading::of_plain_text(&text, None);
        assert!(reading.error.is_some() || !reading.notes.is_empty(), "{text}");
    }
}
