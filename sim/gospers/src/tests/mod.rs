//! The rules, shown on a few gospers that are placed by hand.

mod annals;
mod contest;
mod deeds;
mod hero;
mod life;
mod powers;
mod senses;

use alloc::{string::String, vec, vec::Vec};

use serde_json::Value;
use tickreel_core::{Game, Player, Seat, Setup, Spectacle};

use crate::{
    Command, Config, Event, Genome, Gospers, Power, Rgb, Stat,
    being::{Being, Phase},
    genome::Scramble,
    grid::Direction,
    map::{Ground, Map, Tile},
    stat::Stats,
    weights::{WEIGHTS, Weights},
    world::Purpose,
};

const SIDE: u32 = 40;
const FIELD: Tile = Tile { ground: Ground::Grass, light: 9, difficulty: 0, advantage: 0 };

/// A flat, sunny field with no founders, no mutation, no disease and no blur.
struct Pen {
    world: Gospers,
    events: Vec<Event>,
}

impl Pen {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(change: impl FnOnce(&mut Config)) -> Self {
        let map = Map::from_tiles("Pen", SIDE, vec![FIELD; (SIDE * SIDE) as usize]).unwrap();
        let mut config = Config::new(map);
        config.kinds.iter_mut().for_each(|kind| kind.founders = 0);
        let (mutation, senses) = (&mut config.mutation, &mut config.senses);
        (mutation.weights, mutation.stat_odds, mutation.color_step, mutation.leap_odds) =
            (0, 0, 0, 0);
        (senses.sight_blur, senses.hearing_blur, senses.smell_blur) = (0, 0, 0);
        (senses.touch_blur, senses.taste_blur, config.disease.odds) = (0, 0, 0);
        config.play.stalker_ticks = 0;
        change(&mut config);
        let player = Player::new("A", "test");
        let world = Gospers::start(&Setup::new::<Gospers>(1, vec![player], config)).unwrap();
        Self { world, events: Vec::new() }
    }

    /// A grown gosper with 50 units of energy that faces east, and its id. With no weights it rests.
    fn add(&mut self, at: [i32; 2], stats: &[(Stat, u8)], weights: &[(&str, i8)]) -> u32 {
        let mut genome = Genome {
            side: 0,
            gun: None,
            color: Rgb([100; 3]),
            stats: Stats::default(),
            scramble: Scramble::Nothing,
            weights: Weights([0; WEIGHTS]),
        };
        stats.iter().for_each(|&(stat, points)| genome.stats[stat] = points);
        for &(name, weight) in weights {
            genome.weights.0[Weights::names().position(|known| known == name).unwrap()] = weight;
        }
        let world = &mut self.world;
        let (place, lineage) =
            (world.grid.place(at).unwrap(), world.annals.root(&genome, world.clock));
        let slot = world.make(place, genome, lineage, &mut world.random(Purpose::Power, 0));
        let being = world.beings.edit(slot);
        world.ledger.granted += i64::from(50_000 - being.energy);
        (being.energy, being.facing, being.head_start) = (50_000, Direction::East, 160);
        being.task.ends = being.due;
        let id = being.id;
        world.seal();
        id
    }

    /// A fresh corpse.
    fn add_corpse(&mut self, at: [i32; 2]) -> u32 {
        let id = self.add(at, &[], &[]);
        self.wield(Power::SetEnergy { id, percent: 0 });
        self.run(1);
        assert_eq!(self.get(id).phase, Phase::Corpse);
        id
    }

    /// The ledger is checked at every step.
    fn step(&mut self, commands: impl IntoIterator<Item = Command>) {
        let commands: Vec<_> = commands.into_iter().map(|command| (Seat(0), command)).collect();
        self.world.step(&commands, &mut self.events);
        assert_eq!(self.world.ledger.balance(), self.world.stored_energy());
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step([]));
    }

    /// Gives how many ticks it took.
    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        (0..5000).find(|_| is_done(self) || (self.run(1), false).1).expect("it never happened")
    }

    /// With the clock held.
    fn wield(&mut self, power: Power) {
        self.step([Command::Hold, Command::Power(power)]);
    }

    fn paint(&mut self, [x, y]: [i16; 2], radius: u8, levels: [u8; 3]) {
        let [light, difficulty, advantage] = levels.map(Some);
        self.wield(Power::SetTiles { x, y, radius, ground: None, light, difficulty, advantage });
    }

    fn slot(&self, id: u32) -> usize {
        self.world.beings.find(id).expect("it is gone")
    }

    fn has(&self, id: u32) -> bool {
        self.world.beings.find(id).is_some()
    }

    fn get(&self, id: u32) -> Being {
        self.world.settled(self.slot(id))
    }

    fn xy(&self, id: u32) -> [i32; 2] {
        self.world.grid.xy(self.get(id).place)
    }

    fn ask(&self, question: &str) -> Value {
        serde_json::from_str(&self.world.answer(question)).unwrap()
    }

    fn feed(&self) -> Vec<String> {
        let lines = self.events.iter().filter_map(|event| self.world.narrate(event));
        lines.map(|line| alloc::format!("{}: {line}", line.kind)).collect()
    }
}
