//! How plagues begin, spread and pass.

use tickreel_core::Random;

use crate::{
    Gospers,
    config::along,
    disease::{Sickness, Strain},
    world::Purpose,
};

impl Gospers {
    /// Spreads a gosper's disease for the ticks that have passed, and ends it if its time is up.
    pub(super) fn run_fever(&mut self, slot: usize, ticks: u32) {
        let (being, rules) = (&self.beings[slot], self.config.disease);
        let Some(Sickness { strain, until }) = being.sickness else { return };
        let (place, mut random) = (being.place, self.random(Purpose::Spreading, being.id));
        let reach = along(rules.reach, strain.severity).cast_unsigned();
        for _ in 0..(reach * ticks + random.below(1000)) / 1000 {
            let near = self.grid.offset(place, [(); 2].map(|()| random.between(-2, 2)));
            if let Some(other) = self.grid.cell(near).occupant() {
                self.expose(other, strain, &mut random);
            }
        }
        if self.clock >= until {
            let being = self.beings.edit(slot);
            (being.sickness, being.immune_to) = (None, strain.plague);
        }
    }

    pub(super) fn expose(&mut self, slot: usize, strain: Strain, random: &mut Random) {
        let being = &self.beings[slot];
        if !being.is_alive() || being.sickness.is_some() || being.immune_to == strain.plague {
            return;
        }
        let distance = strain.prefers.distance(self.beings.genome(slot).color);
        if random.below(self.config.disease.breadth) >= distance.cast_unsigned() {
            let mutates = random.one_in(self.config.disease.mutation_odds);
            self.infect(slot, if mutates { strain.mutated(random) } else { strain });
        }
    }

    /// It takes hold with the gosper's next action.
    pub(crate) fn infect(&mut self, slot: usize, strain: Strain) {
        let until = self.clock + self.config.disease.ticks;
        self.beings.edit(slot).sickness = Some(Sickness { strain, until });
    }

    pub(crate) fn new_strain(&mut self, host: usize, random: &mut Random) -> Strain {
        let plague = self.next_plague;
        self.next_plague = plague.checked_add(1).unwrap_or(1);
        Strain::new(plague, self.beings.genome(host).color, random)
    }
}
