//! What happens in a match.

use alloc::string::String;

use serde::Serialize;

use crate::{Alias, Team, Zone};

/// Places are `[x, y]` in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// `to` is where the shot stopped: at a body, a block, the edge or the end of its range.
    Shot {
        by: Alias,
        from: [i32; 2],
        to: [i32; 2],
        hit: Option<Alias>,
    },
    /// `hp` is what the victim has left.
    Hit {
        by: Alias,
        victim: Alias,
        at: [i32; 2],
        hp: u32,
    },
    Kill {
        by: Alias,
        victim: Alias,
        at: [i32; 2],
        zone: Zone,
        dist: i32,
        team_kill: bool,
    },
    /// The third frag without a death, and each one after it.
    Streak {
        by: Alias,
        frags: u32,
    },
    /// A team that was level or behind went ahead.
    Lead {
        team: Team,
        margin: i32,
    },
    Medkit {
        by: Alias,
        at: [i32; 2],
        zone: Zone,
    },
    Respawn {
        cog: Alias,
        at: [i32; 2],
    },
    Shout {
        by: Alias,
        at: [i32; 2],
        text: String,
    },
    /// `margin` is RED minus BLUE.
    GameOver {
        margin: i32,
    },
}
