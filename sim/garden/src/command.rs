//! Everything that the gardener can do. In JSON, as the Arcade's panels send it, each is an object
//! with its name for a key, such as `{"dig": {"tile": {"lane": 2, "column": 0}}}`.

use alloc::vec::Vec;

use serde::Deserialize;
use tickreel_core::wire_variants;

use crate::{
    Foe, Tile,
    genome::Genome,
    lab::{Id, Use, Ware},
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    Breed {
        using: Use,
    },
    Buy {
        ware: Ware,
    },
    /// Grows a plant from its code.
    Adopt {
        genome: Genome,
    },
    Compost {
        plant: Id,
    },
    /// Chooses the plants that go into battle.
    Pack {
        tray: Vec<Id>,
    },
    /// Puts any genome on the test range.
    Try {
        genome: Genome,
        zombie: Foe,
    },
    EndTrial,
    /// Shuts the lab, and begins the battle.
    Begin,
    /// A packet is a place in the tray, from 0.
    Plant {
        packet: u8,
        tile: Tile,
    },
    Dig {
        tile: Tile,
    },
    /// Keeps the lawn still for this tick, so that a person can act while time is stopped.
    Hold,
}

wire_variants!(Command {
    0 => Breed { using },
    1 => Buy { ware },
    2 => Adopt { genome },
    3 => Compost { plant },
    4 => Pack { tray },
    5 => Try { genome, zombie },
    6 => EndTrial {},
    7 => Begin {},
    8 => Plant { packet, tile },
    9 => Dig { tile },
    10 => Hold {},
});
