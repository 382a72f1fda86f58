//! A gardener who knows what a person could: the level's waves, and nothing of the dice.

mod breeder;
mod planter;
mod worth;

use alloc::{vec, vec::Vec};

use tickreel_core::{Game, Random};

use crate::{Command, Config, GARDENER, Garden, lab::Nursery, level::CAMPAIGN};

/// Ticks between two things done: in the lab, long enough for a viewer to follow.
const LAB_PACE: u32 = 75;
const LAWN_PACE: u32 = 10;
/// No battle is played for longer than a day, whatever its settings.
const LONGEST: u32 = 24 * 3600 * crate::RATE;

pub struct Gardener {
    random: Random,
    breeds: bool,
    wait: u32,
}

impl Gardener {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, 1), breeds: true, wait: LAB_PACE / 2 }
    }

    /// One who spends nothing, and goes into battle with the tray as it is.
    pub fn idle_in_the_lab(seed: u64) -> Self {
        Self { breeds: false, ..Self::new(seed) }
    }

    /// What to do in the next step.
    pub fn play(&mut self, game: &Garden) -> Option<Command> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return None;
        }
        if let Some(battle) = game.battle() {
            self.wait = LAWN_PACE;
            return planter::choose(battle, game.setting()).filter(|_| battle.is_won.is_none());
        }
        let chosen =
            self.breeds.then(|| breeder::choose(&game.nursery, &game.config, &mut self.random));
        let command = chosen.flatten().unwrap_or(Command::Begin);
        self.wait = if matches!(command, Command::Compost { .. }) { LAWN_PACE } else { LAB_PACE };
        Some(command)
    }

    /// Plays a match until it is decided, and records nothing.
    pub fn finish(
        mut self,
        config: &Config,
        seed: u64,
    ) -> Result<Garden, tickreel_core::ConfigError> {
        let (mut game, mut events) = (Garden::new(config, seed)?, Vec::new());
        for _ in 0..LONGEST {
            let commands = self.play(&game).map_or_else(Vec::new, |it| vec![(GARDENER, it)]);
            game.step(&commands, &mut events);
            events.clear();
            if game.is_won().is_some() {
                break;
            }
        }
        Ok(game)
    }
}

/// Each level of the campaign in turn, played once from a new nursery, as it was decided.
pub fn campaign(seed: u64) -> impl Iterator<Item = Garden> {
    CAMPAIGN.iter().scan(Nursery::default(), move |nursery, stage| {
        let game = Gardener::new(seed).finish(&stage.config(nursery.clone()), seed).ok()?;
        *nursery = game.nursery.clone();
        Some(game)
    })
}
