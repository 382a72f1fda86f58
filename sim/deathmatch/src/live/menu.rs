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
    let bot = |policy, reflexes| Role::Bot(Bot { policy, reflexes });
    let commands = answers.get("mode") == "commander";
    // Teammates keep pace with the enemy, or the person's own play would count for nothing.
    let (mate, enemy) = match (answers.get("difficulty"), commands) {
        ("easy", false) => (bot(Squad, Novice), bot(Rusher, Novice)),
        ("normal", false) => (bot(Squad, Casual), bot(Squad, Casual)),
        (_, false) => (bot(Squad, Perfect), bot(Squad, Perfect)),
        ("easy", true) => (Role::Commanded(Casual), bot(Rusher, Novice)),
        ("normal", true) => (Role::Commanded(Casual), bot(Rusher, Casual)),
        (_, true) => (Role::Commanded(Perfect), bot(Squad, Perfect)),
    };
    let side = if answers.get("side") == "blue" { Team::Blue } else { Team::Red };
    let role = |alias: Alias| match (alias.team() == side, alias.rank()) {
        (true, 0) if !commands => Role::Pilot,
        (true, _) => mate,
        (false, _) => enemy,
    };
    let map = Map::named(answers.get("map")).unwrap_or_else(|| Map::pool(seed));
    let players = Alias::ALL.map(|alias| role(alias).player(name)).into();
    Setup::new::<Deathmatch>(seed, players, Config { map, ..Config::default() })
}
