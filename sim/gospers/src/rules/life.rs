//! Waking, sleeping, the passive flow of energy, and death.

use alloc::vec::Vec;

use crate::{
    Cause, Diet, Event, Gospers,
    being::{Action, Being, MAX_STORE, Phase, Task},
    body::Body,
    ledger::Flows,
    world::WHEEL,
};

impl Gospers {
    /// Gives whether it is a gosper that is free to choose.
    #[inline]
    pub(super) fn wake(&mut self, slot: usize, events: &mut Vec<Event>) -> bool {
        let (now, being) = (self.clock, &self.beings[slot]);
        if being.phase == Phase::Gone {
            return false;
        }
        let slept = now - being.settled;
        self.settle(slot);
        if self.dies_naturally(slot, events) {
            return false;
        }
        let Being { phase, task, sickness, .. } = self.beings[slot];
        if phase == Phase::Gosper && sickness.is_some() {
            self.run_fever(slot, slept);
        }
        if phase == Phase::Corpse || now < task.ends {
            self.sleep(slot);
            return false;
        }
        if phase == Phase::Egg {
            self.hatch(slot);
            return true;
        }
        matches!(task.action, Action::Rest | Action::Move) || self.finish(slot, events)
    }

    pub(super) fn sleep(&mut self, slot: usize) {
        self.wake_at(slot, self.next_waking(slot, &self.beings[slot]));
    }

    /// When its task ends, or the first time at which it might die.
    #[inline]
    pub(super) fn next_waking(&self, slot: usize, being: &Being) -> u32 {
        let mut due = if being.phase == Phase::Corpse { u32::MAX } else { being.task.ends };
        if being.burn > being.sun {
            let lasts =
                being.energy.cast_unsigned().div_ceil((being.burn - being.sun).cast_unsigned());
            due = due.min(being.settled + lasts);
        }
        if let Some(lifespan) = self.body(slot).lifespan().filter(|_| being.is_alive()) {
            due = due.min(self.clock + lifespan.saturating_sub(being.age(self.clock)));
        }
        due.clamp(self.clock + 1, self.clock + WHEEL - 1)
    }

    /// Brings a being's stores up to the present.
    #[inline]
    pub(crate) fn settle(&mut self, slot: usize) {
        let is_hero = self.is_hero(slot);
        let (being, genome) = self.beings.edit_with_genome(slot);
        self.ledger.enter(flow(being, Body::new(&self.config, genome, is_hero), self.clock));
    }

    /// A being as it would be if it were woken now.
    pub(crate) fn settled(&self, slot: usize) -> Being {
        let mut being = self.beings[slot].clone();
        flow(&mut being, self.body(slot), self.clock);
        being
    }

    /// Of hunger, disease or age; or, for a corpse, by decay. It must be settled.
    pub(super) fn dies_naturally(&mut self, slot: usize, events: &mut Vec<Event>) -> bool {
        let cause = self.natural_death(slot, &self.beings[slot]);
        cause.map(|cause| self.die(slot, cause, events)).is_some()
    }

    #[inline]
    pub(super) fn natural_death(&self, slot: usize, being: &Being) -> Option<Cause> {
        let is_old = |lifespan| being.is_alive() && being.age(self.clock) >= lifespan;
        match being.energy {
            0 if being.sickness.is_some() => Some(Cause::Diseased),
            0 => Some(Cause::Starved),
            _ => self.body(slot).lifespan().is_some_and(is_old).then_some(Cause::Aged),
        }
    }

    /// A gosper leaves a corpse. An egg or a corpse, which must have no energy left, leaves nothing.
    pub(super) fn die(&mut self, slot: usize, cause: Cause, events: &mut Vec<Event>) {
        if !self.beings[slot].is_alive() {
            return self.dismiss(slot);
        }
        self.deaths += 1;
        self.mourn_hero(slot, cause, events);
        let (now, being) = (self.clock, self.beings.edit(slot));
        let meat = being.holds().min(MAX_STORE);
        self.ledger.wasted += i64::from(being.holds() - meat);
        (being.phase, being.since, being.cause) = (Phase::Corpse, now, Some(cause));
        (being.energy, being.stomach, being.flesh) = (meat, 0, 0);
        (being.sun, being.burn, being.head_start) = (0, self.config.food.decay, 0);
        being.task = Task { action: Action::Rest, began: now, ends: now + 1 };
        self.sleep(slot);
        self.show(slot);
    }
}

#[inline]
pub(super) fn flow(being: &mut Being, body: Body, now: u32) -> Flows {
    let ticks = (now - being.settled).cast_signed();
    being.settled = now;
    if !being.is_alive() {
        let decayed = (being.burn * ticks).min(being.energy);
        being.energy -= decayed;
        return Flows { decayed, ..Flows::default() };
    }
    let (light, mut gained) = (being.sun * ticks, 0);
    being.intake.add(Diet::Plant, light);
    let digested = (body.digestion() * ticks).min(being.stomach);
    if digested > 0 {
        being.stomach -= digested;
        gained = digested * body.nourishment() / 100;
    }
    let all = being.energy + light + gained;
    let burned = (being.burn * ticks).min(all);
    being.energy = (all - burned).min(body.energy_cap());
    let wasted = digested - gained + all - burned - being.energy;
    Flows { sunlight: light, burned, wasted, decayed: 0 }
}
