//! Real games, in two parts that have no person in common.

use std::collections::HashSet;
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hive_record::{FileGames, NodeId, Pieces, Record};
use hive_rules::{Color, Game};

/// Shorter games were mostly abandoned. Much longer ones are mostly a winner who will not finish,
/// and one of them would outweigh ten others.
const PLIES: std::ops::RangeInclusive<usize> = 20..=120;

pub struct RealGame {
    pub game: Game,
    /// Nobody, in a draw.
    pub winner: Option<Color>,
}

#[derive(Default)]
pub struct Parts {
    pub fitted: Vec<RealGame>,
    pub held_out: Vec<RealGame>,
}

/// The finished games of some files, once each and shuffled. A game between people of different
/// parts is in neither.
pub fn read(files: &[PathBuf]) -> Result<Parts> {
    let (mut parts, mut seen) = (Parts::default(), HashSet::new());
    for path in files {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        for found in FileGames::new(Pieces::of_file(file), None) {
            let Ok(record) = found.reading.complete() else { continue };
            let game = record.game(record.end(NodeId::ROOT));
            let Some(ending) = record.ending() else { continue };
            if !PLIES.contains(&game.moves().len()) || !seen.insert(game.moves().to_vec()) {
                continue;
            }
            let part = match Color::ALL.map(|color| is_held_out(&record, color)) {
                [None, None] => continue,
                [Some(white), Some(black)] if white != black => continue,
                [Some(true), _] | [_, Some(true)] => &mut parts.held_out,
                _ => &mut parts.fitted,
            };
            part.push(RealGame { game, winner: ending.winner });
        }
    }
    for part in [&mut parts.fitted, &mut parts.held_out] {
        ensure!(!part.is_empty(), "the files have too few finished games with players' names");
        part.sort_by_cached_key(|real| real.game.moves().to_vec());
        fastrand::Rng::with_seed(1).shuffle(part);
    }
    Ok(parts)
}

/// Half of all names are. A site's robots play nearly everybody, so they belong to neither half.
fn is_held_out(record: &Record, color: Color) -> Option<bool> {
    let name = record.tag(color.name())?.to_lowercase();
    (!name.contains("bot")).then(|| name.bytes().fold(0, |sum, byte| sum ^ byte) % 2 == 1)
}
