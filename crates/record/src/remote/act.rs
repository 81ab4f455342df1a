//! What the player on this device does.

use super::line::{before_latest_move, truncate};
use super::{Offer, OfferKind, RemoteSide, Stage, Status};
use crate::{Ending, Record, Termination};

/// Something that the player does. Moves and endings go into the record first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Act {
    /// The record has a new move.
    Moved,
    /// The record has a new ending or name, or has lost a move or an ending.
    Changed,
    /// Offers a draw, or asks to take a move back.
    Offer(OfferKind),
    /// Withdraws that.
    Withdraw,
    /// Says yes to the friend's offer, and changes the record to suit.
    Accept,
    /// Says no to it.
    Decline,
    /// Writes a message, in place of one that has not been read.
    Say(String),
    /// Puts the friend's message away.
    Dismiss,
    /// The letter with this count has left the device.
    Sent(u32),
    /// The seat that was guessed is right.
    KeepSeat,
    /// It is wrong, and the link that gave it was the player's own.
    SwapSeat,
}

impl RemoteSide {
    /// Does something, unless it is not possible now.
    pub fn act(&mut self, record: &mut Record, act: Act) {
        let pending = self.pending(record);
        match act {
            _ if self.watching => {}
            Act::Moved => {
                self.mine.offer = self.mine.open_offer().filter(|offer| offer.is_draw());
                self.stage = Stage::Draft;
                self.record_changed(record);
            }
            Act::Changed => self.record_changed(record),
            Act::Offer(kind) if record.ending().is_none() && pending.mine.is_none() => {
                self.offer(record, kind);
            }
            Act::Withdraw if pending.mine.is_some() => {
                self.mine.close_offer();
                self.amend();
            }
            Act::Accept | Act::Decline if pending.theirs.is_some() => {
                self.mine.answered = self.theirs.offer.map(|offer| offer.count);
                self.amend();
                match pending.theirs.filter(|_| act == Act::Accept) {
                    Some(OfferKind::TakeBack) => self.grant_take_back(record),
                    Some(_) => self.accept_draw(record),
                    None => {}
                }
            }
            Act::Say(message) => {
                self.amend();
                (self.mine.message, self.mine.said) = (message, self.mine.count);
            }
            Act::Dismiss => self.message = None,
            Act::Sent(count) if count == self.mine.count => self.stage = Stage::Sent,
            Act::KeepSeat => self.unsure = false,
            Act::SwapSeat if self.unsure => self.swap_seat(),
            _ => {}
        }
    }

    fn record_changed(&mut self, record: &Record) {
        match record.ending() {
            Some(ending) if ending.how != Termination::Agreement => self.mine.close_offer(),
            None if self.mine.offer.is_some_and(|offer| offer.kind == OfferKind::Acceptance) => {
                (self.mine.offer, self.mine.answered) = (None, None);
            }
            _ => {}
        }
        self.amend();
    }

    fn offer(&mut self, record: &Record, kind: OfferKind) {
        if kind == OfferKind::TakeBack {
            let Some(kept) = before_latest_move(record, self.seat) else { return };
            self.mine.back_to = Some(self.mine.back_to.map_or(kept, |before| before.min(kept)));
        }
        self.amend();
        self.mine.offer = Some(Offer { kind, count: self.mine.count, open: true });
    }

    /// The draw holds unless the friend's next letter shows that the offer had been withdrawn.
    fn accept_draw(&mut self, record: &mut Record) {
        let acceptance = Offer { kind: OfferKind::Acceptance, count: self.mine.count, open: true };
        let own = self.mine.open_offer().filter(|offer| offer.is_draw());
        self.mine.offer = own.or(Some(acceptance));
        record.set_ending(Some(Ending { winner: None, how: Termination::Agreement }));
    }

    fn grant_take_back(&mut self, record: &mut Record) {
        if let Some(kept) = before_latest_move(record, !self.seat) {
            self.go_back(record, kept);
        }
    }

    pub(super) fn go_back(&mut self, record: &mut Record, kept: u32) {
        truncate(record, kept);
        self.mine.take_backs = self.mine.take_backs.saturating_add(1);
        (self.mine.offer, self.mine.back_to) = (None, None);
    }

    fn swap_seat(&mut self) {
        let own = std::mem::take(&mut self.theirs);
        let mine = Status { count: self.mine.count, key: None, ..own };
        let RemoteSide { game, round, seat, .. } = *self;
        *self = RemoteSide { round, mine, stage: Stage::Sent, ..RemoteSide::new(game, !seat) };
    }
}
