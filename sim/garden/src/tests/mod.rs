//! The rules of genes and of the lawn, on set scenes.

mod battle;
mod genes;
mod zombies;

use alloc::vec::Vec;

use tickreel_core::PX;

use crate::{
    Config, Event, Foe, Level, RATE, Tile, Traits,
    lab::Nursery,
    lawn::{Lawn, Packet, Setting},
};

fn config(level: &str) -> Config {
    Config::new(Level::from_file(level).unwrap(), Nursery::default())
}

fn plain() -> Config {
    config("waves = ['600s: imp']")
}

fn traits(recipe: &str) -> Traits {
    Traits::of(&recipe.parse().unwrap(), &plain())
}

/// Plants by their columns, and zombies by their pixels, all in the middle lane.
struct Scene {
    config: Config,
    packets: Vec<Packet>,
    lawn: Lawn,
    events: Vec<Event>,
}

impl Scene {
    fn new(plants: &[(u8, &str)], zombies: &[(i32, Foe)]) -> Self {
        let packet = |&(_, recipe): &(u8, &str)| Packet {
            genome: recipe.parse().unwrap(),
            traits: traits(recipe),
        };
        let (config, packets) = (plain(), plants.iter().map(packet).collect::<Vec<_>>());
        let mut lawn = Lawn::new(plants.len());
        for (packet, &(column, _)) in (0..).zip(plants) {
            lawn.sow(
                packet,
                Tile { lane: 2, column },
                Setting { config: &config, packets: &packets },
            );
        }
        zombies.iter().for_each(|&(x, foe)| lawn.admit(foe, 2, x * PX, &config));
        Self { config, packets, lawn, events: Vec::new() }
    }

    fn after(mut self, seconds: u32) -> Self {
        let setting = Setting { config: &self.config, packets: &self.packets };
        (0..seconds * RATE).for_each(|_| _ = self.lawn.advance(setting, &mut self.events));
        self
    }

    /// What each zombie that still stands has lost.
    fn wounds(&self) -> Vec<i32> {
        self.lawn.zombies.iter().map(|it| self.config.zombie(it.foe)[0] - it.health).collect()
    }

    fn bitten(&self) -> Vec<i32> {
        self.lawn
            .plants
            .iter()
            .map(|it| self.packets[usize::from(it.packet)].traits.health - it.health)
            .collect()
    }
}
