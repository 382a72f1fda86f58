//! Deathmatch: four cogs against four, scored by frags minus deaths.
//!
//! [`Deathmatch`] is the rules. A [`Crew`] stays outside them: it turns each seat's orders into
//! button presses, and only the presses are recorded. [`Bots`] is a crew of built-in policies, and
//! [`Table`] hosts a match with a person in it.
//!
//! Here RED's orders come from Rust, as the JSON that a program or a model would send:
//!
//! ```
//! use tickreel_core::{Game, Input, Player, Reason, Recorder, Replay, Setup, Verdict, verify};
//! use tickreel_deathmatch::{Alias, Config, Crew, Deathmatch, Draft, Policy, Source, Team};
//!
//! let players = Alias::ALL.map(|alias| Player::new(&alias.to_string(), "example"));
//! let setup = Setup::new::<Deathmatch>(7, players.into(), Config::default());
//! let mut recorder = Recorder::<Deathmatch>::start(&setup)?;
//! let (mut crew, mut input) = (Crew::new(recorder.game(), 7), Input::default());
//!
//! while !recorder.game().is_over() {
//!     let game = recorder.game();
//!     if Crew::is_turn_start(game) {
//!         for seen in Alias::ALL.map(|alias| crew.observe(game, alias)) {
//!             let draft = match seen.team {
//!                 Team::Red => Draft::from_reply(r#"{"intent": "hold", "at": "C2"}"#, seen.you),
//!                 Team::Blue => Policy::Rusher.decide(&seen),
//!             };
//!             crew.order(game, &seen, draft, Source::Scripted, &mut input);
//!         }
//!     }
//!     crew.drive(game, &mut input);
//!     recorder.step(&mut input, &mut Vec::new())?;
//! }
//!
//! let standings = recorder.game().scoreboard(&setup.players, Some(Reason::Complete));
//! assert!(standings.seats.iter().any(|seat| seat.tally.frags > 0));
//! let (_id, file) = recorder.finish(Reason::Complete);
//! assert_eq!(verify::<Deathmatch>(&Replay::open(&file)?)?, Verdict::Verified);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
