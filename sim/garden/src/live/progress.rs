//! How a person's save leads to a match, and takes in what the match gains.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{
    ConfigError,
    live::{Answers, Stage},
};

use crate::{
    Config, Garden, Level,
    lab::Nursery,
    level::{self, CAMPAIGN},
};

/// A match's nursery as it began and as it now is. This is never stored.
#[derive(Serialize, Deserialize)]
struct Gains {
    base: Nursery,
    /// The checksum of every nursery that the match has had since.
    trail: Vec<u32>,
    nursery: Nursery,
}

/// With no save, or one that cannot be read, a new gardener's.
pub(super) fn nursery(progress: &str) -> Nursery {
    Nursery::from_save(progress).unwrap_or_default()
}

fn is_open(nursery: &Nursery, place: usize) -> bool {
    place == 0 || CAMPAIGN[place - 1..=place].iter().any(|stage| nursery.has_won(stage.name))
}

pub(super) fn stages(nursery: &Nursery) -> Vec<Stage> {
    let stage = |(place, stage): (usize, &level::Stage)| {
        Stage::new(stage.name, stage.chapter, nursery.has_won(stage.name), is_open(nursery, place))
    };
    CAMPAIGN.iter().enumerate().map(stage).collect()
}

/// A level of the person's own, or a locked one that an address names, is played with their
/// collection, but leaves their save alone.
pub(super) fn config(answers: &Answers) -> Result<Config, ConfigError> {
    let nursery = nursery(answers.progress());
    if let Some(text) = answers.file() {
        return Ok(Config::new(Level::from_file(text)?, nursery));
    }
    let place = level::Stage::place_of(answers.get("level")).unwrap_or(0);
    let stage = &CAMPAIGN[place];
    Ok(if is_open(&nursery, place) {
        stage.config(nursery)
    } else {
        Config::new(stage.level(), nursery)
    })
}

pub(super) fn gains(game: &Garden, trail: &[u32]) -> String {
    let (base, nursery) = (game.config.nursery.clone(), game.nursery.clone());
    serde_json::to_string(&Gains { base, trail: trail.into(), nursery }).unwrap_or_default()
}

/// A match whose nursery has once been the stored one replaces it. Any other, such as an old one
/// that is resumed or one in a second tab, only adds to it. One that cannot be read is never touched.
pub(super) fn advanced(stored: &str, gains: &str) -> String {
    let save = if stored.is_empty() { Ok(Nursery::default()) } else { Nursery::from_save(stored) };
    let (Ok(mut save), Ok(gains)) = (save, serde_json::from_str::<Gains>(gains)) else {
        return stored.into();
    };
    if save == gains.base || gains.trail.contains(&save.checksum()) {
        return gains.nursery.to_save();
    }
    save.absorb(&gains.nursery, &gains.base);
    save.to_save()
}

pub(super) fn imported(text: &str) -> Result<String, ConfigError> {
    Nursery::from_save(text).map(|nursery| nursery.to_save())
}
