//! What happens in a tick.

mod birth;
mod contagion;
mod deeds;
mod founding;
mod life;
mod powers;
mod steering;

use alloc::vec::Vec;
use core::mem;

use tickreel_core::Seat;

use crate::{
    Command, Event, Gospers, MAX_COMMANDS, Mode,
    being::{Action, Task},
    body::Body,
    mind::Plan,
    world::{LAST_CLOCK, WHEEL},
};

impl Gospers {
    pub(crate) fn advance(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        let is_held = self.obey(commands, events);
        if !is_held && self.clock < LAST_CLOCK {
            self.clock += 1;
            self.daylight = self.daylight();
            let idle = self.wake_those_due(events);
            // All decide on the same world, so the order of their deciding cannot matter.
            let plans = self.decide_all(&idle);
            for (&slot, plan) in idle.iter().zip(plans) {
                self.begin(slot as usize, plan);
            }
            self.move_hero(events);
            if self.clock.is_multiple_of(self.config.annals.census_ticks) {
                self.take_census(events);
            }
        }
        self.seal();
    }

    /// Gives whether the clock is held.
    fn obey(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) -> bool {
        let (is_god, mut is_held) = (self.config.mode == Mode::Creative, false);
        let own = commands.iter().filter(|(seat, _)| *seat == Seat(0));
        for (order, (_, command)) in own.take(MAX_COMMANDS).enumerate() {
            match (command, &mut self.hero) {
                (Command::Hold, _) => is_held = is_god,
                (Command::Power(power), _) if is_god => self.use_power(power, order as u32, events),
                (Command::Steer(steering), Some(hero)) => hero.steering = *steering,
                _ => {}
            }
        }
        is_held
    }

    /// Gives the slots of the gospers that are then free to choose.
    fn wake_those_due(&mut self, events: &mut Vec<Event>) -> Vec<u32> {
        let (now, turn) = (self.clock, (self.clock % WHEEL) as usize);
        let mut due = mem::take(&mut self.wheel[turn]);
        let by_place =
            |&slot: &u32| u64::from(self.beings[slot as usize].place.0) << 32 | u64::from(slot);
        let mut order: Vec<u64> = due.iter().map(by_place).collect();
        order.sort_unstable();
        order.dedup();
        // Whoever goes first wins a contested tile, so the two ends of the map take turns.
        if now % 2 == 1 {
            order.reverse();
        }
        due.clear();
        for slot in order.into_iter().map(|key| key as u32) {
            if self.beings[slot as usize].due == now && self.wake(slot as usize, events) {
                due.push(slot);
            }
        }
        // Some have been killed since they woke.
        due.retain(|&slot| {
            self.beings[slot as usize].is_alive() && self.beings[slot as usize].due == now
        });
        self.work.decisions += due.len() as u64;
        self.work.gosper_ticks += u64::from(self.population());
        due
    }

    fn decide_all(&self, slots: &[u32]) -> Vec<Plan> {
        let decide = |&slot: &u32| self.decide(slot as usize, &mut ());
        #[cfg(feature = "threads")]
        {
            use rayon::prelude::*;

            /// A smaller share is not worth another thread's waking.
            const SHARE: usize = 64;
            if slots.len() >= 2 * SHARE && rayon::current_num_threads() > 1 {
                return slots.par_iter().with_min_len(SHARE).map(decide).collect();
            }
        }
        slots.iter().map(decide).collect()
    }

    /// A move takes its tile at once, and the time comes after. All else is done when it ends.
    #[inline]
    fn begin(&mut self, slot: usize, mut plan: Plan) {
        if plan.action == Action::Move {
            let to = self.grid.offset(self.beings[slot].place, plan.toward.step());
            if self.grid.cell(to).is_free() {
                self.relocate(slot, to);
            } else {
                plan.action = Action::Rest;
            }
        }
        let (now, being) = (self.clock, self.beings.edit(slot));
        being.task = Task { action: plan.action, began: now, ends: now + plan.ticks };
        (being.facing, being.sun, being.burn) = (plan.toward, plan.sun, plan.burn);
        self.sleep(slot);
    }

    #[inline]
    pub(crate) fn body(&self, slot: usize) -> Body<'_> {
        Body::new(&self.config, self.beings.genome(slot), self.is_hero(slot))
    }
}
