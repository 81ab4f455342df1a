//! Seeded properties over random games and random heaps of tiles.

mod immobility;

use std::collections::BTreeSet;

use hive_rules::fast::{Action, Board, MoveList};
use hive_rules::{
    Bug, Cell, Color, Expansions, Gait, Game, Move, Opening, Piece, Position, Repetition, Rules,
    Setup,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn random_rules(rng: &mut fastrand::Rng) -> Rules {
    let opening = if rng.bool() { Opening::Free } else { Opening::Tournament };
    Rules::new(Expansions::combinations()[rng.usize(..8)], opening, Repetition::Agreement)
}

fn random_game(seed: u64, plies: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(random_rules(&mut rng));
    for _ in 0..plies {
        let Some(chosen) = rng.choice(game.position().legal_moves()) else { break };
        game.play(chosen).unwrap();
    }
    game
}

/// Tiles heaped at random have the stacks, rings and caves that games seldom reach.
fn random_heap(seed: u64) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut pieces: Vec<Piece> = Piece::all().filter(|p| p.bug() != Bug::Queen).collect();
    rng.shuffle(&mut pieces);
    pieces.truncate(rng.usize(1..=26));
    for color in Color::ALL {
        pieces.insert(rng.usize(..=pieces.len()), Piece::first(color, Bug::Queen));
    }
    let mut setup = Setup::default();
    let mut cell = Cell::new(rng.i32(..), rng.i32(..));
    let stride = rng.usize(1..8);
    for piece in pieces {
        let climbs = matches!(piece.bug(), Bug::Beetle | Bug::Mosquito) && rng.bool();
        if !setup.tiles.is_empty() {
            let recent = setup.tiles.len().saturating_sub(stride);
            cell = setup.tiles[rng.usize(recent..setup.tiles.len())].1;
        }
        while !climbs && setup.tiles.iter().any(|tile| tile.1 == cell) {
            cell = cell.neighbors()[rng.usize(..6)];
        }
        setup.tiles.push((piece, cell));
    }
    setup.turn = Color::ALL[rng.usize(..2)];
    let rested = setup.build(Rules::ULTIMATE).unwrap();
    setup.last_moved = rested.top(setup.tiles[rng.usize(..setup.tiles.len())].1);
    setup.build(Rules::ULTIMATE).unwrap()
}

fn assert_paths_agree(position: &Position) {
    let listed = position.legal_moves();
    let legal: BTreeSet<Move> = listed.iter().copied().collect();
    assert_eq!(legal.len(), listed.len(), "a move is listed twice in {position:?}");

    let near = position.tiles().flat_map(|tile| tile.cell.neighbors());
    let mut cells: BTreeSet<Cell> = near.chain(position.tiles().map(|tile| tile.cell)).collect();
    match cells.last() {
        Some(&corner) => cells.extend(corner.neighbors()),
        None => cells.extend([Cell::ORIGIN]),
    }
    let attempts = Piece::all().flat_map(|p| cells.iter().map(move |&to| position.attempt(p, to)));
    let mut explained = BTreeSet::new();
    for attempt in attempts.chain([Move::Pass]) {
        let Ok(path) = position.explain(attempt) else { continue };
        assert_eq!(path.cells.last().copied(), attempt.to());
        assert_eq!(path.cells.first().copied(), attempt.from().or(attempt.to()));
        assert!(path.cells.windows(2).all(|step| step[0].distance(step[1]) == 1));
        assert_eq!(path.gait == Gait::Throw, path.thrower.is_some());
        explained.insert(attempt);
    }
    assert_eq!(explained, legal, "in {position:?}");
    for piece in Piece::all() {
        let moves = explained.iter().any(|m| m.piece() == Some(piece));
        let reason = position.why_immobile(piece);
        assert_eq!(reason.is_none(), moves);
        let fits = immobility::fits(position, piece, reason.as_ref());
        assert!(fits, "{piece} gets {reason:?} in {position:?}");
    }
}

fn actions(board: &Board) -> BTreeSet<u16> {
    let mut list = MoveList::new();
    board.generate(&mut list);
    list.iter().map(|action| action.to_bits()).collect()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn explaining_agrees_with_listing_in_games(seed: u64, plies in 0..120usize) {
        assert_paths_agree(random_game(seed, plies).position());
    }

    #[test]
    fn explaining_agrees_with_listing_in_heaps(seed: u64) {
        assert_paths_agree(&random_heap(seed));
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn undo_restores_every_position(seed: u64) {
        let mut game = random_game(seed, 80);
        let mut position = game.start().clone();
        let mut history = Vec::new();
        for &played in game.moves() {
            history.push(position.clone());
            position.play(played).unwrap();
        }
        while game.undo().is_some() {
            prop_assert_eq!(Some(game.position().clone()), history.pop());
        }
        prop_assert!(history.is_empty());
    }

    #[test]
    fn a_board_kept_up_to_date_equals_one_built_afresh(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut position = random_heap(seed);
        let mut board = Board::new(&position);
        let mut played = Vec::new();
        while let Some(chosen) = rng.choice(position.legal_moves()).filter(|_| played.len() < 60) {
            let before = (board.key_with_stun(), actions(&board));
            played.push((Action::of(chosen), board.play(Action::of(chosen)), before));
            position.play(chosen).unwrap();
            let fresh = Board::new(&position);
            prop_assert_eq!(board.key_with_stun(), fresh.key_with_stun());
            prop_assert_eq!(actions(&board), actions(&fresh));
        }
        for (action, undo, before) in played.into_iter().rev() {
            board.undo(action, undo);
            prop_assert_eq!((board.key_with_stun(), actions(&board)), before);
        }
    }

    #[test]
    fn checking_one_move_agrees_with_the_plain_rules(seed: u64, plies in 2..120usize) {
        for position in [random_heap(seed), random_game(seed, plies).position().clone()] {
            let board = Board::new(&position);
            if board.outcome().is_some() || position.tiles().count() < 2 {
                continue;
            }
            let cells: BTreeSet<Cell> =
                position.tiles().flat_map(|tile| tile.cell.neighbors()).collect();
            for (piece, &cell) in Piece::all().flat_map(|p| cells.iter().map(move |c| (p, c))) {
                let attempt = position.attempt(piece, cell);
                let unaided = position.explain(attempt).is_ok_and(|path| path.gait != Gait::Throw);
                prop_assert_eq!(board.allows_unaided(Action::of(attempt)), unaided, "{:?}", attempt);
            }
        }
    }

    #[test]
    fn a_position_is_rebuilt_from_its_tiles(seed: u64, plies in 0..120usize) {
        let position = random_game(seed, plies).position().clone();
        prop_assert_eq!(position.to_setup().build(position.rules()), Ok(position));
    }

    #[test]
    fn no_attempt_panics(seed: u64, q: i32, r: i32) {
        let position = random_heap(seed);
        for piece in Piece::all() {
            prop_assert!(position.explain(position.attempt(piece, Cell::new(q, r))).is_err());
        }
    }
}
