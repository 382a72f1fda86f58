//! Protozoa: cells drift through dark water to a light, and join into teams on the way.
//!
//! [`Protozoa`] is the rules, for the engine to verify, seek and draw, and [`Pool`] hosts a live
//! game. Its config, states and events are read as JSON, through `serde`.
//!
//! `docs/protozoa.md` has the rules, and `docs/protozoa-levels.md` the files of levels.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod bot;
mod buckets;
mod cell;
mod command;
mod commentary;
mod config;
mod event;
mod game;
mod hue;
mod level;
mod live;
mod pond;
mod report;
mod rules;
mod save;
mod scene;
mod spectacle;
#[cfg(test)]
mod tests;
mod world;

use self::{
    cell::{Fate, Temper},
    command::{Command, Push},
    config::Config,
    event::{Cause, Event, Who},
    level::Level,
    world::RATE,
};
pub use self::{live::Pool, world::Protozoa};

/// For Tickreel's own program and tests. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        bot::{accompany, solve},
        cell::Fate,
        command::{Command, Push},
        commentary::seat_name,
        config::{Config, SIZES},
        event::Event,
        level::{CAMPAIGN, Level, Stage},
        pond::TILE,
        report::SeatStanding,
        world::RATE,
    };
}
