//! Zappy: teams of Trantorians gather stones on a torus, and race to level 8 by rituals.
//!
//! `docs/zappy.md` has the rules, and `docs/zappy-server.md` what goes over a socket.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod answers;
pub mod bots;
mod command;
mod commentary;
pub mod config;
mod eggs;
mod event;
mod fingerprint;
mod game;
mod ground;
mod live;
mod place;
pub mod protocol;
mod race;
mod report;
mod rules;
mod save;
mod scene;
mod spectacle;
mod stock;
#[cfg(test)]
mod tests;
mod transcript;
mod trantorian;
mod world;

pub use command::{Client, Command};
pub use config::Config;
pub use eggs::Egg;
pub use event::{Event, Outcome};
pub use live::Camp;
pub use place::{Facing, Place};
pub use report::{Standings, TeamStanding};
pub use stock::{Resource, Stock};
pub use world::{MAX_PLAYERS, Zappy};
