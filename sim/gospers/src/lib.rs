//! Gospers: creatures on a grid of tiles, whose bodies and minds evolve.
//!
//! [`Gospers`] is the rules, for the engine to verify, seek and draw, and [`Keeper`] hosts a live
//! game. Its config, states and events are read as JSON, through `serde`.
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
mod config;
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
mod lab;
mod ledger;
mod live;
mod map;
mod mind;
mod mission;
mod mode;
mod noise;
mod repeat;
mod rules;
mod save;
mod scenario;
mod scene;
mod senses;
mod sky;
mod spectacle;
mod stat;
#[cfg(test)]
mod tests;
mod weights;
mod world;

use self::{
    being::{Action, Cause, Diet},
    bots::{Bot, Skill},
    color::Rgb,
    command::{Cast, Command, MAX_COMMANDS, MAX_RADIUS, Power, Steering},
    config::{Config, Sky},
    contest::{Colony, RealmStatus, Report},
    disease::Effect,
    event::Event,
    game::RATE,
    genome::Genome,
    grid::TILE,
    gun::Pattern,
    hero::HeroStatus,
    kind::Kind,
    ledger::Ledger,
    mission::Mission,
    mode::Mode,
    stat::{MAX_POINTS, Stat},
};
pub use self::{live::Keeper, world::Gospers};

/// For Tickreel's own program and tests. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        answers::Status,
        autopilot::autopilot,
        bots::{Bot, HUMAN, Skill, bot_name},
        command::{Cast, Command, MAX_COMMANDS, Power, Steering},
        config::{Config, Sky},
        contest::{Colony, RealmStatus, Report},
        file::MAX_FILE_BYTES,
        game::RATE,
        grid::TILE,
        gun::Pattern,
        hero::HeroStatus,
        lab::{Births, Findings, trial},
        map::{Ground, Map, Shape, Size, Theme},
        mission::Mission,
        mode::Mode,
        scenario::{BATTLE_SIDES, MAX_SEATS, REALM_SEATS},
        stat::Stat,
    };
}
