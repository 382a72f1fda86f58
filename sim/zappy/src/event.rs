//! What happens in a step. Each event has all that the protocols say of it, as it then was.

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::Seat;

use crate::{
    Client, Egg, Facing, Place, Resource, Stock,
    protocol::{Reply, Request, Text},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Joined {
        seat: Seat,
        client: Client,
        team_name: Text,
        /// The eggs that its team has left, and the world's size, as the handshake gives them.
        slots: u32,
        size: [u32; 2],
        egg: Egg,
        facing: Facing,
        inventory: Stock,
    },
    /// It starved, or its client left.
    Gone {
        seat: Seat,
        team: u8,
        level: u8,
        at: Place,
        starved: bool,
    },
    /// A line has entered a player's queue.
    Sent {
        seat: Seat,
        line: Request,
    },
    /// Lines have not, since the queue was full.
    Dropped {
        seat: Seat,
        lines: u32,
    },
    /// A line for one player. A broadcast's lines are in its own event.
    Told {
        seat: Seat,
        line: Reply,
    },
    /// A step, a turn or a push.
    Moved {
        seat: Seat,
        from: Place,
        at: Place,
        facing: Facing,
    },
    Looked {
        seat: Seat,
        at: Place,
        facing: Facing,
        level: u8,
    },
    Took {
        seat: Seat,
        resource: Resource,
        at: Place,
        inventory: Stock,
        tile: Stock,
    },
    Set {
        seat: Seat,
        resource: Resource,
        at: Place,
        inventory: Stock,
        tile: Stock,
    },
    Ate {
        seat: Seat,
        at: Place,
        inventory: Stock,
    },
    /// `heard` has each listener with the bearing that it was given.
    Broadcast {
        seat: Seat,
        team: u8,
        at: Place,
        text: Text,
        heard: Vec<(Seat, u8)>,
    },
    /// It follows the victims' moves.
    Ejected {
        seat: Seat,
        team: u8,
        at: Place,
        facing: Facing,
        victims: Vec<Seat>,
        eggs: Vec<Egg>,
    },
    Laying {
        seat: Seat,
    },
    Laid {
        egg: Egg,
    },
    /// `level` is the one that they start from, and `team` that of the first, who called it.
    Ritual {
        team: u8,
        at: Place,
        level: u8,
        members: Vec<Seat>,
    },
    /// `members` are those that are left.
    RitualEnded {
        team: u8,
        at: Place,
        level: u8,
        members: Vec<Seat>,
        outcome: Outcome,
        tile: Stock,
    },
    /// A team has its first player of a level. `leads` if no other team has had one.
    Milestone {
        team: u8,
        level: u8,
        leads: bool,
    },
    Respawned {
        tiles: Vec<(Place, Stock)>,
    },
    /// With no winner, someone conceded.
    Over {
        winner: Option<u8>,
    },
}

/// How a ritual ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Risen,
    TooFew,
    StonesGone,
    Ejected,
}

impl Event {
    /// Calls `tell` with each line that it gives a player, the handshake aside.
    pub fn replies(&self, mut tell: impl FnMut(Seat, &Reply)) {
        match self {
            Self::Told { seat, line } => tell(*seat, line),
            Self::Broadcast { text, heard, .. } => {
                for &(seat, bearing) in heard {
                    tell(seat, &Reply::Message(bearing, text.clone()));
                }
            }
            _ => {}
        }
    }
}
