//! The choices before a game, and the setup that they lead to.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    ConfigError,
    live::{Answers, Choice, Question},
};

use crate::{
    Config, Mode, Sky,
    map::{Map, Shape, Size, Theme},
};

pub(super) fn questions() -> Vec<Question> {
    let choice = |value, title, hint| Choice { value, title, hint };
    // Shape, size and sky matter little to one gosper, so they share its best scores.
    let question = |name, title, choices| Question {
        ranks: ["mode", "hero", "terrain"].contains(&name),
        ..Question::new(name, title, choices)
    };
    let modes = vec![
        choice("creative", "Creative", "Watch a world evolve, with a god's powers."),
        choice("arcade", "Arcade", "Be one gosper: eat, hunt and breed for points."),
        choice("rogue", "Rogue", "Survive, in a world that moves only when you do."),
    ];
    let heroes = vec![
        choice("hunter", "Hunter", "Kill your food, and then eat it."),
        choice("scavenger", "Scavenger", "Too weak to kill: run to corpses and eggs."),
        choice("leech", "Leech", "Drain the living, and leave before they bite."),
        choice("plant", "Plant", "Find bright ground, and keep out of the shade."),
    ];
    let terrains = Theme::ALL.iter().map(|one| choice(one.name(), one.title(), one.hint()));
    let shapes = Shape::ALL.iter().map(|one| choice(one.name(), one.title(), ""));
    let sizes = Size::ALL.iter().map(|one| choice(one.name(), one.title(), ""));
    let skies = vec![
        choice("clear", "Clear", ""),
        choice("clouds", "Clouds", ""),
        choice("nights", "Nights", ""),
        choice("both", "Both", ""),
    ];
    vec![
        question("mode", "Mode", modes),
        question("hero", "You are", heroes),
        question("terrain", "Terrain", terrains.collect()),
        question("shape", "Shape", shapes.collect()),
        Question { usual: Size::default().name(), ..question("size", "Size", sizes.collect()) },
        question("sky", "Sky", skies),
    ]
}

/// It gets only the answers that matter, so the menu shows no others.
pub(super) fn config(answers: &Answers, seed: u64) -> Result<Config, ConfigError> {
    let mut config = match answers.file() {
        Some(text) => Config::from_file(text)?,
        None => Config::new(map(answers, seed)?),
    };
    let mode = answers.get("mode");
    config.mode = Mode::ALL.into_iter().find(|one| one.name() == mode).unwrap_or_default();
    if config.mode != Mode::Creative && config.hero.gosper.is_none() {
        config.prefer_hero(answers.get("hero"));
    }
    // A saved world keeps its own sky.
    if config.life.is_none() {
        let sky = answers.get("sky");
        config.sky.day_ticks = if matches!(sky, "nights" | "both") { Sky::DAY_TICKS } else { 0 };
        config.sky.clouds = if matches!(sky, "clouds" | "both") { Sky::CLOUDS } else { 0 };
    }
    Ok(config)
}

fn map(answers: &Answers, seed: u64) -> Result<Map, ConfigError> {
    let theme = Theme::named(answers.get("terrain")).unwrap_or_default();
    let shape = Shape::named(answers.get("shape")).unwrap_or_default();
    let (width, height) = Size::named(answers.get("size")).unwrap_or_default().tiles();
    Map::generate(theme, shape, width, height, seed)
}
