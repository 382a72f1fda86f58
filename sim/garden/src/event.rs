//! What happens during a step. `x` is in pixels from the lawn's left edge.

use alloc::string::String;

use serde::Serialize;

use crate::{
    Elements, Foe, Tile,
    genome::{Genome, Kind},
    lab::{Deed, Id},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// In the lab.
    Deed(Deed),
    Composted {
        plant: Id,
        genome: Genome,
    },
    Packed,
    Tried {
        genome: Genome,
        zombie: Foe,
    },
    /// A command that did nothing and cost nothing.
    Refused {
        why: String,
    },
    Begun,
    Planted {
        tile: Tile,
        packet: u8,
    },
    Dug {
        tile: Tile,
        packet: u8,
    },
    /// A lump, from a plant or else from the sky.
    Sun {
        from: Option<Tile>,
    },
    Wave {
        number: u32,
        zombies: u32,
        is_huge: bool,
    },
    Hit {
        zombie: Foe,
        lane: u8,
        x: i32,
        gene: Kind,
        elements: Elements,
        damage: i32,
        is_blocked: bool,
    },
    Felled {
        zombie: Foe,
        lane: u8,
        x: i32,
        is_turned: bool,
    },
    Surfaced {
        lane: u8,
        x: i32,
        is_behind: bool,
    },
    Bitten {
        tile: Tile,
        zombie: Foe,
    },
    Eaten {
        tile: Tile,
        packet: u8,
    },
    Barrow {
        lane: u8,
    },
    Decided {
        is_won: bool,
    },
}
