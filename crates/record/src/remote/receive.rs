//! Reading a letter. One that does not fit changes nothing.

use hive_rules::Color;

use super::line::{
    follow, is_agreed, moved_since, mover_after, plies, precedence, same_game, shared,
};
use super::{OfferKind, RemoteSide, Stage, Status};
use crate::link::letter::{Envelope, Letter, name_tag};
use crate::{NodeId, Record, Termination};

/// What speaks for a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Proof {
    /// Nothing, which is enough for a game that is played by link alone.
    None,
    /// The key that it names has signed it.
    Signed,
    /// The player has been asked, and wants the friend's game in place of their own.
    Vouched,
}

/// How a letter fits the game that its reader holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Fit {
    /// It changes the moves or the ending.
    Advances,
    /// It changes only an offer, a message or a name.
    Remarks,
    /// It is the latest, and has been read.
    Known,
    /// The game has gone on since.
    Old,
    /// The reader sent it.
    Own,
    /// It goes on with a game that has ended.
    Over,
    /// It has a move or an ending of the reader's that their own game lacks. They may vouch for it.
    AnswersAnother,
    /// It differs from moves that both have seen.
    Rewrites,
    /// Neither seat of an online game has signed it. The player may vouch for it.
    Stranger,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Reply {
    /// The friend saw the reader's draw offer, and said no or moved.
    DrawDeclined,
    /// The friend moved, and is not known to have seen it.
    DrawLapsed,
    /// The friend accepted it after it had been withdrawn.
    AcceptedTooLate,
    /// The friend has withdrawn their own offer. If the reader had accepted it, the game goes on.
    Withdrawn,
    /// The friend offered a draw before the reader's latest move.
    OfferedTooLate,
    /// The reader's move has been taken back.
    TakeBackGranted,
    /// It stays.
    TakeBackDeclined,
}

/// What a letter did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct News {
    /// Who wrote it.
    pub from: Color,
    /// What their clock shows, unless the letter was refused.
    pub time_left: Option<u32>,
    /// How it fitted.
    pub fit: Fit,
    /// How many plies it has in common with the game as it was.
    pub shared: u32,
    /// What it says about an offer.
    pub reply: Option<Reply>,
}

type Verdict = Result<Option<Reply>, Fit>;

impl RemoteSide {
    /// Reads a letter of the same game and round, by whichever road it came.
    pub fn receive(&mut self, record: &mut Record, letter: &Letter, proof: Proof) -> News {
        let (mut side, mut game) = (self.clone(), record.clone());
        let (from, time_left) = (letter.envelope().from, letter.envelope().status.time_left);
        let same_start = record.start() == letter.record().start();
        let shared = if same_start { shared(record, letter.record()) } else { 0 };
        let verdict =
            if same_start { side.read(&mut game, letter, proof) } else { Err(Fit::Rewrites) };
        let reply = match verdict {
            Ok(reply) => reply,
            Err(fit) => {
                if same_start && matches!(fit, Fit::Over | Fit::Rewrites) {
                    self.insist_on_ending(&letter.envelope().status);
                }
                return News { from, time_left: None, fit, shared, reply: None };
            }
        };
        let fit = if !same_game(record, &game) {
            Fit::Advances
        } else if reply.is_some() || game != *record || side.pending(&game) != self.pending(record)
        {
            Fit::Remarks
        } else {
            Fit::Known
        };
        (*self, *record) = (side, game);
        News { from, time_left, fit, shared, reply }
    }

    /// A friend who lacks this side's ending is told it again, in a letter that is later than all
    /// that they have read: another device of this player may have written since.
    fn insist_on_ending(&mut self, status: &Status) {
        // Online the letter is repeated anyway, and only needs to be the latest.
        let due = match self.is_online() {
            true => status.heard >= self.mine.count,
            false => status.count > self.theirs.count,
        };
        if due && self.mine.closed {
            self.mine.count = self.mine.count.max(status.heard);
            self.amend();
        }
    }

    fn read(&mut self, record: &mut Record, letter: &Letter, proof: Proof) -> Verdict {
        let Envelope { game, round, from, status } = letter.envelope();
        if (*game, *round) != (self.game, self.round) {
            return Err(Fit::Stranger);
        }
        // A player can vouch for their friend's moves. For their own seat, only its key speaks.
        if self.is_online() && proof != Proof::Signed && *from == self.seat && !self.watching {
            return Err(Fit::Own);
        }
        if self.is_online() && proof != Proof::Vouched {
            if proof != Proof::Signed || status.key.is_none() {
                return Err(Fit::Stranger);
            }
            self.check_key(*from, status)?;
        }
        if self.watching {
            self.watch(record, letter)
        } else if *from == self.seat {
            self.read_own(record, letter)
        } else if self.outranks(record, letter) {
            Err(Fit::Over)
        } else if proof == Proof::Vouched && self.gives_way(record, letter) {
            Ok(None)
        } else {
            self.read_friends(record, letter)
        }
    }

