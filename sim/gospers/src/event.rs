//! What is worth telling. Ordinary births and deaths are far too many, and are only counted.

use alloc::string::String;

use serde::Serialize;
use tickreel_core::Vec2;

use crate::{Action, Cause, Diet, Effect, Power};

/// Places are points of the board, and energy is in thousandths of a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A lineage has grown large enough for a name.
    Lineage {
        lineage: u32,
        name: String,
        parent: Option<String>,
        diet: Diet,
        members: u32,
    },
    Extinction {
        lineage: u32,
        name: String,
        diet: Diet,
        peak: u32,
        ticks: u32,
    },
    /// A lineage has become the largest.
    Dominance {
        lineage: u32,
        name: String,
        percent: u32,
    },
    Outbreak {
        plague: u32,
        name: String,
        effect: Effect,
        cases: u32,
        among: Option<String>,
    },
    PlagueOver {
        plague: u32,
        name: String,
        peak: u32,
    },
    /// The last gosper has died, and left no egg.
    Lifeless,
    /// `count` is how many gospers or tiles it changed.
    Power {
        power: Power,
        count: u32,
    },
    /// A power or one of the hero's deeds did nothing.
    Refused {
        why: &'static str,
    },
    /// The hero did something to a tile's occupant, or left a child there.
    Deed {
        action: Action,
        at: Vec2,
        energy: i32,
        killed: bool,
    },
    /// The hero lost energy to another gosper.
    Hurt {
        from: Vec2,
        energy: i32,
    },
    HeroDied {
        cause: Cause,
        ticks: u32,
        score: u32,
    },
}
