//! Tests that stage a situation by hand. Whole matches are tested from outside, in `tests/`.

mod body;
mod driver;
mod gun;
mod health;
mod observation;
mod people;
mod scene;
mod sight;

use alloc::{vec, vec::Vec};

use tickreel_core::{Brads, Game, Input, Player, Setup, Tick, Vec2};

use crate::{
    Alias, Buttons, Cog, Command, Config, Deathmatch, Event,
    bots::{Crew, Source},
    map::{Area, Layout},
    observation::Observation,
    order::{Draft, Order},
};

const RED: Alias = Alias::ALL[0];
const BLUE: Alias = Alias::ALL[1];
const RED_2: Alias = Alias::ALL[2];
const BLUE_2: Alias = Alias::ALL[3];
const EAST: u8 = 0;
const NORTH: u8 = 64;
const WEST: u8 = 128;

/// A match in which only the cogs that a test places are alive.
struct Stage {
    game: Deathmatch,
    crew: Crew,
    /// The cogs whose drivers are in control.
    driven: Vec<Alias>,
    events: Vec<(u32, Event)>,
}

fn board(walls: &[Area], glass: &[Area]) -> Config {
    let medkits = vec![[600, 600]];
    let layout = Layout { walls: walls.into(), glass: glass.into(), medkits, ..Layout::default() };
    Config { map: layout.unfold().unwrap(), ..Config::default() }
}

impl Stage {
    fn empty() -> Self {
        Self::with(&[], &[])
    }

    /// Shots fly true here, so that a test can depend on where they land.
    fn with(walls: &[Area], glass: &[Area]) -> Self {
        let mut config = board(walls, glass);
        config.gun.spread = 0;
        Self::of(config, 1)
    }

    fn of(config: Config, seed: u64) -> Self {
        let players = vec![Player::new("Ada", "test"); 8];
        let mut game = Deathmatch::start(&Setup::new::<Deathmatch>(seed, players, config)).unwrap();
        for cog in &mut game.state.cogs {
            *cog = Cog { pos: cog.pos, respawn_at: Tick(u32::MAX), ..Cog::default() };
        }
        Self { crew: Crew::new(&game, seed), game, driven: Vec::new(), events: Vec::new() }
    }

    fn place(&mut self, alias: Alias, [x, y]: [i32; 2], aim: u8) -> &mut Cog {
        let cog = self.game.cog_mut(alias);
        (cog.pos, cog.aim, cog.hp, cog.respawn_at) = (Vec2::px(x, y), Brads(aim), 3, Tick(0));
        cog
    }

    fn hold(&mut self, alias: Alias, buttons: Buttons) {
        self.game.cog_mut(alias).buttons = buttons;
    }

    fn step(&mut self, commands: &[(Alias, Command)]) {
        let mut input = Input::default();
        self.crew.drive(&self.game, &mut input);
        input.commands.retain(|&(seat, _)| self.driven.iter().any(|alias| alias.seat() == seat));
        input
            .commands
            .extend(commands.iter().map(|(alias, command)| (alias.seat(), command.clone())));
        let mut events = Vec::new();
        self.game.step(&input.commands, &mut events);
        self.events.extend(events.into_iter().map(|event| (self.game.tick().0, event)));
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&[]));
    }

    /// Each pulls the trigger once, at the same tick, and the shots land.
    fn fire(&mut self, shooters: &[Alias]) {
        let press =
            |buttons| shooters.iter().map(|&a| (a, Command::Press(buttons))).collect::<Vec<_>>();
        self.step(&press(Buttons::FIRE));
        self.step(&press(Buttons::NONE));
        self.run(3);
    }

    fn order(&mut self, alias: Alias, reply: &str) -> Order {
        self.driven.push(alias);
        let (seen, draft) = (self.observe(alias), Draft::from_reply(reply, alias));
        self.crew.order(&self.game, &seen, draft, Source::Program, &mut Input::default()).clone()
    }

    fn observe(&self, alias: Alias) -> Observation {
        self.crew.observe(&self.game, alias)
    }

    fn cog(&self, alias: Alias) -> &Cog {
        self.game.cog(alias)
    }

    fn at(&self, alias: Alias) -> [i32; 2] {
        self.cog(alias).pos.pixel()
    }

    fn shot_ticks(&self) -> Vec<u32> {
        let shots = self.events.iter().filter(|(_, event)| matches!(event, Event::Shot { .. }));
        shots.map(|&(tick, _)| tick).collect()
    }
}
