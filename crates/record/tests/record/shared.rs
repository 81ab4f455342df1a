//! Reads the real games in `../shared/games`, beside the repository.

use std::fs;
use std::path::Path;

use hive_record::{NodeId, Record, Termination};
use hive_rules::{Bug, Color};

use crate::{decode, other_readers, read_all, record, wrappings};

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn real_games_end_as_indexed_and_survive_every_format() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games");
    let index = fs::read_to_string(folder.join("index.tsv")).expect("../shared/games/index.tsv");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let expected: Vec<Vec<&str>> = expected.lines().map(|row| row.split('\t').collect()).collect();
    let mut games = 0;
    for row in index.lines().skip(1) {
        let [file, _, ending, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let wanted = expected.iter().find(|row| row[0] == file).unwrap();
        for reading in read_all(&decode(&fs::read(folder.join(file)).unwrap()).unwrap()) {
            assert_eq!(reading.error.is_some(), wanted[1] == "refused", "{file}");
            let Ok(game) = reading.complete() else { continue };
            check_ending(file, &game, ending, wanted[2]);
            assert_eq!(game.date_error(), None, "{file}");
            assert!(Record::from_pgn(&game.to_pgn()).unwrap() == game, "{file}");
            assert!(record(&game.to_sgf().unwrap()) == game, "{file}");
            assert!(Record::from_link(&game.to_link(NodeId::ROOT)).unwrap().0 == game, "{file}");
            let first_tiles =
                game.main_line().into_iter().take(2).filter_map(|node| game.played(node)?.piece());
            if first_tiles.map(|piece| piece.bug()).all(|bug| bug != Bug::Queen) {
                other_readers::assert_accepted(&game);
            }
            if game.main_line().len() >= 4 {
                let random = &mut fastrand::Rng::with_seed(games);
                wrappings::assert_survives_wrapping(&game, random);
                wrappings::assert_damage_shows(&game, random);
            }
            games += 1;
        }
    }
    assert!(games > 1000);
}

fn check_ending(file: &str, game: &Record, how: &str, result: &str) {
    let winner = game.ending().map(|ending| ending.winner);
    match result {
        "WhiteWins" => assert_eq!(winner, Some(Some(Color::White)), "{file}"),
        "BlackWins" => assert_eq!(winner, Some(Some(Color::Black)), "{file}"),
        "Draw" => assert_eq!(winner, Some(None), "{file}"),
        _ => {}
    }
    let how = match how {
        "surround" => Termination::Surround,
        "resign" => Termination::Resignation,
        "agreed" => Termination::Agreement,
        "time" => Termination::Time,
        "repetition" if file.ends_with(".sgf") => Termination::Repetition,
        _ => return,
    };
    assert_eq!(game.ending().map(|ending| ending.how), Some(how), "{file}");
}

#[test]
#[ignore = "needs ../shared: run with --ignored"]
fn collections_are_read_as_people_meant_them() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/collections");
    let read = |name: &str| read_all(&fs::read_to_string(folder.join(name)).unwrap());
    for (name, comments) in
        [("eval-cut.pgn", ["", "±", "∞", ""]), ("eval-refused.pgn", ["", "", "+=", ""])]
    {
        let game = read(name).remove(0).complete().unwrap();
        let kept: Vec<&str> = game.main_line().iter().map(|&node| game.comment(node)).collect();
        assert_eq!(kept, comments);
    }
    let dates = read("dates.pgn").into_iter().map(|reading| {
        let sgf = reading.record.to_sgf().unwrap();
        let written = sgf.split_once("DT[").unwrap().1.split_once(']').unwrap().0;
        format!("{} {written}", reading.record.date().unwrap())
    });
    assert_eq!(
        dates.collect::<Vec<_>>(),
        ["2024-04-25 April 25, 2024", "2024-04-09 April 9, 2024", "2024-05-03 May 3, 2024"]
    );
    assert!(read("setup.pgn")[0].error.as_ref().unwrap().to_string().contains("FoulBroodRoot"));
}
