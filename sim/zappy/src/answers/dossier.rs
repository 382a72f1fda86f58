//! All that is known of one player, or of one tile.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;
use tickreel_core::{Seat, Tick};

use super::teams::Entry;
use crate::{
    Client, Facing, Place,
    Resource::Food,
    Stock, Zappy,
    commentary::excerpt,
    race::Departed,
    trantorian::{Ritual, Trantorian},
};

const QUEUED_CHARS: usize = 40;

#[derive(Serialize)]
#[serde(tag = "state", rename_all = "lowercase")]
pub(super) enum Dossier {
    Alive(Living),
    Departed(Departed),
    /// It went before the departures that are remembered.
    Forgotten,
    Unborn,
}

#[derive(Serialize)]
pub(super) struct Living {
    seat: Seat,
    team: u8,
    client: Client,
    born: Tick,
    at: Place,
    facing: Facing,
    level: u8,
    inventory: Stock,
    /// Ticks until it starves if it finds no food; `None` without hunger.
    life: Option<u64>,
    is_hungry: bool,
    queue: Vec<String>,
    busy_for: u32,
    /// Ticks until the ritual that it is in ends.
    ritual: Option<u32>,
    /// `None` at the top level.
    needs: Option<Needs>,
    /// The living players before and after it.
    neighbours: [Seat; 2],
}

/// What a player's next ritual takes, beside what its tile has.
#[derive(Serialize)]
struct Needs {
    players: u32,
    /// Those of its level on its tile, itself included.
    present: u32,
    stones: Stock,
    ground: Stock,
}

#[derive(Serialize)]
pub(super) struct Plot {
    stock: Stock,
    heads: u16,
    players: Vec<Entry>,
    /// For each team.
    eggs: Vec<u32>,
    /// The one that ends first.
    ritual: Option<Rising>,
}

#[derive(Serialize)]
struct Rising {
    level: u8,
    players: usize,
    ticks_left: u32,
}

impl Zappy {
    pub(super) fn dossier(&self, seat: Seat) -> Dossier {
        let departed = self.race.departed().iter().find(|it| it.seat == seat);
        match (self.index_of(seat), departed) {
            (Some(index), _) => Dossier::Alive(self.living(index)),
            (None, Some(&departed)) => Dossier::Departed(departed),
            (None, None) if seat < self.next_seat => Dossier::Forgotten,
            (None, None) => Dossier::Unborn,
        }
    }

    fn living(&self, index: usize) -> Living {
        let (player, count) = (&self.players[index], self.players.len());
        let Trantorian { seat, team, client, born, at, facing, level, inventory, .. } = *player;
        let meal = u64::from(self.config.food.ticks);
        let peers = self.players.iter().filter(|it| (it.at, it.level) == (at, level));
        let ritual = self.rituals.iter().find(|ritual| ritual.members.contains(&seat));
        Living {
            seat,
            team,
            client,
            born,
            at,
            facing,
            level,
            inventory,
            life: (meal > 0).then(|| u64::from(inventory[Food]) * meal + u64::from(player.fed_for)),
            is_hungry: self.is_hungry(player),
            queue: player.queue.iter().map(|it| excerpt(&it.to_string(), QUEUED_CHARS)).collect(),
            busy_for: player.busy_for,
            ritual: ritual.map(|ritual| ritual.ticks_left),
            needs: self.config.rite(level).map(|rite| Needs {
                players: rite.players,
                present: peers.count() as u32,
                stones: rite.stock(),
                ground: self.ground.at(at),
            }),
            neighbours: [count - 1, 1].map(|step| self.players[(index + step) % count].seat),
        }
    }

    pub(super) fn plot(&self, at: Place) -> Option<Plot> {
        self.torus.holds(at).then_some(())?;
        let mut eggs = alloc::vec![0; self.config.teams.len()];
        for egg in self.eggs.all().iter().filter(|egg| egg.at == at) {
            eggs[usize::from(egg.team)] += 1;
        }
        let rising = |&Ritual { level, ticks_left, ref members, .. }: &Ritual| Rising {
            level,
            players: members.len(),
            ticks_left,
        };
        Some(Plot {
            stock: self.ground.at(at),
            heads: self.heads[self.torus.index(at)],
            players: self.entries(|player| player.at == at),
            eggs,
            ritual: self.rituals.iter().find(|ritual| ritual.at == at).map(rising),
        })
    }
}
