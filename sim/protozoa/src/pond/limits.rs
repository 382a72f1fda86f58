//! How much a level may hold, and the ranges of its settings.

use alloc::format;

use tickreel_core::{
    ConfigError, Vec2,
    internal::{Checked, refuse},
};

use crate::{
    Level,
    config::SIZES,
    hue,
    level::{Letter, Thing},
};

pub(super) const MOST_TILES: Vec2 = Vec2::new(160, 100);
pub(super) const MOST_CELLS: usize = 1000;
pub(super) const MOST_FOOD: usize = 16_000;
/// Of each of barriers, plates, generators, bombs and signs, since a step may look at them all.
pub(super) const MOST_FIXTURES: usize = 64;
pub(super) const MOST_BARRIER_TILES: usize = 100;
/// The letters that a key cannot have.
const TAKEN: &str = "oOxbv";

pub(super) fn check_settings(level: &Level) -> Checked {
    let text = |name: &str, text: &str, most: i64| {
        ConfigError::check(&format!("the length of {name}"), text.chars().count() as i64, 0..=most)
    };
    let hues = 0..=i64::from(hue::MOST);
    text("name", &level.name, 60)?;
    text("about", &level.about, 200)?;
    ConfigError::check("colour", level.color, hues.clone())?;
    ConfigError::check("tint", level.tint, hues.clone())?;
    ConfigError::check("largest", level.largest, 100..=*SIZES.end())?;
    ConfigError::check("scattered_cells", level.scattered_cells, 0..=MOST_CELLS as i64)?;
    ConfigError::check("scattered_food", level.scattered_food, 0..=MOST_FOOD as i64)?;
    ConfigError::check("the number of letters in the key", level.key.len() as i64, 0..=52)?;
    for Letter { letter, is } in &level.key {
        if !letter.is_ascii_alphabetic() || TAKEN.contains(*letter) {
            return refuse(format!(
                "the key cannot have {letter:?}: use a letter from a to z or A to Z, but for o, O, x, b and v"
            ));
        }
        let check = |name, value: u32, range| {
            ConfigError::check(&format!("key.{letter}.{name}"), value, range)
        };
        match *is {
            Thing::Cell { color, size, .. } => {
                check("colour", color.into(), hues.clone()).and(check("size", size, SIZES))
            }
            Thing::Food { amount } => check("amount", amount, 1..=1000),
            Thing::Veil { color } => check("colour", color.into(), hues.clone()),
            Thing::Door => Ok(()),
            Thing::Plate { size, .. } => check("size", size, SIZES),
            Thing::Waves { strength, length, width, period, .. } => {
                check("strength", strength, 1..=500)
                    .and(check("length", length, 1..=160))
                    .and(check("width", width, 1..=20))
                    .and(check("period", period, 0..=60))
            }
            Thing::Sign { text: ref words } => text(&format!("key.{letter}.text"), words, 200),
        }?;
    }
    Ok(())
}
