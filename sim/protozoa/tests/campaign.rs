//! Every built-in level can be finished, none by idling, and each puzzle needs what it is about.

mod common;

use common::{play, start};
use tickreel_core::Seat;
use tickreel_protozoa::internal::{
    CAMPAIGN, Command, Config, Event, Fate, RATE, Stage, accompany, solve,
};

const PATIENCE: u32 = 300 * RATE;

/// Whether the bot travels on, with only the commands that `allows` lets through.
fn finishes(config: Config, seed: u64, ticks: u32, allows: fn(&Command) -> bool) -> bool {
    let mut world = start(config, seed);
    play(&mut world, ticks, |world, commands| {
        for seat in world.seats() {
            match seat {
                Seat(0) => solve(world, seat, commands),
                _ => accompany(world, seat, Seat(0), commands),
            }
        }
        commands.retain(|(_, command)| allows(command));
    });
    world.scoreboard(&[]).seats[0].fate == Fate::Travelled
}

#[test]
fn four_solo_training_levels_come_before_eight_for_teams() {
    let kinds: Vec<_> =
        CAMPAIGN.iter().map(|it| (it.is_training, it.config().level.seats > 1)).collect();
    assert_eq!(kinds, [[(true, false); 4], [(false, true); 4], [(false, true); 4]].concat());
}

#[test]
fn the_bot_finishes_every_level_at_the_smallest_size_and_at_the_largest() {
    for stage in CAMPAIGN {
        for (seed, size) in [(1, 100), (2, 1000)] {
            let config = with(stage.config(), |config| config.starters = vec![size]);
            assert!(finishes(config, seed, PATIENCE, |_| true), "{} at size {size}", stage.name);
        }
    }
}

#[test]
fn every_later_level_is_finished_by_two_seats_and_with_a_partner() {
    for stage in CAMPAIGN.iter().filter(|stage| !stage.is_training) {
        let config = with(stage.config(), |config| config.starters = vec![100; 2]);
        assert!(finishes(config, 3, PATIENCE, |_| true), "{} by two", stage.name);
        let config = with(stage.config(), |config| config.companions = 1);
        assert!(finishes(config, 4, PATIENCE, |_| true), "{} with a partner", stage.name);
    }
}

#[test]
fn idling_for_ten_minutes_finishes_no_level() {
    for stage in CAMPAIGN {
        for (seed, companions) in [(1, 0), (2, 1)] {
            let mut world = start(with(stage.config(), |it| it.companions = companions), seed);
            let events = play(&mut world, 600 * RATE, |_, _| {});
            assert!(!events.iter().any(|it| matches!(it, Event::Reached { .. })), "{}", stage.name);
        }
    }
}

#[test]
fn a_puzzle_is_not_finished_without_the_command_that_it_is_about() {
    let no_color: fn(&Command) -> bool = |command| !matches!(command, Command::Color(_));
    let no_merger: fn(&Command) -> bool = |command| *command != Command::Answer(true);
    let no_split: fn(&Command) -> bool = |command| *command != Command::Split;
    for (name, allows) in [
        ("tints", no_color),
        ("company", no_merger),
        ("company", no_split),
        ("lullaby", no_split),
        ("masquerade", no_color),
        ("upstream", no_merger),
        ("upstream", no_split),
    ] {
        assert!(!finishes(Stage::named(name).unwrap().config(), 1, 90 * RATE, allows), "{name}");
    }
}

fn with(mut config: Config, change: impl FnOnce(&mut Config)) -> Config {
    change(&mut config);
    config
}
