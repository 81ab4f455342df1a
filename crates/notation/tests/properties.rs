//! Seeded random games, through every system.

mod common;

use common::*;
use hive_notation::{Live, Notation, ReadOptions, Reader, Reflect, Writer};
use hive_notation::{read_card, read_setup, uhp, write_line};
use hive_rules::{Bug, Cell, Expansions, Gait, Game, Move, Piece, Position, Setup};

const REFLECTIONS: [Reflect; 4] =
    [Reflect::None, Reflect::Row1, Reflect::North, Reflect::StandardPosition];

fn climbing(position: &Position, played: Move) -> i32 {
    let is_climber = played.piece().is_some_and(|p| matches!(p.bug(), Bug::Beetle | Bug::Mosquito));
    played.to().map_or(0, |to| 4 * i32::from(position.height(to))) + i32::from(is_climber)
}

fn throwing(position: &Position, played: Move) -> i32 {
    let is_pillbug = played.piece().is_some_and(|piece| piece.bug() == Bug::Pillbug);
    2 * i32::from(position.explain(played).unwrap().gait == Gait::Throw) + i32::from(is_pillbug)
}

fn blocking(position: &Position, played: Move) -> i32 {
    let mut after = position.clone();
    after.play(played).unwrap();
    -(after.legal_moves().len() as i32)
}

fn westward(_: &Position, played: Move) -> i32 {
    let east = |cell: Option<Cell>| cell.map_or(0, |cell| 2 * cell.q + cell.r);
    played.from().map_or(-99, |from| east(Some(from)) - east(played.to()))
}

fn games() -> Vec<Game> {
    let mut games = Vec::new();
    for (seed, expansions) in (0..).zip(Expansions::combinations()) {
        let start = empty(expansions);
        games.push(random_game(&start, seed, 80, 1, |_, _| 0));
        games.push(random_game(&start, seed, 90, 20, climbing));
        games.push(random_game(&start, seed, 50, 12, throwing));
        games.push(random_game(&start, seed, 50, 12, blocking));
    }
    games.push(random_game(&empty(Expansions::NONE), 3, 1000, 60, westward));
    games
}

/// Positions out of played games, moved far away; and freak ones.
fn edited_games() -> Vec<Game> {
    let mut setups = Vec::new();
    for (seed, shift) in (0..).zip([0, 7, -30, 500, 1 << 30, i32::MAX, i32::MIN, -1]) {
        let played = random_game(&empty(Expansions::ALL), seed, 1 + 4 * seed as usize, 1, |_, _| 0);
        let mut setup = played.position().to_setup();
        setup.tiles.iter_mut().for_each(|tile| tile.1 = tile.1 + Cell::new(shift, shift / 2));
        setups.push(setup);
    }
    // All 28 tiles in a line, with an Ant at one end, span more than an alphabet.
    for slope in [0, -1] {
        let mut line = Setup::default();
        line.tiles.extend(Piece::all().zip(0..).map(|(piece, q)| (piece, Cell::new(q, slope * q))));
        line.tiles[0].0 = std::mem::replace(&mut line.tiles[8].0, "wQ".parse().unwrap());
        setups.push(line);
    }
    for text in ["wQ@3,3 bQ@3,4", "bA2@0,0", "turn:b", "wQbBwBbBwBbMwM@0,0 bQ@1,0"] {
        setups.push(read_setup(text).unwrap());
    }
    let rules = empty(Expansions::ALL).rules();
    let game = |(seed, setup): (u64, &Setup)| {
        random_game(&setup.build(rules).unwrap(), seed, 12, 1, |_, _| 0)
    };
    (0..).zip(&setups).map(game).collect()
}

fn round_trip(notation: Notation, game: &Game, reflect: Reflect) -> (Vec<String>, Vec<Move>) {
    let plies = texts(notation, game.start(), game.moves(), reflect);
    let mut reader = Reader::new(notation, game.start(), ReadOptions::default());
    let read =
        read_all(&mut reader, &plies).unwrap_or_else(|e| panic!("{notation}: {e:?} {plies:?}"));
    assert!(plies.iter().all(|ply| ply.split(' ').count() <= notation.most_words()));
    (plies, read)
}

#[test]
fn random_games_round_trip() {
    let (mut tallest, mut throws, mut passes, mut westmost) = (0, 0, 0, 0);
    for (index, game) in games().iter().enumerate() {
        for notation in Notation::all() {
            let (plies, read) = round_trip(notation, game, Reflect::None);
            assert!(congruent(&read, game.moves()), "{notation}");
            assert!(notation.is_rotation_free() || read == game.moves(), "{notation}");
            assert_eq!(texts(notation, game.start(), &read, Reflect::None), plies);
            if index < 3 {
                let reflected = round_trip(notation, game, REFLECTIONS[index + 1]).1;
                assert!(congruent(&reflected, game.moves()), "{notation}");
            }
        }
        let mut position = game.start().clone();
        for &played in game.moves() {
            assert_eq!(uhp::read_move(&position, &uhp::write_move(&position, played)), Ok(played));
            throws += usize::from(position.play(played).unwrap().gait == Gait::Throw);
            passes += usize::from(played == Move::Pass);
            tallest = tallest.max(played.to().map_or(0, |to| position.height(to)));
            westmost = westmost.min(played.to().map_or(0, |to| to.q));
        }
    }
    let reached = (tallest, throws, passes, westmost);
    assert!(tallest >= 5 && throws >= 20 && passes >= 20 && westmost < -52, "{reached:?}");
}

