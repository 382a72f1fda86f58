//! One file for each command. Those that take any game know none by name.

pub(crate) mod bench;
pub(crate) mod completions;
pub(crate) mod export;
pub(crate) mod host;
pub(crate) mod inspect;
pub(crate) mod join;
pub(crate) mod league;
pub(crate) mod play;
pub(crate) mod serve;
pub(crate) mod site;
pub(crate) mod summary;
pub(crate) mod verify;
pub(crate) mod zappy;
pub(crate) mod zappy_ai;
