//! Counts the move trees of middle games. It tests the rules, from here because games are text.

use hive_notation::uhp;
use hive_rules::{Position, Rules, perft};

#[test]
fn middle_games_have_the_counts_that_a_peer_confirms() {
    let lines = include_str!("middle-games.tsv").lines();
    let rows: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 20);
    for row in rows {
        let [game, depth, leaves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let counted = perft(&position_after(game), depth.parse().unwrap());
        assert_eq!(counted.to_string(), leaves, "{game}");
    }
}

fn position_after(game: &str) -> Position {
    let fields: Vec<&str> = game.split(';').collect();
    let mut position = Position::new(Rules::tournament(uhp::read_game_type(fields[0]).unwrap()));
    for text in &fields[3..] {
        position.play(uhp::read_move(&position, text).unwrap()).unwrap();
    }
    position
}
