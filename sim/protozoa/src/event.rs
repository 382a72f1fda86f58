//! What happens in a step. Sizes are in whole units, and places in pixels.

use serde::Serialize;
use tickreel_core::{Seat, Vec2};

use crate::{Fate, Temper, cell::Seats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Joined {
        seat: Seat,
        at: Vec2,
        size: u32,
    },
    /// A seat has left or travelled on, with this size.
    Gone {
        seat: Seat,
        fate: Fate,
        at: Vec2,
        size: u32,
    },
    Offer {
        cells: [Who; 2],
    },
    Refusal {
        by: Who,
        to: Who,
    },
    /// `whole` is what the two have become.
    Merger {
        cells: [Who; 2],
        whole: Who,
    },
    Split {
        leaver: Who,
        rest: Who,
    },
    Death {
        cell: Who,
        cause: Cause,
        by: Option<Who>,
    },
    /// A cell with people in it has finished a bit of food.
    Meal {
        cell: Who,
    },
    /// A cell has crossed the surface, at this speed in pixels a second.
    Splash {
        at: Vec2,
        speed: i32,
    },
    Lit {
        at: Vec2,
    },
    Blast {
        at: Vec2,
    },
    Crumbled {
        at: Vec2,
    },
    Pressed {
        at: Vec2,
    },
    Door {
        at: Vec2,
        is_open: bool,
    },
    Reached {
        seat: Seat,
        at: Vec2,
    },
    Over,
}

/// A cell, as it then was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Who {
    pub(crate) id: u32,
    pub(crate) seats: Seats,
    /// How many computer cells its voice stands for.
    pub(crate) voices: u32,
    pub(crate) temper: Option<Temper>,
    pub(crate) at: Vec2,
    pub(crate) color: u8,
    pub(crate) size: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    Drained,
    Spikes,
    Bomb,
}
