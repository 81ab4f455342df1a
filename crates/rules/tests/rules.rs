//! One position for each rule, with the exact path or refusal.

use hive_rules::{
    Bug, Cell, Color, Direction, Expansions, Gait, Game, Move, Outcome, Path, Piece, Position,
    Problem, Refusal, Repetition, Rules, Setup, Side, perft,
};

fn at(q: i32, r: i32) -> Cell {
    Cell::new(q, r)
}

fn piece(name: &str) -> Piece {
    name.parse().unwrap()
}

/// Tiles written as `wQ:0,0`, from the ground up. A `*` marks the one that moved last.
fn setup(tiles: &str) -> Setup {
    let mut setup = Setup::default();
    for tile in tiles.split_whitespace() {
        let (name, cell) = tile.trim_start_matches('*').split_once(':').unwrap();
        let (q, r) = cell.split_once(',').unwrap();
        setup.tiles.push((piece(name), at(q.parse().unwrap(), r.parse().unwrap())));
        if tile.starts_with('*') {
            setup.last_moved = Some(piece(name));
        }
    }
    setup
}

fn position(tiles: &str) -> Position {
    setup(tiles).build(Rules::ULTIMATE).unwrap()
}

fn attempt(tiles: &str, name: &str, to: Cell) -> Result<Path, Refusal> {
    let position = position(tiles);
    position.explain(position.attempt(piece(name), to))
}

#[track_caller]
fn assert_refused(tiles: &str, name: &str, to: Cell, refusal: Refusal) {
    assert_eq!(attempt(tiles, name, to), Err(refusal));
}

#[test]
fn counts_the_opening_moves() {
    let count = |expansions| perft(&Position::new(Rules::tournament(expansions)), 4);
    assert_eq!(count(Expansions::NONE), 21_600);
    assert_eq!(count(Expansions::ALL), 151_686);
    assert_eq!(perft(&Position::new(Rules::CLASSIC), 2), 5 * 5 * 6);
    assert_eq!(perft(&Position::new(Rules::CLASSIC), 0), 1);
}

#[test]
fn refuses_placements() {
    let two = "wS1:0,0 bS1:1,0";
    assert_refused("", "wQ", at(0, 0), Refusal::QueenMayNotOpen);
    assert_refused(two, "wA2", at(-1, 0), Refusal::OutOfOrder { next: piece("wA1") });
    assert_refused(two, "bA1", at(2, 0), Refusal::NotYourTile { piece: piece("bA1") });
    assert_refused(two, "wB1", at(0, 0), Refusal::Occupied { cell: at(0, 0) });
    assert_refused(two, "wB1", at(-2, 0), Refusal::Detached { cell: at(-2, 0) });
    assert_refused(two, "wB1", at(0, 1), Refusal::TouchesEnemy { enemies: vec![at(1, 0)] });
    assert_refused(two, "wS1", at(0, 1), Refusal::QueenNotPlaced);
    assert_refused("wS1:0,0 wS2:-1,0 wA1:-2,0 bQ:1,0", "wA2", at(-3, 0), Refusal::QueenDue);
    let classic = Position::new(Rules::CLASSIC);
    assert_eq!(classic.why_immobile(piece("wM")), Some(Refusal::NotInGame { bug: Bug::Mosquito }));
    assert_eq!(classic.why_immobile(piece("wQ")), None);
    assert_eq!(classic.explain(Move::Pass), Err(Refusal::MustMove));
}

#[test]
fn a_split_names_the_smaller_part() {
    let refusal = Refusal::SplitsHive { cell: at(0, 0), cut_off: vec![at(-1, 0)] };
    assert_refused("wQ:-1,0 wA1:0,0 bQ:1,0 bA1:2,0", "wA1", at(0, 1), refusal);
}

