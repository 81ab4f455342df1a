//! What one device knows of a game at a distance, besides its record.

use hive_rules::Color;

use super::line::{moved_since, plies};
use crate::link::letter::{Envelope, Letter};
use crate::{NodeId, Record};

/// A device that takes a game over counts on from this far ahead, past any letters of the device
/// before it that the friend had not yet read.
const HEAD_START: u32 = 16;

/// What a player can ask of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum OfferKind {
    /// It stands until the other player moves.
    Draw,
    /// It stands until either player moves.
    TakeBack,
    /// The answer to a draw offer. If that has been withdrawn, this is an offer in its turn.
    Acceptance,
}

impl OfferKind {
    /// Letters store the place in this list.
    pub(crate) const ALL: [OfferKind; 3] =
        [OfferKind::Draw, OfferKind::TakeBack, OfferKind::Acceptance];
}

/// A player's latest offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Offer {
    /// What it asks for.
    pub kind: OfferKind,
    /// The count at which it was made, which names it.
    pub count: u32,
    /// False once it has been withdrawn, declined or passed over.
    pub open: bool,
}

impl Offer {
    pub(crate) fn is_draw(self) -> bool {
        self.kind != OfferKind::TakeBack
    }
}

/// All that one player has to say besides the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Status {
    /// Rises whenever the player does something. It is 0 in letters of the first version.
    pub count: u32,
    /// The highest count that they have read of the other's.
    pub heard: u32,
    /// It is repeated until it has been read. At most 72 bytes travel.
    pub message: String,
    /// The count at which the message was written.
    pub said: u32,
    /// Their latest offer. It is forgotten at their first move after it has lapsed.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub offer: Option<Offer>,
    /// The other's offer that they have answered: with yes if their game is drawn, else with no.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub answered: Option<u32>,
    /// How many take-backs have been agreed. Moves from before the latest count for nothing.
    pub take_backs: u32,
    /// The fewest plies that they have asked to go back to, while a yes may be on its way.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub back_to: Option<u32>,
    /// Whether they know that both sides hold their ending.
    pub closed: bool,
    /// Their own clock in milliseconds, if the game has clocks.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub time_left: Option<u32>,
    /// Online, the public key of their seat, in hexadecimal.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub key: Option<String>,
    /// Online, the key of the other seat, once somebody has taken it.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub peer: Option<String>,
}

impl Status {
    pub(crate) fn open_offer(&self) -> Option<Offer> {
        self.offer.filter(|offer| offer.open)
    }

    pub(super) fn close_offer(&mut self) {
        if let Some(offer) = &mut self.offer {
            offer.open = false;
        }
    }
}

/// Whether this side's letter has left the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Stage {
    /// Nothing has been sent since the latest move.
    Draft,
    /// It has, as it is now.
    Sent,
    /// It has changed since it was sent.
    Amended,
}

/// The friend's latest message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Message {
    /// As they wrote it.
    pub text: String,
    /// The length of the game when it came, if that is known.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub ply: Option<u32>,
}

/// One side of a game between two devices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct RemoteSide {
    /// With `round`, it names the game on both sides.
    pub game: u32,
    /// Counts rematches.
    pub round: u32,
    /// The colour that is played here.
    pub seat: Color,
    /// What this side's letter says.
    pub mine: Status,
    /// What the friend's latest said.
    pub theirs: Status,
    /// The length of the game in that letter, if it is known.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub their_ply: Option<u32>,
    /// It outlasts the letter that brought it.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub message: Option<Message>,
    /// Whether there is something to send.
    pub stage: Stage,
    /// The seat is a guess, since the link that gave it may be the player's own.
    #[cfg_attr(feature = "js", serde(default))]
    pub unsure: bool,
    /// Two others have the seats.
    #[cfg_attr(feature = "js", serde(default))]
    pub watching: bool,
}

/// What waits for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Pending {
    /// This side's offer, while it stands.
    pub mine: Option<OfferKind>,
    /// The friend's.
    pub theirs: Option<OfferKind>,
    /// The friend's message, until this side has moved.
    pub message: Option<String>,
}

impl RemoteSide {
    /// The side that begins a game. `game` should be drawn at random.
    pub fn new(game: u32, seat: Color) -> RemoteSide {
        RemoteSide {
            game,
            round: 0,
            seat,
            mine: Status { count: 1, ..Status::default() },
            theirs: Status::default(),
            their_ply: None,
            message: None,
            stage: Stage::Draft,
            unsure: false,
            watching: false,
        }
    }

