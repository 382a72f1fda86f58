//! One file for each command. None of them knows any game by name.

pub(crate) mod bench;
pub(crate) mod export;
pub(crate) mod inspect;
pub(crate) mod league;
pub(crate) mod play;
pub(crate) mod serve;
pub(crate) mod site;
mod summary;
pub(crate) mod verify;
pub(crate) mod zappy;
pub(crate) mod zappy_ai;
