//! Deathmatch: four cogs against four, scored by frags minus deaths.
//!
//! [`Deathmatch`] is the rules. Everything in [`bots`] stays outside them: it reads what a cog
//! knows and presses buttons, and only the presses are recorded.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]
#![warn(missing_docs)]

extern crate alloc;

mod alias;
mod bots;
mod command;
pub mod config;
mod event;
mod game;
mod live;
mod map;
mod observation;
mod order;
mod report;
mod rules;
mod scene;
mod score;
mod senses;
mod state;
#[cfg(test)]
mod tests;
mod zone;

pub use self::{
    alias::{Alias, SEATS, Team},
    bots::{Bot, Bots, Crew, Policy, Source},
    command::{Buttons, Command},
    config::Config,
    event::Event,
    game::Deathmatch,
    live::Table,
    map::{Area, Map},
    observation::Observation,
    order::{Draft, Order},
    score::{SeatStanding, Standings},
    state::Tally,
    zone::Zone,
};
use self::{state::Cog, zone::Terrain};

/// For Tickreel's own program and tests. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        bots::Reflexes,
        live::{OPPONENTS, Umpire},
        map::{Layout, MAX_NAME_CHARS, POOL_SIZE, Symmetry, check_playable},
        observation::Label,
        order::{Place, Target},
        zone::Terrain,
    };
}

/// Implements `Serialize` as the value's `Display` text.
macro_rules! serialize_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

serialize_as_text!(Alias, Team, Zone, order::Target);
