//! What the coach makes of real games, and how much of that a longer search upholds.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use hive_engine::{Engine, GameResult, Judgement, Limits, Story, Summary, Verdict};
use hive_notation::uhp::write_game;

use super::real::{self, RealGame};
use super::{review, share, turns};
use crate::common::progress_bar;

#[derive(clap::Args)]
pub struct Options {
    /// Real games with their players' names, in any format
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Review the games that constants are chosen on, and not those held out
    #[arg(long)]
    fitted: bool,
    /// How many games to review
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The longest search of a move
    #[arg(long, default_value_t = Engine::REVIEW_NODES)]
    nodes: u64,
    /// How many mistakes and blunders to judge again, from the first game on
    #[arg(long, default_value_t = 100)]
    checks: usize,
    /// How many times as long that second search is
    #[arg(long, default_value_t = 20)]
    times: u64,
    /// Print each game with its story, and both judgements of each move that is checked
    #[arg(long)]
    verbose: bool,
}

#[derive(Default)]
struct Count {
    judgements: Vec<Judgement>,
    /// Mistakes and blunders, each with the longer search's judgement.
    checked: Vec<(Judgement, Judgement)>,
    decided: usize,
    winner_is_higher: usize,
    loser_is_marked: usize,
    stories: BTreeMap<String, usize>,
}

pub fn run(options: &Options) -> Result<()> {
    let parts = real::read(&options.files)?;
    let mut games = if options.fitted { parts.fitted } else { parts.held_out };
    games.truncate(options.games);
    let long = Limits::new().nodes(options.times * options.nodes);
    let (mut engine, mut count) = (Engine::new(), Count::default());
    for real in progress_bar(games.len()).wrap_iter(games.iter()) {
        let judgements = review(&mut engine, &real.game, options.nodes)?;
        let story = count.add_game(real, &judgements);
        if let Some(story) = story.filter(|_| options.verbose) {
            println!("{}\t{}", story.tell(&judgements), write_game(&real.game));
        }
        for ((before, played), first) in turns(&real.game).zip(&judgements) {
            let is_serious = matches!(first.verdict, Verdict::Mistake | Verdict::Blunder);
            if is_serious && count.checked.len() < options.checks {
                let second = engine.judge(&before, played, &long)?;
                if options.verbose {
                    let ply = before.moves().len() + 1;
                    println!("  {ply}\t{}\t{}", describe(first), describe(&second));
                }
                count.checked.push((first.clone(), second));
            }
        }
        count.judgements.extend(judgements);
    }
    count.print_reviews(games.len());
    count.print_checks();
    Ok(())
}

fn describe(judgement: &Judgement) -> String {
    let Judgement { verdict, best, played, .. } = judgement;
    format!("{verdict:?} {:.3} {:?} {:?}", judgement.loss(), best.score, played.score)
}

/// The name of a variant, without its fields.
fn kind(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

impl Count {
    fn add_game(&mut self, real: &RealGame, judgements: &[Judgement]) -> Option<Story> {
        let findings: Vec<_> = judgements.iter().map(Judgement::finding).collect();
        let summary = Summary::new(&real.game, &findings, 0, Some(GameResult::won_by(real.winner)));
        if let Some(winner) = real.winner {
            let [won, lost] = [winner, !winner].map(|color| summary.of(color));
            self.decided += 1;
            self.winner_is_higher += usize::from(won.accuracy > lost.accuracy);
            self.loser_is_marked +=
                usize::from(lost.moments.iter().any(|ply| judgements[ply - 1].is_fault()));
        }
        let story = summary.story?;
        let cause = story.fall().map(|fall| format!(" {}", kind(fall.cause)));
        *self.stories.entry(kind(story) + &cause.unwrap_or_default()).or_default() += 1;
        Some(story)
    }

    fn print_reviews(&self, games: usize) {
        let moves = self.judgements.len();
        let nodes = self.judgements.iter().map(|judged| judged.nodes).sum::<u64>();
        println!("{games} games, {moves} moves, {} nodes a move", nodes / moves.max(1) as u64);
        let count =
            |is: &dyn Fn(&Judgement) -> bool| self.judgements.iter().filter(|j| is(j)).count();
        for verdict in [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder, Verdict::MissedWin]
        {
            println!("  {verdict:?}: {}", count(&|judged| judged.verdict == verdict));
        }
        println!("  only moves: {}", count(&|judged| judged.is_only_move));
        let explained = count(&|judged| judged.is_fault() && !judged.reasons.is_empty());
        println!("  marks with a reason: {}", share(explained, count(&Judgement::is_fault)));
        println!("the winner is more accurate: {}", share(self.winner_is_higher, self.decided));
        println!("the loser has a marked move: {}", share(self.loser_is_marked, self.decided));
        println!("stories: {:?}", self.stories);
    }

    fn print_checks(&self) {
        let mut excess: Vec<f32> = self.checked.iter().map(|(a, b)| a.loss() - b.loss()).collect();
        excess.sort_by(f32::total_cmp);
        let Some(doubt) = excess.get(excess.len() * 9 / 10) else { return };
        let least = self.checked.iter().map(|(first, _)| first.loss()).fold(1.0, f32::min);
        let upheld = |holds: &dyn Fn(&Judgement) -> bool| {
            share(self.checked.iter().filter(|(_, second)| holds(second)).count(), excess.len())
        };
        let is_serious = |it: &Judgement| it.is_fault() && it.verdict != Verdict::Inaccuracy;
        println!("of the mistakes and blunders, the longer search");
        println!("  marks {}", upheld(&Judgement::is_fault));
        println!("  calls {} a mistake or worse", upheld(&is_serious));
        let strictly = upheld(&|it| is_serious(it) && it.loss() >= least);
        println!("  and {strictly} if it is allowed no smaller a margin than the review");
        println!("DOUBT = {doubt:.3}, by which nine in ten are overstated at most");
    }
}
