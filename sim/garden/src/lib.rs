//! Garden: breed plants from trees of genes, and hold a lawn against zombies with them.
//!
//! `docs/garden.md` has the rules, and `docs/garden-files.md` the levels, saves and codes.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod answers;
mod battle;
pub mod bot;
mod command;
mod commentary;
pub mod config;
mod encoding;
mod event;
mod game;
pub mod genome;
pub mod lab;
mod lawn;
pub mod level;
mod live;
mod names;
mod organs;
mod report;
mod save;
mod scene;
mod spectacle;
#[cfg(test)]
mod tests;
mod traits;
mod trial;
mod world;

pub use command::Command;
pub use config::Config;
pub use encoding::Named;
pub use event::Event;
pub use lawn::{Foe, Tile};
pub use level::Level;
pub use live::Allotment;
pub use names::name_of;
pub use organs::Elements;
pub use report::{Seeds, Standings};
pub use save::MAX_SAVE_BYTES;
pub use traits::{Traits, Weapon};
pub use world::{GARDENER, Garden, RATE};
