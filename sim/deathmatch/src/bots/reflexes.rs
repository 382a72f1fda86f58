//! How quickly and how surely a driver takes in the enemies that its cog sees.

use tickreel_core::{Angle, PX, Random, Tick};

use crate::{alias::TEAM_SIZE, senses::Senses};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Reflexes {
    /// Acts on the very tick, and judges a place exactly.
    #[default]
    Perfect,
    /// About as good as a practised person.
    Casual,
    /// About as good as a beginner.
    Novice,
}

impl Reflexes {
    const ALL: &[Self] = &[Self::Perfect, Self::Casual, Self::Novice];

    /// What is added to the name of a policy.
    pub(crate) const fn suffix(self) -> &'static str {
        match self {
            Self::Perfect => "",
            Self::Casual => "-casual",
            Self::Novice => "-novice",
        }
    }

    pub(crate) fn with_suffix(suffix: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reflexes| reflexes.suffix() == suffix)
    }

    /// How long an enemy must be in sight before it is acted on.
    const fn reaction_ms(self) -> u32 {
        match self {
            Self::Perfect => 0,
            Self::Casual => 250,
            Self::Novice => 500,
        }
    }

    /// The most by which an enemy is misplaced: so many pixels, and so many in a hundred of its
    /// distance.
    const fn error(self) -> (i32, i32) {
        match self {
            Self::Perfect => (0, 0),
            Self::Casual => (20, 4),
            Self::Novice => (32, 6),
        }
    }
}

/// Stands between a cog's senses and its driver. It only ever takes knowledge away.
pub(super) struct Attention {
    reflexes: Reflexes,
    /// For each enemy, the first and last tick of its latest spell in sight.
    spells: [Option<(Tick, Tick)>; TEAM_SIZE],
    /// The present misjudgement, as a direction and a percentage of the most.
    error: (Angle, i32),
}

impl Attention {
    pub(super) fn new(reflexes: Reflexes) -> Self {
        Self { reflexes, spells: [None; _], error: (Angle(0), 0) }
    }

    /// To be called once a tick.
    #[inline]
    pub(super) fn filter<'a>(&mut self, senses: Senses<'a>, random: &mut Random) -> Senses<'a> {
        if self.reflexes == Reflexes::Perfect { senses } else { self.dull(senses, random) }
    }

    fn dull<'a>(&mut self, senses: Senses<'a>, random: &mut Random) -> Senses<'a> {
        let (now, rate) = (senses.now, senses.config.clock.ticks_per_second);
        let delay = (self.reflexes.reaction_ms() * rate).div_ceil(1000);
        let (mut noticed, mut nearest, mut is_surprised) = (0, None::<i32>, false);
        for enemy in senses.enemies_in_sight() {
            let spell = &mut self.spells[enemy.alias.rank()];
            // One that only ducked behind a pillar is no surprise when it comes out.
            let first = spell.filter(|&(_, last)| now.since(last) <= delay).map_or(now, |s| s.0);
            *spell = Some((first, now));
            is_surprised |= first == now;
            noticed |= u8::from(now.since(first) >= delay) << enemy.alias.rank();
            let distance = (enemy.pos - senses.me.pos).length();
            nearest = Some(nearest.map_or(distance, |nearest| nearest.min(distance)));
        }
        // Each shot is judged anew. An error that changed at every tick would average out.
        if is_surprised || senses.me.windup == 1 {
            self.error = (Angle(random.bits() as u16), random.between(0, 100));
        }
        let ((pixels, percent), (direction, share)) = (self.reflexes.error(), self.error);
        let most = pixels * PX + nearest.unwrap_or(0) / 100 * percent;
        senses.dulled(noticed, direction.times(most / 100 * share))
    }
}
