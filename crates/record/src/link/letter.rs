//! A game by link: what one friend sends, and how it fits the game that the other holds.

use hive_rules::{Color, Move};

use super::bits::{BitReader, BitWriter};
use super::{LinkError, payload_length, seal, unseal};
use crate::{NodeId, Record, Termination};

const BEFORE_RECORD: &str = "#/play?g=";
const BEFORE_ENVELOPE: &str = "&e=";
/// In bytes. Longer texts are cut, which keeps a link of 100 plies under 400 characters.
const LONGEST_NAME: usize = 24;
const LONGEST_MESSAGE: usize = 72;

/// What a link says besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Envelope {
    /// Drawn at random by whoever began.
    pub game: u32,
    /// Counts rematches, so that two friends who both ask for one arrive at the same game.
    pub round: u32,
    /// The sender's colour.
    pub from: Color,
    /// Whether the sender offers a draw.
    pub offers_draw: bool,
    /// At most 72 bytes travel.
    pub message: String,
}

impl Envelope {
    /// One of a first game, with no offer and no message.
    pub fn new(game: u32, from: Color) -> Envelope {
        Envelope { game, round: 0, from, offers_draw: false, message: String::new() }
    }

    fn write(&self) -> BitWriter {
        let mut out = BitWriter::default();
        out.bits(self.game, 32);
        out.number(self.round);
        out.flag(self.from == Color::Black);
        out.flag(self.offers_draw);
        out.text(clipped(&self.message, LONGEST_MESSAGE));
        out
    }

    fn read(mut input: BitReader) -> Option<Envelope> {
        Some(Envelope {
            game: input.bits(32)?,
            round: input.number()?,
            from: if input.flag()? { Color::Black } else { Color::White },
            offers_draw: input.flag()?,
            message: clipped(&input.text()?, LONGEST_MESSAGE).into(),
        })
    }
}

/// How a letter fits the game that its reader holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "fit", rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Fit {
    /// It adds moves or an ending.
    Advances,
    /// It adds only an offer or a message.
    Remarks,
    /// It is the latest, and has been read.
    Known,
    /// The game has gone on since.
    Old,
    /// The reader sent it.
    Own,
    /// It goes on with a game that has ended.
    Over,
    /// It answers another move than the reader's latest, which was changed after it was sent.
    AnswersAnother,
    /// It differs from moves that both have seen.
    #[non_exhaustive]
    Rewrites {
        /// The first that differs, from 1.
        ply: usize,
    },
}

/// One link of a game between two friends. It holds the whole game so far.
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
        let (record, rest) = word(text.rsplit_once(BEFORE_RECORD).ok_or(LinkError::CutOff)?.1);
        let (record, _) = Record::from_link(record)?;
        let (sealed, _) = word(rest.strip_prefix(BEFORE_ENVELOPE).ok_or(LinkError::CutOff)?);
        let envelope = BitReader::new(unseal(sealed.as_bytes())?).and_then(Envelope::read);
        let letter = envelope.map(|envelope| Letter::new(envelope, &record));
        letter.filter(Letter::may_end_so).ok_or(LinkError::Altered)
    }

    /// Checks it against the reader's record of the same game, and the envelope last read.
    pub fn fit(&self, held: &Record, heard: &Envelope) -> Fit {
        let Envelope { from, offers_draw, message, .. } = &self.envelope;
        if *from != heard.from {
            return Fit::Own;
        }
        if self.record.start() != held.start() {
            return Fit::Rewrites { ply: 1 };
        }
        let (theirs, ours) = (self.record.main_moves(), held.main_moves());
        let shared = theirs.iter().zip(&ours).take_while(|(a, b)| a == b).count();
        let answered = held.main_line().into_iter().skip(shared).any(|node| {
            held.position(node).turn() != *from && held.played(node) != Some(Move::Pass)
        });
        let adds_moves = shared < theirs.len();
        if adds_moves && shared < ours.len() {
            return if answered { Fit::Rewrites { ply: shared + 1 } } else { Fit::AnswersAnother };
        }
        let remarks = (*offers_draw && !heard.offers_draw)
            || (!message.is_empty() && *message != heard.message);
        let latest = if remarks { Fit::Remarks } else { Fit::Known };
        match (held.ending(), self.record.ending()) {
            _ if answered => Fit::Old,
            (None, None) if !adds_moves => latest,
            // A resignation that crosses the reader's move still counts.
            (None, _) => Fit::Advances,
            (Some(_), None) if !adds_moves => Fit::Old,
            (ended, ending) if ended == ending && theirs == ours => latest,
            _ => Fit::Over,
        }
    }

    /// The game so far, with the tags of the reader's record. The sender's name is their own.
    pub fn record_after(&self, held: &Record) -> Record {
        let mut record = self.record.clone();
        let sender = name_tag(self.envelope.from);
        for (key, value) in held.tags() {
            if key != sender || record.tag(key).is_none() {
                record.set_tag(key, value);
            }
        }
        record
    }

    /// Besides what the board shows, a sender can resign or accept a draw.
    fn may_end_so(&self) -> bool {
        let declared = self.record.ending().filter(|_| self.record.ruled_ending().is_none());
        declared.is_none_or(|ending| match ending.how {
            Termination::Resignation => ending.winner == Some(!self.envelope.from),
            how => how == Termination::Agreement && ending.winner.is_none(),
        })
    }
}

fn name_tag(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}

fn clipped(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// The letters and digits at the start of a text, and the rest.
fn word(text: &str) -> (&str, &str) {
    text.split_at(payload_length(text))
}
