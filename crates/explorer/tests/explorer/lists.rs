//! Blocks, lists and filters.

use std::rc::Rc;

use fastrand::Rng;
use hive_explorer::stored::{Block, List, Order, Positions, read_facts, write_facts};
use hive_explorer::{Date, Facts, Filter, Formation, Key, Name, Table, Verdict, Words};
use hive_record::{NodeId, Record};
use hive_rules::Color;

use crate::{positions, random_game, read};

const GAME: &str = "[White \"Ann\"]\n[Black \"Dumbot1\"]\n[Date \"2024.04.01\"]\n[Result \"1-0\"]\n\
    [Event \"Spring Open\"]\n[WhiteElo \"1700\"]\n[BlackElo \"1500\"]\n\n\
    1. wS1\n2. bG1 wS1-\n3. wA1 -wS1\n4. bQ bG1-\n5. wQ -wA1\n";

/// A block as it comes back from storage.
fn block_of(records: &[Record]) -> Rc<Block> {
    let (facts, keys): (Vec<Facts>, Vec<Vec<Key>>) = records.iter().map(Facts::with_keys).unzip();
    let block = Block::new(read_facts(&write_facts(&facts)).unwrap());
    block.positions.set(Positions::of(&keys.concat())).unwrap();
    Rc::new(block)
}

pub fn list_of(records: &[Record], filter: &Filter) -> List {
    let mut list = List::new(vec![block_of(records)]);
    list.select(filter, &Words::default(), Order::Added, false);
    list
}

/// Libraries on users' devices hold these values.
#[test]
fn stored_positions_and_facts_keep_their_values() {
    let (facts, keys) = Facts::with_keys(&Record::from_pgn(GAME).unwrap());
    assert_eq!(u64::from(keys[5]), 3_202_913_794_478_814_247);
    assert_eq!(Positions::of(&keys[5..]).0, [3_202_913_794_478_814_247 << 16]);
    let records = [facts];
    let bytes = write_facts(&records);
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(
        hex,
        concat!(
            "020000000653470500000011d83401a406dc0503416e6e0117d7b8a086cd1e0744756d626f7431c2b3231",
            "5b76d7d0f000b537072696e67204f70656e8eda460f93ab542500008902a77257e0d1fc6d9e4df9644dff",
            "e3a25b8902"
        )
    );
    assert_eq!(read_facts(&bytes).unwrap(), records);
    assert!((2..bytes.len()).all(|end| read_facts(&bytes[..end]).is_none()));
}

#[test]
fn the_index_counts_what_a_scan_counts() {
    let random = &mut Rng::with_seed(2);
    let games: Vec<Record> = (0..60).map(|_| random_game(random)).collect();
    let numbered = |(number, game): (usize, &Record)| {
        let mut game = game.clone();
        game.set_tag("White", &number.to_string());
        game
    };
    // The second block has more positions than are sorted together.
    let games: Vec<Record> = games.iter().cycle().take(2_600).enumerate().map(numbered).collect();
    let keys: Vec<Vec<Key>> = games.iter().map(|game| Key::of_main_line(game).collect()).collect();
    assert!(keys[50..].concat().len() > 1 << 16);
    let mut list = List::new(vec![block_of(&games[..50]), block_of(&games[50..])]);
    let mut filter = Filter::default();
    filter.min_plies = Some(4);
    list.select(&filter, &Words::default(), Order::Added, false);

    for position in games[..4].iter().flat_map(positions) {
        let (mut table, mut plies) = (Table::new(position), Vec::new());
        for (game, keys) in games.iter().zip(&keys).filter(|(_, keys)| keys.len() > 4) {
            table.count(keys.iter().copied(), game.ending().into());
            plies.extend(table.visit(keys.iter().copied()).map(|visit| visit.ply));
        }
        let found = list.explore(position, 5);
        assert_eq!(found.total, table.total());
        assert!(found.rows.into_iter().map(|(row, _)| row).eq(table.rows()));
        assert!(found.games.iter().map(|game| game.ply).eq(plies.into_iter().take(5)));
    }
}

#[test]
fn a_copy_with_notes_or_a_title_is_listed_under_its_game() {
    let game = Record::from_pgn(GAME).unwrap();
    let (mut noted, mut titled, mut short) = (game.clone(), game.clone(), game.clone());
    noted.set_comment(NodeId::ROOT, "Look at this.");
    titled.set_tag("Chapter", "Plan two");
    short.delete(short.main_line()[2]);
    short.set_ending(None);
    let list = list_of(&[short, game, noted.clone(), titled, noted], &Filter::default());
    let [best] = list.selected() else { panic!("{:?}", list.selected()) };
    let mut listed = [best.index].to_vec();
    listed.extend(list.copies(*best).iter().map(|copy| copy.index));
    listed.sort();
    assert_eq!(listed, [2, 3]);
    assert_eq!(list.explore(Record::from_pgn(GAME).unwrap().start(), 9).total.games, 1);
}