    /// The side that a letter was written to, for a device that does not know the game.
    pub fn reading(letter: &Letter) -> RemoteSide {
        let (Envelope { game, round, from, status }, record) = (letter.envelope(), letter.record());
        let mut side = RemoteSide { round: *round, ..RemoteSide::new(*game, !*from) };
        side.mine.count = status.count.max(status.heard).saturating_add(HEAD_START);
        side.mine.take_backs = status.take_backs;
        side.mine.closed = record.ending().is_some();
        side.stage = if side.mine.closed { Stage::Sent } else { Stage::Draft };
        side.note(letter, plies(record));
        side
    }

    /// The side that wrote a letter, for another device of the same player. It has no key yet.
    pub fn writing(letter: &Letter) -> RemoteSide {
        let Envelope { game, round, from, status } = letter.envelope().clone();
        let mine = Status { key: None, ..status };
        RemoteSide { round, mine, stage: Stage::Sent, ..RemoteSide::new(game, from) }
    }

    /// This player's side of the next game, with the other colour and the same keys.
    pub fn next_round(&self) -> RemoteSide {
        let mut next = RemoteSide::new(self.game, !self.seat);
        (next.round, next.watching) = (self.round.saturating_add(1), self.watching);
        (next.mine.key, next.mine.peer) = (self.mine.key.clone(), self.mine.peer.clone());
        next.theirs.peer = self.theirs.peer.clone();
        next
    }

    /// What to send.
    pub fn letter(&self, record: &Record) -> Letter {
        let RemoteSide { game, round, seat: from, .. } = *self;
        Letter::new(Envelope { game, round, from, status: self.mine.clone() }, record)
    }

    /// What waits for an answer.
    pub fn pending(&self, record: &Record) -> Pending {
        let going = record.ending().is_none() && !self.watching;
        let kind = |offer: Offer| if offer.is_draw() { OfferKind::Draw } else { offer.kind };
        let message = self.message.as_ref().filter(|message| self.is_fresh(record, message.ply));
        Pending {
            mine: self.mine.open_offer().filter(|_| going).map(kind),
            theirs: self.their_offer(record).filter(|_| going).map(kind),
            message: message.map(|message| message.text.clone()),
        }
    }

    pub(super) fn is_online(&self) -> bool {
        self.mine.key.is_some()
    }

    fn their_offer(&self, record: &Record) -> Option<Offer> {
        let offer = self.theirs.open_offer()?;
        let stands = if offer.is_draw() {
            self.is_fresh(record, self.their_ply)
        } else {
            // If both asked at once and both said yes, they would go back to different places.
            let has_priority = self.seat == Color::White && self.mine.back_to.is_some();
            self.their_ply == Some(plies(record)) && !has_priority
        };
        let current = self.theirs.take_backs == self.mine.take_backs;
        (stands && current && self.mine.answered != Some(offer.count)).then_some(offer)
    }

    /// Whether this side has made no move since a ply. Without one, whether it is to move.
    fn is_fresh(&self, record: &Record, ply: Option<u32>) -> bool {
        match ply {
            Some(ply) => !moved_since(record, self.seat, ply),
            None => record.position(record.end(NodeId::ROOT)).turn() == self.seat,
        }
    }

    /// Keeps what the friend's letter says. Returns whether its message is new.
    pub(super) fn note(&mut self, letter: &Letter, ply: u32) -> bool {
        let status = &letter.envelope().status;
        let new = !status.message.is_empty()
            && (status.said, &status.message) != (self.theirs.said, &self.theirs.message);
        if new {
            self.message = Some(Message { text: status.message.clone(), ply: Some(ply) });
        }
        self.mine.heard = self.mine.heard.max(status.count);
        (self.theirs, self.their_ply) = (status.clone(), Some(plies(letter.record())));
        new
    }

    /// There is something new to send. The count passes every one that either side has used, so
    /// that of a player's two devices, the one that has followed the game is ahead.
    pub(super) fn amend(&mut self) {
        let highest = self.mine.count.max(self.theirs.count).max(self.theirs.heard);
        (self.mine.count, self.unsure) = (highest.saturating_add(1), false);
        if self.stage == Stage::Sent {
            self.stage = Stage::Amended;
        }
    }
}
