//! Plays scripted matches through the public API.

#![allow(dead_code, reason = "each test program uses its own part")]

use tickreel_core::{Game, Input, Player, Setup};
use tickreel_deathmatch::{Bots, Config, Deathmatch, Event, Map, Policy};

pub(crate) fn setup(seed: u64, map: Map) -> Setup<Config> {
    let mut config = Config::default();
    config.map = map;
    let players = vec![Player::new("a", "rusher"); 8];
    Setup::new::<Deathmatch>(seed, players, config)
}

/// Plays RED's policy against BLUE's to the end, and calls `watch` after each tick.
pub(crate) fn play(
    setup: &Setup<Config>,
    teams: [Policy; 2],
    mut watch: impl FnMut(&Deathmatch, &[Event]),
) -> Deathmatch {
    let mut game = Deathmatch::start(setup).unwrap();
    let mut bots = Bots::new(&game, setup.seed, std::array::from_fn(|seat| teams[seat % 2]));
    while !game.is_over() {
        let (mut input, mut events) = (Input::default(), Vec::new());
        bots.play(&game, &mut input);
        game.step(&input.commands, &mut events);
        watch(&game, &events);
    }
    game
}
