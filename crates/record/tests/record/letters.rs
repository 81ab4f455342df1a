use fastrand::Rng;
use hive_record::{Ending, Envelope, Fit, Letter, LinkError, NodeId, Record, Termination};
use hive_rules::Color::{self, Black, White};
use hive_rules::{Position, Rules};

use crate::{PLIES, moves, numbered, random, record};

const AGREED: Option<Ending> = Some(Ending { winner: None, how: Termination::Agreement });

fn resigned(loser: Color) -> Option<Ending> {
    Some(Ending { winner: Some(!loser), how: Termination::Resignation })
}

fn after(plies: usize) -> Record {
    record(&numbered(&PLIES[..plies]))
}

/// The first plies of the sample, and then others.
fn branch(plies: usize, others: &[&str]) -> Record {
    record(&numbered(&[&PLIES[..plies], others].concat()))
}

fn ended(plies: usize, ending: Option<Ending>) -> Record {
    let mut record = after(plies);
    record.set_ending(ending);
    record
}

fn send(envelope: Envelope, record: &Record) -> Result<Letter, LinkError> {
    Letter::find(&Letter::new(envelope, record).to_fragment())
}

/// How Black's link fits White's game.
fn fit(sent: &Record, held: &Record) -> Fit {
    let envelope = Envelope::new(7, Black);
    send(envelope.clone(), sent).unwrap().fit(held, &envelope)
}

fn chatty() -> Letter {
    let mut envelope = Envelope::new(0xDEAD_BEEF, Black);
    (envelope.round, envelope.offers_draw, envelope.message) = (2, true, "비길까? 🐝".into());
    let mut record = after(4);
    record.set_tag("Black", "Ben");
    Letter::new(envelope, &record)
}

#[test]
fn a_link_is_checked_against_the_held_game() {
    for (sent, held, expected) in [
        (after(4), after(3), Fit::Advances),
        // White played on in another browser.
        (after(8), after(2), Fit::Advances),
        (after(4), after(4), Fit::Known),
        (after(4), after(5), Fit::Known),
        (after(2), after(4), Fit::Old),
        (branch(2, &["wQ -wG1", "bQ bS1-"]), after(3), Fit::AnswersAnother),
        (ended(3, resigned(Black)), after(3), Fit::Advances),
        (ended(4, resigned(Black)), after(5), Fit::Advances),
        (ended(2, resigned(Black)), after(5), Fit::Old),
        (ended(3, AGREED), after(3), Fit::Advances),
        (ended(3, AGREED), ended(3, AGREED), Fit::Known),
        (after(2), ended(3, AGREED), Fit::Old),
        (after(4), ended(3, resigned(White)), Fit::Over),
        (ended(3, resigned(Black)), ended(3, resigned(White)), Fit::Over),
    ] {
        assert_eq!(fit(&sent, &held), expected, "{} to {}", moves(&sent), moves(&held));
    }
}

#[test]
fn changed_moves_and_rules_are_named() {
    let changed = fit(&branch(3, &["bQ bS1-"]), &after(4));
    assert!(matches!(changed, Fit::Rewrites { ply: 4, .. }));
    let changed = fit(&branch(2, &["wQ -wG1", "bQ bS1-"]), &after(5));
    assert!(matches!(changed, Fit::Rewrites { ply: 3, .. }));
    let other_rules = Record::new(Position::new(Rules::ULTIMATE));
    assert!(matches!(fit(&other_rules, &after(1)), Fit::Rewrites { ply: 1, .. }));
}

#[test]
fn an_own_link_and_a_late_offer_are_told_apart() {
    let letter = chatty();
    assert_eq!(letter.fit(&after(4), &Envelope::new(7, White)), Fit::Own);
    assert_eq!(letter.fit(&after(4), &Envelope::new(7, Black)), Fit::Remarks);
    assert_eq!(letter.fit(&after(4), letter.envelope()), Fit::Known);
}

#[test]
fn nobody_resigns_for_the_other() {
    let forged = ended(4, resigned(White));
    assert_eq!(send(Envelope::new(7, Black), &forged), Err(LinkError::Altered));
}

#[test]
fn each_player_names_themselves() {
    let mut held = after(3);
    for (key, value) in [("White", "Ann"), ("Black", "B."), ("Date", "2024.04.09")] {
        held.set_tag(key, value);
    }
    let record = chatty().record_after(&held);
    let tags = ["White", "Black", "Date"].map(|key| record.tag(key).unwrap());
    assert_eq!((tags, record.main_line().len()), (["Ann", "Ben", "2024.04.09"], 4));
}

#[test]
fn any_game_and_text_make_the_trip() {
    for seed in 0..100 {
        let random = &mut Rng::with_seed(seed);
        let mut record = random::record(random, true);
        record.set_ending(None);
        let mut envelope = Envelope::new(random.u32(..), White);
        (envelope.round, envelope.message) = (random.u32(..), random::text(random));
        envelope.message = envelope.message.chars().take(18).collect();
        let letter = Letter::new(envelope, &record);
        let chat = format!("Your move (https://example.org/{}).", letter.to_fragment());
        assert_eq!(Letter::find(&chat), Ok(letter), "seed {seed}");
    }
}

#[test]
fn every_cut_is_named_and_every_change_detected() {
    let link = chatty().to_fragment();
    for at in 0..link.len() {
        assert_eq!(Letter::find(&link[..at]), Err(LinkError::CutOff));
        for other in ["0", "z", "é"] {
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert_eq!(Letter::find(&changed).is_ok(), changed == link, "{changed}");
        }
    }
    assert_eq!(Letter::find(&link.replace("&e=1", "&e=2")), Err(LinkError::Newer));
}

#[test]
fn version_1_always_opens_and_other_readers_take_its_game() {
    let link = "#/play?g=1D05a9bRkeq12l0uy2WQ2&e=1StgszTwVbrtC9rN5nrNCOVa7XFo4wxrTkK2";
    assert_eq!(chatty().to_fragment(), link);
    assert_eq!(Letter::find(link), Ok(chatty()));
    assert_eq!(&record(&format!("https://example.org/{link}")), chatty().record());
}

#[test]
fn a_hundred_plies_with_the_longest_names_and_message_take_under_400_characters() {
    let mut lengths = Vec::new();
    for seed in 0..40 {
        let random = &mut Rng::with_seed(seed);
        let (mut record, mut node) = (Record::new(Position::new(Rules::ULTIMATE)), NodeId::ROOT);
        while record.ply(node) < 100
            && let Some(legal) = random.choice(record.position(node).legal_moves())
        {
            node = record.play(node, legal).unwrap();
        }
        let mut envelope = Envelope::new(u32::MAX, Black);
        envelope.message = ["w", "벌", "w🐝"][seed as usize % 3].repeat(99);
        record.set_tag("White", &envelope.message);
        record.set_tag("Black", &envelope.message);
        let length = Letter::new(envelope, &record).to_fragment().len();
        lengths.extend((record.ply(node) == 100).then_some(length));
    }
    println!("{lengths:?}");
    assert!(lengths.len() > 20 && lengths.iter().all(|&length| length < 400), "{lengths:?}");
}
