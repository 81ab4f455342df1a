//! A game between two devices, by link or online.
//!
//! Each device holds a [`Record`] and a [`RemoteSide`]. All that it ever sends is its [`Letter`], which
//! is its whole state, so letters may be lost, repeated or overtaken: once each side has read the
//! other's latest, both hold the same game. Nothing here knows a clock or a network.
//!
//! ```
//! use hive_record::remote::{Act, Fit, Letter, Proof, RemoteSide};
//! use hive_record::{NodeId, Record};
//! use hive_rules::{Color, Position, Rules};
//!
//! let mut anns_game = Record::new(Position::new(Rules::CLASSIC));
//! let mut ann = RemoteSide::new(7, Color::White);
//! let invitation = ann.letter(&anns_game);
//! let (mut ben, mut bens_game) = (RemoteSide::reading(&invitation), invitation.record().clone());
//!
//! anns_game.play(NodeId::ROOT, anns_game.start().legal_moves()[0]).unwrap();
//! ann.act(&mut anns_game, Act::Moved);
//! let link = ann.letter(&anns_game).to_fragment();
//!
//! let news = ben.receive(&mut bens_game, &Letter::find(&link)?, Proof::None);
//! assert_eq!((news.fit, bens_game), (Fit::Advances, anns_game));
//! # Ok::<(), hive_record::LinkError>(())
//! ```

mod act;
mod line;
mod receive;
mod side;

pub use act::Act;
pub use receive::{Fit, News, Proof, Reply};
pub use side::{Message, Offer, OfferKind, Pending, RemoteSide, Stage, Status};

#[cfg(doc)]
use crate::Record;
pub use crate::link::letter::{Envelope, Letter};
pub use crate::link::online::{FriendsLink, Invitation, Score, Times};
