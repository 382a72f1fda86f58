//! What happens in a match, and how a spectator is told.

use alloc::{
    format,
    string::{String, ToString},
};

use serde::Serialize;
use tickreel_core::FeedLine;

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

impl Event {
    pub(crate) fn narrate(&self) -> Option<FeedLine> {
        let about = |kind, cog: Alias| name(FeedLine::new(kind), cog);
        let about_team = |kind, team: Team| FeedLine::new(kind).toned(tone(team), team.to_string());
        Some(match *self {
            Self::Kill { by, victim, zone, dist, team_kill, .. } => {
                let verb = if team_kill { " killed teammate " } else { " killed " };
                let how = match dist {
                    ..50 => ", up close",
                    600.. => ", from afar",
                    _ => "",
                };
                name(about("kill", by).plain(verb), victim).plain(format!(" in {zone}{how}"))
            }
            Self::Streak { by, frags } => {
                about("streak", by).plain(format!(" has {frags} kills in a row"))
            }
            Self::Lead { team, .. } => about_team("lead", team).plain(" takes the lead"),
            Self::Medkit { by, zone, .. } => {
                about("medkit", by).plain(format!(" took a med kit in {zone}"))
            }
            Self::GameOver { margin: 0 } => FeedLine::new("gameover").plain("The match is a draw"),
            Self::GameOver { margin } => {
                let winner = if margin > 0 { Team::Red } else { Team::Blue };
                about_team("gameover", winner).plain(format!(" wins by {}", margin.abs()))
            }
            Self::Shot { .. } | Self::Hit { .. } | Self::Respawn { .. } | Self::Shout { .. } => {
                return None;
            }
        })
    }
}

fn name(line: FeedLine, cog: Alias) -> FeedLine {
    line.toned(tone(cog.team()), cog.to_string())
}

fn tone(team: Team) -> &'static str {
    match team {
        Team::Red => "red",
        Team::Blue => "blue",
    }
}
