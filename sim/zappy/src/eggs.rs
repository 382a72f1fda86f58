//! Eggs, each of which is a slot for one more client of its team.

use alloc::{vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{Random, Seat, Sink, Wire, wire_struct};

use crate::{Config, Place, config::MAX_TEAMS, fingerprint, place::Torus};

/// For one team, so that no team can use up another's room.
const MAX_EGGS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Egg {
    pub(crate) id: u32,
    pub(crate) team: u8,
    pub(crate) at: Place,
    /// `None` for one that was there from the start.
    pub(crate) parent: Option<Seat>,
}

wire_struct!(Egg { id, team, at, parent });

#[derive(Clone)]
pub(crate) struct Eggs {
    torus: Torus,
    /// Oldest first.
    all: Vec<Egg>,
    next_id: u32,
    by_team: [u32; MAX_TEAMS],
    by_tile: Vec<u16>,
    sum: u64,
}

impl Eggs {
    pub(crate) fn none(torus: Torus) -> Self {
        let by_tile = vec![0; torus.area() as usize];
        Self { torus, all: Vec::new(), next_id: 0, by_team: [0; MAX_TEAMS], by_tile, sum: 0 }
    }

    pub(crate) fn all(&self) -> &[Egg] {
        &self.all
    }

    pub(crate) fn of_team(&self, team: u8) -> u32 {
        self.by_team.get(usize::from(team)).copied().unwrap_or(0)
    }

    pub(crate) fn on(&self, place: Place) -> u16 {
        self.by_tile[self.torus.index(place)]
    }

    /// `None` if the team has as many as it may.
    pub(crate) fn lay(&mut self, team: u8, at: Place, parent: Option<Seat>) -> Option<Egg> {
        let (egg, next_id) =
            (Egg { id: self.next_id, team, at, parent }, self.next_id.checked_add(1)?);
        self.add(egg)?;
        self.next_id = next_id;
        Some(egg)
    }

    /// Removes one of a team's, by lot.
    pub(crate) fn hatch(&mut self, team: u8, random: &mut Random) -> Option<Egg> {
        let lot = Some(self.of_team(team)).filter(|&eggs| eggs > 0).map(|it| random.below(it))?;
        let mut own = (0..self.all.len()).filter(|&index| self.all[index].team == team);
        own.nth(lot as usize).map(|index| self.remove(index))
    }

    /// Removes all that are on a tile.
    pub(crate) fn crush(&mut self, place: Place) -> Vec<Egg> {
        if self.on(place) == 0 {
            return Vec::new();
        }
        let crushed: Vec<Egg> = self.all.extract_if(.., |egg| egg.at == place).collect();
        crushed.iter().for_each(|egg| self.uncount(egg));
        crushed
    }

    fn add(&mut self, egg: Egg) -> Option<()> {
        let count = self.by_team.get_mut(usize::from(egg.team)).filter(|it| **it < MAX_EGGS)?;
        *count += 1;
        self.by_tile[self.torus.index(egg.at)] += 1;
        self.sum ^= fingerprint::of(&egg);
        self.all.push(egg);
        Some(())
    }

    fn remove(&mut self, index: usize) -> Egg {
        let egg = self.all.remove(index);
        self.uncount(&egg);
        egg
    }

    fn uncount(&mut self, egg: &Egg) {
        self.by_team[usize::from(egg.team)] -= 1;
        self.by_tile[self.torus.index(egg.at)] -= 1;
        self.sum ^= fingerprint::of(egg);
    }

    pub(crate) fn write(&self, out: &mut Sink) {
        self.next_id.write(out);
        self.all.write(out);
    }

    pub(crate) fn digest(&self, out: &mut Sink) {
        self.next_id.write(out);
        self.sum.write(out);
    }

    pub(crate) fn read(config: &Config, input: &mut &[u8]) -> Option<Self> {
        let mut eggs = Self { next_id: u32::read(input)?, ..Self::none(config.torus()) };
        for egg in Vec::<Egg>::read(input)? {
            let is_in_order = eggs.all.last().is_none_or(|last| last.id < egg.id);
            let is_placed = eggs.torus.holds(egg.at) && usize::from(egg.team) < config.teams.len();
            (is_in_order && is_placed && egg.id < eggs.next_id).then_some(())?;
            eggs.add(egg)?;
        }
        Some(eggs)
    }
}
