//! Whether accuracy tells players apart.

use anyhow::Result;
use fastrand::Rng;
use hive_engine::{Engine, Judgement, Level, Limits};
use hive_rules::{Color, Game, Rules};

use super::review;
use crate::common::{progress_bar, random_expansions, random_move};

/// 0 stands for random moves.
const PLAYERS: [u8; 4] = [0, 2, 4, 6];
const MOST_PLIES: usize = 80;
/// The values of `WORST_SHORTFALL` that are tried.
const SHORTFALLS: [f32; 6] = [0.14, 0.17, 0.2, 0.23, 0.26, 0.3];
/// The most that random moves should get. The aim is 30%, and they get more against weaker
/// opponents than these.
const RANDOM_ACCURACY: f32 = 20.0;

#[derive(clap::Args)]
pub struct Options {
    /// How often each player meets each other one with each colour. A round is 12 games
    #[arg(long, default_value_t = 3)]
    rounds: u64,
    /// Chooses the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The longest search of a move
    #[arg(long, default_value_t = Engine::REVIEW_NODES)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(options.seed));
    let pairs = (0..4).flat_map(|white| (0..4).map(move |black| [white, black]));
    let round = pairs.filter(|[white, black]| white != black);
    let pairs: Vec<[usize; 2]> = (0..options.rounds).flat_map(|_| round.clone()).collect();
    // For each player, the judgements of their moves in each game.
    let mut sides: [Vec<Vec<Judgement>>; 4] = Default::default();
    for pair in progress_bar(pairs.len()).wrap_iter(pairs.iter()) {
        let game = play(&mut engine, pair.map(|player| PLAYERS[player]), &mut rng)?;
        let judgements = review(&mut engine, &game, options.nodes)?;
        for (first, &player) in pair.iter().enumerate() {
            sides[player].push(judgements.iter().skip(first).step_by(2).cloned().collect());
        }
    }

    let all = || sides.iter().flatten().flatten();
    let nodes = all().map(|judged| judged.nodes).sum::<u64>() / all().count().max(1) as u64;
    println!("{} games, {nodes} nodes a move", pairs.len());
    println!("mean accuracy (and highest) of random moves, and of levels 2, 4 and 6:");
    let row = |name: &str, of_move: &dyn Fn(&Judgement) -> Option<f32>| {
        let figures = sides.each_ref().map(|games| accuracy(games, of_move));
        let cells = figures.map(|(mean, highest)| format!("{mean:5.1}% ({highest:3.0}%)"));
        println!("  {name:6}  {}", cells.join("  "));
        figures[0].0
    };
    row("in use", &Judgement::accuracy);
    let fit = SHORTFALLS.into_iter().filter(|&worst| {
        row(&worst.to_string(), &|judged| judged.accuracy_within(worst)) <= RANDOM_ACCURACY
    });
    match fit.reduce(f32::max) {
        Some(worst) => println!("WORST_SHORTFALL = {worst}"),
        None => println!("no value keeps random moves at {RANDOM_ACCURACY}%"),
    }
    Ok(())
}

fn play(engine: &mut Engine, [white, black]: [u8; 2], rng: &mut Rng) -> Result<Game> {
    let (mut game, seed) = (Game::new(Rules::tournament(random_expansions(rng))), rng.u64(..));
    while game.outcome().is_none() && game.moves().len() < MOST_PLIES {
        let player = if game.position().turn() == Color::White { white } else { black };
        let chosen = match Level::new(player) {
            Some(level) => engine.search(&game, &Limits::new().level(level).seed(seed)).best_move(),
            None => random_move(game.position(), rng),
        };
        game.play(chosen.expect("the game is not over"))?;
    }
    Ok(game)
}

/// The mean and the highest over some games, in percent.
fn accuracy(games: &[Vec<Judgement>], of_move: &dyn Fn(&Judgement) -> Option<f32>) -> (f32, f32) {
    let mean = |all: &[f32]| (!all.is_empty()).then(|| all.iter().sum::<f32>() / all.len() as f32);
    let of_game = |own: &Vec<Judgement>| mean(&own.iter().filter_map(of_move).collect::<Vec<_>>());
    let figures: Vec<f32> = games.iter().filter_map(of_game).map(|share| 100.0 * share).collect();
    (mean(&figures).unwrap_or(0.0), figures.into_iter().fold(0.0, f32::max))
}
