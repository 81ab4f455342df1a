//! What readers refuse. Each limit lies far above real use.

/// Bytes in one file, be it text or an archive.
pub const FILE_BYTES: usize = 32 << 20;
/// Bytes in all the files of an archive, unpacked.
pub const UNPACKED_BYTES: usize = 128 << 20;
/// Files in an archive.
pub const ARCHIVE_FILES: usize = 50_000;
/// Moves in one game, with its variations.
pub const PLIES: usize = 20_000;
/// Variations inside one another.
pub const NESTING: usize = 1_000;
/// Tags of one game.
pub const TAGS: usize = 200;
