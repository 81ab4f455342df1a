//! The engine as its users see it, over seeded random games.

use std::time::Duration;

use fastrand::Rng;
use hive_engine::{
    Cancel, Cause, Engine, Finding, GameResult, Level, Limits, Prover, Reason, Score, Story,
    Summary, Verdict,
};
use hive_rules::{
    Bug, Cell, Color, Expansions, Game, Move, Opening, Piece, Position, Repetition, Rules,
};

fn random_game(seed: u64, plies: usize) -> Game {
    let mut rng = Rng::with_seed(seed);
    let opening = if rng.bool() { Opening::Free } else { Opening::Tournament };
    let expansions = Expansions::combinations()[rng.usize(..8)];
    let mut game = Game::new(Rules::new(expansions, opening, Repetition::Agreement));
    for _ in 0..plies {
        let mut moves = game.position().legal_moves();
        moves.sort_unstable();
        let Some(chosen) = rng.choice(moves) else { break };
        game.play(chosen).unwrap();
    }
    game
}

/// Random games that ended with a surrounded Queen, so many plies before that.
fn endings(plies_before: usize) -> impl Iterator<Item = Game> {
    let finished = (0..).map(|seed| random_game(seed, 120)).filter(|game| game.outcome().is_some());
    finished.map(move |mut game| {
        (0..plies_before).for_each(|_| assert!(game.undo().is_some()));
        game
    })
}

fn after(position: &Position, played: Move) -> Position {
    let mut after = position.clone();
    after.play(played).unwrap();
    after
}

/// Plain minimax on the explaining rules, to hold the prover to.
fn forces_win(position: &Position, winner: Color, plies: u8) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner() == Some(winner);
    }
    let wins = |&played: &Move| forces_win(&after(position, played), winner, plies - 1);
    match (plies, position.turn() == winner) {
        (0, _) => false,
        (_, true) => position.legal_moves().iter().any(wins),
        (_, false) => position.legal_moves().iter().all(wins),
    }
}

/// Whether a tile could move unaided, were it its player's turn.
fn can_move(position: &Position, piece: Piece) -> bool {
    let mut setup = position.to_setup();
    (setup.turn, setup.last_moved) = (piece.color(), None);
    let position = setup.build(position.rules()).unwrap();
    let moves = position.legal_moves().into_iter().filter(|m| m.piece() == Some(piece));
    moves.into_iter().any(|m| m.from().is_some() && position.explain(m).unwrap().thrower.is_none())
}

fn filled_round(position: &Position, color: Color) -> u8 {
    let queen = position.tile(Piece::first(color, Bug::Queen)).unwrap().cell;
    queen.neighbors().into_iter().filter(|&side| position.height(side) > 0).count() as u8
}

fn engine() -> Engine {
    Engine::with_table_mib(1)
}

#[test]
fn every_line_is_legal_at_every_level_with_or_without_history() {
    let mut engine = engine();
    for seed in 0..160 {
        let played = random_game(seed, seed as usize % 80);
        let edited = Game::from_position(played.position().clone());
        let game = if seed % 3 == 0 { edited } else { played };
        let level = Level::new(1 + seed as u8 % 8).unwrap();
        let analysis =
            engine.search(&game, &Limits::at_level(level).nodes(1_500).seed(seed).lines(3));
        assert_eq!(analysis.lines.is_empty(), game.position().outcome().is_some());
        for line in analysis.lines {
            assert!(!line.moves.is_empty());
            line.moves.iter().fold(game.position().clone(), |position, &m| after(&position, m));
        }
    }
}

#[test]
fn a_hive_far_from_the_origin_is_played_and_judged() {
    let (mut engine, mut game) = (engine(), Game::new(Rules::ULTIMATE));
    let first = game.position().attempt("wA1".parse().unwrap(), Cell::new(1_000_003, -77));
    let limits = Limits::new().nodes(500);
    assert_eq!(engine.judge(&game, first, &limits).unwrap().played.moves, [first]);
    game.play(first).unwrap();
    for _ in 0..20 {
        game.play(engine.search(&game, &limits).best_move().unwrap()).unwrap();
    }
}

