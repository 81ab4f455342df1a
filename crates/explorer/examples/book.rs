//! Writes the explorer's book to the file that is named: White's expected score, in percent, by the
//! key of each position. The searches are limited by nodes, so every run gives the same book.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, io};

use hive_engine::{Engine, Limits};
use hive_explorer::{Key, Table};
use hive_notation::uhp::write_game_type;
use hive_rules::{Color, Expansions, Game, Rules};

const NODES: u64 = 10_000;
/// How many of a position's best moves are kept.
const KEPT: usize = 7;
/// How many of them are followed further, ply by ply.
const FOLLOWED: [usize; 5] = [7, 3, 2, 1, 0];

fn main() -> io::Result<()> {
    let path = env::args().nth(1).ok_or(io::Error::other("name the file to write"))?;
    let books = [Expansions::NONE, Expansions::ALL].map(|expansions| {
        let scores = book(Rules::tournament(expansions));
        let entry = |(key, score)| format!("    \"{:x}\": {score}", u64::from(key));
        let entries: Vec<String> = scores.into_iter().map(entry).collect();
        format!("  \"{}\": {{\n{}\n  }}", write_game_type(expansions), entries.join(",\n"))
    });
    fs::write(path, format!("{{\n{}\n}}\n", books.join(",\n")))
}

fn book(rules: Rules) -> BTreeMap<Key, u8> {
    let mut engine = Engine::with_table_mib(1);
    let (mut scores, mut followed) = (BTreeMap::new(), BTreeSet::new());
    let mut games = vec![Game::new(rules)];
    for width in FOLLOWED {
        for game in std::mem::take(&mut games) {
            for (rank, (key, score, next)) in best_moves(&mut engine, &game).enumerate() {
                let white =
                    if game.position().turn() == Color::White { score } else { 1.0 - score };
                scores.entry(key).or_insert((white * 100.0).round() as u8);
                if rank < width && followed.insert(key) {
                    games.push(next);
                }
            }
        }
    }
    scores
}

/// Each with its worth to the player who makes it, the best first.
fn best_moves(engine: &mut Engine, game: &Game) -> impl Iterator<Item = (Key, f32, Game)> + use<> {
    let limits = Limits::new().nodes(NODES).lines(1);
    let mut moves = Vec::new();
    for row in Table::new(game.position()).rows() {
        let mut next = game.clone();
        next.play(row.played).expect("a row's move is legal");
        let reply = engine.search(&next, &limits).lines[0].score;
        moves.push((row.key, 1.0 - reply.chances(), next));
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves.into_iter().take(KEPT)
}
