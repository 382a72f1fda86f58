//! What is kept from level to level: which are completed, and the person's size.
//!
//! It is stored as JSON, which `docs/protozoa-arcade.md` describes.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{Seat, internal::progress::is_newer, live::Stage};

use crate::{Fate, Protozoa, config::SIZES, level::CAMPAIGN};

const VERSION: u32 = 1;

/// A match's gains have the same form.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Progress {
    version: u32,
    /// Names that this version does not know are kept.
    completed: Vec<String>,
    size: Option<u32>,
}

impl Progress {
    /// What cannot be read counts as no progress.
    pub(super) fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub(super) fn size(&self) -> Option<u32> {
        self.size.filter(|&size| SIZES.contains(&size.into()))
    }

    pub(super) fn stages(&self) -> Vec<Stage> {
        let is_done = |name: &str| self.completed.iter().any(|done| done == name);
        let stages = CAMPAIGN.iter().enumerate().map(|(place, stage)| {
            let mut training = CAMPAIGN[..place].iter().filter(|earlier| earlier.is_training);
            Stage::new(
                stage.name,
                if stage.is_training { "Training" } else { "Open water" },
                is_done(stage.name),
                is_done(stage.name) || training.all(|earlier| is_done(earlier.name)),
            )
        });
        stages.collect()
    }

    fn write(self) -> String {
        serde_json::to_string(&Self { version: VERSION, ..self }).unwrap_or_default()
    }
}

pub(super) fn advanced(before: &str, gains: &str) -> String {
    if is_newer(before, VERSION) {
        return before.into();
    }
    let (mut progress, gains) = (Progress::read(before), Progress::read(gains));
    for name in gains.completed {
        if !progress.completed.contains(&name) {
            progress.completed.push(name);
        }
    }
    Progress { size: gains.size.or(progress.size), ..progress }.write()
}

/// Online, everyone begins at the base size, so a level is completed and no more.
pub(super) fn completion(game: &Protozoa) -> String {
    Progress { completed: [game.config.stage.clone()].into(), ..Progress::default() }.write()
}

/// A level of the person's own brings nothing, and costs nothing.
pub(super) fn gains(game: &Protozoa, first: Seat, is_reached: bool) -> Option<String> {
    let (config, swimmer) = (&game.config, game.swimmer(first)?);
    let (base, brought) = (config.cell.base_size, *config.starters.get(first.0 as usize)?);
    let size = match swimmer.fate {
        Fate::Died => Some(base),
        // What the level had no room for waits outside it.
        Fate::Travelled | Fate::Left if is_reached => {
            let waiting = if swimmer.came_with < config.level.largest {
                0
            } else {
                brought.saturating_sub(swimmer.came_with)
            };
            Some((swimmer.went_with + waiting).clamp(base, config.cell.most_size))
        }
        _ => None,
    };
    let completed = Vec::from_iter(is_reached.then(|| config.stage.clone()));
    let is_any = !config.stage.is_empty() && (is_reached || size.is_some());
    is_any.then(|| Progress { version: VERSION, completed, size }.write())
}
