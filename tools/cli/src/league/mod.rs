//! Round robins between policies, for any game of two sides. A league's folder holds nothing but
//! replays and what is derived from them, so it can be resumed, split and merged as plain files.

mod digest;
mod file;
mod folder;
mod plan;
mod play;
mod rating;
pub(crate) mod report;
mod results;
mod schedule;
mod section;
mod standings;

pub(crate) use self::{
    file::{League, LeagueFile},
    folder::Folder,
    plan::Plan,
    play::{Missing, play, survey},
    schedule::{Schedule, Shard},
};
