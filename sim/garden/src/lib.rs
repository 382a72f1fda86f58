//! Garden: breed plants from trees of genes, and hold a lawn against zombies with them.
//!
//! [`Garden`] is the rules, for the engine to verify, seek and draw, and [`Allotment`] hosts a live
//! game. Its config, states and events are read as JSON, through `serde`.
//!
//! `docs/garden.md` has the rules, and `docs/garden-files.md` the levels, saves and codes.

#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod answers;
mod battle;
mod bot;
mod command;
mod commentary;
mod config;
mod encoding;
mod event;
mod game;
mod genome;
mod lab;
mod lawn;
mod level;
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

use self::{
    command::Command,
    config::Config,
    encoding::Named,
    event::Event,
    lawn::{Foe, Tile},
    level::Level,
    names::name_of,
    organs::Elements,
    traits::{Traits, Weapon},
    world::{GARDENER, RATE},
};
pub use self::{live::Allotment, world::Garden};

/// For Tickreel's own program and tests. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        bot::{Gardener, campaign},
        command::Command,
        config::Config,
        event::Event,
        genome::{BadCode, Gene, Genome, Kind, MOST_DEPTH, MOST_GENES, Misfit, Place},
        lab::{
            Id, MOST_MUTATIONS, MOST_PLANTS, Mc, Nursery, Origin, Refusal, Site, Template, Tool,
            Use, Ware,
        },
        lawn::{Foe, Tile},
        level::{CAMPAIGN, Level, Sky, Stage},
        save::MAX_SAVE_BYTES,
        traits::Traits,
        world::{GARDENER, RATE},
    };
}
