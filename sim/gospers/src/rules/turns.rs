//! Wakes those whose time has come, and has them choose what to do next.
//!
//! Nearly all of a tick's work is here. It is done on a world that holds still, and written back
//! afterwards in order of place, so it gives the same result on any number of threads.

use alloc::vec::Vec;
use core::{hint::black_box, mem};

use super::life::flow;
use crate::{
    Event, Gospers,
    being::{Action, Being, Task},
    grid::{Guise, Place},
    ledger::Flows,
    mind::Plan,
    world::{Alarm, WHEEL},
};

/// Alarms are taken so many at a time. It has no bearing on the result.
const BATCH: usize = 32;

/// What comes of an alarm.
enum Turn {
    /// Its being has gone, or been put off, since it was set.
    Stale,
    /// Waking it may change others, so that must be done on one thread.
    Eventful,
    Taken(Next),
}

/// A gosper as it will be once it has begun what it chose.
struct Next {
    being: Being,
    hash: u64,
    guise: Guise,
    flows: Flows,
}

impl Gospers {
    pub(super) fn take_turns(&mut self, events: &mut Vec<Event>) {
        let now = self.clock;
        let mut alarms = mem::take(&mut self.wheel[(now % WHEEL) as usize]);
        alarms.sort_unstable();
        alarms.dedup();
        // Whoever goes first wins a contested tile, so the two ends of the map take turns.
        if now % 2 == 1 {
            alarms.reverse();
        }
        self.work.gosper_ticks += u64::from(self.population());

        // Most have only rested or walked. The others then finish their deeds, hatch or die, and
        // those of them that live have their turn.
        let mut awake = Vec::new();
        for batch in self.choose_all(&alarms, false).chunks(BATCH) {
            self.fetch(batch);
            let wakes =
                |&&alarm: &&Alarm| self.is_due(alarm) && self.wake(Self::slot_of(alarm), events);
            awake.extend(batch.iter().filter(wakes));
        }
        self.choose_all(&awake, true);
    }

    /// Gives the eventful alarms.
    fn choose_all(&mut self, alarms: &[Alarm], are_awake: bool) -> Vec<Alarm> {
        let turns = spread(alarms, |batch| {
            self.fetch(batch);
            // Where alarms are far apart, most of what lies between is not needed.
            let [from, to] = [batch[0], batch[batch.len() - 1]].map(Self::place_of);
            if from.0.abs_diff(to.0) < 1000 * BATCH as u32 {
                black_box(self.grid.glance(from, to));
            }
            batch.iter().map(|&alarm| self.turn(alarm, are_awake)).collect()
        });
        let mut eventful = Vec::new();
        for (batch, turns) in alarms.chunks(BATCH).zip(&turns) {
            self.fetch(batch);
            for (&alarm, turn) in batch.iter().zip(turns) {
                match turn {
                    Turn::Taken(next) => self.write_back(alarm, next),
                    Turn::Eventful => eventful.push(alarm),
                    Turn::Stale => {}
                }
            }
        }
        eventful
    }

    /// Reads a little of all that some turns will need. A large world is not in the cache, and the
    /// processor waits for these reads together, where in the turns it would wait for each in turn.
    fn fetch(&self, alarms: &[Alarm]) {
        let glance = |&alarm| {
            let cell = self.grid.cell(Self::place_of(alarm));
            self.beings.glance(Self::slot_of(alarm)) ^ cell.tile.light ^ cell.guise.size
        };
        black_box(alarms.iter().map(glance).fold(0, |sum, it| sum ^ it));
    }

    fn turn(&self, alarm: Alarm, is_awake: bool) -> Turn {
        if !self.is_due(alarm) {
            return Turn::Stale;
        }
        let slot = Self::slot_of(alarm);
        let mut being = self.beings[slot].clone();
        let is_calm = matches!(being.task.action, Action::Rest | Action::Move)
            && being.task.ends <= self.clock
            && being.sickness.is_none();
        if !being.is_alive() || !(is_calm || is_awake) {
            return Turn::Eventful;
        }
        let flows = flow(&mut being, self.body(slot), self.clock);
        if self.natural_death(slot, &being).is_some() {
            return Turn::Eventful;
        }

        let plan = self.decide_as(slot, &being, &mut ());
        self.start(slot, &mut being, plan);
        let (hash, guise) =
            (self.beings.hash_as(slot, &being), Guise::of(&being, self.beings.genome(slot)));
        Turn::Taken(Next { being, hash, guise, flows })
    }

    /// A move takes its tile at once, and the time comes after. All else is done when it ends.
    #[inline]
    pub(super) fn start(&self, slot: usize, being: &mut Being, plan: Plan) {
        being.task = Task { action: plan.action, began: self.clock, ends: self.clock + plan.ticks };
        (being.facing, being.sun, being.burn) = (plan.toward, plan.sun, plan.burn);
        being.due = self.next_waking(slot, being);
        if plan.action == Action::Move {
            being.place = self.grid.offset(being.place, plan.toward.step());
        }
    }

    #[inline]
    fn write_back(&mut self, alarm: Alarm, next: &Next) {
        let (slot, from, to) = (Self::slot_of(alarm), Self::place_of(alarm), next.being.place);
        self.work.decisions += 1;
        self.ledger.enter(next.flows);
        self.beings.replace(slot, next.being.clone(), next.hash);
        if to == from {
            self.grid.show(to, slot, next.guise);
        } else if self.grid.cell(to).is_free() {
            self.grid.vacate(from);
            self.grid.show(to, slot, next.guise);
        } else {
            // Another got there first, and this one has lost the time.
            let being = self.beings.edit(slot);
            (being.place, being.task.action) = (from, Action::Rest);
            return self.wake_at(slot, next.being.due);
        }
        self.set_alarm(slot, to, next.being.due);
    }

    #[inline]
    fn is_due(&self, alarm: Alarm) -> bool {
        let slot = Self::slot_of(alarm);
        let being = &self.beings[slot];
        being.due == self.clock && being.place == Self::place_of(alarm) && !self.is_hero(slot)
    }

    fn slot_of(alarm: Alarm) -> usize {
        alarm as u32 as usize
    }

    fn place_of(alarm: Alarm) -> Place {
        Place((alarm >> 32) as u32)
    }
}

/// The turn for each alarm, in order and in batches.
fn spread(alarms: &[Alarm], batch: impl Fn(&[Alarm]) -> Vec<Turn> + Sync) -> Vec<Vec<Turn>> {
    // Less than this is not worth another thread's waking.
    #[cfg(feature = "threads")]
    if alarms.len() >= 4 * BATCH && rayon::current_num_threads() > 1 {
        use rayon::prelude::*;

        return alarms.par_chunks(BATCH).with_max_len(1).map(&batch).collect();
    }
    alarms.chunks(BATCH).map(batch).collect()
}
