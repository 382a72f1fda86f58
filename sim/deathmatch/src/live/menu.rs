//! The choices before a match, and the setup that they lead to.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Setup,
    live::{Answers, Choice, Question},
};

use super::cast::Role;
use crate::{
    Alias, Config, Deathmatch, Team,
    bots::{
        Bot,
        Policy::{Rusher, Squad},
        Reflexes::{Casual, Novice, Perfect},
    },
    map::Map,
};

/// Whom a person who plays a cog is up against, at each difficulty.
pub const OPPONENTS: [(&str, Bot); 3] = [
    ("easy", Bot { policy: Rusher, reflexes: Novice }),
    ("normal", Bot { policy: Squad, reflexes: Casual }),
    ("hard", Bot { policy: Squad, reflexes: Perfect }),
];

pub(super) fn questions() -> Vec<Question> {
    let choice = Choice::new;
    let question = |name, title, choices| {
        let question = Question::new(name, title, choices);
        if name == "side" { question.unranked() } else { question }
    };
    let modes = vec![
        choice("cog", "Play a cog", "Move, aim and fire. Three bots are on your side."),
        choice("commander", "Command", "Each turn, read four reports and give four orders."),
    ];
    let mut maps = vec![
        choice("arena", "arena", ""),
        choice("pool", "pool", "The seed picks one of those that follow it in the list."),
    ];
    maps.extend(Map::names().skip(1).map(|name| choice(name, name, "")));
    let sides = vec![choice("red", "RED", ""), choice("blue", "BLUE", "")];
    let levels = vec![
        choice("easy", "Easy", "They come straight at you, and are slow to react."),
        choice("normal", "Normal", "They react and aim like a practised person."),
        choice("hard", "Hard", "They work together, react at once and aim true."),
    ];
    vec![
        question("mode", "Mode", modes),
        question("difficulty", "Difficulty", levels),
        question("side", "Side", sides),
        question("map", "Map", maps),
    ]
}

pub(super) fn setup(answers: &Answers, seed: u64, name: &str) -> Setup<Config> {
    let (difficulty, commands) = (answers.get("difficulty"), answers.get("mode") == "commander");
    let [.., hardest] = OPPONENTS;
    let (_, usual) = OPPONENTS.into_iter().find(|&(name, _)| name == difficulty).unwrap_or(hardest);
    // Teammates keep pace with the enemy, or the person's own play would count for nothing.
    let (mate, enemy) = match (difficulty, commands) {
        (_, false) => (Role::Bot(Bot { policy: Squad, ..usual }), usual),
        ("easy", true) => (Role::Commanded(Casual), usual),
        ("normal", true) => (Role::Commanded(Casual), Bot { policy: Rusher, ..usual }),
        (_, true) => (Role::Commanded(Perfect), usual),
    };
    let side = if answers.get("side") == "blue" { Team::Blue } else { Team::Red };
    let role = |alias: Alias| match (alias.team() == side, alias.rank()) {
        (true, 0) if !commands => Role::Pilot,
        (true, _) => mate,
        (false, _) => Role::Bot(enemy),
    };
    let map = Map::named(answers.get("map")).unwrap_or_else(|| Map::pool(seed));
    let players = Alias::ALL.map(|alias| role(alias).player(name)).into();
    Setup::new::<Deathmatch>(seed, players, Config { map, ..Config::default() })
}
