//! Why a file cannot be opened.

use alloc::string::String;

use super::{FORMAT, MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_TICKS};
use crate::{ConfigError, Tick};

/// Each message reads on from the name of the file: "final.replay is empty".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    #[error("is empty: the download or copy that made it probably failed")]
    Empty,
    #[error(
        "is an HTML page, not a replay: if it came from a link, download the raw file instead; if \
         it was exported, open it in a browser"
    )]
    Html,
    #[error("is a Git LFS pointer, not a replay: run \"git lfs pull\"")]
    LfsPointer,
    #[error(
        "is a replay of cogame-vizdoom-deathmatch (it starts with COWLDVZD), which has a format \
         of its own: open it in that game's viewer"
    )]
    OriginalGame,
    #[error("is not a Tickreel replay: it does not start with TICKREEL")]
    NotAReplay,
    #[error("is gzipped, and the gzip data is damaged: get a fresh copy")]
    Gzip,
    #[error("has replay format {0}, and this Tickreel reads up to {FORMAT}: update Tickreel")]
    NewerFormat(u16),
    #[error(
        "was played under {game} rules version {found}, and this Tickreel knows up to {known}: \
         update Tickreel"
    )]
    NewerRules { game: &'static str, found: u32, known: u32 },
    #[error("is a replay of {0:?}, a game that this Tickreel does not have: update Tickreel")]
    UnknownGame(String),
    #[error("needs {0}, which this Tickreel does not know: update Tickreel")]
    UnknownFeature(String),
    #[error("is cut off before the end of its header, so there is nothing to play")]
    NoHeader,
    #[error("has a damaged chunk at byte {at} ({what}): get a fresh copy")]
    Damaged { at: usize, what: &'static str },
    #[error("cannot be read past its damage")]
    Abandoned,
    #[error("has a header that cannot be read: {0}")]
    Header(String),
    #[error("has a config that the rules refuse: {0}")]
    Config(ConfigError),
    #[error("has commands at tick {0} that are not this game's")]
    Commands(Tick),
    #[error("is over the size limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error(
        "inflates to more than the limit of {} MiB a chunk or {} MiB in all",
        MAX_CHUNK_BYTES >> 20,
        MAX_INFLATED_BYTES >> 20
    )]
    InflatesTooFar,
    #[error("is longer than the limit of {MAX_TICKS} ticks")]
    TooManyTicks,
}
