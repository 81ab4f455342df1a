//! The key and the table against a slow, plain description of positions.

mod identity;
mod lists;
mod shared;

use std::collections::BTreeMap;
use std::io::Cursor;

use fastrand::Rng;
use hive_explorer::{Key, Table, Tally, Verdict};
use hive_record::{Ending, FileGames, NodeId, Pieces, Record, Termination};
use hive_rules::{Bug, Cell, Color, Move, Piece, Position, Rules};

type Plain = (Color, Vec<(i32, i32, u8, Color, Bug, bool)>);

/// The games of a file, each as far as it can be read.
fn read(bytes: &[u8]) -> Vec<Record> {
    let games = FileGames::new(Pieces::of_file(Cursor::new(bytes.to_vec())), None);
    games.map(|found| found.reading.record).collect()
}

fn turned(mut cell: Cell, symmetry: u8) -> Cell {
    for _ in 0..symmetry % 6 {
        cell = Cell::new(-cell.r, cell.q + cell.r);
    }
    if symmetry < 6 { cell } else { Cell::new(cell.r, cell.q) }
}

/// The least of the twelve sorted lists of tiles, each shifted to start at the origin.
fn plain(position: &Position) -> Plain {
    let stunned = position.stunned();
    let list = |symmetry| {
        let corner = position.tiles().map(|tile| turned(tile.cell, symmetry)).min();
        let describe = |tile: hive_rules::Tile| {
            let (Cell { q, r }, piece) =
                (turned(tile.cell, symmetry) - corner.unwrap(), tile.piece);
            (q, r, tile.level, piece.color(), piece.bug(), stunned == Some(piece))
        };
        let mut tiles: Vec<_> = position.tiles().map(describe).collect();
        tiles.sort();
        tiles
    };
    (position.turn(), (0..12).map(list).min().unwrap())
}

fn positions(game: &Record) -> Vec<&Position> {
    [NodeId::ROOT].into_iter().chain(game.main_line()).map(|node| game.position(node)).collect()
}

/// The first moves are drawn from few, so that games meet.
fn random_game(random: &mut Rng) -> Record {
    let (mut game, mut node) = (Record::new(Position::new(Rules::ULTIMATE)), NodeId::ROOT);
    for ply in 0..random.usize(1..60) {
        let mut moves = game.position(node).legal_moves();
        let is_common = |bug| matches!(bug, Bug::Queen | Bug::Pillbug | Bug::Ant);
        moves.retain(|played| ply > 5 || played.piece().is_none_or(|piece| is_common(piece.bug())));
        let Some(played) = random.choice(moves) else { break };
        node = game.play(node, played).unwrap();
    }
    let winner = [Some(Color::White), Some(Color::Black), None][random.usize(..3)];
    game.set_ending((random.u8(..4) > 0).then_some(Ending { winner, how: Termination::Unknown }));
    game
}

fn turned_game(game: &Record, symmetry: u8) -> Record {
    let (mut copy, mut node) = (Record::new(game.start().clone()), NodeId::ROOT);
    for played in game.main_line().into_iter().map(|node| game.played(node).unwrap()) {
        let step = played.piece().zip(played.to());
        let image =
            step.map(|(piece, to)| copy.position(node).attempt(piece, turned(to, symmetry)));
        node = copy.play(node, image.unwrap_or(Move::Pass)).unwrap();
    }
    copy.set_ending(game.ending());
    copy
}

/// Turned, shifted, and with the placed twins numbered backwards.
fn disguised(position: &Position, random: &mut Rng) -> Position {
    let (symmetry, shift) = (random.u8(..12), Cell::new(random.i32(-999..999), random.i32(-9..9)));
    let twin = |piece: Piece| {
        let twins = Piece::twins(piece.color(), piece.bug());
        let placed = twins.filter(|&twin| position.tile(twin).is_some()).count() as u8;
        Piece::new(piece.color(), piece.bug(), placed + 1 - piece.number()).unwrap()
    };
    let mut setup = position.to_setup();
    for (piece, cell) in &mut setup.tiles {
        (*piece, *cell) = (twin(*piece), turned(*cell, symmetry) + shift);
    }
    setup.last_moved = setup.last_moved.map(twin);
    setup.build(position.rules()).unwrap()
}

fn table(position: &Position, games: &[Record]) -> (Tally, BTreeMap<Plain, Tally>) {
    let mut table = Table::new(position);
    for game in games {
        table.count(Key::of_main_line(game), game.ending().into());
    }
    let rows = table.rows().into_iter().filter(|row| row.tally.games > 0).map(|row| {
        let mut next = position.clone();
        next.play(row.played).unwrap();
        (plain(&next), row.tally)
    });
    (table.total(), rows.collect())
}

#[test]
fn turned_mirrored_and_renumbered_games_give_the_same_keys_and_the_plain_count() {
    let random = &mut Rng::with_seed(1);
    let games: Vec<Record> = (0..120).map(|_| random_game(random)).collect();
    let copies: Vec<Record> = games.iter().map(|game| turned_game(game, random.u8(..12))).collect();
    for (game, copy) in games.iter().zip(&copies) {
        assert!(Key::of_main_line(game).eq(Key::of_main_line(copy)));
        for position in positions(game).into_iter().filter(|each| each.outcome().is_none()) {
            assert_eq!(Key::of(position), Key::of(&disguised(position, random)));
        }
    }
    let lines: Vec<Vec<Plain>> =
        games.iter().map(|game| positions(game).into_iter().map(plain).collect()).collect();
    for position in games[..8].iter().flat_map(positions).filter(|each| each.outcome().is_none()) {
        let (wanted, mut total, mut rows) = (plain(position), Tally::default(), BTreeMap::new());
        for (game, line) in games.iter().zip(&lines) {
            let Some(ply) = line.iter().position(|each| *each == wanted) else { continue };
            let verdict = Verdict::from(game.ending());
            total += verdict;
            if let Some(next) = line.get(ply + 1) {
                *rows.entry(next.clone()).or_insert(Tally::default()) += verdict;
            }
        }
        assert_eq!(table(position, &games), (total, rows.clone()));
        assert_eq!(table(&disguised(position, random), &copies), (total, rows));
    }
}
