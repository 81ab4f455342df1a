//! The key and the table against a slow, plain description of positions.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;

use fastrand::Rng;
use hive_explorer::stored::{Block, Library, Order, fingerprint};
use hive_explorer::{Date, Facts, Filter, Formation, Key, Name, Table, Tally, Verdict};
use hive_record::{Ending, Games, NodeId, Pieces, Record, Termination};
use hive_rules::{Bug, Cell, Color, Move, Piece, Position, Rules};

type Plain = (Color, Vec<(i32, i32, u8, Color, Bug, bool)>);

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

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn real_positions_share_a_key_only_if_they_are_the_same() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games");
    let (mut by_key, mut by_plain, mut formations) = (HashMap::new(), HashMap::new(), Vec::new());
    for row in fs::read_to_string(folder.join("index.tsv")).unwrap().lines().skip(1) {
        let bytes = fs::read(folder.join(row.split('\t').next().unwrap())).unwrap();
        for reading in
            Pieces::of_file(std::io::Cursor::new(bytes)).flat_map(|piece| piece.games(None))
        {
            formations.extend(Facts::of(&reading.record).formation);
            for position in positions(&reading.record) {
                let (key, plain) = (Key::of(position), plain(position));
                assert_eq!(*by_key.entry(key).or_insert(plain.clone()), plain);
                assert_eq!(*by_plain.entry(plain).or_insert(key), key);
            }
        }
    }
    println!("{} positions", by_key.len());
    assert!(by_key.len() > 30_000);
    for formation in Formation::all() {
        let games = formations.iter().filter(|&&each| each == formation).count();
        println!("{}: {games} of {}", formation.id(), formations.len());
        assert!(games * 3 < formations.len());
    }
}

const GAME: &str = "[White \"Ann\"]\n[Black \"Bot\"]\n[Date \"2024.04.01\"]\n[Result \"1-0\"]\n\n\
    1. wS1\n2. bG1 wS1-\n3. wA1 -wS1\n4. bQ bG1-\n5. wQ -wA1\n";

fn block_of(games: &[Record]) -> Block {
    let mut block = Block::default();
    for game in games {
        let (facts, keys) = (Facts::of(game), Key::of_main_line(game).collect::<Vec<_>>());
        block.games.push((fingerprint(game, &facts, &keys), facts));
        block.keys.extend(keys);
    }
    block
}

/// Libraries on users' devices hold these values.
#[test]
fn stored_keys_and_facts_keep_their_values() {
    let block = block_of(&[Record::from_pgn(GAME).unwrap()]);
    assert_eq!(u64::from(block.keys[5]), 3_202_913_794_478_814_247);
    assert_eq!(block.games[0].0, 14_110_156_588_561_494_359);
    let bytes = block.write_facts();
    assert_eq!(&bytes[9..], b"\x11\xd8\x34\x01\x05\0\0\0\0\0\x06SG\x03Ann\x03Bot");
    assert_eq!(Block::read_facts(&bytes).unwrap().games, block.games);
    assert!((2..bytes.len()).all(|end| Block::read_facts(&bytes[..end]).is_none()));
}

#[test]
fn a_library_keeps_one_copy_and_sorts() {
    let game = Record::from_pgn(GAME).unwrap();
    let (mut noted, mut short) = (game.clone(), game.clone());
    noted.set_comment(NodeId::ROOT, "Look at this.");
    short.delete(short.main_line()[2]);
    let mut library = Library::default();
    let blocks = [[game.clone(), short.clone()], [turned_game(&short, 0), noted], [short, game]];
    let blocks = blocks.map(|games| library.add(block_of(&games)));
    let mut places = library.select(&blocks, &Filter::default());
    library.sort(&mut places, Order::Length);
    let found: Vec<_> = places.iter().map(|&at| (at.block, library.keys(at).len())).collect();
    assert_eq!(found, [(0, 3), (1, 3), (0, 6), (1, 6)]);
    assert_eq!(library.habits(&places, &Name::new("ann"), Color::White)[0].tally.white, 2);
}

#[test]
fn each_filter_chooses_by_its_fact() {
    let facts = Facts::of(&Record::from_pgn(GAME).unwrap());
    let accepts = |set: &dyn Fn(&mut Filter)| {
        let mut filter = Filter::default();
        set(&mut filter);
        filter.accepts(&facts)
    };
    let ann = || Some(Name::new(" ANN"));
    assert!(accepts(&|f| (f.player, f.color) = (ann(), Some(Color::White))));
    assert!(!accepts(&|f| (f.player, f.color) = (ann(), Some(Color::Black))));
    assert!(!accepts(&|f| f.player = Some(Name::new("An"))));
    assert!(!accepts(&|f| f.without = vec![Name::new("bot")]));
    assert!(accepts(&|f| (f.since, f.until) = (Date::read("2024"), Date::read("2024-04"))));
    assert!(!accepts(&|f| f.since = Date::read("02-Apr-2024_14:53:24")));
    assert!(!accepts(&|f| f.until = Date::read("2023")));
    assert!(accepts(&|f| (f.min_plies, f.max_plies) = (Some(5), Some(5))));
    assert!(!accepts(&|f| f.min_plies = Some(6)));
    assert!(!accepts(&|f| f.verdict = Some(Verdict::Draw)));
    assert!(!accepts(&|f| f.expansions = Some(hive_rules::Expansions::ALL)));
    assert!(accepts(&|f| f.formation = Some(Formation::WhiteDeep)));
}
