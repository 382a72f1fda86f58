//! Turns options and files into a world that is known to start.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::Value;
use tickreel_core::{Game, Player, Seat, Setup, Tick};
use tickreel_gospers::{
    Gospers,
    internal::{Bot, Command, Config, Mission, Mode, RATE, Skill, Sky, Theme, bot_name},
};

use super::{
    Options,
    land::{Recipe, choose_map, from_table},
    mode::{choose_mission, choose_mode, choose_skills},
    tuning::apply,
};
use crate::{games::Common, misuse::Misuse, progress::Progress, settings};

const LAST_TICK: u32 = 10_000;
/// For a mode with a goal, which nearly always ends far sooner.
const LAST_TICK_OF_A_CONTEST: u32 = 3600 * RATE;

pub(crate) struct Plan {
    config: Config,
    /// If each seed brings its own map, in place of the config's.
    recipe: Option<Recipe>,
    /// For its walkthrough.
    mission: Option<Mission>,
    /// One for each seat of a mode with a goal.
    skills: Vec<Skill>,
    warm_up: Option<u32>,
    repeat: Option<[u8; 2]>,
    pub(super) last_tick: Tick,
    pub(super) sources: Vec<PathBuf>,
}

impl Plan {
    /// Options come before a config's file, and that before what a world's file brings.
    pub(super) fn new(options: &Options, common: &Common) -> Result<Self> {
        let mut table =
            common.config.as_deref().map(settings::read).transpose()?.unwrap_or_default();
        let mut sources = Vec::from_iter(common.config.clone());
        let in_config = |error: anyhow::Error| match &common.config {
            Some(path) => error.context(path.display().to_string()),
            None => error,
        };
        let folder = common.config.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let mode = choose_mode(options, &mut table).map_err(in_config)?;
        let skills = choose_skills(options, mode)?;
        let size = options.size.unwrap_or(mode.unwrap_or_default().usual_size(skills.len()));
        let mission = choose_mission(options, mode, &mut sources)?;
        let mut choose = |map: &str, folder| choose_map(map, folder, options, size, &mut sources);
        let (mut config, recipe) = match (&mission, &options.map, settings::take(&mut table, "map"))
        {
            (Some(mission), None, None) => Ok((mission.config.clone(), None)),
            // A replay's whole config, which has the rest of its mission too.
            (Some(mission), None, Some(map)) if options.level.is_none() && map.is_object() => {
                let mut config = mission.config.clone();
                config.map = from_table(map).map_err(in_config)?.map;
                Ok((config, None))
            }
            (Some(_), ..) => bail!(Misuse("a mission has its own map".into())),
            (_, Some(map), _) => choose(map, Path::new("")),
            (_, None, None) => choose(Theme::default().name(), folder),
            (_, None, Some(Value::String(map))) => choose(&map, folder).map_err(in_config),
            (_, None, Some(map)) => from_table(map).map(|it| (it, None)).map_err(in_config),
        }?;
        if mission.is_none() {
            config.set_mode(mode.unwrap_or_default(), skills.len());
        }
        let is_shaped = options.size.is_some() || options.shape.is_some();
        let why = "--size and --shape are for a theme's map, not for one from a file";
        ensure!(recipe.is_some() || !is_shaped, Misuse(why.into()));

        let is_fresh = options.warm_up.is_none() && options.repeat.is_none();
        let why = "--warm-up and --repeat are for Creative, Arcade, Rogue and Voyage";
        ensure!(is_fresh || keeps_life(config.mode), Misuse(why.into()));

        let has_end = config.mode.has_scenario() && config.mode != Mode::Realm;
        let last_tick = if has_end { LAST_TICK_OF_A_CONTEST } else { LAST_TICK };
        let mut plan = Self {
            config: apply(config, table).map_err(in_config)?,
            recipe,
            mission,
            skills,
            warm_up: options.warm_up,
            repeat: options.repeat.map(Into::into),
            last_tick: Tick(common.ticks.unwrap_or(last_tick)),
            sources,
        };
        plan.take_options(options)?;
        let names: Vec<_> = plan.sources.iter().map(|path| path.display().to_string()).collect();
        match Gospers::start(&setup_of(plan.config.clone(), 0, &plan.skills)) {
            Ok(world) => match plan.repeat.map(|copies| world.repeated(copies)) {
                Some(Err(error)) => bail!(Misuse(format!("--repeat: {error}"))),
                _ => Ok(plan),
            },
            Err(error) if names.is_empty() => Err(error.into()),
            Err(error) => Err(anyhow!(error).context(names.join(" with "))),
        }
    }

