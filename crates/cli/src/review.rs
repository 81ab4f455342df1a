//! `hive review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hive_engine::{Engine, Judgement, Limits, Verdict};
use hive_record::{JudgedMove, Record, Remark};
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
                record.add_review(&judge(&mut engine, &record, &limits), "A key moment.");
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

/// One for each move of the main line.
fn judge(engine: &mut Engine, record: &Record, limits: &Limits) -> Vec<JudgedMove> {
    let mut game = Game::from_position(record.start().clone());
    let line = record.main_line();
    let bar = ProgressBar::new(line.len() as u64);
    let judgements = line.into_iter().progress_with(bar).map_while(|node| {
        let played = record.played(node)?;
        let judged = in_english(engine.judge(&game, played, limits).ok()?, game.position().turn());
        game.replay(played).ok().map(|_| judged)
    });
    judgements.collect()
}

fn in_english(judgement: Judgement, player: Color) -> JudgedMove {
    let fault = |remark, name| (Some(remark), format!("{name}. {}", judgement.explain(player)));
    let (remark, comment) = match judgement.verdict {
        Verdict::Inaccuracy => fault(Remark::Inaccuracy, "Inaccuracy"),
        Verdict::Mistake => fault(Remark::Mistake, "Mistake"),
        Verdict::Blunder => fault(Remark::Blunder, "Blunder"),
        Verdict::MissedWin => fault(Remark::MissedWin, "Missed win"),
        _ if judgement.is_only_move => (Some(Remark::OnlyMove), "The only good move.".into()),
        _ => (None, String::new()),
    };
    let (cost, accuracy) = (judgement.cost(), judgement.accuracy());
    JudgedMove { remark, comment, cost, accuracy, best: judgement.best.moves }
}
