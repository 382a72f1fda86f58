//! What a seat is told once a turn. `docs/observation-and-order.md` explains each field.
//!
//! Places are `[x, y]` and distances are in pixels. A bearing is in degrees from the seat's own
//! aim, negative to the left.

mod atlas;
mod gather;

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Brads, Thousandths};

pub use self::atlas::{Atlas, MedkitSite, ZoneInfo};
pub(crate) use self::gather::{Papers, observe};
use crate::{
    Alias, Team, Zone,
    order::{Intent, Target},
};

pub const RAYS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Observation {
    /// First, so that a model's server can keep its work on this from one request to the next.
    pub map: Atlas,
    pub you: Alias,
    pub team: Team,
    pub turn: u32,
    pub turns: u32,
    pub clock: Clock,
    pub you_at: You,
    /// `[bearing, wall_px, glass_px]` from left to right; -1 for nothing in range.
    pub rays: [[i32; 3]; RAYS],
    pub contacts: Vec<Contact>,
    pub team_net: Vec<Teammate>,
    pub heard: Vec<Heard>,
    pub score: Score,
    pub your_last_order: Option<LastOrder>,
    pub your_notes: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clock {
    pub played_s: Thousandths,
    pub left_s: Thousandths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct You {
    pub pos: [i32; 2],
    pub aim: Brads,
    pub facing: &'static str,
    pub zone: Zone,
    pub hp: u32,
    pub max_hp: u32,
    pub alive: bool,
    pub respawn_in_ticks: u32,
    pub fire_ready: bool,
    pub frags: u32,
    pub deaths: u32,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Enemy,
    Ally,
    Medkit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Contact {
    pub label: Label,
    pub id: Target,
    pub bearing: i32,
    pub dist: i32,
    pub zone: Zone,
    /// `None` for a med kit, and for an enemy that is only remembered.
    pub hp: Option<u32>,
    pub ticks_ago: u32,
    /// The same place as `bearing` and `dist` give, without their rounding.
    #[serde(skip)]
    pub(crate) at: [i32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Teammate {
    pub id: Alias,
    pub pos: [i32; 2],
    pub hp: u32,
    pub alive: bool,
    pub zone: Zone,
    /// What it sent last turn.
    pub radio: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Heard {
    pub team: Team,
    pub text: String,
    /// Roughly where it came from.
    pub at: [i32; 2],
    pub ticks_ago: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The net of the seat's team, and of the other.
    pub you: i32,
    pub them: i32,
    pub margin: i32,
    pub your_team: [Line; 4],
}

/// A cog's frags and deaths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Line {
    pub id: Alias,
    pub f: u32,
    pub d: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LastOrder {
    pub intent: Intent,
    pub at: Option<Target>,
    pub result: Outcome,
}

/// How the last order stands. Where several apply, the first in this list is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    UnknownTarget,
    Dead,
    Respawned,
    NoRoute,
    Firing,
    Chasing,
    Moving,
    Holding,
    Arrived,
}

impl Observation {
    /// Where something is, as far as this seat knows.
    pub(crate) fn place_of(&self, target: Target) -> Option<[i32; 2]> {
        match target {
            Target::Zone(zone) => self.map.zones.iter().find(|z| z.id == zone).map(|z| z.c),
            Target::Medkit(kit) => self.map.medkits.get(kit).map(|site| site.at),
            Target::Cog(_) => self.contacts.iter().find(|c| c.id == target).map(|c| c.at),
        }
    }
}
