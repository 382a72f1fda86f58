//! Why a file cannot be opened.

use alloc::string::String;

use super::{FORMAT, MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_TICKS};
use crate::{ConfigError, Tick};

/// Each message reads on from the name of the file: "final.replay is empty".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of its fields say enough")]
pub enum ReplayError {
    /// It has no bytes.
    #[error("is empty: the download or copy that made it probably failed")]
    Empty,
    /// It is a web page.
    #[error(
        "is an HTML page, not a replay: if it came from a link, download the raw file instead; if \
         it was exported, open it in a browser"
    )]
    Html,
    /// It stands in for a file in Git LFS.
    #[error("is a Git LFS pointer, not a replay: run \"git lfs pull\"")]
    LfsPointer,
    /// It is in another game's format.
    #[error(
        "is a replay of cogame-vizdoom-deathmatch (it starts with COWLDVZD), which has a format \
         of its own: open it in that game's viewer"
    )]
    OriginalGame,
    /// It is some other kind of file.
    #[error("is not a Tickreel replay: it does not start with TICKREEL")]
    NotAReplay,
    /// Its gzip wrapping is damaged.
    #[error("is gzipped, and the gzip data is damaged: get a fresh copy")]
    Gzip,
    /// It has this version of the format.
    #[error("has replay format {0}, and this Tickreel reads up to {FORMAT}: update Tickreel")]
    NewerFormat(u16),
    /// Its rules are newer than this version knows.
    #[error(
        "was played under {game} rules version {found}, and this Tickreel knows up to {known}: \
         update Tickreel"
    )]
    NewerRules { game: &'static str, found: u32, known: u32 },
    /// It is a replay of this other game.
    #[error("is a replay of {0:?}, a game that this Tickreel does not have: update Tickreel")]
    UnknownGame(String),
    /// It needs something that a later version added.
    #[error("needs {0}, which this Tickreel does not know: update Tickreel")]
    UnknownFeature(String),
    /// It ends before its header does.
    #[error("is cut off before the end of its header, so there is nothing to play")]
    NoHeader,
    /// The chunk at this offset is unsound.
    #[error("has a damaged chunk at byte {at} ({what}): get a fresh copy")]
    Damaged { at: usize, what: &'static str },
    /// More bytes were given after damage was found.
    #[error("cannot be read past its damage")]
    Abandoned,
    /// Its header is not the JSON that it should be.
    #[error("has a header that cannot be read: {0}")]
    Header(String),
    /// The game refuses its setup.
    #[error("has a config that the rules refuse: {0}")]
    Config(ConfigError),
    /// This tick's commands are not the game's.
    #[error("has commands at tick {0} that are not this game's")]
    Commands(Tick),
    /// It is over [`MAX_FILE_BYTES`].
    #[error("is over the size limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is over [`MAX_CHUNK_BYTES`] or [`MAX_INFLATED_BYTES`].
    #[error(
        "inflates to more than the limit of {} MiB a chunk or {} MiB in all",
        MAX_CHUNK_BYTES >> 20,
        MAX_INFLATED_BYTES >> 20
    )]
    InflatesTooFar,
    /// It is over [`MAX_TICKS`].
    #[error("is longer than the limit of {MAX_TICKS} ticks")]
    TooManyTicks,
}