#[test]
fn a_gate_names_its_two_tiles() {
    // Five tiles round the origin, open to the east.
    let cup = "wQ:1,-1 wS1:0,-1 bQ:-1,0 bS1:-1,1 bS2:0,1";
    let gate = Refusal::Gate { from: at(1, 0), to: at(0, 0), flanks: [at(0, 1), at(1, -1)] };
    assert_refused(&format!("{cup} wA1:-2,0"), "wA1", at(0, 0), gate);
    let inside = position(&format!("{cup} wA1:0,0")).why_immobile(piece("wA1"));
    let gate = Refusal::Gate { from: at(0, 0), to: at(1, 0), flanks: [at(1, -1), at(0, 1)] };
    assert_eq!(inside, Some(gate));
    let ring = attempt(&format!("{cup} bG1:1,0 wA1:-2,0"), "wA1", at(0, 0));
    assert_eq!(ring, Err(Refusal::WalledOff { walls: at(0, 0).neighbors().to_vec() }));
}

#[test]
fn two_taller_stacks_block_a_beetle() {
    let tiles = "wQ:1,0 bQ:1,-1 bB1:1,-1 bS1:0,1 bB2:0,1 wB1:0,0";
    let gate = Refusal::Gate { from: at(0, 0), to: at(1, 0), flanks: [at(1, -1), at(0, 1)] };
    assert_refused(tiles, "wB1", at(1, 0), gate);
    assert_eq!(attempt(tiles, "wB1", at(0, 1)).unwrap().gait, Gait::Crawl);
}

#[test]
fn a_slide_keeps_contact() {
    let arch = "wQ:0,0 wS1:0,-1 bQ:1,-2 bS1:2,-2 bS2:2,-1";
    let refusal = Refusal::LosesContact { from: at(0, 0), to: at(1, 0) };
    assert_refused(arch, "wQ", at(1, 0), refusal);
}

#[test]
fn each_bug_keeps_to_its_way_of_moving() {
    let line = |name: &str| format!("{name}:0,0 wQ:1,0 bQ:2,0 bA1:3,0");
    let cells = |name, to| attempt(&line(name), name, to).unwrap().cells;
    assert_eq!(cells("wS1", at(3, -1)), [at(0, 0), at(1, -1), at(2, -1), at(3, -1)]);
    assert_eq!(cells("wA1", at(1, 1)), [at(0, 0), at(0, 1), at(1, 1)]);
    assert_eq!(cells("wG1", at(4, 0)), [0, 1, 2, 3, 4].map(|q| at(q, 0)));
    assert_eq!(cells("wL", at(2, 1)), [at(0, 0), at(1, 0), at(2, 0), at(2, 1)]);
    for (name, to, refusal) in [
        ("wS1", at(2, -1), Refusal::ThreeStepsExactly),
        ("wG1", at(1, 1), Refusal::NotInLine),
        ("wG1", at(0, 1), Refusal::NothingToJump),
        ("wL", at(0, 1), Refusal::TwoUpOneDown),
        ("wB1", at(2, 0), Refusal::OneStepOnly { bug: Bug::Beetle }),
        ("wP", at(1, 0), Refusal::Occupied { cell: at(1, 0) }),
        ("wA1", at(0, 0), Refusal::SameCell),
    ] {
        assert_refused(&line(name), name, to, refusal);
    }
    let gapped = "wG1:0,0 wQ:1,0 bQ:1,1 bA1:2,1 bA2:3,0";
    assert_refused(gapped, "wG1", at(4, 0), Refusal::GapInJump { gap: at(2, 0) });
}

#[test]
fn a_mosquito_copies_top_tiles_only() {
    let hopper = attempt("wM:0,0 bG1:1,0 wQ:2,0", "wM", at(3, 0)).unwrap();
    assert_eq!((hopper.gait, hopper.copied), (Gait::Jump, Some(Bug::Grasshopper)));
    let nothing = Refusal::NothingToCopy { mosquitoes: vec![at(1, 0)] };
    assert_refused("wM:0,0 bG1:1,0 bM:1,0 wQ:2,0", "wM", at(3, 0), nothing);
    let on_top = Refusal::OneStepOnly { bug: Bug::Beetle };
    assert_refused("wQ:0,0 wM:0,0 bG1:1,0", "wM", at(2, 0), on_top);
}

