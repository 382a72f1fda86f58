//! Recording, restoring and tampering, with the real game.

mod common;

use common::setup;
use proptest::prelude::*;
use serde_json::{Value, json};
use tickreel_core::{
    Game, Input, Look, Reason, Recorder, Replay, Seat, Setup, Sink, Spectacle, StateHash, Theme,
    Tick, Timeline, Verdict, View, scene::Scene,
};
use tickreel_deathmatch::{Bots, Buttons, Command, Config, Deathmatch, Map, Policy};

fn record(setup: &Setup<Config>) -> Vec<u8> {
    let mut recorder = Recorder::<Deathmatch>::start(setup).unwrap();
    let mut bots = Bots::new(recorder.game(), setup.seed, [Policy::Rusher; 8]);
    let mut input = Input::default();
    while !recorder.game().is_over() {
        bots.play(recorder.game(), &mut input);
        recorder.step(&mut input, &mut Vec::new()).unwrap();
    }
    recorder.finish(Reason::Complete).1
}

fn saved(game: &Deathmatch) -> Vec<u8> {
    let mut sink = Sink::default();
    game.save(&mut sink);
    sink.bytes().to_vec()
}

/// Does all that a viewer or a bot would with a state.
fn exercise(game: &mut Deathmatch, ticks: u32) {
    let (mut bots, mut events) = (Bots::new(game, 0, [Policy::Rusher; 8]), Vec::new());
    for _ in 0..ticks {
        let mut input = Input::default();
        bots.play(game, &mut input);
        input.commands.push((Seat(game.tick().0 % 8), Command::Press(Buttons::FIRE | Buttons::UP)));
        game.step(&input.commands, &mut events);
    }
    let recent: Vec<_> = events.into_iter().map(|event| (game.tick(), event)).collect();
    let mut scene = Scene::default();
    let (mut look, traces) = (Look::of(game, Theme::Dark), [game.trace(); 2]);
    (look.overlays, look.lag, look.mark) = (u32::MAX, 100, "BLUE-beta".into());
    game.draw_backdrop(&look, &mut scene);
    for pov in [None, Some(0), Some(1), Some(7)] {
        look.pov = pov;
        let mut view = View::new(&look);
        (view.recent, view.traces) = (&recent, &traces);
        game.draw(&view, &mut scene);
        game.draw_eye(&view, pov.unwrap_or(2), &mut scene);
    }
    assert!(!scene.items.is_empty() && json!(game.describe()).is_object());
}

#[test]
fn a_scripted_replay_is_at_most_24_kb_and_always_the_same_bytes() {
    for (seed, name) in (0..).zip(Map::names()) {
        let setup = setup(seed, Map::named(name).unwrap());
        let file = record(&setup);
        assert!(file.len() <= 24_000, "{} bytes on {name}", file.len());
        assert_eq!(file, record(&setup));
    }
}

#[test]
fn a_long_match_stores_keyframes_that_seek_ahead_of_the_check() {
    let mut setup = setup(1, Map::arena());
    setup.config.clock.ticks = 9000;
    let replay = Replay::open(&record(&setup)).unwrap();
    let mut timeline = Timeline::<Deathmatch>::new(replay.clone(), 1 << 20).unwrap();
    assert!(timeline.seek(Tick(8400), 8400 - 8192));
    assert_eq!(Some(timeline.hash()), replay.hash(Tick(8400)));
    timeline.verify(u32::MAX);
    assert_eq!(timeline.verdict(), Verdict::Verified);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn a_snapshot_restored_at_any_tick_steps_to_the_same_hash(seed: u64) {
        let replay = Replay::open(&record(&setup(seed, Map::pool(seed)))).unwrap();
        let start: Deathmatch = replay.start().unwrap();
        let (mut game, mut commands) = (start.clone(), Vec::new());
        for tick in (1..=replay.ticks().0).map(Tick) {
            let snapshot = saved(&game);
            game = start.clone();
            prop_assert!(game.restore(&snapshot));
            replay.commands::<Deathmatch>(tick, &mut commands).unwrap();
            game.step(&commands, &mut Vec::new());
            prop_assert_eq!(Some(StateHash::of(&game)), replay.hash(tick));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn a_mutated_snapshot_is_refused_or_safe(
        seed in 0..20u64,
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut game = Deathmatch::start(&setup(seed, Map::pool(seed))).unwrap();
        exercise(&mut game, 250);
        let (before, mut bytes) = (saved(&game), saved(&game));
        for (at, value) in changes {
            *at.get_mut(&mut bytes) = value;
        }
        if game.restore(&bytes) {
            prop_assert_eq!(saved(&game), bytes);
            exercise(&mut game, 60);
        } else {
            prop_assert_eq!(saved(&game), before);
        }
    }

    /// Each setting is left alone, or put at one end of the range that its error message states.
    #[test]
    fn any_config_within_its_ranges_plays_without_overflow(picks in prop::collection::vec(0..3usize, 40), vast: bool) {
        let mut base = setup(1, Map::arena());
        if vast {
            (base.config.map.width, base.config.map.height) = (2048, 2048);
            base.config.map.blue_spawn = [1900, 1900, 148, 148];
        }
        let start = |config: &Value| {
            let config = serde_json::from_value(config.clone()).unwrap();
            Deathmatch::start(&Setup::new::<Deathmatch>(base.seed, base.players.clone(), config))
        };
        let (defaults, mut picks) = (json!(base.config), picks.into_iter());
        let mut config = defaults.clone();
        for (section, keys) in defaults.as_object().unwrap().iter().filter(|(name, _)| *name != "map") {
            for (key, default) in keys.as_object().unwrap() {
                config[section][key] = json!(i32::MAX);
                let refusal = start(&config).unwrap_err().to_string();
                let (least, most) = refusal.split_once(" from ").unwrap().1.split_once(" to ").unwrap();
                let choices = [default.clone(), least.parse().unwrap(), most.parse().unwrap()];
                config[section][key] = choices[picks.next().unwrap()].clone();
            }
        }
        exercise(&mut start(&config).unwrap(), 300);
    }
}
