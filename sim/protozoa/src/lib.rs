//! Protozoa: cells drift through dark water to a light, and join into teams on the way.
//!
//! `docs/protozoa.md` has the rules, and `docs/protozoa-levels.md` the files of levels.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

pub mod bot;
mod buckets;
mod cell;
mod command;
mod commentary;
pub mod config;
mod event;
mod game;
mod hue;
pub mod level;
mod live;
mod pond;
mod report;
mod rules;
mod save;
mod scene;
mod spectacle;
#[cfg(test)]
mod tests;
mod vectors;
mod world;

pub use cell::{Fate, Temper};
pub use command::{Command, Push};
pub use config::Config;
pub use event::{Cause, Event, Who};
pub use level::Level;
pub use live::Pool;
pub use pond::TILE;
pub use report::{SeatStanding, Standings};
pub use world::{Protozoa, RATE};
