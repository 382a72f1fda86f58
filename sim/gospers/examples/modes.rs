//! Has bots play the modes with goals over many seeds, and prints the figures in
//! `docs/gospers-goals.md`.
//!
//! `cargo run --release -p tickreel-gospers --example modes -- [PART [SEEDS]]`, where a part is
//! `mission`, `zombie`, `hunt`, `battle`, `ladder`, `voyage`, `guns`, or the path of a mission's file.

use std::{env, fs, process::ExitCode};

use rayon::prelude::*;
use tickreel_core::{Game, Player, Seat, Setup};
use tickreel_gospers::{
    Gospers,
    internal::{
        Bot, Cast, Command, Config, Map, Mission, Mode, Pattern, RATE, Report, Shape, Skill, Theme,
    },
};

/// No match is played for longer.
const LAST_TICK: u32 = 3600 * RATE;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let seeds = |usual| arguments.get(1).and_then(|it| it.parse().ok()).unwrap_or(usual);
    let all = ["mission", "zombie", "hunt", "battle", "ladder", "voyage", "guns"];
    for part in arguments.first().map_or(all.into(), |part| vec![part.as_str()]) {
        match part {
            "mission" => Mission::names()
                .filter_map(Mission::built_in)
                .for_each(|it| mission(&it, seeds(100))),
            "zombie" => {
                solo(Mode::Zombie, seeds(100));
                guards_alone(seeds(100));
            }
            "hunt" => solo(Mode::Hunt, seeds(100)),
            "voyage" => solo(Mode::Voyage, seeds(100)),
            "battle" => battle([Skill::Hard; 2], seeds(1000)),
            "ladder" => Skill::ALL.windows(2).for_each(|it| battle([it[1], it[0]], seeds(100))),
            "guns" => [true, false].into_iter().for_each(|selection| guns(selection, seeds(100))),
            path => match read(path) {
                Ok(it) => mission(&it, seeds(100)),
                Err(why) => {
                    eprintln!("{path}: {why}");
                    return ExitCode::FAILURE;
                }
            },
        }
    }
    ExitCode::SUCCESS
}

fn read(path: &str) -> Result<Mission, String> {
    Mission::from_file(&fs::read_to_string(path).map_err(|it| it.to_string())?).map_err(|it| it.0)
}

/// The mode as the menu first offers it.
fn usual(mode: Mode, seed: u64) -> Config {
    let (width, height) = mode.usual_size(2);
    let map = Map::generate(Theme::default(), Shape::default(), width, height, seed);
    let mut config = Config::new(map.expect("the usual size is allowed"));
    config.set_mode(mode, 2);
    config
}

fn start(config: Config, seed: u64) -> Gospers {
    let players = vec![Player::new("Bot", "bot"); config.seats()];
    Gospers::start(&Setup::new::<Gospers>(seed, players, config)).expect("the config is sound")
}

fn finish(mut world: Gospers, bots: &[Bot]) -> Gospers {
    while !world.is_over() && world.clock() < LAST_TICK {
        let commands: Vec<_> = bots.iter().filter_map(|bot| bot.command(&world)).collect();
        world.step(&commands, &mut Vec::new());
    }
    world
}

fn reports(seeds: u64, config: impl Fn(u64) -> Config + Sync, bots: &[Bot]) -> Vec<Report> {
    (0..seeds)
        .into_par_iter()
        .filter_map(|seed| finish(start(config(seed), seed), bots).report())
        .collect()
}

/// The median, and in brackets the least and the most.
fn spread(values: impl Iterator<Item = u32>) -> String {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    format!("{} ({} to {})", values[values.len() / 2], values[0], values[values.len() - 1])
}

fn summary(label: &str, reports: &[Report]) {
    let wins = reports.iter().filter(|it| it.winner == Some(Seat(0))).count();
    let seconds = spread(reports.iter().map(|it| it.ticks / RATE));
    let score = spread(reports.iter().map(|it| it.score));
    println!("{label:<28} won {wins} of {}, seconds {seconds}, score {score}", reports.len());
}

fn mission(mission: &Mission, seeds: u64) {
    for skill in [Skill::Idle, Skill::Normal, Skill::Hard] {
        let all = reports(
            seeds,
            |_| mission.config.clone(),
            &[Bot::new(Seat(0), skill).briefed(mission)],
        );
        summary(&format!("{}, {}", mission.config.map.name(), skill.name()), &all);
    }
}

fn solo(mode: Mode, seeds: u64) {
    for &skill in Skill::ALL {
        let all = reports(seeds, |seed| usual(mode, seed), &[Bot::new(Seat(0), skill)]);
        summary(&format!("{}, {}", mode.title(), skill.name()), &all);
    }
}

/// The thoughtless way to defend: a guard in the middle of the map whenever there is mana for one.
fn guards_alone(seeds: u64) {
    let run = |seed| {
        let (mut world, (width, height)) =
            (start(usual(Mode::Zombie, seed), seed), Mode::Zombie.usual_size(1));
        let cast = Cast { power: 0, x: width as i16 / 2, y: height as i16 / 2 };
        while !world.is_over() && world.clock() < LAST_TICK {
            world.step(&[(Seat(0), Command::Cast(cast))], &mut Vec::new());
        }
        world.report()
    };
    summary(
        "Zombie Defense, guards alone",
        &(0..seeds).into_par_iter().filter_map(run).collect::<Vec<_>>(),
    );
}

fn battle(skills: [Skill; 2], seeds: u64) {
    let bots = [0, 1].map(|seat| Bot::new(Seat(seat), skills[seat as usize]));
    let all = reports(seeds, |seed| usual(Mode::Battle, seed), &bots);
    summary(&format!("Battle, {} against {}", skills[0].name(), skills[1].name()), &all);
    let draws = all.iter().filter(|it| it.winner.is_none()).count();
    let early = all.iter().filter(|it| Some(it.ticks) < it.limit).count();
    println!("{:<28} drawn {draws}, ended early {early}", "");
}

/// How the guns differ between the start and the end. The ship cannot be shot down, so that every
/// run is as long.
fn guns(selection: bool, seeds: u64) {
    let run = |seed| {
        let mut config = usual(Mode::Voyage, seed);
        let rules = &mut config.scenario.as_mut()?.voyage;
        (rules.selection, rules.harm) = (selection, 0);
        let world = start(config, seed);
        Some([world.pattern()?, finish(world, &[Bot::new(Seat(0), Skill::Hard)]).pattern()?])
    };
    let runs: Vec<_> = (0..seeds).into_par_iter().filter_map(run).collect();
    let generations = spread(runs.iter().map(|[_, (generation, _)]| *generation));
    println!(
        "Guns, {} selection: generations {generations}",
        if selection { "with" } else { "without" }
    );
    type Measure = fn(Pattern) -> f64;
    let traits: [(_, Measure); 6] = [
        ("shots", |it| f64::from(it.shots) / 10.0),
        ("spread", |it| it.spread.into()),
        ("speed", |it| f64::from(it.speed) / 10.0),
        ("lead", |it| it.lead.into()),
        ("curve", |it| it.curve.into()),
        ("range", |it| f64::from(it.range) / 10.0),
    ];
    for (name, value) in traits {
        let count = runs.len() as f64;
        let mean = |end: usize| runs.iter().map(|run| value(run[end].1)).sum::<f64>() / count;
        let squares: f64 = runs.iter().map(|run| (value(run[1].1) - mean(1)).powi(2)).sum();
        let margin = 1.96 * (squares / count / (count - 1.0)).sqrt();
        println!("  {name:<7} {:.1} to {:.1} ± {margin:.1}", mean(0), mean(1));
    }
}