#[test]
fn edited_starts_round_trip_exactly() {
    for game in edited_games() {
        for notation in Notation::all() {
            let read = round_trip(notation, &game, Reflect::None).1;
            let is_edited = game.start().tiles().next().is_some();
            assert!(
                read == game.moves() || !is_edited && congruent(&read, game.moves()),
                "{notation}"
            );
        }
    }
}

/// Checks every completion, and counts the escapes among them.
fn check_completions(notation: Notation, game: &Game, reflect: Reflect) -> usize {
    let live = Live::new(notation, game, reflect);
    let completions = live.completions();
    let is_whole = completions.len() == game.position().legal_moves().len();
    assert!(is_whole || !completions.is_empty() && game.moves().len() < 8, "{notation}");
    for (legal, written) in &completions {
        assert_eq!(live.read(&written.text), Ok(*legal), "{notation}: {}", written.text);
        assert!(written.references.iter().all(|&cell| game.position().height(cell) > 0));
    }
    completions.iter().filter(|(_, written)| written.text.starts_with("[=")).count()
}

#[test]
fn completions_read_back() {
    for (index, game) in games().into_iter().enumerate().filter(|(index, _)| index % 3 == 0) {
        let mut game = game;
        while game.undo().is_some() {
            if [0, 1, 2, 3, 4, 6, 20 + index].contains(&game.moves().len()) {
                for notation in Notation::all() {
                    check_completions(notation, &game, REFLECTIONS[index % 4]);
                }
            }
        }
    }
}

#[test]
fn only_some_systems_need_an_escape() {
    let starts =
        Vec::from_iter(edited_games().iter().map(|g| Game::from_position(g.start().clone())));
    let escapes = |&notation: &Notation| {
        starts.iter().map(|game| check_completions(notation, game, Reflect::None)).sum::<usize>()
            > 0
    };
    let escaping = Vec::from_iter(Notation::all().filter(escapes).map(Notation::id));
    // Lima's rings have no names a billion cells out.
    assert_eq!(
        escaping,
        ["conga", "clockwise-conga", "vector", "shoe", "lima", "dudders", "algebraic-compressed"]
    );
}

#[test]
fn a_writer_tells_when_earlier_plies_go_stale() {
    let mut reframings = 0;
    for (seed, notation) in (0..200).zip(Notation::all().cycle()) {
        let game = random_game(&empty(Expansions::ALL), seed, 10, 1, |_, _| 0);
        for reflect in REFLECTIONS {
            let mut writer = Writer::new(notation, game.start(), reflect);
            let mut list = Vec::new();
            for ply in 1..=game.moves().len() {
                let written = writer.write(game.moves()[ply - 1]).unwrap();
                let whole =
                    write_line(notation, game.start(), &game.moves()[..ply], reflect).unwrap();
                if written.reframed {
                    list = whole[..ply - 1].iter().map(|ply| ply.text.clone()).collect();
                    reframings += 1;
                }
                list.push(written.text);
                assert!(list.iter().eq(whole.iter().map(|ply| &ply.text)), "{notation}");
            }
        }
    }
    assert!(reframings > 0);
}

#[test]
fn mangled_text_never_panics_or_plays_an_illegal_move() {
    let mut random = fastrand::Rng::with_seed(7);
    let signs: Vec<_> =
        "w b Q A B P a m z zz 0 1 2 6 - + * ^ # @ : ; , ( ) [= ] / \\ < > x × ↖ 벌 % \0 . \
        2147483647 -2147483648 99999999999999999999 (a(a(a(a(a(a :A:A:A:A:A:A pass board= last: v"
            .split(' ')
            .chain([" "])
            .collect();
    let mut accepted = 0;
    for notation in Notation::all() {
        let game = random_game(&empty(Expansions::ALL), random.u64(..), 40, 1, |_, _| 0);
        let mut reader = reader(notation.id());
        for ply in texts(notation, game.start(), game.moves(), Reflect::None) {
            let setup = hive_notation::write_setup(&reader.position().to_setup());
            for _ in 0..30 {
                let mut mangle = |text: &str| {
                    let mut parts: Vec<_> = text.split_inclusive(|_| true).collect();
                    for _ in 0..random.usize(1..4) {
                        let start = random.usize(..=parts.len());
                        let end = parts.len().min(start + random.usize(..3));
                        parts.splice(start..end, random.choice(&signs).copied());
                    }
                    parts.concat()
                };
                let text = mangle(&ply);
                if let Ok(read) = reader.clone().read(&text) {
                    let mut position = reader.position().clone();
                    assert!(read.moves().all(|played| position.play(played).is_ok()));
                    accepted += 1;
                }
                let _ = (uhp::read_move(reader.position(), &text), read_setup(&mangle(&setup)));
                let _ = read_card(game.start(), &mangle(Notation::SHOE.example()));
            }
            reader.read(&ply).unwrap();
        }
        for sign in &signs {
            assert!(reader.read(&sign.repeat(100_000)).is_err());
        }
    }
    assert!(accepted > 100);
}
