//! What each side of a game at a distance makes of one mishap.

use fastrand::Rng;
use hive_record::Termination::{Agreement, Resignation, Time};
use hive_record::remote::{Act, Fit, Letter, OfferKind, Proof, RemoteSide, Reply};
use hive_record::{NodeId, Termination};
use hive_rules::Color::{Black, White};

use crate::remote_games::Device;

const DRAW: Act = Act::Offer(OfferKind::Draw);
const TAKE_BACK: Act = Act::Offer(OfferKind::TakeBack);

impl Device {
    fn read(&mut self, letter: &Letter) -> (Fit, Option<Reply>) {
        let news = self.side.receive(&mut self.record, letter, Proof::Signed);
        (news.fit, news.reply)
    }

    fn moves(&mut self) -> Letter {
        self.play(&mut Rng::with_seed(self.side.mine.count.into()));
        self.send()
    }

    fn does(&mut self, act: Act) -> Letter {
        self.act(act);
        self.send()
    }

    fn offered(&self) -> Option<OfferKind> {
        self.side.pending(&self.record).theirs
    }

    fn how(&self) -> Option<Termination> {
        self.record.ending().map(|ending| ending.how)
    }
}

/// Ann has moved, and Ben has her link.
fn by_link() -> [Device; 2] {
    let mut ann = Device::new(RemoteSide::new(7, White));
    let mut ben = Device::reading(&ann.moves());
    ben.act(Act::KeepSeat);
    [ann, ben]
}

/// Each has moved once.
fn online() -> [Device; 2] {
    let [mut ann, mut ben] = Device::online();
    ann.read(&ben.send());
    ben.read(&ann.moves());
    ann.read(&ben.moves());
    [ann, ben]
}

#[test]
fn a_withdrawn_offer_is_gone_in_whichever_order_the_links_come() {
    let [mut ann, mut ben] = by_link();
    let (offer, withdrawal) = (ann.does(DRAW), ann.does(Act::Withdraw));
    ben.read(&offer);
    assert_eq!(ben.offered(), Some(OfferKind::Draw));
    assert_eq!(ben.read(&withdrawal), (Fit::Remarks, Some(Reply::Withdrawn)));
    assert_eq!(ben.read(&offer), (Fit::Old, None));
    ben.act(Act::Accept);
    assert_eq!((ben.offered(), ben.how()), (None, None));
}

#[test]
fn an_acceptance_that_crosses_the_withdrawal_is_only_an_offer() {
    let [mut ann, mut ben] = by_link();
    ben.read(&ann.does(DRAW));
    let withdrawal = ann.does(Act::Withdraw);
    assert_eq!(ann.read(&ben.does(Act::Accept)), (Fit::Remarks, Some(Reply::AcceptedTooLate)));
    assert_eq!(ben.read(&withdrawal), (Fit::Advances, Some(Reply::Withdrawn)));
    assert_eq!((ann.how(), ben.how(), ann.offered()), (None, None, Some(OfferKind::Draw)));
    ben.read(&ann.does(Act::Accept));
    assert_eq!([ann.how(), ben.how()], [Some(Agreement); 2]);
}

#[test]
fn only_an_offer_that_was_seen_is_declined() {
    for (seen, expected) in [(true, Reply::DrawDeclined), (false, Reply::DrawLapsed)] {
        let [mut ann, mut ben] = by_link();
        let offer = ann.does(DRAW);
        if seen {
            ben.read(&offer);
        }
        assert_eq!(ann.read(&ben.moves()), (Fit::Advances, Some(expected)));
        assert_eq!(ben.read(&offer).1, (!seen).then_some(Reply::OfferedTooLate));
        assert_eq!(ben.offered(), None);
    }
}

#[test]
fn a_late_name_and_message_arrive_with_that_link_or_the_next_and_only_once() {
    for opens_late_link in [true, false] {
        let [mut ann, mut ben] = by_link();
        let reply = ben.moves();
        ann.record.set_tag("White", "Ann");
        let late = ann.does(Act::Say("Good luck".into()));
        ann.read(&reply);
        ben.read(&if opens_late_link { late } else { ann.moves() });
        let message = |device: &Device| device.side.pending(&device.record).message;
        assert_eq!(ben.record.tag("White"), Some("Ann"));
        assert_eq!(message(&ben).as_deref(), Some("Good luck"));
        if opens_late_link {
            ben.read(&ann.moves());
        }
        ann.read(&ben.moves());
        ben.read(&ann.moves());
        assert_eq!((message(&ben), ann.side.mine.message.as_str()), (None, ""));
    }
}

#[test]
fn an_own_link_on_a_new_device_can_be_claimed_and_the_reply_then_fits() {
    let [ann, mut ben] = by_link();
    let mut new = Device::reading(&ann.letter());
    new.side.unsure = true;
    let mut unanswered = new.clone();
    new.act(Act::SwapSeat);
    let reply = ben.moves();
    for device in [&mut new, &mut unanswered] {
        assert_eq!((device.read(&reply).0, device.side.seat), (Fit::Advances, White));
    }
    assert_eq!(ben.read(&new.moves()).0, Fit::Advances);
}

