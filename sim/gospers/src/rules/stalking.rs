//! The hero's enemies. Evolution leaves few that would dare, so its scent draws whoever is armed.

use alloc::vec::Vec;

use crate::{
    Gospers, RATE, Rgb,
    Stat::Attack,
    grid::{Place, squared},
    world::Purpose,
};

impl Gospers {
    /// The way to the hero, in tiles, for a gosper that is on its scent.
    #[inline]
    pub(crate) fn scent(&self, slot: usize) -> Option<[i32; 2]> {
        let (hero, being) = (&self.beings[self.hero_slot?], &self.beings[slot]);
        let rules = &self.config.play;
        // A person needs a moment to find their bearings.
        if self.survived(self.hero.as_ref()?) < rules.stalker_ticks {
            return None;
        }
        let is_armed = u32::from(self.beings.genome(slot).stats[Attack]) >= rules.stalker_attack;
        let ([x, y], [own_x, own_y]) = (self.grid.xy(hero.place), self.grid.xy(being.place));
        let (right, down) = (x - own_x, y - own_y);
        let is_near = right * right + down * down <= rules.scent * rules.scent;
        (is_armed && is_near && being.is_alive() && being.lineage != hero.lineage)
            .then_some([right, down])
    }

    /// The slots of all who are on the hero's scent.
    pub(crate) fn stalkers(&self) -> Vec<usize> {
        let Some(hero) = self.hero_slot else { return Vec::new() };
        let near = self.grid.disc(self.grid.xy(self.beings[hero].place), self.config.play.scent);
        let occupants = near.into_iter().filter_map(|place| self.grid.cell(place).occupant());
        occupants.filter(|&slot| self.scent(slot).is_some()).collect()
    }

    /// Now and then a stalker comes in at the edge of the scent, unless there are enough on it: one
    /// for each minute that the hero has begun.
    pub(super) fn send_stalker(&mut self, hero: usize, survived: u32) {
        let (config, centre) = (self.config.clone(), self.grid.xy(self.beings[hero].place));
        let rules = &config.play;
        if !survived.is_multiple_of(rules.stalker_ticks) {
            return;
        }
        let mut ring = self.grid.disc(centre, rules.scent - 1);
        let is_far =
            |place: Place| squared(self.grid.xy(place), centre) >= (rules.scent - 3).pow(2);
        ring.retain(|&place| self.grid.cell(place).is_free() && is_far(place));

        let mut random = self.random(Purpose::Founding, 2);
        let fiercest = config.kinds.iter().max_by_key(|kind| kind.stats.get(&Attack));
        if let (Some(kind), Some(&place)) = (fiercest, random.pick(&ring))
            && self.stalkers().len() as u32 <= survived / (60 * RATE)
        {
            let mut genome = kind.genome(config.body.bank);
            // Darker, so that it is no kin of a hero of its own kind.
            genome.color = Rgb(kind.color.map(|level| level / 2));
            let lineage = self.annals.root(&genome, self.clock);
            self.make(place, genome, lineage, &mut random);
        }
    }
}
