//! What happens in a match.

use alloc::string::String;

use serde::Serialize;

use crate::{Alias, Team, Zone};

/// What happens in a step. Places are `[x, y]` in pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of its fields say enough")]
pub enum Event {
    /// `to` is where the shot stopped: at a body, a block, the edge or the end of its range.
    #[non_exhaustive]
    Shot { by: Alias, from: [i32; 2], to: [i32; 2], hit: Option<Alias> },
    /// `hp` is what the victim has left.
    #[non_exhaustive]
    Hit { by: Alias, victim: Alias, at: [i32; 2], hp: u32 },
    /// A cog died. `dist` is in pixels.
    #[non_exhaustive]
    Kill { by: Alias, victim: Alias, at: [i32; 2], zone: Zone, dist: i32, team_kill: bool },
    /// The third frag without a death, and each one after it.
    #[non_exhaustive]
    Streak { by: Alias, frags: u32 },
    /// A team that was level or behind went ahead.
    #[non_exhaustive]
    Lead { team: Team, margin: i32 },
    /// A cog took a med kit.
    #[non_exhaustive]
    Medkit { by: Alias, at: [i32; 2], zone: Zone },
    /// A cog came back.
    #[non_exhaustive]
    Respawn { cog: Alias, at: [i32; 2] },
    /// A cog shouted.
    #[non_exhaustive]
    Shout { by: Alias, at: [i32; 2], text: String },
    /// `margin` is RED minus BLUE.
    #[non_exhaustive]
    GameOver { margin: i32 },
}
