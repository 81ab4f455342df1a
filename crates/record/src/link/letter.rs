//! What one friend sends the other: their whole state, as a link.

use hive_rules::Color;

use super::bits::{BitReader, BitWriter};
use super::{LinkError, payload_length, seal, unseal, unwrap_links};
use crate::remote::{Offer, OfferKind, Status};
use crate::{NodeId, Record, Termination};

const BEFORE_RECORD: &str = "#/play?g=";
const BEFORE_ENVELOPE: &str = "&e=";
/// In bytes. Longer texts are cut, which keeps a link of 100 plies to about 400 characters.
const LONGEST_NAME: usize = 24;
const LONGEST_MESSAGE: usize = 72;
/// In hexadecimal digits.
const KEY_LENGTH: usize = 64;

/// What a letter says besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Envelope {
    /// Drawn at random by whoever began.
    pub game: u32,
    /// Counts rematches, so that two friends who both ask for one arrive at the same game.
    pub round: u32,
    /// The sender's colour.
    pub from: Color,
    /// All that the sender has to say.
    pub status: Status,
}

impl Envelope {
    fn write(&self) -> BitWriter {
        let (mut out, status) = (BitWriter::default(), &self.status);
        out.bits(self.game, 32);
        out.number(self.round);
        out.flag(self.from == Color::Black);
        out.flag(status.open_offer().is_some_and(Offer::is_draw));
        out.text(clipped(&status.message, LONGEST_MESSAGE));
        // The first version ends here, and its readers ignore the rest.
        if status.count == 0 {
            return out;
        }
        out.flag(true);
        for number in [status.count, status.heard, status.said, status.take_backs] {
            out.number(number);
        }
        out.optional(status.offer, |out, offer| {
            out.bits(offer.kind as u32, 2);
            out.number(offer.count);
            out.flag(offer.open);
        });
        for number in [status.answered, status.back_to, status.time_left] {
            out.optional(number, BitWriter::number);
        }
        out.flag(status.closed);
        for key in [&status.key, &status.peer] {
            out.optional(key.as_deref(), BitWriter::hex);
        }
        out
    }

    fn read(mut input: BitReader) -> Option<Envelope> {
        let (game, round) = (input.bits(32)?, input.number()?);
        let from = if input.flag()? { Color::Black } else { Color::White };
        let offer = input.flag()?.then_some(Offer { kind: OfferKind::Draw, count: 0, open: true });
        let message = clipped(&input.text()?, LONGEST_MESSAGE).into();
        if input.flag() != Some(true) {
            let status = Status { offer, message, ..Status::default() };
            return Some(Envelope { game, round, from, status });
        }
        let status = Status {
            message,
            count: input.number().filter(|&count| count > 0)?,
            heard: input.number()?,
            said: input.number()?,
            take_backs: input.number()?,
            offer: input.optional(|input| {
                let kind = *OfferKind::ALL.get(input.bits(2)? as usize)?;
                Some(Offer { kind, count: input.number()?, open: input.flag()? })
            })?,
            answered: input.optional(BitReader::number)?,
            back_to: input.optional(BitReader::number)?,
            time_left: input.optional(BitReader::number)?,
            closed: input.flag()?,
            key: input.optional(read_key)?,
            peer: input.optional(read_key)?,
        };
        Some(Envelope { game, round, from, status })
    }
}

/// One message of a game between two friends. It holds the whole game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    envelope: Envelope,
    record: Record,
}

impl Letter {
    /// Takes a record's rules, main line, ending and names, and leaves the rest.
    pub fn new(envelope: Envelope, whole: &Record) -> Letter {
        let mut record = Record::from(&whole.game(whole.end(NodeId::ROOT)));
        record.declare(whole.ending());
        for key in Color::ALL.map(name_tag) {
            record.set_tag(key, clipped(whole.tag(key).unwrap_or(""), LONGEST_NAME));
        }
        Letter { envelope, record }
    }

    /// What it says besides the game.
    pub fn envelope(&self) -> &Envelope {
        &self.envelope
    }

    /// The game so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The fragment of the page's address, from its `#`.
    pub fn to_fragment(&self) -> String {
        let record = self.record.to_link(self.record.end(NodeId::ROOT));
        [BEFORE_RECORD, &record, BEFORE_ENVELOPE, &seal(&self.envelope.write().spell())].concat()
    }

    /// The letter in a text, such as a chat message. Of several, it is the last.
    pub fn find(text: &str) -> Result<Letter, LinkError> {
        Ok(Letter::find_with_rest(&unwrap_links(text))?.0)
    }

    /// Also returns the text that follows the letter.
    pub(super) fn find_with_rest(text: &str) -> Result<(Letter, &str), LinkError> {
        let (record, rest) = word(text.rsplit_once(BEFORE_RECORD).ok_or(LinkError::CutOff)?.1);
        let (record, _) = Record::from_link(record)?;
        let (envelope, rest) = part(rest, BEFORE_ENVELOPE, Envelope::read)?;
        let letter = Letter::new(envelope, &record);
        if letter.may_end_so() { Ok((letter, rest)) } else { Err(LinkError::Altered) }
    }

    /// Besides what the board shows, a sender can resign or accept a draw. Only a letter that
    /// repeats the reader's ending, or one of a game with clocks, can end in another way.
    fn may_end_so(&self) -> bool {
        let Envelope { from, status, .. } = &self.envelope;
        let declared = self.record.ending().filter(|_| self.record.ruled_ending().is_none());
        declared.is_none_or(|ending| match (ending.how, ending.winner) {
            (Termination::Agreement, None) => true,
            (Termination::Resignation, Some(winner)) => winner != *from || status.closed,
            (Termination::Time, Some(_)) => status.time_left.is_some(),
            _ => false,
        })
    }
}

pub(crate) fn name_tag(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}

pub(super) fn read_key(input: &mut BitReader) -> Option<String> {
    input.hex().filter(|key| key.len() == KEY_LENGTH)
}

fn clipped(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// Reads the sealed part that a text begins with, after its name. Also returns the rest.
pub(super) fn part<'a, T>(
    text: &'a str,
    name: &str,
    read: impl FnOnce(BitReader) -> Option<T>,
) -> Result<(T, &'a str), LinkError> {
    let (sealed, rest) = word(text.strip_prefix(name).ok_or(LinkError::CutOff)?);
    let value = BitReader::new(&unseal(sealed.as_bytes())?).and_then(read);
    Ok((value.ok_or(LinkError::Altered)?, rest))
}

/// The payload at the start of a text, and the rest.
fn word(text: &str) -> (&str, &str) {
    text.split_at(payload_length(text))
}
