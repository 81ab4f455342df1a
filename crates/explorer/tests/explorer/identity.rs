//! Which records count as one game.

use fastrand::Rng;
use hive_explorer::{Facts, best_copies};
use hive_record::Record;

use crate::read;

const OPENING: &str = "1. wS1 2. bG1 wS1- 3. wQ -wS1";
const WHOLE: &str = "1. wS1 2. bG1 wS1- 3. wQ -wS1 4. bQ bG1-";
const MIRRORED: &str = "1. wS1 2. bG1 -wS1 3. wQ wS1- 4. bQ -bG1";

/// Tags are written as `Date=2024.04.01|Result=1-0`.
fn game(tags: &str, moves: &str) -> Facts {
    let mut text = String::new();
    let named = "White=Ann|Black=Ben".split('|').filter(|name| !tags.contains(&name[..6]));
    for (key, value) in named.chain(tags.split('|')).filter_map(|tag| tag.split_once('=')) {
        text += &format!("[{key} \"{value}\"]\n");
    }
    Facts::of(&Record::from_pgn(&format!("{text}\n{moves}")).unwrap())
}

fn games(records: &[&Facts]) -> usize {
    best_copies(records).into_iter().enumerate().filter(|(at, best)| at == best).count()
}

#[test]
fn copies_count_once_and_the_fuller_one_stands_for_them() {
    let full = "Date=2025.03.08|Time=09:15:40|Event=Open|Round=2|Result=1-0";
    let copies = [
        ("Date=2025.03.07|Result=1-0", WHOLE),
        ("Date=2025.03.09", WHOLE),
        ("Date=2025.??.??|Event=?|Round=-", WHOLE),
        ("White=ANN|Black=Bén|Event=open", MIRRORED),
        ("Date=2025.03.08|Time=09:15:40|Event=Open|Round=2", OPENING),
    ];
    for (tags, moves) in copies {
        let (best, copy) = (game(full, WHOLE), game(tags, moves));
        assert_eq!(best_copies(&[&best, &copy]), [0, 0], "{tags}");
        assert_eq!(best_copies(&[&copy, &best]), [1, 1], "{tags}");
    }
}

#[test]
fn whatever_both_state_tells_games_apart() {
    let pairs = [
        ("Date=2025.03.08", "Date=2025.03.10"),
        ("Date=2025.03.08", "Date=2024.??.??"),
        ("Date=03/04/2024", "Date=05/06/2024"),
        ("Date=03-May-2025_09:15:40", "Date=03-May-2025_20:47:03"),
        ("Date=2025.03.08|Time=19:00:00", "Date=2025.03.09|Time=19:00:00"),
        ("Round=1", "Round=2"),
        ("Event=Spring", "Event=Autumn"),
        ("Result=1-0", "Result=0-1"),
        ("White=Ann", "White=Cy"),
        ("White=Ann|Black=Ben", "White=Ben|Black=Ann"),
        ("GameType=Base", "GameType=Base+M"),
    ];
    for (one, other) in pairs {
        assert_eq!(games(&[&game(one, WHOLE), &game(other, WHOLE)]), 2, "{one} and {other}");
    }
}

#[test]
fn only_an_unfinished_game_between_named_players_may_go_on() {
    assert_eq!(games(&[&game("Result=1-0", OPENING), &game("Result=1-0", WHOLE)]), 2);
    assert_eq!(games(&[&game("White=?|Black=?", OPENING), &game("White=?|Black=?", WHOLE)]), 2);
    assert_eq!(games(&[&game("", "1. wS1 2. bG1 wS1- 3. wA1 -wS1"), &game("", WHOLE)]), 2);
}

#[test]
fn a_time_in_another_zone_is_the_same_time() {
    let sgf = "(;GM[27]SU[hive]DT[Fri Mar 07 19:40:12 PST 2025]P0[id \"Ann\"]P1[id \"Ben\"]\n\
        ; P0[0 Start P0]; P0[1 Move W wS1 N 13 .]; P0[2 Done ])";
    let local = Facts::of(&read(sgf.as_bytes())[0]);
    let at = |date| game(&format!("GameType=Base|Date={date}"), "1. wS1");
    assert_eq!(games(&[&local, &at("08-Mar-2025_03:40:12")]), 1);
    assert_eq!(games(&[&local, &at("07-Mar-2025_19:40:12")]), 1);
    assert_eq!(games(&[&local, &at("08-Mar-2025_03:47:03")]), 2);
}

#[test]
fn games_played_here_are_never_copies_of_each_other() {
    let (mut own, exported) = (game("", WHOLE), game("", WHOLE));
    own.is_original = true;
    assert_eq!(games(&[&own, &own]), 2);
    assert_eq!(best_copies(&[&exported, &own]), [1, 1]);
}

#[test]
fn a_vague_copy_joins_no_two_games_and_the_order_does_not_matter() {
    let tags = ["", "Round=1", "Round=2", "Result=1-0", "Round=1|Result=1-0", "Round=2|Result=1-0"];
    let all: Vec<Facts> = tags.iter().map(|tags| game(tags, WHOLE)).collect();
    let mut records: Vec<&Facts> = all.iter().chain(&all).collect();
    let random = &mut Rng::with_seed(1);
    for _ in 0..50 {
        random.shuffle(&mut records);
        assert_eq!(games(&records), 2);
    }
}

#[test]
fn any_number_of_copies_is_one_game() {
    let (whole, opening) = (game("Result=1-0", WHOLE), game("", OPENING));
    assert_eq!(games(&[&whole, &opening].repeat(5_000)), 1);
}
