//! A player, and the ritual that it may be part of.

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::{Seat, Tick, wire_struct};

use crate::{Client, Facing, Place, Stock, protocol::Request};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Trantorian {
    pub(crate) seat: Seat,
    pub(crate) team: u8,
    pub(crate) client: Client,
    pub(crate) born: Tick,
    pub(crate) at: Place,
    pub(crate) facing: Facing,
    pub(crate) level: u8,
    pub(crate) inventory: Stock,
    /// Ticks until it must eat.
    pub(crate) fed_for: u32,
    /// The first may be under way.
    pub(crate) queue: Vec<Request>,
    /// Ticks until that one is done; 0 if it has not begun.
    pub(crate) busy_for: u32,
    /// Whether it is in a ritual, which holds up its queue.
    pub(crate) is_frozen: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Ritual {
    pub(crate) at: Place,
    pub(crate) level: u8,
    /// Who sent `Incantation`, and its team. The ritual goes on without it.
    pub(crate) caller: Seat,
    pub(crate) team: u8,
    pub(crate) members: Vec<Seat>,
    pub(crate) ticks_left: u32,
}

wire_struct!(Ritual { at, level, caller, team, members, ticks_left });
