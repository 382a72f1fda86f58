//! What one gosper does to its neighbour: attack, leech, eat and give.

use alloc::vec::Vec;

use tickreel_core::Random;

use crate::{
    Cause, Diet, Event, Gospers,
    Stat::{Defence, Taste},
    being::{Action, MAX_STORE, Phase, Task},
    grid::Place,
    noise::Noise,
    weights::{FULL, weigh},
    world::Purpose,
};

impl Gospers {
    /// Does what a gosper's task was for, and gives whether it is then free to choose.
    pub(super) fn finish(&mut self, slot: usize, events: &mut Vec<Event>) -> bool {
        let being = &self.beings[slot];
        let (action, toward) = (being.task.action, being.facing);
        let target = self.grid.offset(being.place, toward.step());
        let mut random = self.random(Purpose::Acting, being.id);
        if action == Action::Eat && self.spits_out(slot, target, &mut random) {
            return true;
        }
        let is_done = self.act(slot, action, target, &mut random, events).is_some();

        // A meal goes on, with no new decision, for as long as there is food and room for it.
        let being = &self.beings[slot];
        let goes_on = action == Action::Eat
            && is_done
            && being.is_alive()
            && being.hurts_until <= self.clock
            && being.stomach < self.body(slot).stomach_cap()
            && self.grid.cell(target).occupant().is_some();
        if goes_on {
            let mut being = being.clone();
            self.start(slot, &mut being, self.plan(slot, action, toward, 0, &mut random));
            self.set_alarm(slot, being.place, being.due);
            *self.beings.edit(slot) = being;
        }
        !goes_on
    }