#[test]
fn a_node_limit_and_a_seed_decide_the_result_whatever_came_before() {
    let (game, limits) = (random_game(5, 20), Limits::new().nodes(8_000).seed(9).lines(3));
    let mut used = engine();
    used.set_threads(2);
    used.search(&game, &Limits::new().depth(4));
    let analysis = used.search(&game, &limits);
    assert_eq!(analysis, engine().search(&game, &limits));
    assert_eq!((analysis.nodes, analysis.lines.len()), (8_000, 3));
    assert!(analysis.lines.is_sorted_by_key(|line| -line.score.expectation()));
}

#[test]
fn each_depth_is_reported_and_cancelling_stops_every_thread() {
    let (cancel, mut depths, mut engine) = (Cancel::new(), Vec::new(), engine());
    engine.set_threads(3);
    let analysis =
        engine.search_with(&random_game(1, 12), &Limits::new().cancel(&cancel), |so_far| {
            depths.push(so_far.depth);
            if so_far.depth == 3 {
                cancel.cancel();
            }
        });
    assert_eq!((depths, analysis.depth), (vec![1, 2, 3], 3));
}

#[test]
fn no_time_or_nodes_still_gives_a_move() {
    let game = random_game(2, 15);
    for limits in
        [Limits::new().time(Duration::ZERO), Limits::new().nodes(0), Limits::new().depth(0)]
    {
        let analysis = engine().search(&game, &limits);
        assert!(analysis.depth == 1 && analysis.best_move().is_some());
    }
}

#[test]
fn openings_vary_with_the_seed() {
    let (mut engine, game) = (engine(), Game::new(Rules::ULTIMATE));
    let mut opening = |seed| {
        let mut game = game.clone();
        for _ in 0..4 {
            let limits = Limits::new().nodes(500).seed(seed);
            game.play(engine.search(&game, &limits).best_move().unwrap()).unwrap();
        }
        game.moves().to_vec()
    };
    assert!((0..12).map(&mut opening).collect::<std::collections::HashSet<_>>().len() >= 8);
}

#[test]
fn a_third_occurrence_scores_as_a_draw() {
    let reverse =
        |position: &Position, m: Move| position.attempt(m.piece().unwrap(), m.from().unwrap());
    let shuffled = (0..).find_map(|seed| {
        let mut game = random_game(seed, 16);
        for ply in 0..7 {
            let relocation =
                || game.position().legal_moves().into_iter().find(|m| m.from().is_some());
            let next = if ply < 2 {
                relocation()?
            } else {
                reverse(game.position(), game.moves()[14 + ply])
            };
            game.play(next).ok()?;
        }
        Some(game)
    });
    let game = shuffled.unwrap();
    let repeating = reverse(game.position(), game.moves()[21]);
    let judgement = engine().judge(&game, repeating, &Limits::new().nodes(2_000)).unwrap();
    assert_eq!(judgement.played.score, Score::Estimate(0));
}

#[test]
fn the_prover_agrees_with_plain_minimax() {
    let (mut prover, mut wins) = (Prover::new(), 0);
    for game in endings(1).take(10).chain(endings(3).take(10)) {
        let (position, player) = (game.position(), game.position().turn());
        let shortest = (1..=3).find(|&plies| forces_win(position, player, plies));
        let win = prover.shortest_win(position, 3);
        assert_eq!(win.map(|win| win.plies), shortest);
        for played in position.legal_moves().into_iter().step_by(7).chain(win.map(|win| win.first))
        {
            let expected = forces_win(&after(position, played), player, 2);
            assert_eq!(prover.wins_with(position, played, 3), expected);
        }
        wins += usize::from(win.is_some());
    }
    assert!(wins >= 5);
}

#[test]
fn claimed_wins_are_real_and_the_defence_is_the_longest() {
    let (mut engine, mut prover, mut defended) = (engine(), Prover::new(), 0);
    for game in endings(3).take(40).chain(endings(5).take(40)) {
        let line = engine.search(&game, &Limits::new().nodes(10_000)).lines.remove(0);
        let Score::Win(plies @ ..=5) = line.score else { continue };
        assert!(prover.wins_with(game.position(), line.moves[0], plies as u8));
        let win = prover.shortest_win(game.position(), 5).unwrap();
        if win.plies >= 3 {
            let lost = after(game.position(), win.first);
            let defence = prover.longest_defence(&lost, 4).unwrap();
            let rest = prover.shortest_win(&after(&lost, defence.reply), 3).unwrap();
            assert_eq!((defence.plies, rest.plies), (win.plies - 1, win.plies - 2));
            defended += 1;
        }
    }
    assert!(defended >= 3, "{defended}");
}

