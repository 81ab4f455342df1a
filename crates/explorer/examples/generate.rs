//! Prints as many random games as are asked for, for the benchmark: as game strings, or after `pgn`
//! as PGN with players and dates. They have 20 to 90 plies, which is about as long as real ones.

use std::io::{self, BufWriter, Write};

use hive_notation::uhp;
use hive_rules::{Color, Expansions, Position, Rules};

const PLAYERS: u32 = 2_000;

fn main() -> io::Result<()> {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let count: u32 = count.ok_or(io::Error::other("say how many games to make"))?;
    let is_pgn = std::env::args().nth(2).as_deref() == Some("pgn");
    let mut out = BufWriter::new(io::stdout().lock());
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..count {
        let expansions = if random.bool() { Expansions::ALL } else { Expansions::NONE };
        let mut position = Position::new(Rules::tournament(expansions));
        let mut moves = Vec::new();
        for _ in 0..random.usize(20..=90) {
            let Some(played) = random.choice(position.legal_moves()) else { break };
            moves.push(uhp::write_move(&position, played));
            position.play(played).expect("a listed move is legal");
        }
        let declared = [Some(Color::White), Some(Color::Black), None][random.usize(..11) / 5];
        let result = Some(position.outcome().map_or(declared, |outcome| outcome.winner()));
        let [white, black] = [(); 2].map(|()| random.u32(..PLAYERS));
        let (year, month) = (random.u32(2006..2026), random.u32(1..=12));
        if !is_pgn {
            writeln!(out, "{}", uhp::join_game(&position, result, &moves))?;
            continue;
        }
        writeln!(out, "[GameType \"{}\"]", uhp::write_game_type(expansions))?;
        writeln!(out, "[Date \"{year}.{month:02}.01\"]")?;
        writeln!(out, "[White \"Player {white}\"]\n[Black \"Player {black}\"]")?;
        writeln!(out, "[Result \"{}\"]\n", uhp::write_state(result, true))?;
        for (number, played) in (1..).zip(&moves) {
            writeln!(out, "{number}. {played}")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
