//! What a gosper's stats come to under the rules.

use crate::{
    Config, Genome,
    Stat::{self, *},
    being::{Action, Being},
    config::{Curve, along},
    disease::{Effect, Sickness},
    map::Tile,
    sky::NOON,
    stat::Stats,
};

#[derive(Clone, Copy)]
pub(crate) struct Body<'a> {
    config: &'a Config,
    stats: &'a Stats,
    side: u8,
    is_hero: bool,
}

impl<'a> Body<'a> {
    #[inline]
    pub(crate) fn new(config: &'a Config, genome: &'a Genome, is_hero: bool) -> Self {
        Self { config, stats: &genome.stats, side: genome.side, is_hero }
    }

    #[inline]
    pub(crate) fn energy_cap(self) -> i32 {
        self.boosted(self.of(EnergyCap, self.config.body.energy_cap), self.config.play.energy_cap)
    }

    #[inline]
    pub(crate) fn stomach_cap(self) -> i32 {
        self.of(Stomach, self.config.food.stomach)
    }

    #[inline]
    pub(crate) fn digestion(self) -> i32 {
        self.boosted(self.of(Stomach, self.config.food.digestion), self.config.play.digestion)
    }

    /// The percent of what it digests that becomes energy.
    #[inline]
    pub(crate) fn nourishment(self) -> i32 {
        let food = &self.config.food;
        self.of(Stomach, food.nourishment) * self.of(Photosynthesis, food.with_leaves) / 100
    }

    /// A hero has no end to its life, nor to its fertile years. Nor have some sides.
    #[inline]
    pub(crate) fn lifespan(self) -> Option<u32> {
        let ages = !self.is_hero && self.config.side(self.side).is_none_or(|side| side.ages);
        ages.then(|| self.of(Lifespan, self.config.body.lifespan).cast_unsigned())
    }

    /// The first and the last age at which it can breed.
    #[inline]
    pub(crate) fn fertile_ages(self) -> [u32; 2] {
        let Some(lifespan) = self.lifespan() else { return [0, u32::MAX] };
        let share = self.of(Fertility, self.config.body.fertility).min(100).cast_unsigned();
        [self.of(Maturity, self.config.body.maturity).cast_unsigned(), lifespan * share / 100]
    }

    #[inline]
    pub(crate) fn can_breed(self, being: &Being, now: u32) -> bool {
        let (birth, [first, last]) = (&self.config.birth, self.fertile_ages());
        being.energy > birth.flesh + birth.dowry
            && (first..=last).contains(&being.age(now))
            && self.config.side(self.side).is_none_or(|side| side.breeds)
    }

    pub(crate) fn blow(self) -> i32 {
        self.boosted(self.of(Attack, self.config.combat.blow), self.config.play.strength)
    }

    pub(crate) fn draught(self) -> i32 {
        self.boosted(self.of(Stomach, self.config.food.draught), self.config.play.strength)
    }

    /// Its gain from light at each tick, in so much sunlight and so thick a crowd.
    #[inline]
    pub(crate) fn harvest(self, sunlight: i32, crowd: i32) -> i32 {
        let light = &self.config.light;
        let unshaded = (1000 - crowd * light.shade).max(0);
        self.boosted(self.of(Photosynthesis, light.harvest), self.config.play.harvest) * sunlight
            / NOON
            * unshaded
            / 1000
    }

    /// What it spends at each tick of an action.
    #[inline]
    pub(crate) fn burn(self, action: Action, sickness: Option<Sickness>) -> i32 {
        let Config { body, pace, disease, .. } = self.config;
        let effort = match action {
            Action::Move => pace.move_effort,
            Action::Attack | Action::Leech => pace.fight_effort,
            _ => 0,
        };
        let fever = sickness.map_or(0, |Sickness { strain, .. }| {
            let share = if strain.effect == Effect::Wasting { 1 } else { 4 };
            along(disease.wasting, strain.severity) / share
        });
        let hungers = self.config.side(self.side).is_none_or(|side| side.hungers);
        fever + if hungers { body.upkeep + effort } else { 0 }
    }

    /// How long an action takes on a tile, in hundredths of a tick.
    #[inline]
    pub(crate) fn duration(self, action: Action, tile: Tile, sickness: Option<Sickness>) -> i32 {
        let pace = &self.config.pace;
        let fine = |stat, curve: Curve| self.of(stat, curve.map(|ticks| ticks * 100));
        let base = match action {
            Action::Rest => return pace.rest_ticks * 100,
            Action::Move => {
                // A hero with leaves cannot fight, so it must be able to run.
                let leaves = if self.is_hero { 0 } else { self.of(Photosynthesis, pace.leaves) };
                fine(MoveSpeed, pace.move_ticks) * (100 + leaves) / 100
            }
            Action::Bud => fine(ActionSpeed, pace.bud_ticks),
            Action::Lay => fine(ActionSpeed, pace.lay_ticks),
            _ => fine(ActionSpeed, pace.deed_ticks),
        };
        let sluggish = i32::from(Sickness::of(sickness, Effect::Sluggish));
        base * (100 + i32::from(tile.difficulty) * pace.difficulty + 2 * sluggish) / 100
    }

    #[inline]
    pub(crate) fn of(self, stat: Stat, curve: Curve) -> i32 {
        along(curve, self.stats[stat])
    }

    #[inline]
    fn boosted(self, value: i32, percent: i32) -> i32 {
        if self.is_hero { value * percent / 100 } else { value }
    }
}