#[test]
fn a_take_back_needs_asking_and_outlasts_a_move_that_crosses_it() {
    let [mut ann, mut ben] = online();
    let mut unasked = ann.clone();
    ben.read(&ann.does(TAKE_BACK));
    let crossing = ann.moves();
    let granted = ben.does(Act::Accept);
    assert_eq!(unasked.read(&granted).0, Fit::AnswersAnother);
    assert_eq!(ann.read(&granted), (Fit::Advances, Some(Reply::TakeBackGranted)));
    ben.read(&crossing);
    assert_eq!([ann.game().0.len(), ben.game().0.len(), unasked.game().0.len()], [0, 0, 2]);
}

#[test]
fn a_settled_ending_reaches_a_friend_who_has_read_a_later_letter_of_the_other_device() {
    let [mut ann, mut ben] = online();
    let (mut anns_tablet, mut bens_tablet) = (ann.clone(), ben.clone());
    anns_tablet.declare(Black, Resignation);
    bens_tablet.read(&anns_tablet.send());
    ben.read(&ann.moves());
    for _ in 0..3 {
        ann.read(&ben.does(Act::Say("Your move".into())));
    }
    assert_eq!(ann.read(&bens_tablet.send()).0, Fit::Old);
    bens_tablet.read(&ann.send());
    assert!(ann.open(&bens_tablet.send(), Proof::Signed));
    assert_eq!((ann.game(), ann.how()), (bens_tablet.game(), Some(Resignation)));
}

#[test]
fn two_pairs_of_devices_that_have_settled_on_different_games_end_with_one() {
    let [ann, ben] = online();
    let mut pairs = [1, 2].map(|seed| {
        let (mut ann, mut ben) = (ann.clone(), ben.clone());
        ann.play(&mut Rng::with_seed(seed));
        ann.declare(Black, Resignation);
        ben.read(&ann.send());
        ann.read(&ben.send());
        [ann, ben]
    });
    assert_ne!(pairs[0][0].game(), pairs[1][0].game());
    let devices = pairs.as_flattened_mut();
    for turn in 0..12 {
        let letter = devices[turn % 4].send();
        for device in devices.iter_mut() {
            device.open(&letter, Proof::Signed);
        }
    }
    assert!(devices.iter().all(|device| device.game() == devices[0].game()));
}

#[test]
fn friends_who_both_take_back_an_opened_resignation_keep_the_same_one() {
    let [mut ann, mut ben] = by_link();
    ann.declare(Black, Resignation);
    ben.declare(White, Resignation);
    let mut links = [ann.send(), ben.send()];
    ann.undo();
    ben.undo();
    for _ in 0..2 {
        ann.open(&links[1], Proof::None);
        ben.open(&links[0], Proof::None);
        links = [ann.send(), ben.send()];
    }
    assert_eq!(ann.game(), ben.game());
    assert_eq!(ann.record.ending().and_then(|ending| ending.winner), Some(White));
}

#[test]
fn an_unsigned_link_cannot_speak_for_the_readers_own_seat_even_if_vouched_for() {
    let [mut ann, _] = online();
    let (before, mut forger) = (ann.clone(), ann.clone());
    forger.side.mine.peer = Some("c".repeat(64));
    let letter = forger.moves();
    for proof in [Proof::None, Proof::Vouched] {
        assert_eq!(ann.side.receive(&mut ann.record, &letter, proof).fit, Fit::Own);
        assert_eq!((&ann.side, &ann.record), (&before.side, &before.record));
    }
}

#[test]
fn a_claim_stands_against_a_move_that_crosses_it_and_yields_to_a_resignation() {
    for resigns in [false, true] {
        let [mut ann, mut ben] = online();
        ben.declare(Black, Time);
        ann.moves();
        if resigns {
            ann.declare(Black, Resignation);
        }
        let (from_ann, from_ben) = (ann.send(), ben.send());
        ann.read(&from_ben);
        ben.read(&from_ann);
        assert_eq!(ann.game(), ben.game());
        assert_eq!(ann.how(), Some(if resigns { Resignation } else { Time }));
    }
}

#[test]
fn online_nobody_acts_for_another_seat_or_changes_the_past() {
    let [mut ann, ben] = online();
    let stale = ben.letter();
    ann.moves();
    let forged = |change: &dyn Fn(&mut Device)| {
        let mut forger = Device { record: ann.record.clone(), ..ben.clone() };
        forger.act(Act::Changed);
        change(&mut forger);
        forger.side.letter(&forger.record)
    };
    let letters = [
        (stale, Proof::Signed),
        (forged(&|ben| drop(ben.moves())), Proof::None),
        (
            forged(&|ben| (ben.side.mine.key, _) = (Some("c".repeat(64)), ben.moves())),
            Proof::Signed,
        ),
        (forged(&|ben| drop((ben.moves(), ben.moves()))), Proof::Signed),
        (forged(&|ben| ben.declare(Black, Resignation)), Proof::Signed),
        (forged(&|ben| ben.record.delete(NodeId::ROOT)), Proof::Signed),
        (forged(&|ben| ben.side.mine.take_backs = 1), Proof::Signed),
        (forged(&|ben| (ben.side.round, _) = (1, ben.moves())), Proof::Signed),
        (forged(&|ben| (ben.side.seat, _) = (White, ben.moves())), Proof::Signed),
    ];
    for (number, (letter, proof)) in letters.iter().enumerate() {
        let mut reader = ann.clone();
        reader.side.receive(&mut reader.record, letter, *proof);
        assert_eq!((&reader.side, &reader.record), (&ann.side, &ann.record), "letter {number}");
    }
}