    /// Gives the energy that changed hands or was lost, unless the tile no longer suits the action.
    /// The actor must be settled.
    pub(super) fn act(
        &mut self,
        slot: usize,
        action: Action,
        target: Place,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> Option<i32> {
        if matches!(action, Action::Bud | Action::Lay) {
            return self.breed(slot, action, target, random);
        }
        let other = self.grid.cell(target).occupant()?;
        self.settle(other);
        if self.dies_naturally(other, events) {
            return None;
        }
        match (action, self.beings[other].phase) {
            // A friend may have stepped in since the deed began.
            (Action::Attack | Action::Leech, _) | (Action::Eat, Phase::Egg)
                if self.are_friends(self.side_of(slot), self.side_of(other)) =>
            {
                None
            }
            (Action::Attack, Phase::Gosper | Phase::Egg) => Some(self.attack(slot, other, events)),
            (Action::Leech, Phase::Gosper) => Some(self.leech(slot, other, events)),
            (Action::Eat, Phase::Egg | Phase::Corpse) => {
                Some(self.bite(slot, other, random, events))
            }
            (Action::Give, Phase::Gosper) => Some(self.give(slot, other)),
            _ => None,
        }
    }

    fn attack(&mut self, slot: usize, other: usize, events: &mut Vec<Event>) -> i32 {
        let rules = self.config.combat;
        let damage = self.through_defence(self.body(slot).blow(), slot, other);
        let is_alive = self.beings[other].is_alive();
        let thorns = if is_alive { self.body(other).of(Defence, rules.thorns) } else { 0 };

        let victim = self.beings.edit(other);
        let meat = (damage * rules.meat / 100).min(MAX_STORE - victim.flesh) * i32::from(is_alive);
        victim.flesh += meat;
        self.ledger.wounds += i64::from(damage - meat);
        self.take(other, damage, slot, Cause::Killed, events);

        let pricked = thorns.min(self.beings[slot].energy);
        self.ledger.wounds += i64::from(pricked);
        self.lose(slot, pricked, Cause::Killed, events);
        damage
    }

    fn leech(&mut self, slot: usize, other: usize, events: &mut Vec<Event>) -> i32 {
        let drawn =
            self.through_defence(self.body(slot).draught(), slot, other).min(self.room(slot));
        self.swallow(slot, drawn, Diet::Parasite);
        self.take(other, drawn, slot, Cause::Drained, events);
        drawn
    }

    fn bite(
        &mut self,
        slot: usize,
        meal: usize,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> i32 {
        let rules = self.config.food;
        let bite = rules.bite.min(self.beings[meal].energy).min(self.room(slot));
        let (rot, sickness) = (self.rot(meal), self.beings[meal].sickness);
        self.swallow(slot, bite, Diet::Meat);
        self.lose(meal, bite, Cause::Killed, events);
        if self.beings[meal].phase == Phase::Corpse {
            self.sleep(meal);
        }
        if let Some(sickness) = sickness {
            self.expose(slot, sickness.strain, random);
        }
        // A little rot does next to no harm.
        let poison = (rules.poison * rot / FULL * rot / FULL).min(self.beings[slot].energy);
        self.ledger.wounds += i64::from(poison);
        self.lose(slot, poison, Cause::Poisoned, events);
        bite
    }

    fn give(&mut self, slot: usize, other: usize) -> i32 {
        let room = self.body(other).energy_cap() - self.beings[other].energy;
        let gift = self.config.food.gift.min(self.beings[slot].energy / 2).min(room);
        self.beings.edit(slot).energy -= gift;
        self.beings.edit(other).energy += gift;
        gift
    }

    /// Each mouthful is tasted first. Nothing but taste can tell rot or disease in a corpse.
    fn spits_out(&mut self, slot: usize, target: Place, random: &mut Random) -> bool {
        let Some(meal) = self.grid.cell(target).occupant() else { return false };
        let genome = self.beings.genome(slot);
        let flavour = [
            self.rot(meal) as i16,
            FULL as i16 * i16::from(self.beings[meal].sickness.is_some()),
            self.senses(slot).kinship(self.beings.genome(meal).color),
        ];
        let blur = self.blur(slot, Taste, self.config.senses.taste_blur, 0);
        let [rot, taint, kin] = Noise::new(random).over(flavour, blur, genome.is_scrambled());
        let is_foul = weigh(genome.weights.taste(), &[FULL as i16, rot, taint, kin]) < 0;
        if is_foul {
            self.beings.edit(slot).spurned = self.beings[meal].id;
        }
        is_foul
    }

    /// From 0 for fresh food to [`FULL`].
    pub(crate) fn rot(&self, slot: usize) -> i32 {
        let (being, rotten) = (&self.beings[slot], self.config.food.rot_ticks);
        let age = (self.clock - being.since).min(rotten.cast_unsigned()).cast_signed();
        if being.phase == Phase::Corpse { age * FULL / rotten } else { 0 }
    }

    /// What a blow or a draught takes, given the victim's defence and the ground under both.
    fn through_defence(&self, force: i32, slot: usize, other: usize) -> i32 {
        let (rules, victim) = (&self.config.combat, &self.beings[other]);
        let [own, theirs] = [slot, other].map(|slot| {
            let tile = self.grid.cell(self.beings[slot].place).tile;
            i64::from(100 + i32::from(tile.advantage) * rules.advantage)
        });
        let pierced =
            if victim.is_alive() { self.body(other).of(Defence, rules.pierced) } else { 100 };
        let force = i64::from(force) * i64::from(pierced) / 100 * own / theirs;
        let harm = if self.is_hero(other) { self.config.play.harm } else { 100 };
        (force * i64::from(harm) / 100).min(victim.energy.into()) as i32
    }

    pub(super) fn room(&self, slot: usize) -> i32 {
        (self.body(slot).stomach_cap() - self.beings[slot].stomach).max(0)
    }

    fn swallow(&mut self, slot: usize, food: i32, source: Diet) {
        let nourishment = self.body(slot).nourishment();
        let being = self.beings.edit(slot);
        being.stomach += food;
        being.intake.add(source, food * nourishment / 100);
    }

    /// Takes energy by force. A gosper that lives feels it, and breaks off whatever it was calmly doing.
    fn take(&mut self, slot: usize, energy: i32, by: usize, cause: Cause, events: &mut Vec<Event>) {
        if energy == 0 {
            return;
        }
        if self.is_hero(slot) {
            events.push(Event::Hurt { from: self.grid.centre(self.beings[by].place), energy });
        }
        self.suffer(slot, energy, cause, events);
    }

    /// Harm from above, which no defence blunts. Gives whether it killed.
    pub(crate) fn wound(&mut self, slot: usize, energy: i32, events: &mut Vec<Event>) -> bool {
        self.settle(slot);
        if self.dies_naturally(slot, events) {
            return false;
        }
        let energy = energy.min(self.beings[slot].energy);
        self.ledger.wounds += i64::from(energy);
        self.suffer(slot, energy, Cause::Killed, events);
        !self.beings[slot].is_alive()
    }

    fn suffer(&mut self, slot: usize, energy: i32, cause: Cause, events: &mut Vec<Event>) {
        self.lose(slot, energy, cause, events);
        if self.beings[slot].is_alive() {
            self.beings.edit(slot).hurts_until = self.clock + self.config.senses.pain_ticks;
            let action = self.beings[slot].task.action;
            if action.is_still() || action == Action::Eat {
                self.rouse(slot);
            }
        }
    }

    /// Has a gosper decide anew at the next tick, unless it is about to anyway.
    pub(crate) fn rouse(&mut self, slot: usize) {
        let now = self.clock;
        if self.beings[slot].due > now && !self.is_hero(slot) {
            self.beings.edit(slot).task = Task { action: Action::Rest, began: now, ends: now + 1 };
            self.wake_at(slot, now + 1);
        }
    }

    /// The caller accounts for where the energy goes.
    fn lose(&mut self, slot: usize, energy: i32, cause: Cause, events: &mut Vec<Event>) {
        let being = self.beings.edit(slot);
        being.energy -= energy;
        if being.energy == 0 {
            self.die(slot, cause, events);
        }
    }
}
