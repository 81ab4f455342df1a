//! The reference material in `../shared`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use hive_explorer::stored::List;
use hive_explorer::{Date, Facts, Filter, Formation, Key, Words, best_copies};
use hive_record::Record;

use crate::lists::list_of;
use crate::{plain, positions, read};

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path)
}

/// Each file's path and its games.
fn real_games() -> Vec<(String, Vec<Record>)> {
    let index = fs::read_to_string(shared("games/index.tsv")).unwrap();
    let paths = index.lines().skip(1).filter_map(|row| row.split('\t').next());
    paths.map(|path| (path.into(), read(&fs::read(shared("games").join(path)).unwrap()))).collect()
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn real_positions_share_a_key_only_if_they_are_the_same() {
    let (mut by_key, mut by_plain, mut formations) = (HashMap::new(), HashMap::new(), Vec::new());
    for record in real_games().iter().flat_map(|(_, records)| records) {
        formations.extend(Facts::of(record).formation);
        for position in positions(record) {
            let (key, plain) = (Key::of(position), plain(position));
            assert_eq!(*by_key.entry(key).or_insert(plain.clone()), plain);
            assert_eq!(*by_plain.entry(plain).or_insert(key), key);
        }
    }
    println!("{} positions", by_key.len());
    assert!(by_key.len() > 30_000);
    for formation in Formation::all() {
        let games = formations.iter().filter(|&&each| each == formation).count();
        println!("{}: {games} of {}", formation.id(), formations.len());
        assert!(games * 3 < formations.len());
    }
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn real_games_are_copies_only_of_their_own_conversions() {
    let (mut paths, mut facts) = (Vec::new(), Vec::new());
    for (path, records) in real_games() {
        facts.extend(records.iter().map(Facts::of));
        paths.resize(facts.len(), PathBuf::from(path));
    }
    let best = best_copies(&facts.iter().collect::<Vec<_>>());
    let mut converted = HashSet::new();
    for (one, path) in paths.iter().enumerate() {
        for (other, other_path) in paths.iter().enumerate().filter(|&(other, _)| other != one) {
            let is_pair = path.file_stem() == other_path.file_stem();
            assert_eq!(best[one] == best[other], is_pair, "{path:?} and {other_path:?}");
            if is_pair && path.starts_with("converted-pgn") && other_path.starts_with("boardspace")
            {
                converted.insert(path);
            }
        }
    }
    assert_eq!(converted.len(), 77);
}

fn records(files: &[&str]) -> Vec<Record> {
    let bytes = |file| fs::read(shared("collections").join(file)).unwrap();
    files.iter().flat_map(|file| read(&bytes(file))).collect()
}

fn shown<T>(list: &List, part: impl Fn(&Facts) -> T) -> Vec<T> {
    list.selected().iter().map(|&place| part(list.facts(place))).collect()
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn collections_as_people_keep_them_give_the_right_games() {
    let all = |files| list_of(&records(files), &Filter::default());
    assert_eq!(all(&["two-sources.sgf", "two-sources.pgn"]).selected().len(), 1);
    assert_eq!(shown(&all(&["grown-1.pgn", "grown-2.pgn"]), |game| game.plies), [6]);
    assert_eq!(all(&["twins.pgn"]).selected().len(), 2);
    let marks = all(&["marks.pgn"]);
    assert_eq!(marks.copies(marks.selected()[0]).len(), 1);

    let mut filter = Filter::default();
    filter.since = Date::read("2024").ok();
    let dates = shown(&list_of(&records(&["dates.pgn"]), &filter), |game| game.date.unwrap());
    assert!(dates.iter().map(Date::to_string).eq(["2024-04-25", "2024-04-09", "2024-05-03"]));

    let mut filter = Filter::default();
    filter.without = all(&["comma.pgn"]).players().read_names("Marr, Ilse");
    let left = list_of(&records(&["comma.pgn"]), &filter);
    assert_eq!(shown(&left, |game| game.players[0].as_str().to_owned()), ["Finch, Oda"]);

    let (accents, typed) = (all(&["accents.pgn"]), Words::new("zoe v"));
    let found: Vec<_> = accents.players().find(&typed).collect();
    assert_eq!(found.len(), 1);
    assert_eq!(accents.games().filter(|game| game.players.contains(found[0])).count(), 2);
}