    /// The first to answer an invitation gets the seat. A later guest learns of that, and watches.
    fn check_key(&mut self, from: Color, status: &Status) -> Result<(), Fit> {
        let Status { key, peer, .. } = status;
        let to_me = *peer == self.mine.key;
        let known = if from == self.seat {
            *key == if self.watching { &self.theirs.peer } else { &self.mine.key }.clone()
        } else if self.mine.peer.is_none() && to_me {
            self.mine.peer = key.clone();
            self.amend();
            true
        } else {
            *key == self.mine.peer
        };
        let seated = self.theirs.peer == self.mine.key;
        if known && from != self.seat && peer.is_some() && !to_me && !seated && !self.watching {
            (self.watching, self.stage) = (true, Stage::Sent);
            self.theirs = Status::default();
        }
        known.then_some(()).ok_or(Fit::Stranger)
    }

    /// A watcher believes whichever player is further on.
    fn watch(&mut self, record: &mut Record, letter: &Letter) -> Verdict {
        let (Envelope { from, status, .. }, sent) = (letter.envelope(), letter.record());
        let progress = |status: &Status, record: &Record| {
            (status.take_backs, status.closed, record.ending().is_some(), plies(record))
        };
        let first = self.theirs.key.is_none() && *from != self.seat;
        if *from != self.seat && (first || status.count >= self.theirs.count) {
            self.theirs = status.clone();
        }
        if !first && progress(status, sent) < progress(&self.mine, record) {
            return Err(Fit::Old);
        }
        follow(record, sent);
        if is_agreed(sent) && !status.closed {
            record.set_ending(None);
        }
        (self.mine.take_backs, self.mine.closed) = (status.take_backs, status.closed);
        for key in
            Color::ALL.map(name_tag).into_iter().filter(|&key| first || sent.tag(key).is_some())
        {
            record.set_tag(key, sent.tag(key).unwrap_or(""));
        }
        Ok(None)
    }

    /// A later letter from another of the player's devices takes the place of what is here.
    fn read_own(&mut self, record: &mut Record, letter: &Letter) -> Verdict {
        let (status, sent) = (&letter.envelope().status, letter.record());
        let progress = |status: &Status, record: &Record| {
            (status.take_backs, record.ending().is_some(), plies(record))
        };
        let order = progress(status, sent).cmp(&progress(&self.mine, record));
        if !self.is_online() {
            // The first version guessed the seat without asking, so this may be the friend's reply.
            let unsure = self.unsure || self.mine.count == 0;
            let later = unsure || status.count > self.mine.count;
            if !(order.is_gt() && later && shared(record, sent) == plies(record)) {
                return Err(Fit::Own);
            }
            follow(record, sent);
            take_name(record, letter);
            *self = if unsure {
                RemoteSide { unsure, ..RemoteSide::reading(letter) }
            } else {
                RemoteSide::writing(letter)
            };
            return Ok(None);
        }
        // Two devices that acted at the same moment must both prefer the same game.
        let spelt = |letter: &Letter| letter.record().to_link(NodeId::ROOT);
        let order = order.then_with(|| spelt(letter).cmp(&spelt(&self.letter(record))));
        if status.count.cmp(&self.mine.count).then(order).is_le() {
            return Err(Fit::Own);
        }
        let common = shared(record, sent);
        let lacks_only_theirs = status.take_backs == self.mine.take_backs
            && common == plies(sent)
            && sent.ending().is_none()
            && !is_agreed(record)
            && !moved_since(record, self.seat, common);
        let Status { take_backs, closed, key, peer, .. } = self.mine.clone();
        self.mine = Status { key, peer: status.peer.clone().or(peer), ..status.clone() };
        if closed {
            (self.mine.take_backs, self.mine.closed) = (take_backs, true);
        } else if !lacks_only_theirs {
            follow(record, sent);
        }
        take_name(record, letter);
        self.stage = Stage::Sent;
        Ok(None)
    }

    /// Of two endings that each side holds for settled, only one gives way, or they would swap.
    /// The rank is the game's and not the seat's, since a player's devices may hold both.
    fn outranks(&self, record: &Record, letter: &Letter) -> bool {
        let (status, sent) = (&letter.envelope().status, letter.record());
        let rank = |status: &Status, record: &Record| {
            (u32::MAX - status.take_backs, precedence(record), record.main_moves())
        };
        (self.mine.closed && status.closed && !same_game(record, sent))
            && rank(&self.mine, record) < rank(status, sent)
    }

