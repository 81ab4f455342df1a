//! The search's speed, on positions that every build and device reaches alike.

use std::time::Instant;

use hive_engine::{Engine, Limits};
use hive_rules::{Game, Rules};

#[derive(clap::Args)]
pub struct Options {
    /// Nodes for each move
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// The length of the game
    #[arg(long, default_value_t = 40)]
    plies: usize,
}

/// The engine plays itself from an empty table. `scripts/bench-engine.ts` plays the same game.
pub fn run(options: &Options) {
    let (mut engine, mut game) = (Engine::new(), Game::new(Rules::ULTIMATE));
    let (start, mut nodes, mut depths) = (Instant::now(), 0, 0);
    for _ in 0..options.plies {
        let analysis = engine.search(&game, &Limits::new().nodes(options.nodes).lines(1));
        let Some(best) = analysis.best_move() else { break };
        game.play(best).expect("the engine's moves are legal");
        nodes += analysis.nodes;
        depths += u32::from(analysis.depth);
    }
    let seconds = start.elapsed().as_secs_f64();
    let depth = f64::from(depths) / game.moves().len().max(1) as f64;
    let speed = nodes as f64 / seconds;
    println!("{nodes} nodes in {seconds:.2} s: {speed:.0} a second, mean depth {depth:.1}");
}
