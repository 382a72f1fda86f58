//! Zappy: teams of Trantorians gather stones on a torus, and race to level 8 by rituals.
//!
//! [`Zappy`] is the rules, for the engine to verify, seek and draw, and [`Camp`] hosts a live
//! game. Its config, states and events are read as JSON, through `serde`.
//!
//! `docs/zappy.md` has the rules, and `docs/zappy-server.md` what goes over a socket.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod answers;
mod bots;
mod command;
mod commentary;
mod config;
mod eggs;
mod event;
mod fingerprint;
mod game;
mod ground;
mod live;
mod place;
mod protocol;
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

use self::{
    command::{Client, Command},
    config::Config,
    eggs::Egg,
    event::{Event, Outcome},
    place::{Facing, Place},
    stock::{Resource, Stock},
    world::MAX_PLAYERS,
};
pub use self::{live::Camp, world::Zappy};

/// For Tickreel's own program and tests. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        bots::{Brain, Crew},
        command::{Client, Command},
        config::{Config, FREQUENCIES, SIDES, STARTING_EGGS, check_teams},
        event::{Event, Outcome},
        protocol::{GRAPHIC, Gui, MAX_LINE, Reply, Request, Text, WELCOME},
        report::{Standings, TeamStanding},
        stock::Resource,
    };
}
