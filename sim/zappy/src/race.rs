//! How the teams have fared. It is in the state so that a keyframe comes with its past.

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::{Seat, Sink, Tick, Wire, wire_struct};

use crate::{Client, Config, config::MAX_TEAMS, fingerprint};

const MAX_LAPS: usize = 1024;
pub(crate) const MAX_DEPARTED: usize = 64;

/// A team's [progress](crate::Zappy::progress) from a tick on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Lap {
    pub(crate) tick: Tick,
    pub(crate) team: u8,
    pub(crate) progress: u32,
}

/// A player that is no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Departed {
    pub(crate) seat: Seat,
    pub(crate) team: u8,
    pub(crate) client: Client,
    pub(crate) level: u8,
    pub(crate) born: Tick,
    pub(crate) tick: Tick,
    pub(crate) starved: bool,
}

/// A team's counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) joined: u32,
    pub(crate) starved: u32,
    /// The highest level that any of its players has had.
    pub(crate) best: u8,
    /// These three let the commentary thin out what a client repeats.
    pub(crate) pushes: u32,
    pub(crate) rituals: u32,
    pub(crate) failures: u32,
}

wire_struct!(Lap { tick, team, progress });
wire_struct!(Departed { seat, team, client, level, born, tick, starved });
wire_struct!(Tally { joined, starved, best, pushes, rituals, failures });

#[derive(Clone)]
pub(crate) struct Race {
    pub(crate) tallies: Vec<Tally>,
    /// Oldest first, and thinned as they grow many.
    laps: Vec<Lap>,
    /// The latest only.
    departed: Vec<Departed>,
    /// Of those two lists.
    sum: u64,
}

impl Race {
    pub(crate) fn new(teams: usize) -> Self {
        Self::sealed(alloc::vec![Tally::default(); teams], Vec::new(), Vec::new())
    }

    fn sealed(tallies: Vec<Tally>, laps: Vec<Lap>, departed: Vec<Departed>) -> Self {
        let mut race = Self { tallies, laps, departed, sum: 0 };
        race.seal();
        race
    }

    fn seal(&mut self) {
        self.sum = fingerprint::of(&self.laps) ^ fingerprint::of(&self.departed).rotate_left(1);
    }

    pub(crate) fn laps(&self) -> &[Lap] {
        &self.laps
    }

    pub(crate) fn departed(&self) -> &[Departed] {
        &self.departed
    }

    /// Does nothing if the team's progress is as it was.
    pub(crate) fn mark(&mut self, lap: Lap) {
        let last = self.laps.iter_mut().rfind(|last| last.team == lap.team);
        match last {
            Some(last) if last.progress == lap.progress => return,
            Some(last) if last.tick == lap.tick => *last = lap,
            _ => self.laps.push(lap),
        }
        if self.laps.len() > MAX_LAPS {
            // Counted from the end, so that each team keeps its latest.
            let mut keeps = [false; MAX_TEAMS];
            self.laps.reverse();
            self.laps.retain(|lap| {
                keeps[usize::from(lap.team)] ^= true;
                keeps[usize::from(lap.team)]
            });
            self.laps.reverse();
        }
        self.seal();
    }

    /// Adds one to a counter of a team's.
    pub(crate) fn count(&mut self, team: u8, counter: fn(&mut Tally) -> &mut u32) {
        let count = counter(&mut self.tallies[usize::from(team)]);
        *count = count.saturating_add(1);
    }

    pub(crate) fn mourn(&mut self, departed: Departed) {
        let tally = &mut self.tallies[usize::from(departed.team)];
        tally.starved = tally.starved.saturating_add(departed.starved.into());
        if self.departed.len() == MAX_DEPARTED {
            self.departed.remove(0);
        }
        self.departed.push(departed);
        self.seal();
    }

    pub(crate) fn write(&self, out: &mut Sink) {
        self.tallies.write(out);
        self.laps.write(out);
        self.departed.write(out);
    }

    pub(crate) fn digest(&self, out: &mut Sink) {
        self.tallies.write(out);
        self.sum.write(out);
    }

    pub(crate) fn read(config: &Config, input: &mut &[u8]) -> Option<Self> {
        let race = Self::sealed(Wire::read(input)?, Wire::read(input)?, Wire::read(input)?);
        let teams =
            race.laps.iter().map(|it| it.team).chain(race.departed.iter().map(|it| it.team));
        let is_sound = race.tallies.len() == config.teams.len()
            && race.laps.len() <= MAX_LAPS
            && race.departed.len() <= MAX_DEPARTED
            && teams.map(usize::from).all(|team| team < config.teams.len());
        is_sound.then_some(race)
    }
}