#[test]
fn throws_and_stuns() {
    let thrown = attempt("wQ:-1,0 wP:0,0 bQ:1,0", "bQ", at(0, 1)).unwrap();
    assert_eq!(thrown.cells, [at(1, 0), at(0, 0), at(0, 1)]);
    assert_eq!((thrown.gait, thrown.thrower), (Gait::Throw, Some(piece("wP"))));
    let unaided = attempt("wQ:-1,0 wP:0,0 bQ:1,0", "wQ", at(0, -1)).unwrap();
    assert_eq!(unaided.gait, Gait::Slide);

    let (cell, thrower) = (at(1, 0), at(0, 0));
    assert_refused("wQ:-1,0 wP:0,0 *bQ:1,0", "bQ", at(0, 1), Refusal::JustMoved { cell });
    assert_refused("wQ:-1,0 *wP:0,0 bQ:1,0", "bQ", at(0, 1), Refusal::ThrowerStunned { thrower });
    assert_refused("wQ:-1,0 wP:0,0 bQ:1,0", "bQ", at(-2, 0), Refusal::ThrowOutOfReach { thrower });
    assert_refused("bP:0,0 *wQ:1,0", "wQ", at(0, 1), Refusal::Stunned { cell });
    let stack = "wQ:-1,0 wP:0,0 bQ:1,0 bB1:1,0";
    assert_refused(stack, "bB1", at(0, 1), Refusal::ThrowFromStack { cell });
    assert_refused(stack, "bQ", at(0, 1), Refusal::Covered { cell, by: piece("bB1") });
}

#[test]
fn a_player_without_a_move_passes() {
    let mut stuck = position("wQ:0,0 bB1:0,0 bQ:1,0");
    assert_eq!(stuck.legal_moves(), [Move::Pass]);
    assert_eq!(stuck.why_immobile(piece("wA1")), Some(Refusal::NoRoomToPlace));
    assert_eq!(stuck.play(Move::Pass).unwrap().gait, Gait::Pass);
    assert_eq!(stuck.turn(), Color::Black);
}

#[test]
fn surrounding_wins_and_surrounding_both_draws() {
    let five = "bQ:0,0 bS1:0,-1 bS2:-1,0 bG1:-1,1 wG1:0,1 wQ:1,0 wA1:2,0";
    let mut won = position(five);
    let siege = won.siege(Color::Black).unwrap();
    assert_eq!(siege.sides[..2], [Side::Threatened, Side::Filled]);
    won.play(siege.winning_move.unwrap()).unwrap();
    assert_eq!(won.outcome(), Some(Outcome::Win(Color::White)));
    assert_eq!((won.legal_moves(), won.explain(Move::Pass)), (vec![], Err(Refusal::GameOver)));

    let mut drawn = position(&format!("{five} wS1:1,1 wS2:2,-1 wB1:2,-1"));
    let winner = drawn.siege(Color::Black).unwrap().winning_move.and_then(Move::piece);
    assert_ne!(winner, Some(piece("wB1")));
    drawn.play(drawn.attempt(piece("wB1"), at(1, -1))).unwrap();
    assert_eq!(drawn.outcome(), Some(Outcome::BothSurrounded));
}

fn shuffle_twice(repetition: Repetition) -> Game {
    let mut rules = Rules::CLASSIC;
    rules.repetition = repetition;
    let mut game =
        Game::from_position(setup("wQ:-1,0 wS1:0,0 bS1:1,0 bQ:2,0").build(rules).unwrap());
    for round in [2, 3] {
        for (name, to) in [("wQ", at(0, -1)), ("bQ", at(1, 1)), ("wQ", at(-1, 0)), ("bQ", at(2, 0))]
        {
            game.play(game.position().attempt(piece(name), to)).unwrap();
        }
        assert_eq!(game.occurrences(), round);
    }
    game
}

#[test]
fn repetition_draws_only_when_the_rules_say_so() {
    assert_eq!(shuffle_twice(Repetition::Agreement).outcome(), None);
    let mut drawn = shuffle_twice(Repetition::Automatic);
    assert_eq!(drawn.outcome(), Some(Outcome::Repetition));
    let onward = drawn.position().attempt(piece("wQ"), at(-1, 1));
    assert_eq!(drawn.play(onward), Err(Refusal::GameOver));
    drawn.replay(onward).unwrap();
    assert_eq!(drawn.outcome(), None);
}

