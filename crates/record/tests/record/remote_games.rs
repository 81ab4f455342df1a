//! Random games between two friends, whose letters are lost, repeated and overtaken.

use fastrand::Rng;
use hive_record::remote::{Act, Fit, Letter, OfferKind, Proof, RemoteSide, Stage};
use hive_record::{Ending, NodeId, Record, Termination};
use hive_rules::Color::{self, Black, White};
use hive_rules::{Move, Position, Rules};

/// One person's page.
#[derive(Clone, Debug)]
pub struct Device {
    pub side: RemoteSide,
    pub record: Record,
}

impl Device {
    pub fn new(side: RemoteSide) -> Device {
        Device { side, record: Record::new(Position::new(Rules::CLASSIC)) }
    }

    pub fn reading(letter: &Letter) -> Device {
        Device { side: RemoteSide::reading(letter), record: letter.record().clone() }
    }

    /// A host who has made the invitation, and a guest who has pressed Join.
    pub fn online() -> [Device; 2] {
        let mut host = Device::new(RemoteSide::new(7, White));
        (host.side.mine.key, host.side.mine.time_left) = (Some("a".repeat(64)), Some(60_000));
        let guest = host.guest("b");
        [host, guest]
    }

    pub fn guest(&self, key: &str) -> Device {
        let mut guest = Device::reading(&self.letter());
        let mine = &mut guest.side.mine;
        (mine.key, mine.peer) = (Some(key.repeat(64)), self.side.mine.key.clone());
        mine.time_left = Some(60_000);
        guest
    }

    /// It goes through its link, as every letter does.
    pub fn letter(&self) -> Letter {
        Letter::find(&self.side.letter(&self.record).to_fragment()).unwrap()
    }

    pub fn send(&mut self) -> Letter {
        self.act(Act::Sent(self.side.mine.count));
        self.letter()
    }

    pub fn act(&mut self, act: Act) {
        self.side.act(&mut self.record, act);
    }

    pub fn declare(&mut self, winner: Color, how: Termination) {
        self.record.set_ending(Some(Ending { winner: Some(winner), how }));
        self.act(Act::Changed);
    }

    pub fn game(&self) -> (Vec<Move>, Option<Ending>) {
        (self.record.game(self.end()).moves().to_vec(), self.record.ending())
    }

    fn end(&self) -> NodeId {
        self.record.end(NodeId::ROOT)
    }

    fn to_move(&self) -> bool {
        self.record.ending().is_none() && self.record.position(self.end()).turn() == self.side.seat
    }

    pub fn play(&mut self, random: &mut Rng) {
        let legal = |device: &Device| device.record.position(device.end()).legal_moves();
        self.record.play(self.end(), random.choice(legal(self)).unwrap()).unwrap();
        if legal(self) == [Move::Pass] {
            self.record.play(self.end(), Move::Pass).unwrap();
        }
        self.act(Act::Moved);
    }

    pub fn undo(&mut self) {
        if self.side.mine.closed {
            return;
        } else if self.record.ending().is_some() {
            self.record.set_ending(None);
        } else if !self.to_move() && self.end() != NodeId::ROOT {
            self.record.delete(self.end());
        }
        self.act(Act::Changed);
    }

    fn do_something(&mut self, random: &mut Rng) {
        let (seat, going) = (self.side.seat, self.record.ending().is_none());
        let online = self.side.mine.key.is_some();
        match random.u8(..60) {
            0 if going => self.declare(!seat, Termination::Resignation),
            1 if online && self.to_move() => self.declare(!seat, Termination::Time),
            2 if online && going => self.declare(seat, Termination::Time),
            3..9 => self.act(Act::Offer(OfferKind::Draw)),
            9..17 if online => self.act(Act::Offer(OfferKind::TakeBack)),
            17..23 => self.act(Act::Withdraw),
            23..33 => self.act(Act::Accept),
            33..36 => self.act(Act::Decline),
            36..39 => self.act(Act::Say(random.u32(..).to_string())),
            39.. if self.to_move() => self.play(random),
            _ => {}
        }
    }

    /// Returns whether the player had to give way.
    pub fn open(&mut self, letter: &Letter, proof: Proof) -> bool {
        let fit = self.side.receive(&mut self.record, letter, proof).fit;
        if fit == Fit::AnswersAnother {
            self.side.receive(&mut self.record, letter, Proof::Vouched);
        }
        fit == Fit::AnswersAnother
    }