    /// Takes the friend's game in place of one that it does not fit.
    fn gives_way(&mut self, record: &mut Record, letter: &Letter) -> bool {
        let verdict = self.clone().read_friends(&mut record.clone(), letter);
        if verdict != Err(Fit::AnswersAnother) {
            return false;
        }
        follow(record, letter.record());
        take_name(record, letter);
        self.note(letter, plies(record));
        let mine = &mut self.mine;
        (mine.take_backs, mine.closed) = (self.theirs.take_backs, record.ending().is_some());
        (mine.offer, mine.back_to, mine.answered) = (None, None, None);
        self.amend();
        self.start_turn();
        true
    }

    fn read_friends(&mut self, record: &mut Record, letter: &Letter) -> Verdict {
        let status = &letter.envelope().status;
        let before = record.clone();
        let offered = self.pending(record).theirs.is_some();
        let mut reply = self.read_take_back(record, letter)?;
        let current = status.take_backs == self.mine.take_backs;
        let moved = current && self.check_moves(record, letter)?;
        let overtaken = (status.count, status.heard) < (self.theirs.count, self.theirs.heard);
        if overtaken && status.count > 0 && !moved && reply.is_none() {
            return Err(Fit::Old);
        }
        if current {
            reply = self.merge(record, letter, moved)?.or(reply);
            reply = reply.or(self.read_answer(status, moved, record));
        }

        let new_offer = status.open_offer().filter(|_| status.offer != self.theirs.offer);
        take_name(record, letter);
        self.note(letter, plies(record));
        if status.heard >= self.mine.said && (status.count > 0 || moved) {
            self.mine.message.clear();
        }
        if status.count == 0 && moved {
            // The offers of the first version have no names to tell them apart.
            self.mine.answered = None;
        }
        if !same_game(&before, record) {
            self.start_turn();
        } else if record.ending().is_none() && self.pending(record).theirs.is_none() {
            let late = new_offer.is_some_and(|offer| offer.is_draw()) && current;
            reply = reply.or(late.then_some(Reply::OfferedTooLate));
            reply = reply.or(offered.then_some(Reply::Withdrawn));
        }
        Ok(reply)
    }

    /// By link, nothing is left to send of a turn that the friend has answered. At the end, the
    /// friend must still hear of anything that was taken back.
    fn start_turn(&mut self) {
        if self.is_online() {
            return;
        }
        let heard = self.theirs.heard >= self.mine.count || self.theirs.count == 0;
        let told = heard || self.stage == Stage::Sent;
        self.stage = if self.mine.closed && told { Stage::Sent } else { Stage::Draft };
    }

    /// A take-back that was asked for holds, even if the asker has moved or resigned meanwhile.
    fn read_take_back(&mut self, record: &mut Record, letter: &Letter) -> Verdict {
        let (status, sent) = (&letter.envelope().status, letter.record());
        if status.take_backs <= self.mine.take_backs {
            return Ok(None);
        }
        let kept = shared(record, sent);
        let asked = self.mine.back_to.is_some_and(|back_to| back_to <= kept);
        if !asked || self.mine.closed || status.take_backs - 1 != self.mine.take_backs {
            return Err(Fit::AnswersAnother);
        }
        let declared = record.ending().filter(|_| record.ruled_ending().is_none());
        let declared = declared.filter(|_| !is_agreed(record));
        self.go_back(record, kept);
        record.set_ending(declared);
        self.amend();
        Ok(Some(Reply::TakeBackGranted))
    }

    /// Returns whether the letter adds a move of the friend's.
    fn check_moves(&self, record: &Record, letter: &Letter) -> Result<bool, Fit> {
        let (status, sent) = (&letter.envelope().status, letter.record());
        let common = shared(record, sent);
        let adds_plies = common < plies(sent);
        if moved_since(record, !self.seat, common) {
            let later = status.count > self.theirs.count;
            let latest = status.count >= self.theirs.count.max(1);
            // Of two games that have parted, it is for the player who moved twice to give way.
            let parts_at_mine = adds_plies && mover_after(record, common) == self.seat;
            return Err(if latest && (status.closed || parts_at_mine) {
                Fit::AnswersAnother
            } else if later || adds_plies {
                Fit::Rewrites
            } else {
                Fit::Old
            });
        }
        // By link, the reader may have played on in another browser.
        let may_add_mine =
            !self.is_online() && record.ending().is_none() && common == plies(record);
        if moved_since(sent, self.seat, common) && !may_add_mine {
            return Err(Fit::AnswersAnother);
        }
        Ok(moved_since(sent, !self.seat, common))
    }

