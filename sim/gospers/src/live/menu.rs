//! The choices before a game, and the setup that they lead to.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    ConfigError, Player, Seat,
    live::{Answers, Choice, Question},
};

use crate::{
    Config, Mission, Mode, Skill, Sky,
    bots::{HUMAN, bot_name},
    map::{Map, Shape, Size, Theme},
};

/// The computer's colonies in a realm for practice.
const RIVALS: [&str; 5] = ["Bramble", "Clover", "Fennel", "Sorrel", "Thistle"];

pub(super) fn questions() -> Vec<Question> {
    let choice = Choice::new;
    // Shape, size and sky matter little to one gosper, so they share its best scores.
    let question = |name, title, choices| {
        let question = Question::new(name, title, choices);
        if ["shape", "size", "sky"].contains(&name) { question.unranked() } else { question }
    };
    let modes = Mode::ALL.iter().map(|&mode| choice(mode.name(), mode.title(), pitch(mode)));
    let missions = Mission::billings().map(|[name, title, brief]| choice(name, title, brief));
    let heroes = vec![
        choice("hunter", "Hunter", "Kill your food, and then eat it."),
        choice("scavenger", "Scavenger", "Too weak to kill: run to corpses and eggs."),
        choice("leech", "Leech", "Drain the living, and leave before they bite."),
        choice("plant", "Plant", "Find bright ground, and keep out of the shade."),
    ];
    // A game is listed by these titles alone, with no word of their questions.
    let sides =
        vec![choice("2", "2 sides", ""), choice("3", "3 sides", ""), choice("4", "4 sides", "")];
    let people = vec![
        choice("1", "1 person", ""),
        choice("2", "2 people", "One has the pointer, and the other the keys or a gamepad."),
    ];
    let bots = vec![
        choice("easy", "Easy", "Slow, and careless of where it settles."),
        choice("normal", "Normal", "Settles well, raids, and sends plagues."),
        choice("hard", "Hard", "Cures your plagues, and strikes down your raiders."),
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
        question("mode", "Mode", modes.collect()),
        question("level", "Mission", missions.collect()),
        question("hero", "You are", heroes),
        question("sides", "Sides", sides),
        question("people", "People", people),
        question("bots", "Bots", bots).usually("normal"),
        question("terrain", "Terrain", terrains.collect()),
        question("shape", "Shape", shapes.collect()),
        question("size", "Size", sizes.collect()).usually(Size::default().name()),
        question("sky", "Sky", skies),
    ]
}

fn pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Creative => "Watch a world evolve, with a god's powers.",
        Mode::Arcade => "Be one gosper: eat, hunt and breed for points.",
        Mode::Rogue => "Survive, in a world that moves only when you do.",
        Mode::Mission => "A designed map, a goal, and a few powers to reach it with.",
        Mode::Zombie => "Keep a green colony alive against growing waves of red.",
        Mode::Hunt => "Find and kill a hidden gosper, seeing only what yours perceive.",
        Mode::Battle => "Settle the land before your rivals do, or take it from them.",
        Mode::Voyage => "Fly and shoot, against gunners whose aim evolves.",
        Mode::Realm => "Practise for the shared world with no end, where like colours are allies.",
    }
}

/// It gets only the answers that matter, so the menu shows no others.
pub(super) fn config(answers: &Answers, seed: u64) -> Result<Config, ConfigError> {
    if let Some(text) = answers.file().filter(|text| Mission::is_file(text)) {
        return Mission::from_file(text).map(|mission| mission.config);
    }
    let wanted = answers.get("mode");
    let mode = Mode::ALL.iter().copied().find(|one| one.name() == wanted).unwrap_or_default();
    if mode == Mode::Mission {
        if answers.file().is_some() {
            return Err(ConfigError("a mission has its own map: choose another mode for this file, or put the file away".into()));
        }
        let mission = Mission::built_in(answers.get("level"));
        return mission.map(|it| it.config).ok_or(ConfigError("there is no such mission".into()));
    }
    let seats = if mode == Mode::Battle { answers.get("sides").parse().unwrap_or(2) } else { 1 };
    let mut config = match answers.file() {
        Some(text) => Config::from_file(text)?,
        None if mode.has_scenario() => return Config::usual(mode, seats, theme(answers), seed),
        None => Config::new(map(answers, seed)?),
    };
    config.set_mode(mode, seats);
    if mode.has_hero() && config.hero.gosper.is_none() {
        config.prefer_hero(answers.get("hero"));
    }
    // A saved world keeps its own sky.
    if config.life.is_none() && !mode.has_scenario() {
        let sky = answers.get("sky");
        config.sky.day_ticks = if matches!(sky, "nights" | "both") { Sky::DAY_TICKS } else { 0 };
        config.sky.clouds = if matches!(sky, "clouds" | "both") { Sky::CLOUDS } else { 0 };
    }
    Ok(config)
}

/// The people come first.
pub(super) fn players(answers: &Answers, config: &Config, name: &str) -> Vec<Player> {
    let mut players = vec![Player::new(name, HUMAN)];
    if config.mode == Mode::Realm {
        players.extend(RIVALS.map(|name| Player::new(name, answers.get("bots"))));
        players.resize(config.seats(), Player::new("", Skill::Idle.name()));
        return players;
    }
    if config.seats() > 1 && answers.get("people") == "2" {
        players.push(Player::new("Guest", HUMAN));
    }
    while players.len() < config.seats() {
        players.push(Player::new(&bot_name(Seat(players.len() as u32)), answers.get("bots")));
    }
    players
}

fn theme(answers: &Answers) -> Theme {
    Theme::named(answers.get("terrain")).unwrap_or_default()
}

fn map(answers: &Answers, seed: u64) -> Result<Map, ConfigError> {
    let (width, height) = Size::named(answers.get("size")).unwrap_or_default().tiles();
    let shape = Shape::named(answers.get("shape")).unwrap_or_default();
    Map::generate(theme(answers), shape, width, height, seed)
}