    /// By link, the page shows one unless it is its player's move.
    fn has_link(&self) -> bool {
        self.side.stage != Stage::Sent && !self.to_move()
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("HIVE_FUZZ").map_or(600, |rounds| rounds.parse().unwrap())
}

/// Mostly one of the latest, and sometimes any.
fn pick<'a>(letters: &'a [Letter], random: &mut Rng) -> &'a Letter {
    let age = if random.u8(..4) == 0 { random.usize(..letters.len()) } else { random.usize(..3) };
    &letters[letters.len().saturating_sub(age + 1)]
}

#[test]
fn friends_agree_though_their_links_cross_come_late_or_come_twice() {
    let mut endings = Vec::new();
    for seed in seeds() {
        let random = &mut Rng::with_seed(seed);
        // In half of the pairs, the friends also take back what has been sent.
        let fickle = seed % 2 == 1;
        let mut ann = Device::new(RemoteSide::new(7, Black));
        let mut chat = vec![ann.send()];
        let mut friends = [ann, Device::reading(&chat[0])];
        for _ in 0..random.usize(..150) {
            let friend = &mut friends[random.usize(..2)];
            match random.u8(..12) {
                0 if fickle => friend.undo(),
                1..4 if friend.has_link() => chat.push(friend.send()),
                4..8 => {
                    let (before, letter) = (friend.clone(), pick(&chat, random));
                    let fit = friend.side.receive(&mut friend.record, letter, Proof::None).fit;
                    assert!(fit == Fit::Advances || friend.game() == before.game(), "seed {seed}");
                    assert!(fickle || !matches!(fit, Fit::AnswersAnother), "seed {seed}");
                }
                _ => friend.do_something(random),
            }
        }
        // Now each opens the other's latest link, and does what the page asks.
        for turn in 0..10 {
            let friend = &mut friends[turn % 2];
            let seat = friend.side.seat;
            if let Some(latest) = chat.iter().rfind(|letter| letter.envelope().from != seat) {
                assert!(!friend.open(latest, Proof::None) || fickle, "seed {seed}");
            }
            while turn < 6 && friend.to_move() {
                friend.play(random);
            }
            if friend.has_link() {
                chat.push(friend.send());
            }
        }
        assert_eq!(friends[0].game(), friends[1].game(), "seed {seed}");
        endings.push(friends[0].record.ending().map(|ending| ending.how));
    }
    for expected in [None, Some(Termination::Agreement), Some(Termination::Resignation)] {
        assert!(endings.contains(&expected), "{expected:?}");
    }
}

#[test]
fn every_device_and_a_watcher_agree_online_whatever_the_relays_do() {
    let (mut endings, mut take_backs) = (Vec::new(), 0);
    for seed in seeds() {
        let random = &mut Rng::with_seed(seed);
        let [mut host, guest] = Device::online();
        let mut late = host.guest("c");
        let mut relay = vec![late.letter(), host.letter(), guest.letter()];
        host.open(&relay[2], Proof::Signed);
        // Half of the pairs also play from a second device each, which may be far behind.
        let doubled = seed % 2 == 1;
        let mut devices = vec![host, guest];
        if doubled {
            devices.extend_from_within(..);
        }
        for _ in 0..random.usize(..300) {
            let device = random.choice(&mut devices).unwrap();
            match random.u8(..10) {
                0..2 => relay.push(device.send()),
                2..7 => {
                    let letter = pick(&relay, random);
                    let fit = device.side.receive(&mut device.record, letter, Proof::Signed).fit;
                    assert!(doubled || fit != Fit::AnswersAnother, "seed {seed}");
                }
                _ => device.do_something(random),
            }
        }
        for turn in 0..6 * devices.len() {
            let letter = devices[turn % devices.len()].letter();
            for device in &mut devices {
                assert!(!device.open(&letter, Proof::Signed) || doubled, "seed {seed}");
            }
        }
        for device in &devices {
            assert_eq!(device.game(), devices[0].game(), "seed {seed}");
            late.open(&device.letter(), Proof::Signed);
        }
        assert_eq!((late.side.watching, late.game()), (true, devices[0].game()), "seed {seed}");
        endings.extend(late.record.ending().map(|ending| ending.how));
        take_backs += devices[0].side.mine.take_backs;
    }
    use Termination::{Agreement, Resignation, Time};
    assert!([Agreement, Resignation, Time].iter().all(|how| endings.contains(how)));
    assert!(take_backs > 20, "{take_backs}");
}
