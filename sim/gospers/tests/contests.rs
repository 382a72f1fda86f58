//! Whether the modes with goals are real games, as shown by bots on a few seeds. The example
//! `modes` measures the same over many.

use tickreel_core::{Game, Player, Seat, Setup};
use tickreel_gospers::{
    Gospers,
    internal::{Bot, Config, Map, Mission, Mode, Report, Shape, Skill, Theme},
};

fn usual(mode: Mode, theme: Theme, seed: u64) -> Config {
    let (width, height) = mode.usual_size(2);
    let mut config =
        Config::new(Map::generate(theme, Shape::Rectangle, width, height, seed).unwrap());
    config.set_mode(mode, 2);
    config
}

fn played(config: Config, seed: u64, bots: &[Bot]) -> Gospers {
    let players = vec![Player::new("Bot", "bot"); bots.len()];
    let mut world = Gospers::start(&Setup::new::<Gospers>(seed, players, config)).unwrap();
    while !world.is_over() {
        let commands: Vec<_> = bots.iter().filter_map(|bot| bot.command(&world)).collect();
        world.step(&commands, &mut Vec::new());
        assert!(world.clock() < 20_000, "it never ends");
    }
    world
}

/// On each terrain, with a seed of its own: how an idle bot does, and how a hard one.
fn idle_and_hard(mode: Mode) -> impl Iterator<Item = (Theme, [Report; 2])> {
    (1..).zip(Theme::ALL).map(move |(seed, &theme)| {
        let play = |skill| played(usual(mode, theme, seed), seed, &[Bot::new(Seat(0), skill)]);
        (theme, [Skill::Idle, Skill::Hard].map(|skill| play(skill).report().unwrap()))
    })
}

#[test]
fn every_mission_is_won_by_its_walkthrough_and_not_by_idling() {
    assert!(Mission::names().count() >= 8);
    for name in Mission::names() {
        let mission = Mission::built_in(name).unwrap();
        for (seed, skill) in
            [(1, Skill::Idle), (2, Skill::Idle), (1, Skill::Hard), (2, Skill::Hard)]
        {
            let world =
                played(mission.config.clone(), seed, &[Bot::new(Seat(0), skill).briefed(&mission)]);
            let is_won = world.report().unwrap().winner.is_some();
            assert_eq!(is_won, skill == Skill::Hard, "{name}, seed {seed}, {skill:?}");
        }
    }
}

#[test]
fn skill_lasts_twice_as_long_as_idling_against_zombies() {
    for (theme, [idle, hard]) in idle_and_hard(Mode::Zombie) {
        assert!(hard.ticks >= 2 * idle.ticks, "{theme:?}: {} and {}", idle.ticks, hard.ticks);
    }
}

#[test]
fn skill_catches_the_quarry_and_idling_does_not() {
    for (theme, [idle, hard]) in idle_and_hard(Mode::Hunt) {
        assert_eq!([idle.winner, hard.winner], [None, Some(Seat(0))], "{theme:?}");
    }
}

#[test]
fn skill_lasts_twice_as_long_as_idling_on_a_voyage_and_alone_scores() {
    for (theme, [idle, hard]) in idle_and_hard(Mode::Voyage).take(2) {
        assert!(
            hard.ticks >= 2 * idle.ticks && idle.score == 0 && hard.score > 10_000,
            "{theme:?}"
        );
    }
}

#[test]
fn a_hard_bot_beats_an_easy_one_from_either_seat() {
    for seat in 0..2 {
        let skill = |own| if own == seat { Skill::Hard } else { Skill::Easy };
        let bots = [0, 1].map(|own| Bot::new(Seat(own), skill(own)));
        let world = played(usual(Mode::Battle, Theme::Meadows, 1), 1, &bots);
        assert_eq!(world.report().unwrap().winner, Some(Seat(seat)));
    }
}

#[test]
fn guns_evolve_more_shots_under_fire_than_they_drift_to_without_selection() {
    let shots = |selection| -> i32 {
        let run = |seed| {
            let mut config = usual(Mode::Voyage, Theme::Meadows, seed);
            config.kinds.iter_mut().for_each(|kind| kind.founders = 0);
            let rules = &mut config.scenario.as_mut().unwrap().voyage;
            (rules.selection, rules.harm) = (selection, 0);
            let (generation, pattern) =
                played(config, seed, &[Bot::new(Seat(0), Skill::Hard)]).pattern().unwrap();
            assert!(generation >= 10);
            pattern.shots
        };
        (1..=4).map(run).sum()
    };
    let [selected, drifted] = [true, false].map(shots);
    assert!(2 * selected > 3 * drifted, "{selected} and {drifted}");
}