    /// A new world evolves for `warm_up` ticks first, unless the options give another number.
    pub(super) fn setup(&self, seed: u64, warm_up: u32) -> Setup<Config> {
        let mut config = self.config.clone();
        // Its size was checked with another seed.
        if let Some(map) = self.recipe.and_then(|recipe| recipe.map(seed).ok()) {
            config.map = map;
        }
        let is_new = config.life.is_none() && !config.mode.has_scenario();
        let ticks = self.warm_up.unwrap_or(if is_new { warm_up } else { 0 });
        let is_as_given = ticks == 0 && self.repeat.is_none();
        let config = if is_as_given { config } else { evolved(config, seed, ticks, self.repeat) };
        setup_of(config, seed, &self.skills)
    }

    pub(super) fn bots(&self) -> Vec<Bot> {
        let bots = (0..).zip(&self.skills).map(|(seat, &skill)| Bot::new(Seat(seat), skill));
        bots.map(|bot| self.mission.iter().fold(bot, Bot::briefed)).collect()
    }

    /// What the bots of a realm send first.
    pub(super) fn entries(&self) -> Vec<(Seat, Command)> {
        let count = if self.config.mode == Mode::Realm { self.skills.len() as u32 } else { 0 };
        let enter = |seat| (seat, Command::Enter { owner: 0, name: bot_name(seat) });
        (0..count).map(Seat).map(enter).collect()
    }

    fn take_options(&mut self, options: &Options) -> Result<()> {
        let config = &mut self.config;
        // A config's file may have changed which mission it is, or how many sides there are.
        if let (None, Some(scenario)) = (&options.level, &config.scenario) {
            self.mission = Mission::built_in(&scenario.name);
        }
        if options.bots.is_empty() && config.mode == Mode::Battle {
            self.skills.resize(config.seats(), Skill::Hard);
        }
        if options.day_night {
            config.sky.day_ticks = Sky::DAY_TICKS;
        }
        if options.clouds {
            config.sky.clouds = Sky::CLOUDS;
        }
        if let Some(wanted) = &options.hero {
            let why = "--hero is for --mode arcade or --mode rogue";
            ensure!(config.mode.has_hero(), Misuse(why.into()));
            let Some(name) = kind_named(config, wanted) else {
                let names: Vec<&str> = config.kinds.iter().map(|kind| kind.name.as_str()).collect();
                let names = names.join(", ");
                bail!(Misuse(format!("there is no kind {wanted:?}: choose from {names}")));
            };
            (config.hero.kind, config.hero.gosper) = (name, None);
        } else if let Some(name) = kind_named(config, &config.hero.kind) {
            config.hero.kind = name;
        } else if config.hero.kind == "hunter" {
            // The default, which a config with kinds of its own need not have.
            config.prefer_hero("hunter");
        }
        Ok(())
    }
}

fn setup_of(config: Config, seed: u64, skills: &[Skill]) -> Setup<Config> {
    let bot = |(seat, skill): (u32, &Skill)| Player::new(&bot_name(Seat(seat)), skill.name());
    let mut players = match config.mode {
        Mode::Creative => vec![Player::new("Nobody", "idle")],
        mode if mode.has_hero() => vec![Player::new("Autopilot", "autopilot")],
        _ => (0..).zip(skills).map(bot).collect(),
    };
    if config.mode == Mode::Realm {
        players.resize(config.seats(), Player::new("", Skill::Idle.name()));
    }
    Setup::new::<Gospers>(seed, players, config)
}

/// In any letter case, unless that is all that tells two kinds apart.
fn kind_named(config: &Config, wanted: &str) -> Option<String> {
    let names = config.kinds.iter().map(|kind| &kind.name);
    let alike = names.filter(|name| *name == wanted || name.eq_ignore_ascii_case(wanted.trim()));
    alike.min_by_key(|name| *name != wanted).cloned()
}

fn keeps_life(mode: Mode) -> bool {
    !mode.has_scenario() || mode == Mode::Voyage
}

/// A world that will not start is left as it is, for the recorder to refuse.
fn evolved(config: Config, seed: u64, ticks: u32, repeat: Option<[u8; 2]>) -> Config {
    let mut alone = config.clone();
    alone.set_mode(Mode::Creative, 1);
    let Ok(mut world) = Gospers::start(&setup_of(alone, seed, &[])) else { return config };
    let progress = Progress::start(ticks.into(), "ticks of warming up");
    for _ in 0..ticks {
        world.step(&[], &mut Vec::new());
        progress.advance();
    }
    // The size of the copies was checked with the plan.
    let copies = repeat.and_then(|copies| world.repeated(copies).ok());
    let mut evolved = copies.unwrap_or_else(|| world.saved());
    (evolved.mode, evolved.hero.kind) = (config.mode, config.hero.kind);
    evolved.scenario = config.scenario;
    evolved
}
