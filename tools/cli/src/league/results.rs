//! All that a league's folder holds, summed up. A few bytes are kept of each match.

use std::cmp::Ordering;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;
use tickreel_core::Reason;

use super::{Folder, Schedule, folder::Record, schedule::Fixture};
use crate::{
    conduct::{Conduct, Counts, add_counts},
    games::Contested,
};

/// So many replays are read at once.
const BATCH: usize = 256;

pub(super) struct Results<'a, G: Contested> {
    pub(super) schedule: &'a Schedule<G>,
    /// By the match's number: the first side's lead, and whether there was a fallback.
    outcomes: Vec<Option<(i32, bool)>>,
    /// By entrant.
    pub(super) totals: Vec<Totals>,
}

#[derive(Clone, Default)]
pub(super) struct Totals {
    pub(super) conduct: Conduct,
    pub(super) counters: Counts,
    /// Matches that ran out of real time.
    pub(super) ended_early: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Played {
    pub(super) number: usize,
    pub(super) fixture: Fixture,
    /// The first side's lead.
    pub(super) margin: i32,
    pub(super) had_fallback: bool,
}

/// Some matches, from one policy's side.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Tally {
    pub(super) matches: u64,
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
    #[serde(skip)]
    margins: i64,
}

impl<'a, G: Contested> Results<'a, G> {
    /// Calls `each` for every match that is there, in order.
    pub(super) fn gather(
        schedule: &'a Schedule<G>,
        folder: &Folder,
        mut each: impl FnMut(usize, &Record) -> Result<()>,
    ) -> Result<Self> {
        let mut outcomes = vec![None; schedule.len()];
        let mut totals = vec![Totals::default(); schedule.league.entrants.len()];
        for first in (0..schedule.len()).step_by(BATCH) {
            let numbers = (first..schedule.len().min(first + BATCH)).into_par_iter();
            let records = numbers.map(|number| folder.read::<G>(&schedule.name(number)));
            for (number, record) in (first..).zip(records.collect::<Result<Vec<_>>>()?) {
                let Some(record) = record else { continue };
                each(number, &record)?;
                let had_fallback = record.conduct.iter().any(|side| side.fallbacks > 0);
                outcomes[number] = Some((record.score.margin, had_fallback));
                for (side, entrant) in schedule.fixture(number).sides.into_iter().enumerate() {
                    let total = &mut totals[entrant];
                    total.conduct.add(&record.conduct[side]);
                    add_counts(&mut total.counters, &record.score.counters[side]);
                    total.ended_early += u64::from(record.reason != Reason::Complete);
                }
            }
        }
        Ok(Self { schedule, outcomes, totals })
    }

    pub(super) fn played(&self) -> impl Iterator<Item = Played> + Clone {
        (0..self.outcomes.len()).filter_map(|number| self.get(number))
    }

    pub(super) fn get(&self, number: usize) -> Option<Played> {
        let (margin, had_fallback) = self.outcomes[number]?;
        Some(Played { number, fixture: self.schedule.fixture(number), margin, had_fallback })
    }

    /// For each entrant, a tally for each of `columns` kinds of match. `column` is given a match
    /// and the entrant's side in it.
    pub(super) fn tallies(
        &self,
        columns: usize,
        column: impl Fn(Fixture, usize) -> usize,
    ) -> Vec<Vec<Tally>> {
        let mut tallies = vec![vec![Tally::default(); columns]; self.totals.len()];
        for played in self.played() {
            for (side, entrant) in played.fixture.sides.into_iter().enumerate() {
                tallies[entrant][column(played.fixture, side)].add(played.lead_of(entrant));
            }
        }
        tallies
    }
}

impl Played {
    pub(super) fn lead_of(self, entrant: usize) -> i32 {
        if self.fixture.sides[0] == entrant { self.margin } else { self.margin.saturating_neg() }
    }
}

impl Tally {
    fn add(&mut self, lead: i32) {
        self.matches += 1;
        self.margins += i64::from(lead);
        *match lead.cmp(&0) {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        } += 1;
    }

    /// The share of the points, with a draw as half a win.
    pub(super) fn share(self) -> Option<f64> {
        ratio(2 * self.wins + self.draws, 2 * self.matches)
    }

    pub(super) fn mean_margin(self) -> Option<f64> {
        (self.matches > 0).then(|| self.margins as f64 / self.matches as f64)
    }
}

pub(super) fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