#[test]
fn a_key_ignores_numbers_and_harmless_stuns() {
    let key = |tiles| position(tiles).key();
    assert_eq!(key("wQ:0,0 wA1:1,0 wA2:2,0"), key("wQ:0,0 wA2:1,0 wA1:2,0"));
    assert_eq!(key("wQ:-1,0 wA1:0,0 *bQ:1,0"), key("wQ:-1,0 wA1:0,0 bQ:1,0"));
    assert_ne!(key("wQ:-1,0 wP:0,0 *bQ:1,0"), key("wQ:-1,0 wP:0,0 bQ:1,0"));
    // A pinned tile could not have been thrown anyway.
    assert_eq!(key("wQ:-1,0 wP:0,0 *bQ:1,0 bL:2,0"), key("wQ:-1,0 wP:0,0 bQ:1,0 bL:2,0"));
    assert_ne!(key("wQ:0,0 bQ:1,0"), key("wQ:32,-1 bQ:33,-1"));
}

#[test]
fn the_longest_hive_fits_in_every_direction() {
    for direction in Direction::ALL {
        let mut pieces: Vec<Piece> = Piece::all().collect();
        pieces.swap(0, piece("wA1").index());
        let cells = std::iter::successors(Some(at(7, -3)), |cell| Some(cell.step(direction)));
        let mut line = Setup::default();
        line.tiles = pieces.into_iter().zip(cells).collect();
        let line = line.build(Rules::ULTIMATE).unwrap();
        let walks = line.legal_moves().into_iter().filter(|m| m.piece() == Some(piece("wA1")));
        assert_eq!(walks.filter(|&walk| line.explain(walk).is_ok()).count(), 2 * 27 + 4 - 1);
    }
}

#[test]
fn the_tallest_stack_fits() {
    let mut tower = position("wQ:0,0 bQ:1,0 bB1:1,0 bB2:1,0 bM:1,0 wM:1,0 wB1:1,0 wB2:0,0");
    let climb = tower.attempt(piece("wB2"), at(1, 0));
    assert!(tower.legal_moves().contains(&climb));
    tower.play(climb).unwrap();
    assert_eq!(tower.height(at(1, 0)), 7);
}

#[test]
fn a_hive_can_walk_a_thousand_cells() {
    let mut game = Game::from_position(position("wQ:0,0 bQ:1,0"));
    while game.position().tiles().all(|tile| tile.cell.distance(Cell::ORIGIN) < 1000) {
        let steps = game.position().legal_moves().into_iter().filter(|m| m.from().is_some());
        let chosen = steps.max_by_key(|m| m.to().map(|to| 2 * to.q + to.r)).unwrap();
        game.play(chosen).unwrap();
        assert!(game.moves().len() < 20_000, "the hive stopped walking");
    }
}

#[test]
fn a_setup_names_every_problem() {
    let mut tiles = setup("wA1:0,0 wA2:1,0 wA3:2,0 wA3:3,0 bS1:0,0 bL:9,9");
    tiles.last_moved = Some(piece("wA1"));
    let ants = [0, 1, 2, 3].map(|q| at(q, 0)).to_vec();
    assert_eq!(
        tiles.problems(Rules::CLASSIC),
        [
            Problem::TooMany { color: Color::White, bug: Bug::Ant, cells: ants },
            Problem::CannotClimb { bug: Bug::Spider, cell: at(0, 0) },
            Problem::NotInGame { bug: Bug::Ladybug, cell: at(9, 9) },
            Problem::SplitHive { cut_off: vec![at(9, 9)] },
            Problem::QueenMissing { color: Color::White },
            Problem::LastMovedHidden { piece: piece("wA1") },
        ]
    );
}

#[test]
fn every_name_reads_back() {
    assert!(Piece::all().all(|each| piece(each.name()) == each));
}
