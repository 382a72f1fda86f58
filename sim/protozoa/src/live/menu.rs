//! The choices before a level, and the config that they lead to.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    ConfigError,
    live::{Answers, Choice, Question},
};

use super::progress::Progress;
use crate::{
    Config, Level,
    level::{CAMPAIGN, Stage},
};

pub(super) fn questions() -> Vec<Question> {
    let choice = Choice::new;
    let levels =
        CAMPAIGN.iter().map(|stage| choice(stage.name, stage.says("name"), stage.says("about")));
    let team = vec![
        choice("alone", "Alone", "A second person can still join at any time."),
        choice(
            "partner",
            "Partner",
            "A friendly computer cell starts beside you, and offers to join.",
        ),
        choice("two", "Two people", "One has the pointer, and the other the keys or a gamepad."),
    ];
    vec![
        Question::new("level", "Level", levels.collect()),
        Question::new("team", "Team", team).unranked(),
    ]
}

pub(super) fn choose(answers: &Answers) -> Result<Config, ConfigError> {
    let mut config = match answers.file() {
        Some(text) => Config::new(Level::from_file(text)?),
        None => {
            let mut config = Stage::named(answers.get("level")).unwrap_or(&CAMPAIGN[0]).config();
            config.starters[0] =
                Progress::read(answers.progress()).size().unwrap_or(config.cell.base_size);
            config
        }
    };
    // A level for one is played alone, so the menu does not ask.
    match if config.level.seats > 1 { answers.get("team") } else { "" } {
        "partner" => config.companions = 1,
        "two" => config.starters.push(config.cell.base_size),
        _ => {}
    }
    Ok(config)
}
