//! The modes with goals, on a flat field.

mod battle;
mod casting;
mod hunt;
mod mission;
mod realm;
mod voyage;
mod zombie;

use alloc::{string::String, vec, vec::Vec};

use tickreel_core::{Game, Player, Seat, Setup};

use super::{FIELD, Pen, SIDE};
use crate::{
    Cast, Command, Config, Event, Gospers, Mode, Report, map::Map, scenario::Scenario,
    world::Purpose,
};

impl Pen {
    /// The mode's usual rules, with no wild founders.
    fn playing(mode: Mode, change: impl FnOnce(&mut Scenario)) -> Self {
        let map = Map::from_tiles("Pen", SIDE, vec![FIELD; (SIDE * SIDE) as usize]).unwrap();
        let mut config = Config::new(map);
        config.set_mode(mode, 2);
        config.kinds.iter_mut().for_each(|kind| kind.founders = 0);
        change(config.scenario.as_mut().unwrap());
        Self::of(config)
    }

    fn of(config: Config) -> Self {
        let players = vec![Player::new("A", "test"); config.seats()];
        let world = Gospers::start(&Setup::new::<Gospers>(1, players, config)).unwrap();
        Self { world, events: Vec::new() }
    }

    /// Gives its id.
    fn enlist(&mut self, kind: &str, side: u8, at: [i32; 2]) -> u32 {
        let world = &mut self.world;
        let (place, genome) = (world.grid.place(at).unwrap(), world.uniform(kind, side));
        let slot = world.enlist(place, genome, &mut world.random(Purpose::Power, 0));
        world.seal();
        world.beings[slot].id
    }

    fn casting(&self, power: &str, [x, y]: [i32; 2]) -> Command {
        let powers = &self.world.config.scenario.as_ref().unwrap().powers;
        let power = powers.iter().position(|spell| spell.name == power).unwrap() as u8;
        Command::Cast(Cast { power, x: x as i16, y: y as i16 })
    }

    /// Gives why it was denied, if it was.
    fn send(&mut self, seat: u32, command: Command) -> Option<String> {
        let mut events = Vec::new();
        self.world.step(&[(Seat(seat), command)], &mut events);
        assert_eq!(self.world.ledger.balance(), self.world.stored_energy());
        self.events.extend(events.iter().cloned());
        events.into_iter().find_map(|event| match event {
            Event::Denied { why, .. } => Some(why),
            _ => None,
        })
    }

    fn cast(&mut self, power: &str, at: [i32; 2]) -> Option<String> {
        self.send(0, self.casting(power, at))
    }

    fn count(&self, side: u8) -> usize {
        self.world.members(side).len()
    }

    fn is_alive(&self, id: u32) -> bool {
        self.has(id) && self.get(id).is_alive()
    }

    fn report(&self) -> Report {
        self.world.report().unwrap()
    }
}

/// Enough for anything, all the time.
fn rich(scenario: &mut Scenario) {
    (scenario.mana.start, scenario.mana.most, scenario.mana.per_minute) = (10_000, 10_000, 100_000);
}
