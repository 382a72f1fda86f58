//! A person plays one Trantorian, among built-in teammates and rivals.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    ConfigError, Input, Player, Setup, View,
    live::{Answers, Cue, Guest, Hands, Host, Question, Record},
    scene::Scene,
};

use crate::{Command, Config, Event, Zappy, bots::Crew};

pub struct Camp {
    crew: Crew,
}

impl Host for Camp {
    type Game = Zappy;

    fn menu() -> Vec<Question> {
        Vec::new()
    }

    fn setup(_: &Answers, seed: u64, _: &str) -> Result<Setup<Config>, ConfigError> {
        Ok(Setup::new::<Zappy>(seed, Vec::new(), Config::default()))
    }

    fn recast(_: &[Player], _: &Guest) -> Option<Vec<Player>> {
        None
    }

    fn new(game: &Zappy, _: &Setup<Config>) -> Self {
        Self { crew: Crew::new(game, game.teams()) }
    }

    fn hand_over(&mut self, _: &Zappy) {}

    fn viewpoint(&self) -> usize {
        0
    }

    fn play(&mut self, game: &Zappy, _: Hands, input: &mut Input<Command>) {
        self.crew.play(game, &mut input.commands);
    }

    fn hear(&mut self, _: &Zappy, events: &[Event], _: &mut Vec<Cue>) {
        self.crew.hear(events);
    }

    fn panels(&self, _: &Zappy) -> impl Serialize {}

    fn draw_guides(&self, _: &Zappy, _: &View<Zappy>, _: bool, _: &mut Scene) {}

    fn record(&self, _: &Zappy) -> Record {
        Record { score: 0, summary: String::new(), counts: Vec::new() }
    }
}
