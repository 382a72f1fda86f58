//! The whole game under any commands, saved states and settings.

use std::collections::BTreeSet;

use serde_json::Value;
use tickreel_core::{
    Game, Look, Random, Seat, Setup, Sink, Spectacle, StateHash, Theme, Tick, View, Wire,
    scene::Scene,
};
use tickreel_garden::{
    Garden,
    internal::{Command, Config, Event, Foe, GARDENER, Id, Template, Tile, Tool, Ware},
};

use crate::common::{any_genome, any_use, sandbox, start};

/// The lab lasts about 200 ticks.
fn mash(game: &Garden, random: &mut Random) -> Vec<(Seat, Command)> {
    let plants: Vec<_> = game.nursery().plants().map(|it| it.id).collect();
    let tile = Tile { lane: random.below(6) as u8, column: random.below(10) as u8 };
    let command = match random.below(200) {
        0 => Command::Begin,
        1 => Command::Dig { tile },
        2..=3 => Command::EndTrial,
        4..=6 => Command::Hold,
        7..=8 => {
            Command::Buy { ware: Ware::Plant { template: *random.pick(Template::ALL).unwrap() } }
        }
        9 => Command::Buy { ware: Ware::Tool { tool: *random.pick(Tool::ALL).unwrap() } },
        10..=11 => Command::Adopt { genome: any_genome(random) },
        12..=15 => Command::Compost { plant: *random.pick(&plants).unwrap() },
        16..=19 => Command::Pack {
            tray: (0..random.below(8))
                .map(|_| random.pick(&plants).copied().unwrap_or(Id(0)))
                .collect(),
        },
        20..=23 => {
            Command::Try { genome: any_genome(random), zombie: *random.pick(Foe::ALL).unwrap() }
        }
        24..=50 => Command::Breed { using: any_use(game.nursery(), random) },
        51..=70 => Command::Plant { packet: random.below(7) as u8, tile },
        _ => return Vec::new(),
    };
    vec![(if random.one_in(20) { Seat(1) } else { GARDENER }, command)]
}

fn saved(game: &Garden) -> Vec<u8> {
    let mut out = Sink::default();
    game.save(&mut out);
    out.bytes().into()
}

/// Plays, draws and comments, and gives the events.
fn play(game: &mut Garden, commands: &[(Seat, Command)], is_drawn: bool) -> Vec<Event> {
    let mut events = Vec::new();
    game.step(commands, &mut events);
    events.iter().for_each(|event| drop(game.narrate(event)));
    if is_drawn {
        let (look, recent) = (
            Look::of(game, Theme::Dark),
            events.iter().map(|it| (Tick(0), it.clone())).collect::<Vec<_>>(),
        );
        let (mut view, mut scene) = (View::new(&look), Scene::default());
        view.recent = &recent;
        game.draw(&view, &mut scene);
        assert!(!scene.items.is_empty());
    }
    events
}

#[test]
fn a_twin_that_is_restored_before_every_step_and_reads_each_command_back_plays_the_same() {
    let mut kinds = BTreeSet::new();
    for seed in 0..8 {
        let (mut game, mut random) = (start(sandbox(200, &[]), seed), Random::new(seed, 9));
        let mut twin = game.clone();
        while !game.is_over() {
            assert!(twin.restore(&saved(&game)), "seed {seed}");
            let commands = mash(&game, &mut random);
            let read_back = commands.iter().map(|(seat, command)| {
                let mut out = Sink::default();
                command.write(&mut out);
                (*seat, Command::read_all(out.bytes()).unwrap())
            });
            let events = play(&mut game, &commands, !commands.is_empty());
            assert_eq!(play(&mut twin, &read_back.collect::<Vec<_>>(), false), events);
            assert_eq!(StateHash::of(&twin), StateHash::of(&game));
            kinds.extend(
                events.iter().map(|it| serde_json::to_value(it).unwrap()["kind"].to_string()),
            );
        }
    }
    assert_eq!(kinds.len(), 17, "every kind of event: {kinds:?}");
}

#[test]
fn a_changed_state_is_refused_or_has_another_hash_and_is_safe_to_play_on_and_to_draw() {
    let (mut game, mut random) = (start(sandbox(12, &[]), 2), Random::new(2, 9));
    while game.momentum() < 6 {
        let commands = mash(&game, &mut random);
        play(&mut game, &commands, false);
    }
    let (bytes, mut accepted) = (saved(&game), 0);
    for (place, flip) in
        (0..bytes.len()).flat_map(|place| [0x01, 0x80, 0xff].map(|flip| (place, flip)))
    {
        let (mut changed, mut twin) = (bytes.clone(), game.clone());
        changed[place] ^= flip;
        let is_accepted = twin.restore(&changed);
        assert_eq!(StateHash::of(&twin) != StateHash::of(&game), is_accepted, "byte {place}");
        for tick in 0..if is_accepted { 20 } else { 0 } {
            let commands = mash(&twin, &mut random);
            play(&mut twin, &commands, tick == 0);
        }
        accepted += usize::from(is_accepted);
    }
    assert!(accepted > 200 && accepted < 3 * bytes.len());
}

/// Moves each setting to an end of its range, or leaves it.
fn extreme(random: &mut Random) -> Config {
    let mut json = serde_json::to_value(sandbox(200, &[])).unwrap();
    let is_valid = |json: &Value| {
        serde_json::from_value(json.clone())
            .is_ok_and(|config| Garden::start(&Setup::new::<Garden>(0, Vec::new(), config)).is_ok())
    };
    let sections = json
        .as_object()
        .unwrap()
        .iter()
        .filter(|(name, _)| !["level", "nursery", "stage"].contains(&name.as_str()));
    let keys: Vec<_> = sections
        .flat_map(|(name, keys)| {
            keys.as_object().unwrap().keys().map(move |key| format!("/{name}/{key}"))
        })
        .collect();
    for key in keys {
        let ends: &[i64] =
            [&[10_000, 1000, 200, 100, 90][..], &[10_000, 1000, 200, 100, 90], &[0, 1], &[]]
                [random.below(4) as usize];
        let changed = ends.iter().map(|&end| {
            let mut changed = json.clone();
            let value = changed.pointer_mut(&key).unwrap();
            *value = value.as_array().map_or(end.into(), |items| vec![end; items.len()].into());
            changed
        });
        json = changed.into_iter().find(is_valid).unwrap_or(json.clone());
    }
    serde_json::from_value(json).unwrap()
}

#[test]
fn no_settings_within_their_ranges_overflow() {
    for seed in 0..6 {
        let mut random = Random::new(seed, 9);
        let mut game = start(extreme(&mut random), seed);
        for tick in 0..1500 {
            let commands = mash(&game, &mut random);
            play(&mut game, &commands, tick % 7 == 0);
            assert!(
                tick % 100 > 0
                    || (game.clone().restore(&saved(&game)) && game.answer("lab") != "null"),
                "seed {seed}"
            );
        }
        tickreel_garden::internal::Gardener::new(seed).finish(game.config(), seed).unwrap();
    }
}