    /// Takes the letter's moves and ending, unless an ending here comes before them.
    fn merge(&mut self, record: &mut Record, letter: &Letter, moved: bool) -> Verdict {
        let status = &letter.envelope().status;
        let mut sent = letter.record().clone();
        let mut reply = None;
        if self.mine.closed {
            return match same_game(record, &sent) {
                true => Ok(None),
                false if status.closed => Err(Fit::AnswersAnother),
                false if status.count == 0 && !moved && sent.ending().is_none() => Err(Fit::Old),
                false => Err(Fit::Over),
            };
        }

        let accepts_mine = self.is_accepted(status);
        if is_agreed(&sent) && !accepts_mine && !is_agreed(record) {
            sent.set_ending(None);
            reply = (status.offer != self.theirs.offer).then_some(Reply::AcceptedTooLate);
        } else if is_agreed(record) && !is_agreed(&sent) && self.was_withdrawn(status) {
            record.set_ending(None);
            self.mine.answered = None;
            if let Some(offer) = &mut self.mine.offer {
                offer.kind = OfferKind::Draw;
            }
            self.amend();
            reply = Some(Reply::Withdrawn);
        }
        self.check_ending(record, &sent)?;

        let takes = match (record.ending(), sent.ending()) {
            (None, None) => plies(&sent) > plies(record),
            (Some(_), None) if self.is_online() => false,
            (Some(_), None) if moved => return Err(Fit::Over),
            (Some(_), None) if status.count == 0 => return Err(Fit::Old),
            _ => precedence(&sent) < precedence(record),
        };
        if takes {
            follow(record, &sent);
        }
        let same_end = record.ending().is_some() && same_game(record, &sent);
        if status.closed && !same_end {
            return Err(Fit::AnswersAnother);
        }
        let confirmed = accepts_mine || status.closed || status.heard >= self.mine.count;
        self.mine.closed = same_end && (confirmed || !is_agreed(record));
        if self.mine.closed {
            self.mine.close_offer();
            // Watchers and the player's other devices learn the end from the relays.
            if self.is_online() {
                self.amend();
            }
        }
        Ok(reply)
    }

    /// Whether a letter that has a draw by agreement answers an offer that still stands.
    fn is_accepted(&self, status: &Status) -> bool {
        let offer = self.mine.open_offer().filter(|offer| offer.is_draw());
        // The first version cannot take a draw back, and another browser may have made the offer.
        let unknown = status.count == 0 || status.heard > self.mine.count;
        offer.is_some_and(|offer| status.answered == Some(offer.count))
            || (unknown && !self.is_online())
    }

    fn was_withdrawn(&self, status: &Status) -> bool {
        self.mine.answered.is_some_and(|accepted| {
            status.count >= accepted
                && status.open_offer().map(|offer| offer.count) != Some(accepted)
        })
    }

    /// The friend can resign, lose on time or claim. They can only repeat what the reader did.
    fn check_ending(&self, record: &Record, sent: &Record) -> Result<(), Fit> {
        let Some(ending) = sent.ending() else { return Ok(()) };
        let (i_win, timed) = (ending.winner == Some(self.seat), self.mine.time_left.is_some());
        let theirs_to_say = match ending.how {
            Termination::Resignation => i_win,
            Termination::Time => timed,
            _ => true,
        };
        if theirs_to_say || record.ending() == Some(ending) {
            Ok(())
        } else {
            Err(Fit::AnswersAnother)
        }
    }

    /// Closes this side's offer if the friend has said no, or has moved.
    fn read_answer(&mut self, status: &Status, moved: bool, record: &Record) -> Option<Reply> {
        let offer = self.mine.open_offer().filter(|_| record.ending().is_none());
        let reply = offer.and_then(|offer| {
            let declined = status.count > 0 && status.answered == Some(offer.count);
            let seen = declined || (offer.count > 0 && status.heard >= offer.count);
            if !declined && !moved {
                return None;
            }
            self.mine.close_offer();
            match (offer.is_draw(), seen) {
                (true, true) => Some(Reply::DrawDeclined),
                (true, false) => Some(Reply::DrawLapsed),
                (false, true) => Some(Reply::TakeBackDeclined),
                (false, false) => None,
            }
        });
        let asking = self.mine.open_offer().is_some_and(|offer| !offer.is_draw());
        if !asking && status.heard >= self.mine.count {
            self.mine.back_to = None;
        }
        reply
    }
}

/// Each player names themselves. Until they do, the other's word for them serves.
fn take_name(record: &mut Record, letter: &Letter) {
    for color in Color::ALL {
        let key = name_tag(color);
        let theirs_to_give = color == letter.envelope().from || record.tag(key).is_none();
        if let Some(name) = letter.record().tag(key).filter(|_| theirs_to_give) {
            record.set_tag(key, name);
        }
    }
}
