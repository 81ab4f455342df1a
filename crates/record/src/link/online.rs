//! What the link of an online game has after its letter: an invitation, or a signature.

use super::bits::{BitReader, BitWriter};
use super::letter::{Letter, part, read_key};
use super::{LinkError, seal};

const BEFORE_INVITATION: &str = "&i=";
const BEFORE_SIGNATURE: &str = "&s=";
/// In hexadecimal digits.
const SECRET_LENGTH: usize = 32;
const MOST_RELAYS: u32 = 8;

/// Each player's time, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Times {
    /// At the start.
    pub initial: u32,
    /// For each move.
    pub increment: u32,
}

/// A match of several games, as it stood before this one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Score {
    /// The most games that it can take.
    pub best_of: u32,
    /// White's points, whole or half.
    pub white: f64,
    /// Black's.
    pub black: f64,
}

/// Where an online game is played, and on what terms. Its letter has the rules and the host's key.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Invitation {
    /// 128 random bits in hexadecimal. Whoever has them can find and read the game's messages.
    pub secret: String,
    /// The addresses of at most eight relays, unchecked.
    pub relays: Vec<String>,
    /// The clocks, if there are any.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub times: Option<Times>,
    /// The match, if there is one.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub score: Option<Score>,
    /// The secret key of the sender's seat, in a link to another of their own devices.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub seat_key: Option<String>,
}

impl Invitation {
    fn write(&self) -> BitWriter {
        let mut out = BitWriter::default();
        out.hex(&self.secret);
        out.number(self.relays.len() as u32);
        self.relays.iter().for_each(|relay| out.text(relay));
        out.optional(self.times, |out, Times { initial, increment }| {
            out.number(initial);
            out.number(increment);
        });
        out.optional(self.score, |out, Score { best_of, white, black }| {
            for number in [best_of, (white * 2.0) as u32, (black * 2.0) as u32] {
                out.number(number);
            }
        });
        out.optional(self.seat_key.as_deref(), BitWriter::hex);
        out
    }

    fn read(mut input: BitReader) -> Option<Invitation> {
        let points = |input: &mut BitReader| Some(f64::from(input.number()?) / 2.0);
        let secret = input.hex().filter(|secret| secret.len() == SECRET_LENGTH)?;
        let relays = input.number().filter(|&count| count <= MOST_RELAYS)?;
        Some(Invitation {
            secret,
            relays: (0..relays).map(|_| input.text()).collect::<Option<_>>()?,
            times: input.optional(|input| {
                Some(Times { initial: input.number()?, increment: input.number()? })
            })?,
            score: input.optional(|input| {
                Some(Score {
                    best_of: input.number()?,
                    white: points(input)?,
                    black: points(input)?,
                })
            })?,
            seat_key: input.optional(read_key)?,
        })
    }
}

/// A whole link between two friends.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendsLink {
    /// The game, and what its sender says.
    pub letter: Letter,
    /// It lets the reader join or watch online.
    pub invitation: Option<Invitation>,
    /// By the key that the letter names, of the letter's fragment. It is in hexadecimal.
    pub signature: Option<String>,
}

impl FriendsLink {
    /// The fragment of the page's address, from its `#`.
    pub fn to_fragment(&self) -> String {
        let mut fragment = self.letter.to_fragment();
        if let Some(invitation) = &self.invitation {
            fragment.extend([BEFORE_INVITATION, &seal(&invitation.write().spell())]);
        }
        if let Some(signature) = &self.signature {
            let mut out = BitWriter::default();
            out.hex(signature);
            fragment.extend([BEFORE_SIGNATURE, &seal(&out.spell())]);
        }
        fragment
    }

    /// The link in a text, such as a chat message. Of several, it is the last.
    pub fn find(text: &str) -> Result<FriendsLink, LinkError> {
        let text = crate::unwrap_links(text);
        let (letter, mut rest) = Letter::find_with_rest(&text)?;
        let mut link = FriendsLink { letter, invitation: None, signature: None };
        if rest.starts_with("&i") {
            let invitation;
            (invitation, rest) = part(rest, BEFORE_INVITATION, Invitation::read)?;
            let has_host = link.letter.envelope().status.key.is_some();
            link.invitation = Some(has_host.then_some(invitation).ok_or(LinkError::Altered)?);
        }
        if rest.starts_with("&s") {
            link.signature = Some(part(rest, BEFORE_SIGNATURE, |mut input| input.hex())?.0);
        }
        Ok(link)
    }
}
