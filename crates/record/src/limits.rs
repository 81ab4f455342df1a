//! What readers refuse. Each limit lies far above real use.

/// Bytes of text that are read at once. A file may be longer if it can be cut between its games.
pub const FILE_BYTES: usize = 32 << 20;
/// Bytes in all the files of an archive, unpacked.
pub const UNPACKED_BYTES: u64 = 4 << 30;
/// Files in an archive.
pub const ARCHIVE_FILES: usize = 1_000_000;
/// Moves in one game, with its variations. [`Record::play`](crate::Record::play) keeps every record
/// within this, so whatever is written can be read.
pub const PLIES: usize = 20_000;
/// Brackets inside one another. Each variation has a move, so no record comes to this limit.
pub const NESTING: usize = PLIES;
/// Tags of one game.
pub const TAGS: usize = 200;
