//! How many forced wins the engine finds in a short time.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hive_engine::{Engine, Limits, Prover};
use hive_rules::{Game, Move, Opening, Repetition};

use crate::common::{parse_seconds, progress_bar, read_games, read_text};

/// How far from the end of each game forced wins are sought.
const LAST_PLIES: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Lines of a game string, the plies to the win and the only winning move, between tabs
    #[arg(long, value_name = "FILE", required_unless_present = "games")]
    puzzles: Option<PathBuf>,
    /// Lines that end in a game string. Wins of three and five plies are proved in the last ten
    /// positions of each game
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// The most wins of each length to take from the games
    #[arg(long, default_value_t = 200)]
    each: usize,
    /// Seconds for each search
    #[arg(long, default_value = "0.5", value_parser = parse_seconds)]
    time: Duration,
    /// Nodes for each search, instead of a time
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
}

pub fn run(options: &Options) -> Result<()> {
    let limits = options.nodes.map_or(Limits::new().time(options.time), |n| Limits::new().nodes(n));
    let mut engine = Engine::new();
    let mut choose = |game: &Game| {
        engine.new_game();
        engine.search(game, &limits).best_move()
    };
    if let Some(path) = &options.puzzles {
        let puzzles =
            read_puzzles(&read_text(path)?).with_context(|| path.display().to_string())?;
        let solved = puzzles.iter().filter(|(game, _, key)| choose(game) == Some(*key)).count();
        println!("puzzles: {solved} of {} solved", puzzles.len());
    }
    if let Some(path) = &options.games {
        let mut prover = Prover::new();
        let wins = forced_wins(read_games(path)?, options.each, &mut prover);
        ensure!(
            wins.iter().all(|(_, games)| !games.is_empty()),
            "too few wins in {}",
            path.display()
        );
        for (plies, games) in wins {
            let mut finds = |game: &Game| {
                choose(game).is_some_and(|chosen| prover.wins_with(game.position(), chosen, plies))
            };
            let found =
                progress_bar(games.len()).wrap_iter(games.iter()).filter(|g| finds(g)).count();
            let share = 100.0 * found as f64 / games.len() as f64;
            println!("wins in {plies} plies: {found} of {} found ({share:.1}%)", games.len());
        }
    }
    Ok(())
}

fn read_puzzles(lines: &str) -> Result<Vec<(Game, u8, Move)>> {
    let read = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let [game, plies, key] = fields[..] else { anyhow::bail!("expected three fields") };
        let game = read_game(game)?;
        let key = hive_notation::uhp::read_move(game.position(), key)?;
        Ok((game, plies.parse()?, key))
    };
    let lines =
        lines.lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(line, number)| read(line).with_context(|| format!("line {number}"))).collect()
}

/// Positions, without their history, whose shortest win takes three plies, and five. A game gives
/// at most one of each, the earliest.
fn forced_wins(games: Vec<Game>, each: usize, prover: &mut Prover) -> [(u8, Vec<Game>); 2] {
    let mut wins = [(3, Vec::new()), (5, Vec::new())];
    for mut game in games {
        if wins.iter().all(|(_, games)| games.len() >= each) {
            break;
        }
        let mut proved = Vec::new();
        while proved.len() < LAST_PLIES && game.undo().is_some() {
            let length = prover.shortest_win(game.position(), 5).map(|win| win.plies);
            proved.push((length, game.position().clone()));
        }
        for (plies, games) in wins.iter_mut().filter(|(_, games)| games.len() < each) {
            let earliest = proved.iter().rfind(|(length, _)| *length == Some(*plies));
            games.extend(earliest.map(|(_, position)| Game::from_position(position.clone())));
        }
    }
    wins
}

/// As in recorded games, a Queen may open and repetition ends nothing.
fn read_game(text: &str) -> Result<Game> {
    Ok(hive_notation::uhp::read_game(text, Opening::Free, Repetition::Agreement)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs ../shared: run with --ignored"]
    fn the_prover_and_the_engine_solve_the_shared_puzzles() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/cases/puzzles-mzinga.txt");
        let lines = std::fs::read_to_string(path).expect(path);
        let puzzles = read_puzzles(&lines).unwrap();
        assert!(!puzzles.is_empty());
        let (mut engine, mut prover) = (Engine::with_table_mib(8), Prover::new());
        for (number, (game, plies, key)) in puzzles.into_iter().enumerate() {
            // The file's lengths are upper bounds: some of its wins in four plies take three.
            let win = prover.shortest_win(game.position(), plies).map(|win| win.first);
            assert_eq!(win, Some(key), "puzzle {number}");
            let chosen = engine.search(&game, &Limits::new().nodes(200_000)).best_move();
            assert_eq!(chosen, Some(key), "puzzle {number}");
        }
    }
}
