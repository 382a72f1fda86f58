//! Gospers: creatures on a grid of tiles, whose bodies and minds evolve.
//!
//! `docs/gospers.md` has the rules.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod annals;
mod answers;
mod autopilot;
mod being;
mod beings;
mod body;
mod bots;
mod color;
mod command;
mod commentary;
pub mod config;
mod contest;
mod digest;
mod disease;
mod event;
mod file;
mod game;
mod genome;
mod grid;
mod gun;
mod hero;
mod kind;
pub mod lab;
mod ledger;
mod live;
pub mod map;
mod mind;
mod mission;
mod mode;
mod noise;
mod repeat;
mod rules;
mod save;
pub mod scenario;
mod scene;
mod senses;
mod sky;
mod spectacle;
mod stat;
#[cfg(test)]
mod tests;
mod weights;
mod world;

pub use answers::Status;
pub use autopilot::autopilot;
pub use being::{Action, Cause, Diet};
pub use bots::{Bot, Skill};
pub use color::Rgb;
pub use command::{Cast, Command, MAX_COMMANDS, MAX_RADIUS, Power, Steering};
pub use config::{Config, Sky};
pub use contest::{Colony, Figure, GoalStatus, RealmStatus, Report, SeatStatus, ShipStatus};
pub use disease::Effect;
pub use event::Event;
pub use file::MAX_FILE_BYTES;
pub use game::RATE;
use genome::Genome;
pub use grid::TILE;
pub use gun::Pattern;
pub use hero::HeroStatus;
pub use kind::Kind;
pub use ledger::Ledger;
pub use live::Keeper;
pub use mission::Mission;
pub use mode::Mode;
pub use stat::{MAX_POINTS, Stat};
pub use world::{Gospers, Work};