#[test]
fn the_coach_names_a_missed_win_and_refuses_an_illegal_move() {
    let (mut engine, mut prover, limits) = (engine(), Prover::new(), Limits::new().nodes(3_000));
    let mut missed = 0;
    for game in endings(1).take(12) {
        assert!(engine.judge(&game, Move::Pass, &limits).is_err() || game.position().must_pass());
        let Some(win) = prover.shortest_win(game.position(), 1) else { continue };
        assert_eq!(engine.judge(&game, win.first, &limits).unwrap().verdict, Verdict::Best);
        for played in game.position().legal_moves().into_iter().step_by(9) {
            let judgement = engine.judge(&game, played, &limits).unwrap();
            if matches!(judgement.played.score, Score::Estimate(_)) {
                assert_eq!(judgement.verdict, Verdict::MissedWin);
                assert!(judgement.cost() > 0.1 && judgement.accuracy().is_some_and(|a| a < 0.5));
                assert_eq!(judgement.reasons[0], Reason::MissesWin { moves: 1 });
                missed += 1;
            }
        }
    }
    assert!(missed > 0);
}

#[test]
fn the_coach_gives_only_reasons_that_the_rules_confirm() {
    let (mut engine, mut prover) = (engine(), Prover::new());
    let mut kinds = std::collections::HashSet::new();
    let games = (0..600).map(|seed| random_game(seed, 12 + seed as usize % 30));
    for mut game in games.chain(endings(1).take(15)) {
        let played = game.undo().unwrap();
        let (before, now) = (game.position(), after(game.position(), played));
        let judgement = engine.judge(&game, played, &Limits::new().nodes(800)).unwrap();
        let (player, instead) = (before.turn(), after(before, judgement.best.moves[0]));
        let ahead = |plies| {
            let line = judgement.played.moves.iter().take(plies);
            line.fold(before.clone(), |position, &next| after(&position, next))
        };
        let is_covered = |position: &Position, piece| {
            position.top(position.tile(piece).unwrap().cell) != Some(piece)
        };
        for reason in judgement.reasons.iter().copied() {
            kinds.insert(std::mem::discriminant(&reason));
            match reason {
                Reason::FreesEnemy { piece, cell } => {
                    assert!(piece.color() != before.turn() && now.top(cell) == Some(piece));
                    assert!(!can_move(before, piece) && can_move(&now, piece));
                }
                Reason::PinsOwn { piece, .. } => {
                    assert!(can_move(before, piece) && !can_move(&now, piece))
                }
                Reason::MissesPin { piece, .. } => assert!(can_move(&now, piece)),
                Reason::FillsOwnQueen { cell, .. } => assert_eq!(played.to(), Some(cell)),
                Reason::AllowsWin { moves: moves @ ..=2 } => {
                    assert!(prover.shortest_win(&now, 2 * moves as u8).is_some());
                }
                Reason::AllowsCover { piece, cell, by } => {
                    assert_eq!((now.top(cell), ahead(2).top(cell)), (Some(piece), Some(by)));
                }
                Reason::AllowsAttack { filled, .. } => {
                    let sides = [&now, &ahead(2)].map(|position| filled_round(position, player));
                    assert_eq!(sides, [filled - 1, filled]);
                }
                Reason::AllowsRelief { .. } => {
                    assert!(filled_round(&ahead(2), !player) < filled_round(&now, !player));
                }
                Reason::AllowsFreeing { piece, .. } => {
                    assert!(!can_move(&now, piece) && can_move(&ahead(2), piece));
                }
                Reason::MissesCover { piece, .. } => {
                    assert!(!is_covered(&now, piece) && is_covered(&instead, piece));
                }
                Reason::MissesAttack { filled, .. } => {
                    assert!(filled_round(&now, !player) < filled);
                    assert_eq!(filled_round(&instead, !player), filled);
                }
                Reason::MissesRelief { .. } => {
                    assert!(filled_round(&instead, player) < filled_round(&now, player));
                }
                Reason::MissesFreeing { piece, .. } => {
                    assert!(!can_move(&now, piece) && can_move(&instead, piece));
                }
                Reason::LosesMobility { own, enemy } => {
                    let later = ahead(4);
                    let free = later.tiles().filter(|tile| can_move(&later, tile.piece));
                    let (ours, theirs): (Vec<_>, _) = free.partition(|t| t.piece.color() == player);
                    assert_eq!((ours.len(), theirs.len()), (own.into(), enemy.into()));
                }
                Reason::MissesPlacement { piece, cell } => {
                    assert!(now.tile(piece).is_none() && instead.top(cell) == Some(piece));
                }
                _ => {}
            }
        }
    }
    assert!(kinds.len() >= 15, "{}", kinds.len());
}

