//! What a seat is told once a turn. `docs/observation-and-order.md` explains each field.
//!
//! Places are `[x, y]` and distances are in pixels. A bearing is in degrees from the seat's own
//! aim, negative to the left.

mod atlas;
mod gather;

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Brads, internal::Thousandths};

pub(crate) use self::atlas::Atlas;
pub(crate) use self::gather::{Papers, observe};
use crate::{
    Alias, Team, Zone,
    order::{Intent, Target},
};

pub(crate) const RAYS: usize = 16;

/// What a seat is told each turn. It serialises as the JSON that programs and models are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Observation {
    /// First, so that a model's server can keep its work on this from one request to the next.
    #[doc(hidden)]
    pub map: Atlas,
    /// The seat's own cog.
    pub you: Alias,
    /// The seat's side.
    pub team: Team,
    /// Counted from 1.
    pub turn: u32,
    pub(crate) turns: u32,
    pub(crate) clock: Clock,
    #[doc(hidden)]
    pub you_at: You,
    /// `[bearing, wall_px, glass_px]` from left to right; -1 for nothing in range.
    #[doc(hidden)]
    pub rays: [[i32; 3]; RAYS],
    #[doc(hidden)]
    pub contacts: Vec<Contact>,
    #[doc(hidden)]
    pub team_net: Vec<Teammate>,
    pub(crate) heard: Vec<Heard>,
    pub(crate) score: Score,
    pub(crate) your_last_order: Option<LastOrder>,
    #[doc(hidden)]
    pub your_notes: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub(crate) struct Clock {
    pub(crate) played_s: Thousandths,
    pub(crate) left_s: Thousandths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct You {
    pub pos: [i32; 2],
    pub aim: Brads,
    pub(crate) facing: &'static str,
    pub(crate) zone: Zone,
    pub hp: u32,
    pub(crate) max_hp: u32,
    pub alive: bool,
    pub(crate) respawn_in_ticks: u32,
    pub(crate) fire_ready: bool,
    pub frags: u32,
    pub(crate) deaths: u32,
    pub(crate) streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Label {
    Enemy,
    Ally,
    Medkit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Contact {
    pub label: Label,
    pub id: Target,
    pub bearing: i32,
    pub dist: i32,
    pub(crate) zone: Zone,
    /// `None` for a med kit, and for an enemy that is only remembered.
    pub hp: Option<u32>,
    pub ticks_ago: u32,
    /// The same place as `bearing` and `dist` give, without their rounding.
    #[serde(skip)]
    pub(crate) at: [i32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Teammate {
    pub(crate) id: Alias,
    pub pos: [i32; 2],
    pub(crate) hp: u32,
    pub(crate) alive: bool,
    pub(crate) zone: Zone,
    /// What it sent last turn.
    pub radio: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub(crate) struct Heard {
    pub(crate) team: Team,
    pub(crate) text: String,
    /// Roughly where it came from.
    pub(crate) at: [i32; 2],
    pub(crate) ticks_ago: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub(crate) struct Score {
    /// The net of the seat's team, and of the other.
    pub(crate) you: i32,
    pub(crate) them: i32,
    pub(crate) margin: i32,
    pub(crate) your_team: [Line; 4],
}

/// A cog's frags and deaths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub(crate) struct Line {
    pub(crate) id: Alias,
    pub(crate) f: u32,
    pub(crate) d: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub(crate) struct LastOrder {
    pub(crate) intent: Intent,
    pub(crate) at: Option<Target>,
    pub(crate) result: Outcome,
}

/// How the last order stands. Where several apply, the first in this list is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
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
