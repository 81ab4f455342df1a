//! `hive review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hive_engine::{Engine, GameResult, Judgement, Limits, Summary, Verdict};
use hive_record::{JudgedMove, Record, Remark, Review};
use hive_rules::{Color, Game};
use indicatif::{ProgressBar, ProgressIterator};

use crate::input::{self, Id};

#[derive(clap::Args)]
pub struct Args {
    /// The notation of the moves [default: the Notation tag, or else detected]
    #[arg(long, value_name = "ID", value_parser = input::id_parser(), ignore_case = true, hide_possible_values = true)]
    from: Option<Id>,
    /// The longest search of a move, in positions. The default is the page's
    #[arg(long, value_name = "N", default_value_t = Engine::REVIEW_NODES, value_parser = clap::value_parser!(u64).range(1_000..))]
    nodes: u64,
    /// Records in any format, or folders, zip archives or gzip files of them; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (mut engine, limits) = (Engine::new(), Limits::new().nodes(args.nodes));
    let (mut failed, mut gap) = (false, "");
    for found in args.files.iter().flat_map(|file| input::games(file, args.from)) {
        let place = found.place.clone();
        // Standard error may be a closed pipe, and then nobody is listening.
        let say = |message: &str| _ = writeln!(io::stderr(), "hive: {place}: {message}");
        match found.record(say) {
            Some(Ok(mut record)) => {
                record.add_review(&review(&mut engine, &record, &limits));
                write!(io::stdout(), "{}{}", std::mem::replace(&mut gap, "\n"), record.to_pgn())?;
            }
            Some(Err(error)) => {
                failed = true;
                say(&error);
            }
            None => {}
        }
    }
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn review(engine: &mut Engine, record: &Record, limits: &Limits) -> Review {
    let mut game = Game::from_position(record.start().clone());
    let line = record.main_line();
    let bar = ProgressBar::new(line.len() as u64);
    let judged = line.into_iter().progress_with(bar).map_while(|node| {
        let (played, player) = (record.played(node)?, game.position().turn());
        let judgement = engine.judge(&game, played, limits).ok()?;
        game.replay(played).ok().map(|_| (judgement, player))
    });
    let (judgements, players): (Vec<_>, Vec<_>) = judged.unzip();

    let findings: Vec<_> = judgements.iter().map(Judgement::finding).collect();
    let result = record.ending().map(|ending| GameResult::won_by(ending.winner));
    let summary = Summary::new(&game, &findings, 0, result);
    let moments = &summary.of(summary.subject).moments;
    let moves = judgements.iter().zip(players).zip(1..);
    let moves =
        moves.map(|((judged, player), ply)| in_english(judged, player, moments.contains(&ply)));
    Review {
        story: summary.story.map(|story| story.tell(&judgements)).unwrap_or_default(),
        accuracy: Color::ALL.map(|color| summary.of(color).accuracy),
        moves: moves.collect(),
    }
}

fn in_english(judgement: &Judgement, player: Color, is_key: bool) -> JudgedMove {
    let (remark, name) = match judgement.verdict {
        Verdict::Inaccuracy => (Some(Remark::Inaccuracy), "Inaccuracy."),
        Verdict::Mistake => (Some(Remark::Mistake), "Mistake."),
        Verdict::Blunder => (Some(Remark::Blunder), "Blunder."),
        Verdict::MissedWin => (Some(Remark::MissedWin), "Missed win."),
        _ if judgement.is_only_move => (Some(Remark::OnlyMove), "The only good move."),
        _ => (None, ""),
    };
    let has_better = judgement.is_fault() || is_key && judgement.loss() > 0.0;
    let why = if has_better { judgement.explain(player) } else { String::new() };
    let sentences = [name, &why, if is_key { "A key moment." } else { "" }];
    JudgedMove {
        remark,
        comment: sentences.into_iter().filter(|s| !s.is_empty()).collect::<Vec<_>>().join(" "),
        better: if has_better { judgement.best.moves.clone() } else { Vec::new() },
    }
}