#[test]
fn the_coach_blames_a_move_for_a_forced_result_only_if_the_prover_does() {
    // So short a search overlooks most forced results, whatever its weights.
    let (mut engine, mut prover, limits) = (engine(), Prover::new(), Limits::new().nodes(0));
    let (mut slower_wins, mut lost_anyway) = (0, 0);
    for game in endings(1).take(12).chain(endings(2).take(40)) {
        let position = game.position();
        let wins_at_once = prover.shortest_win(position, 1).is_some();
        let is_lost = prover.longest_defence(position, 4).is_some();
        for played in position.legal_moves() {
            if wins_at_once && prover.wins_with(position, played, 3) {
                let judgement = engine.judge(&game, played, &limits).unwrap();
                assert!(matches!(judgement.verdict, Verdict::Best | Verdict::Good));
                assert!(matches!(judgement.played.score, Score::Win(..=3)));
                slower_wins += usize::from(judgement.verdict == Verdict::Good);
            } else if is_lost && prover.shortest_win(&after(position, played), 3).is_some() {
                let judgement = engine.judge(&game, played, &limits).unwrap();
                if let (Score::Loss(plies), Verdict::Mistake | Verdict::Blunder) =
                    (judgement.played.score, judgement.verdict)
                {
                    let better = after(position, judgement.best.moves[0]);
                    assert!(prover.shortest_win(&better, plies as u8 - 1).is_none());
                }
                lost_anyway += 1;
            }
        }
    }
    assert!(slower_wins > 0 && lost_anyway > 0, "{slower_wins} {lost_anyway}");
}

#[test]
fn no_first_tile_is_marked_or_counted() {
    let (mut engine, game) = (engine(), Game::new(Rules::ULTIMATE));
    for first in game.position().legal_moves() {
        let judgement = engine.judge(&game, first, &Limits::new().nodes(8_000)).unwrap();
        assert_eq!((judgement.cost(), judgement.accuracy()), (0.0, None), "{first:?}");
    }
}

#[test]
fn an_only_move_is_praised_and_the_others_are_not() {
    let (mut engine, limits, mut praised) = (engine(), Limits::new().nodes(4_000), 0);
    let (mut game, mut seeds) = (random_game(0, 4), 1..);
    let mut turns = 0;
    while turns < 40 || praised == 0 {
        turns += 1;
        assert!(turns < 1_000, "no move is praised");
        let lines = engine.search(&game, &limits.clone().lines(2)).lines;
        let [best, second] = &lines[..] else {
            game = random_game(seeds.next().unwrap(), 4);
            continue;
        };
        assert!(!engine.judge(&game, second.moves[0], &limits).unwrap().is_only_move);
        if engine.judge(&game, best.moves[0], &limits).unwrap().is_only_move {
            assert!(best.score.chances() > second.score.chances());
            praised += 1;
        }
        // Second-best moves leave more to punish.
        game.replay(second.moves[0]).unwrap();
    }
    assert!(praised < turns / 4, "{praised} of {turns}");
}

/// A random game in which Black never errs, and White's chances in percent go as given, turn by turn.
fn summary_of(seed: u64, chances: &[u8], result: Option<GameResult>) -> (Game, Summary) {
    let finding = |before: f32, after: f32| {
        let (loss, is_fault) = (before - after, before - after > 0.055);
        let accuracy = Some(f32::from(!is_fault));
        Finding { before, after, loss, is_fault, accuracy, topic: None }
    };
    let turn = |pair: &[u8]| {
        let [before, after] = [pair[0], pair[1]].map(|percent| f32::from(percent) / 100.0);
        [finding(before, after), finding(1.0 - after, 1.0 - after)]
    };
    let findings: Vec<_> = chances.windows(2).flat_map(turn).collect();
    let game = random_game(seed, findings.len());
    let summary = Summary::new(&game, &findings, 0, result);
    (game, summary)
}

