//! What is worth telling. Ordinary births and deaths are far too many, and are only counted.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Seat, Vec2};

use crate::{Action, Cast, Cause, Diet, Effect, Pattern, Power};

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
    /// A seat paid for a power. `count` is how many gospers or tiles it changed.
    Cast {
        seat: Seat,
        cast: Cast,
        count: u32,
    },
    /// A seat's power did nothing, and cost nothing.
    Denied {
        seat: Seat,
        why: String,
    },
    /// One of the scenario's events, by its place among them.
    Happened {
        event: usize,
    },
    /// One of a mission's goals was met for the first time, with others still to go.
    Goal {
        goal: usize,
    },
    Wave {
        wave: u32,
        zombies: u32,
    },
    /// A colonist was killed.
    Fallen {
        left: u32,
    },
    /// A zombie got up where a colonist lay, or a wall was gnawed through.
    Risen {
        at: Vec2,
    },
    Breach {
        at: Vec2,
    },
    /// The quarry came into view, after a good while out of it.
    Sighted {
        at: Vec2,
    },
    /// The quarry was hurt.
    Wounded {
        at: Vec2,
        energy: i32,
        percent_left: u32,
    },
    /// A seat now has clearly the most land.
    Lead {
        seat: Seat,
        percent: u32,
    },
    /// A seat has reached the share that wins, if it can hold it.
    Brink {
        seat: Seat,
    },
    /// It has fallen below that share again.
    Reprieve {
        seat: Seat,
    },
    /// A seat of a realm was taken, or vacated.
    Entered {
        seat: Seat,
        name: String,
    },
    Left {
        seat: Seat,
        name: String,
    },
    /// A colony made its first cast, and so settled on its colour.
    Founded {
        seat: Seat,
        kin: Vec<Seat>,
    },
    /// It changed colour after that, and so gained some kin and lost others.
    Dyed {
        seat: Seat,
        hue: u16,
        joined: Vec<Seat>,
        left: Vec<Seat>,
    },
    /// The ship fired a bolt.
    Bolt,
    Dash,
    /// A gunner fired.
    Volley {
        from: Vec2,
    },
    /// A bolt killed a gosper.
    Downed {
        at: Vec2,
        points: u32,
        is_gunner: bool,
    },
    ShipHit {
        at: Vec2,
        hull: u32,
    },
    Repaired {
        at: Vec2,
        hull: u32,
    },
    /// How the gunners shoot, every few generations.
    Pattern {
        generation: u32,
        pattern: Pattern,
    },
    /// A mode with a goal is over.
    Ended {
        result: String,
    },
}
