//! How a person's save leads to a match, and takes in what the match gains.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{
    ConfigError, Setup,
    live::{Answers, Stage},
};

use crate::{
    Config, Garden, Level,
    lab::{Id, Nursery},
    level::{self, CAMPAIGN},
    save::{Save, Writer, checksum},
};

/// A match's nursery as it now is. This is never stored.
#[derive(Serialize, Deserialize)]
struct Gains {
    /// The checksum of the nursery that it began from, and the first number that was free there.
    base: u32,
    first: Id,
    writer: Writer,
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
    let stage = |(place, stage): (usize, &level::Stage)| Stage {
        value: stage.name,
        chapter: stage.chapter,
        is_done: nursery.has_won(stage.name),
        is_open: is_open(nursery, place),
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

pub(super) fn mark(setup: &Setup<Config>) -> u32 {
    checksum(&[
        checksum(&setup.seed),
        checksum(&setup.config.stage),
        checksum(&setup.config.nursery),
    ])
}

pub(super) fn gains(game: &Garden, mark: u32) -> String {
    let (base, writer) = (&game.config.nursery, Writer { game: mark, dealings: game.dealings });
    let gains = Gains {
        base: checksum(base),
        first: Id(base.next_id),
        writer,
        nursery: game.nursery.clone(),
    };
    serde_json::to_string(&gains).unwrap_or_default()
}

/// A match that went on from the stored save replaces it. Any other, such as an old one that is
/// resumed, only adds its wins and its plants. A stored save that cannot be read is never touched.
pub(super) fn advanced(stored: &str, gains: &str) -> String {
    let save = if stored.is_empty() {
        Ok(Save::new(Nursery::default(), None))
    } else {
        Save::read(stored)
    };
    let (Ok(mut save), Ok(gains)) = (save, serde_json::from_str::<Gains>(gains)) else {
        return stored.into();
    };
    match save.writer.filter(|writer| writer.game == gains.writer.game) {
        Some(writer) if writer.dealings >= gains.writer.dealings => return stored.into(),
        None if checksum(&save.nursery) != gains.base => {
            let before = save.nursery.clone();
            save.nursery.absorb(&gains.nursery, gains.first);
            return if save.nursery == before {
                stored.into()
            } else {
                Save::new(save.nursery, None).text()
            };
        }
        _ => {}
    }
    Save::new(gains.nursery, Some(gains.writer)).text()
}

pub(super) fn imported(text: &str) -> Result<String, ConfigError> {
    Nursery::from_save(text).map(|nursery| nursery.to_save())
}