#[test]
fn a_slow_slide_is_named_as_one_and_has_a_key_moment_without_any_mark() {
    let (_, summary) =
        summary_of(1, &[50, 50, 47, 42, 38, 35, 31, 27, 25], Some(GameResult::Black));
    let Some(Story::Slide(fall)) = summary.story else { panic!("{summary:?}") };
    assert_eq!((fall.from, fall.to, fall.worst, fall.before, fall.after), (3, 14, 5, 50, 27));
    assert_eq!((summary.subject, summary.white.moments), (Color::White, vec![5]));
    assert!(matches!(summary.black.moments[..], [ply] if ply % 2 == 0));
}

#[test]
fn the_move_that_lost_for_good_is_blamed_and_not_an_earlier_and_worse_one() {
    let chances = [90, 20, 90, 25, 90, 30, 55, 20, 18];
    let (_, summary) = summary_of(1, &chances, Some(GameResult::Black));
    let Some(Story::Slip(fall)) = summary.story else { panic!("{summary:?}") };
    assert_eq!((fall.worst, fall.before, fall.after), (13, 55, 20));
    assert_eq!((summary.white.moments, summary.white.accuracy), (vec![1, 5, 13], Some(50)));
}

#[test]
fn a_game_that_no_move_lost_is_not_blamed_on_one() {
    let story = |chances: &[u8], result| summary_of(1, chances, result).1.story;
    let lost = Some(GameResult::Black);
    assert!(matches!(story(&[50, 70, 60], lost), Some(Story::OffBoard { chances: 60, .. })));
    assert!(matches!(story(&[25, 20, 0], lost), Some(Story::Behind { chances: 25, .. })));
    assert_eq!(story(&[50, 45], Some(GameResult::Draw)), Some(Story::Draw { lead: None }));
    assert_eq!([story(&[50, 10], None), story(&[50], lost)], [None, None]);
}

#[test]
fn the_rules_confirm_the_cause_of_a_slide() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..1_000 {
        let chances = [vec![50; 7 + seed as usize % 30], vec![47, 44, 41, 38, 35, 32, 27]].concat();
        let (game, summary) = summary_of(seed, &chances, Some(GameResult::Black));
        let Some(Story::Slide(fall)) = summary.story else { continue };
        let mut all = vec![game.start().clone()];
        game.moves().iter().for_each(|&played| all.push(after(all.last().unwrap(), played)));
        let positions = &all[fall.from - 1..=fall.to];
        let (first, last) = (&positions[0], positions.last().unwrap());
        let count = |is: &dyn Fn(Piece) -> bool| {
            Color::ALL
                .map(|c| last.tiles().filter(|t| t.piece.color() == c && is(t.piece)).count() as u8)
        };
        let is_on_top = |position: &Position, piece| {
            position.top(position.tile(piece).unwrap().cell) == Some(piece)
        };
        let was_pinned = |piece: Piece| {
            let mut replies = positions.windows(2).filter(|pair| pair[0].turn() != piece.color());
            replies.any(|pair| {
                can_move(&pair[0], piece)
                    && !can_move(&pair[1], piece)
                    && is_on_top(&pair[1], piece)
            })
        };
        match fall.cause {
            Cause::Pins { own, enemy } => assert_eq!(count(&was_pinned), [own, enemy]),
            Cause::Mobility { own, enemy } => {
                assert_eq!(count(&|p| can_move(last, p)), [own, enemy])
            }
            Cause::Placements { own, enemy } => {
                assert_eq!(count(&|piece| first.tile(piece).is_none()), [own, enemy]);
            }
            Cause::Siege { was, filled } => {
                assert_eq!([first, last].map(|it| filled_round(it, Color::White)), [was, filled]);
            }
            Cause::Cover => {
                let queen = Piece::first(Color::White, Bug::Queen);
                assert!(positions.iter().any(|position| !is_on_top(position, queen)));
            }
            _ => continue,
        }
        kinds.insert(std::mem::discriminant(&fall.cause));
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}
