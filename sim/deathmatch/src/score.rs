//! Who is winning.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Player, Reason, Seat, internal::Thousandths};

use crate::{Alias, Deathmatch, Tally, Team};

/// The scoreboard.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// The map's name.
    pub map: String,
    pub(crate) turn: u32,
    pub(crate) turns: u32,
    pub(crate) max_hp: u32,
    /// Each team's net.
    pub red: i32,
    /// BLUE's net.
    pub blue: i32,
    /// RED minus BLUE.
    pub margin: i32,
    /// In order of seat.
    pub seats: Vec<SeatStanding>,
}

/// One line of the scoreboard.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SeatStanding {
    /// The seat's number.
    pub seat: Seat,
    /// Its cog.
    pub alias: Alias,
    /// Its side.
    pub team: Team,
    /// Its player's name.
    pub name: String,
    pub(crate) policy: String,
    pub(crate) hp: u32,
    /// Frags, less team frags and deaths.
    pub net: i32,
    /// Its team's share of the point.
    #[doc(hidden)]
    pub score: Thousandths,
    /// Its counters.
    #[serde(flatten)]
    pub tally: Tally,
}

impl Deathmatch {
    /// Frags minus team frags minus deaths, over a team.
    pub(crate) fn net(&self, team: Team) -> i32 {
        team.members().iter().map(|&alias| self.cog(alias).tally.net()).sum()
    }

    /// RED's net minus BLUE's.
    pub fn margin(&self) -> i32 {
        self.net(Team::Red) - self.net(Team::Blue)
    }

    /// By how much a team is ahead.
    pub(crate) fn lead(&self, team: Team) -> i32 {
        self.net(team) - self.net(team.other())
    }

    /// The division rounds toward zero, so the two teams' scores sum to exactly 1.
    fn score(&self, team: Team) -> Thousandths {
        let margin = i64::from(self.lead(team));
        let swing = margin * 500 / i64::from(self.config.score.decisive_margin);
        Thousandths(500 + swing.clamp(-500, 500))
    }

    /// The standings now. A match that ended in a fault is scored as a draw.
    pub fn scoreboard(&self, players: &[Player], reason: Option<Reason>) -> Standings {
        let void = reason == Some(Reason::Fault);
        let seats = Alias::ALL.into_iter().zip(players).map(|(alias, player)| {
            let cog = self.cog(alias);
            SeatStanding {
                seat: alias.seat(),
                alias,
                team: alias.team(),
                name: player.name.clone(),
                policy: player.policy.clone(),
                hp: cog.hp,
                net: cog.tally.net(),
                score: if void { Thousandths(500) } else { self.score(alias.team()) },
                tally: cog.tally,
            }
        });
        Standings {
            map: self.config.map.name.clone(),
            turn: self.config.clock.turn(self.tick()),
            turns: self.config.clock.turns(),
            max_hp: self.config.health.hits,
            red: self.net(Team::Red),
            blue: self.net(Team::Blue),
            margin: self.margin(),
            seats: seats.collect(),
        }
    }
}
