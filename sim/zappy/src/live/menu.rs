//! The choices before a game, and the setup that they lead to.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Tick,
    live::{Answers, Choice, Question},
};

use super::{
    PACE,
    cast::{Cast, Entry},
};
use crate::{
    Config,
    config::{Respawn, World},
};

/// The [beat](Cast::beat) of rivals that dawdle. They take half as long again to win.
pub(super) const GENTLE_BEAT: u32 = 9;

pub(super) fn questions() -> Vec<Question> {
    let choice = Choice::new;
    let levels = vec![
        choice("easy", "Easy", "The rivals dawdle, so there is time to learn."),
        choice("normal", "Normal", "Quick rivals with a head start. Wreck a ritual to catch up."),
        choice("hard", "Hard", "Two such teams, far ahead, and you cannot be everywhere."),
    ];
    let maps = vec![
        choice("meadow", "Meadow", "18 by 12 tiles."),
        choice("islet", "Islet", "10 by 10, so the rivals are never far off."),
        choice("barrens", "Barrens", "24 by 14, with hardly a stone: your team needs your eyes."),
    ];
    vec![Question::new("difficulty", "Difficulty", levels), Question::new("map", "Map", maps)]
}

pub(super) fn choose(answers: &Answers) -> (Config, Cast) {
    // With the usual wealth of stones, the team would have them all before the person found one.
    let (width, height, rarity) = match answers.get("map") {
        "islet" => (10, 10, 4),
        "barrens" => (24, 14, 16),
        _ => (18, 12, 6),
    };
    let world = World { width, height, frequency: PACE };
    let mut config = Config { world, ..Config::default() };
    // A little more food, so that the person waits less for teammates to find theirs.
    config.respawn.food = 600;
    let Respawn { linemate, deraumere, sibur, mendiane, phiras, thystame, .. } =
        &mut config.respawn;
    for density in [linemate, deraumere, sibur, mendiane, phiras, thystame] {
        *density /= rarity;
    }

    // A head start also puts the rivals' rituals where the person has time to wreck them.
    let (beat, head_start) = match answers.get("difficulty") {
        "easy" => (GENTLE_BEAT, 0),
        "normal" => (1, 400),
        _ => {
            config.teams.push("green".into());
            (1, 2000)
        }
    };
    (config, Cast { entry: Entry::Hatching(Tick(head_start)), beat })
}
