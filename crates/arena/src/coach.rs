//! How far the coach can be trusted, by real games and a longer search.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use hive_engine::{Engine, Judgement, Limits, Verdict};
use hive_rules::{Color, Game};

use crate::common::{progress_bar, read_games};

/// Shorter games were mostly abandoned.
const FEWEST_PLIES: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Lines that end in a game string
    file: PathBuf,
    /// How many of the games to review
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Chooses them
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many times as long the second search is
    #[arg(long, default_value_t = 20)]
    times: u64,
    /// Print both judgements of each mistake and blunder
    #[arg(long)]
    verbose: bool,
}

#[derive(Default)]
struct Count {
    moves: usize,
    marked: usize,
    only_moves: usize,
    /// Mistakes and blunders. The rest are counted among these.
    serious: usize,
    explained: usize,
    still_marked: usize,
    still_serious: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let mut games = read_games(&options.file)?;
    games.retain(|game| game.moves().len() >= FEWEST_PLIES);
    Rng::with_seed(options.seed).shuffle(&mut games);
    games.truncate(options.games);
    let [short, long] = [1, options.times].map(|n| Limits::new().nodes(n * Engine::REVIEW_NODES));
    let (mut engine, mut count) = (Engine::new(), Count::default());
    for whole in progress_bar(games.len()).wrap_iter(games.iter()) {
        let mut game = Game::from_position(whole.start().clone());
        for &played in whole.moves() {
            let judgement = engine.judge(&game, played, &short)?;
            count.moves += 1;
            count.marked += usize::from(judgement.cost() > 0.0);
            count.only_moves += usize::from(judgement.is_only_move);
            if matches!(judgement.verdict, Verdict::Mistake | Verdict::Blunder) {
                let check = engine.judge(&game, played, &long)?;
                count.add_serious(&judgement, &check);
                if options.verbose {
                    let [first, second] =
                        [&judgement, &check].map(|it| describe(it, game.position().turn()));
                    println!("{}\t{first}\t{second}", game.moves().len() + 1);
                }
            }
            game.replay(played)?;
        }
    }
    count.print(games.len());
    Ok(())
}

fn describe(judgement: &Judgement, player: Color) -> String {
    let Judgement { verdict, best, played, .. } = judgement;
    let [best, played] = [best, played].map(|line| line.score.expectation());
    let reason = judgement.explain(player);
    format!("{verdict:?}\t{best:.2}\t{played:.2}\t{reason}")
}

impl Count {
    fn add_serious(&mut self, judgement: &Judgement, check: &Judgement) {
        self.serious += 1;
        self.explained += usize::from(!judgement.reasons.is_empty());
        self.still_marked += usize::from(check.cost() > 0.0);
        self.still_serious +=
            usize::from(check.cost() > 0.0 && check.verdict != Verdict::Inaccuracy);
    }

    fn print(&self, games: usize) {
        let Count { moves, marked, only_moves, serious, .. } = *self;
        println!("{games} games, {moves} moves: {marked} marked, {only_moves} only moves");
        println!("{serious} mistakes and blunders, of which:");
        for (part, what) in [
            (self.explained, "have a reason"),
            (self.still_marked, "are marked by the longer search too"),
            (self.still_serious, "as a mistake or worse"),
        ] {
            println!("  {part} ({:.1}%) {what}", 100.0 * part as f64 / serious.max(1) as f64);
        }
    }
}
