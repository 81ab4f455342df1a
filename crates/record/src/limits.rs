//! What readers refuse. Each limit lies far above real use.

/// Bytes of text that are read at once. A file may be longer if it can be cut between its games.
pub const FILE_BYTES: usize = 32 << 20;
/// Bytes in all the files of an archive, unpacked.
pub const UNPACKED_BYTES: u64 = 4 << 30;
/// Files in an archive.
pub const ARCHIVE_FILES: usize = 1_000_000;
/// Moves in one game, with its variations.
pub const PLIES: usize = 20_000;
/// Variations inside one another.
pub const NESTING: usize = 1_000;
/// Tags of one game.
pub const TAGS: usize = 200;
