use fastrand::Rng;
use hive_record::remote::{
    Envelope, Fit, FriendsLink, Invitation, Letter, Offer, OfferKind, Proof, RemoteSide, Score,
    Status, Times,
};
use hive_record::{Ending, LinkError, NodeId, Record, Termination};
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

/// One of the first version, which counts nothing.
fn envelope(game: u32, from: Color) -> Envelope {
    Envelope { game, round: 0, from, status: Status::default() }
}

fn send(envelope: Envelope, record: &Record) -> Result<Letter, LinkError> {
    Letter::find(&Letter::new(envelope, record).to_fragment())
}

/// How Black's link fits White's game, and how many plies they share.
fn fit_at(sent: &Record, held: &Record) -> (Fit, u32) {
    let letter = send(envelope(7, Black), sent).unwrap();
    let news = RemoteSide::new(7, White).receive(&mut held.clone(), &letter, Proof::None);
    (news.fit, news.shared)
}

fn chatty() -> Letter {
    let offer = Some(Offer { kind: OfferKind::Draw, count: 0, open: true });
    let status = Status { offer, message: "비길까? 🐝".into(), ..Status::default() };
    let mut record = after(4);
    record.set_tag("Black", "Ben");
    Letter::new(Envelope { game: 0xDEAD_BEEF, round: 2, from: Black, status }, &record)
}

fn reader_of_chatty(seat: Color) -> RemoteSide {
    RemoteSide { round: 2, ..RemoteSide::new(0xDEAD_BEEF, seat) }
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
        // Of two resignations that cross, that of the player to move stands.
        (ended(3, resigned(Black)), ended(3, resigned(White)), Fit::Advances),
        (ended(4, resigned(Black)), ended(4, resigned(White)), Fit::Known),
    ] {
        assert_eq!(fit_at(&sent, &held).0, expected, "{} to {}", moves(&sent), moves(&held));
    }
}

#[test]
fn changed_moves_and_rules_are_named() {
    assert_eq!(fit_at(&branch(3, &["bQ bS1-"]), &after(4)), (Fit::Rewrites, 3));
    assert_eq!(fit_at(&branch(2, &["wQ -wG1", "bQ bS1-"]), &after(5)), (Fit::Rewrites, 2));
    let other_rules = Record::new(Position::new(Rules::ULTIMATE));
    assert_eq!(fit_at(&other_rules, &after(1)), (Fit::Rewrites, 0));
}

#[test]
fn an_own_link_and_a_late_offer_are_told_apart() {
    let mut held = after(4);
    let mut fit = |side: &mut RemoteSide| side.receive(&mut held, &chatty(), Proof::None).fit;
    assert_eq!(fit(&mut reader_of_chatty(Black)), Fit::Own);
    let mut white = reader_of_chatty(White);
    assert_eq!([fit(&mut white), fit(&mut white)], [Fit::Remarks, Fit::Known]);
}

#[test]
fn nobody_resigns_for_the_other() {
    let forged = ended(4, resigned(White));
    assert_eq!(send(envelope(7, Black), &forged), Err(LinkError::Altered));
}

#[test]
fn each_player_names_themselves() {
    let mut held = after(3);
    for (key, value) in [("White", "Ann"), ("Black", "B."), ("Date", "2024.04.09")] {
        held.set_tag(key, value);
    }
    reader_of_chatty(White).receive(&mut held, &chatty(), Proof::None);
    let tags = ["White", "Black", "Date"].map(|key| held.tag(key).unwrap());
    assert_eq!((tags, held.main_line().len()), (["Ann", "Ben", "2024.04.09"], 4));
}

#[test]
fn any_game_and_text_make_the_trip() {
    for seed in 0..100 {
        let random = &mut Rng::with_seed(seed);
        let mut record = random::record(random, true);
        record.set_ending(None);
        let message = random::text(random).chars().take(18).collect();
        let [game, round, heard, said, take_backs, other] = [(); 6].map(|_| random.u32(..));
        let status = Status {
            count: random.u32(1..),
            heard,
            message,
            said,
            offer: random.bool().then_some(Offer {
                kind: OfferKind::TakeBack,
                count: said,
                open: true,
            }),
            answered: random.bool().then_some(other),
            take_backs,
            back_to: random.bool().then_some(heard),
            closed: random.bool(),
            time_left: random.bool().then_some(round),
            key: random.bool().then(|| "09af".repeat(16)),
            peer: random.bool().then(|| "f0".repeat(32)),
        };
        let letter = Letter::new(Envelope { game, round, from: White, status }, &record);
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
fn an_invitation_and_a_signature_make_the_trip_and_a_cut_is_named() {
    let mut host = RemoteSide::new(7, White);
    host.mine.key = Some("a".repeat(64));
    let invitation = Invitation {
        secret: "0f".repeat(16),
        relays: vec!["wss://relay.example".into(); 8],
        times: Some(Times { initial: 300_000, increment: 3000 }),
        score: Some(Score { best_of: 5, white: 1.5, black: 0.5 }),
        seat_key: Some("1e".repeat(32)),
    };
    let (letter, signature) = (host.letter(&after(3)), Some("c".repeat(128)));
    let link = FriendsLink { letter, invitation: Some(invitation), signature };
    let fragment = link.to_fragment();
    assert_eq!(FriendsLink::find(&format!("(https://example.org/{fragment})")), Ok(link));
    for at in [fragment.find("&s").unwrap() - 1, fragment.len() - 1] {
        assert_eq!(FriendsLink::find(&fragment[..at]), Err(LinkError::CutOff));
    }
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
        let mut envelope = envelope(u32::MAX, Black);
        envelope.status.message = ["w", "벌", "w🐝"][seed as usize % 3].repeat(99);
        (envelope.status.count, envelope.status.heard, envelope.status.said) = (150, 149, 150);
        record.set_tag("White", &envelope.status.message);
        record.set_tag("Black", &envelope.status.message);
        let length = Letter::new(envelope, &record).to_fragment().len();
        lengths.extend((record.ply(node) == 100).then_some(length));
    }
    println!("{lengths:?}");
    assert!(lengths.len() > 20 && lengths.iter().all(|&length| length < 400), "{lengths:?}");
}
