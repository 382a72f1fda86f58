//! The scoreboard and the state, for people and scripts.

use alloc::vec::Vec;

use serde::Serialize;

use crate::{
    Egg, Place, Stock, Zappy,
    config::TOP_LEVEL,
    trantorian::{Ritual, Trantorian},
};

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standings<'a> {
    pub width: u32,
    pub height: u32,
    pub winner: Option<&'a str>,
    /// The progress that wins.
    pub goal: u32,
    pub teams: Vec<TeamStanding<'a>>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TeamStanding<'a> {
    pub name: &'a str,
    /// The sum of the levels of as many of its best players as victory needs.
    pub progress: u32,
    pub players: u32,
    /// How many of those are of each level, from 1.
    pub levels: [u32; TOP_LEVEL as usize],
    pub(crate) best_level: u8,
    pub eggs: u32,
    pub joined: u32,
    pub starved: u32,
}

#[derive(Serialize)]
struct Description<'a> {
    #[serde(flatten)]
    standings: Standings<'a>,
    players: &'a [Trantorian],
    rituals: &'a [Ritual],
    eggs: &'a [Egg],
    /// Those that are not bare.
    tiles: Vec<Tile>,
}

#[derive(Serialize)]
struct Tile {
    at: Place,
    #[serde(flatten)]
    stock: Stock,
}

impl Zappy {
    pub fn scoreboard(&self) -> Standings<'_> {
        let standing = |team: u8| {
            let (tally, levels) = (self.race.tallies[usize::from(team)], self.levels(team));
            TeamStanding {
                name: self.team_name(team),
                progress: self.progress(team),
                players: levels.iter().sum(),
                levels,
                best_level: tally.best,
                eggs: self.slots(team),
                joined: tally.joined,
                starved: tally.starved,
            }
        };
        Standings {
            width: self.config.world.width,
            height: self.config.world.height,
            winner: self.winner.map(|team| self.team_name(team)),
            goal: self.goal(),
            teams: self.teams().map(standing).collect(),
        }
    }

    pub(crate) fn description(&self) -> impl Serialize {
        let tiles = self.torus.places().map(|at| Tile { at, stock: self.ground.at(at) });
        Description {
            standings: self.scoreboard(),
            players: &self.players,
            rituals: &self.rituals,
            eggs: self.eggs.all(),
            tiles: tiles.filter(|tile| !tile.stock.is_empty()).collect(),
        }
    }
}
