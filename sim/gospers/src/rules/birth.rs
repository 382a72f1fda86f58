//! Budding, laying and hatching.

use tickreel_core::Random;

use crate::{
    Effect, Gospers,
    being::{Action, Being, Intake, Phase},
    disease::Sickness,
    grid::Place,
};

impl Gospers {
    /// Gives what it cost the parent, unless it came to nothing.
    pub(super) fn breed(
        &mut self,
        slot: usize,
        action: Action,
        place: Place,
        random: &mut Random,
    ) -> Option<i32> {
        let (now, parent, rules) = (self.clock, self.beings[slot].clone(), self.config.birth);
        let can_breed = self.grid.cell(place).is_free() && self.body(slot).can_breed(&parent, now);
        if !can_breed || random.below(100) < Sickness::of(parent.sickness, Effect::Barren).into() {
            return None;
        }
        self.take_room(self.side_of(slot))?;
        let genome = self.beings.genome(slot).inherited(&self.config, random);
        let lineage = self.annals.lineage_of(&genome, parent.lineage, &self.config.annals, now);
        let mut child = Being {
            energy: rules.flesh + rules.dowry,
            generation: parent.generation.saturating_add(1),
            facing: parent.facing,
            intake: Intake(parent.intake.0.map(|amount| amount / 8)),
            ..Being::new(Phase::Egg, place, lineage, now)
        };
        if action == Action::Lay {
            child.task.ends = now + self.config.pace.hatch_ticks;
        }
        let (cost, parent) = (child.energy, self.beings.edit(slot));
        parent.energy -= cost;
        parent.children = parent.children.saturating_add(1);

        let child = self.admit(child, genome);
        if action == Action::Bud {
            self.hatch(child);
        }
        if random.one_in(self.config.disease.odds) {
            let strain = self.new_strain(slot, random);
            self.infect(slot, strain);
        }
        Some(cost)
    }

    /// An egg that has been nibbled makes a weaker gosper.
    pub(super) fn hatch(&mut self, slot: usize) {
        let (now, egg) = (self.clock, self.beings.edit(slot));
        egg.flesh = self.config.birth.flesh.min(egg.energy - 1);
        egg.energy -= egg.flesh;
        (egg.phase, egg.since) = (Phase::Gosper, now);
        self.births += 1;
        self.show(slot);
    }
}