#[test]
fn a_habit_opens_exactly_the_games_that_it_counts() {
    let random = &mut Rng::with_seed(3);
    let played = |round: u32| {
        let mut game = random_game(random);
        game.set_tag("Black", "Ann");
        game.set_tag("Round", &round.to_string());
        game
    };
    let mut filter = Filter::default();
    let mut list = list_of(&(0..60).map(played).collect::<Vec<_>>(), &filter);
    (filter.player, filter.color) = (Some(Name::new("ann")), Some(Color::Black));
    let habits = list.habits(&Name::new("ann"), Color::Black);
    assert!(habits.len() > 5 && habits.iter().any(|(habit, _)| habit.formation.is_none()));
    for (habit, tally) in habits {
        filter.habit = Some(habit);
        list.select(&filter, &Words::default(), Order::Length, false);
        assert_eq!(list.selected().len(), tally.games as usize);
        assert!(list.selected().is_sorted_by_key(|&place| list.facts(place).plies));
    }
}

#[test]
fn names_are_found_whatever_their_accents_and_commas() {
    let pairings = [("Zo\u{e9} Varn", "Marr, Ilse"), ("Zoe\u{301} Varn", "Ilse"), ("Marr", "Pim")];
    let text = pairings
        .map(|(white, black)| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. wQ\n"));
    let mut list = list_of(&read(text.join("\n").as_bytes()), &Filter::default());
    assert_eq!(list.players().find(&Words::new("zoe v")).count(), 1);
    let read = |typed| list.players().read_names(typed);
    assert_eq!(read("marr,ilse, Pim,"), ["Marr, Ilse", "Pim"].map(Name::new));
    assert_eq!(read("Marr; Ilse"), ["Marr", "Ilse"].map(Name::new));
    for (typed, count) in [("zoe v", 2), ("marr ZOÉ", 1), ("pim zoe", 0)] {
        list.select(&Filter::default(), &Words::new(typed), Order::Added, false);
        assert_eq!(list.selected().len(), count, "{typed}");
    }
}

#[test]
fn each_filter_chooses_by_its_fact() {
    let facts = Facts::of(&Record::from_pgn(GAME).unwrap());
    let accepts = |set: &dyn Fn(&mut Filter)| {
        let mut filter = Filter::default();
        set(&mut filter);
        filter.accepts(&facts)
    };
    let ann = || Some(Name::new(" ANN"));
    let date = |text| Date::read(text).ok();
    assert!(accepts(&|f| (f.player, f.color) = (ann(), Some(Color::White))));
    assert!(!accepts(&|f| (f.player, f.color) = (ann(), Some(Color::Black))));
    assert!(!accepts(&|f| f.player = Some(Name::new("An"))));
    assert!(!accepts(&|f| f.without = vec![Name::new("dumbot1")]));
    assert!(!accepts(&|f| f.without_robots = true));
    assert!(Name::new("nokamute-hard").is_robot() && !Name::new("Talbot").is_robot());
    assert!(accepts(&|f| (f.since, f.until) = (date("2024"), date("2024-04"))));
    assert!(!accepts(&|f| f.since = date("02-Apr-2024_14:53:24")));
    assert!(!accepts(&|f| f.until = date("2023")));
    assert!(accepts(&|f| f.event = Words::new("open spr")));
    assert!(!accepts(&|f| f.event = Words::new("autumn")));
    assert!(accepts(&|f| f.min_rating = Some(1500)));
    assert!(!accepts(&|f| f.min_rating = Some(1501)));
    assert!(accepts(&|f| (f.min_plies, f.max_plies) = (Some(5), Some(5))));
    assert!(!accepts(&|f| f.min_plies = Some(6)));
    assert!(!accepts(&|f| f.verdict = Some(Verdict::Draw)));
    assert!(!accepts(&|f| f.expansions = Some(hive_rules::Expansions::ALL)));
    assert!(accepts(&|f| f.formation = Some(Formation::WhiteDeep)));
}

#[test]
fn a_date_filter_knows_the_undated_games_that_it_hides() {
    let facts = Facts::of(&Record::from_pgn(&GAME.replace("2024.04.01", "03/04/2024")).unwrap());
    assert_eq!(facts.unread_date.as_str(), "03/04/2024");
    let mut filter = Filter::default();
    assert!(!filter.hides_as_undated(&facts));
    filter.since = Date::read("2024").ok();
    assert!(filter.hides_as_undated(&facts) && !filter.accepts(&facts));
    filter.verdict = Some(Verdict::Draw);
    assert!(!filter.hides_as_undated(&facts));
}
