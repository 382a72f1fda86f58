//! Deathmatch: four cogs against four, scored by frags minus deaths.
//!
//! [`Deathmatch`] is the rules. Everything in [`bots`] stays outside them: it reads what a cog
//! knows and presses buttons, and only the presses are recorded.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod alias;
pub mod bots;
mod command;
pub mod config;
mod event;
mod game;
mod live;
pub mod map;
pub mod observation;
pub mod order;
mod report;
mod rules;
mod scene;
mod score;
mod senses;
mod state;
#[cfg(test)]
mod tests;
mod zone;

pub use alias::{Alias, SEATS, Team};
pub use command::{Buttons, Command};
pub use config::Config;
pub use event::Event;
pub use game::Deathmatch;
pub use live::{Table, Umpire};
pub use scene::Trace;
pub use score::{SeatStanding, Standings};
pub use state::{Cog, Tally};
pub use zone::{Terrain, Zone};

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
