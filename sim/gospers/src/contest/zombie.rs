//! Zombie Defense: waves come in from the edges until the colony is gone.

use alloc::{format, vec::Vec};

use tickreel_core::{Brads, ConfigError, Random, Vec2, wire_struct};

use super::{Ending, Report, Rules, Turn, trail::Trail};
use crate::{
    Event, Gospers, RATE,
    being::{Being, Phase},
    commentary::{clock, countdown, counted},
    grid::Place,
    scenario::{Scenario, Siege},
    world::Purpose,
};

const COLONISTS: u8 = 1;
const ZOMBIES: u8 = 2;
const MOST_FRONTS: u32 = 4;
/// Each front lets in a zombie this often.
const ENTRY_TICKS: u32 = 2;
/// How long a colonist lies dead.
const RISING_TICKS: u32 = 20;
/// How long before a wave its fronts are shown.
const WARNING_TICKS: u32 = 6 * RATE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Zombie {
    /// The middle of the colony.
    pub(crate) home: Place,
    /// How many waves have begun.
    wave: u32,
    /// Where this wave comes in, and where the next will.
    fronts: Vec<Place>,
    next_fronts: Vec<Place>,
    /// How many have yet to come in, and how many have.
    waiting: u32,
    entered: u32,
    colonists: u32,
}

wire_struct!(Zombie { home, wave, fronts, next_fronts, waiting, entered, colonists });

impl Zombie {
    pub(super) fn open(Turn { world, scenario, .. }: &mut Turn) -> Result<Self, ConfigError> {
        let (mut random, wanted) = (world.random(Purpose::Contest, 0), scenario.zombie.colonists);
        let home = homestead(world).ok_or(ConfigError("the map has no open ground".into()))?;
        let mut beds = world.vacancies(world.grid.xy(home), wanted.isqrt() as i32, &mut random);
        beds.truncate(wanted as usize);
        for &bed in &beds {
            world.enlist(bed, world.uniform("colonist", COLONISTS), &mut random);
        }
        let (fronts, next_fronts) = (Vec::new(), fronts(world, home, 1, &mut random));
        let colonists = beds.len() as u32;
        Ok(Self { home, wave: 0, fronts, next_fronts, waiting: 0, entered: 0, colonists })
    }

    /// Where zombies are coming in, or are about to.
    pub(crate) fn threats(&self, rules: &Siege, ticks: u32) -> &[Place] {
        if self.wait(rules, ticks) <= WARNING_TICKS {
            &self.next_fronts
        } else if self.waiting > 0 {
            &self.fronts
        } else {
            &[]
        }
    }

    /// The ticks until the next wave.
    fn wait(&self, rules: &Siege, ticks: u32) -> u32 {
        let seconds =
            self.wave.saturating_mul(rules.wave_seconds).saturating_add(rules.first_seconds);
        seconds.saturating_mul(RATE).saturating_sub(ticks)
    }

    fn begin_wave(&mut self, turn: &mut Turn, random: &mut Random) {
        let rules = &turn.scenario.zombie;
        let zombies = self.wave.saturating_mul(rules.growth).saturating_add(rules.first_wave);
        (self.wave, self.waiting) =
            (self.wave.saturating_add(1), self.waiting.saturating_add(zombies));
        let next = fronts(turn.world, self.home, self.wave.saturating_add(1), random);
        self.fronts = core::mem::replace(&mut self.next_fronts, next);
        turn.events.push(Event::Wave { wave: self.wave, zombies });
    }

    fn let_in(&mut self, Turn { world, scenario, .. }: &mut Turn, random: &mut Random) {
        for &front in &self.fronts {
            // A front that has been walled up or filled lets them in from further around.
            let mut ground =
                [2, 6, 14].into_iter().map(|it| world.vacancies(world.grid.xy(front), it, random));
            let Some(place) =
                ground.find_map(|free| free.first().copied()).filter(|_| self.waiting > 0)
            else {
                continue;
            };
            (self.waiting, self.entered) = (self.waiting - 1, self.entered.wrapping_add(1));
            let kind = match self.entered {
                nth if self.wave >= scenario.zombie.brutes && nth.is_multiple_of(7) => "brute",
                nth if self.wave >= scenario.zombie.runners && nth.is_multiple_of(4) => "runner",
                _ => "zombie",
            };
            world.enlist(place, world.uniform(kind, ZOMBIES), random);
        }
    }
}

impl Rules for Zombie {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
        let mut random = turn.world.random(Purpose::Contest, 0);
        if self.wait(&turn.scenario.zombie, turn.ticks) == 0 {
            self.begin_wave(turn, &mut random);
        }
        if self.waiting > 0 && turn.ticks.is_multiple_of(ENTRY_TICKS) {
            self.let_in(turn, &mut random);
        }
        raise_the_dead(turn, &mut random);
        let left = turn.world.members(COLONISTS).len() as u32;
        if left < core::mem::replace(&mut self.colonists, left) {
            turn.events.push(Event::Fallen { left });
        }
        if left == 0 { Some(Ending::LOST) } else { turn.is_time_up().then_some(Ending::WON) }
    }

    fn is_sound(&self, world: &Gospers, _: &Scenario) -> bool {
        let mut places = self.fronts.iter().chain(&self.next_fronts).chain([&self.home]);
        self.fronts.len().max(self.next_fronts.len()) <= MOST_FRONTS as usize
            && places.all(|&place| world.grid.contains(place))
    }

    fn momentum(&self, _: &Gospers) -> i32 {
        self.colonists.cast_signed()
    }

    fn report(&self, world: &Gospers, scenario: &Scenario, report: &mut Report) {
        let (time, wait) = (clock(report.ticks), self.wait(&scenario.zombie, report.ticks));
        report.count(self.colonists, ["colonist", "colonists"]);
        report.figure("survived", time.clone());
        report.count(self.wave, ["wave", "waves"]);
        report.count(world.members(ZOMBIES).len() as u32, ["zombie", "zombies"]);
        let next = self.wave.saturating_add(1);
        report.alert =
            (wait <= WARNING_TICKS).then(|| format!("Wave {next} in {}", countdown(wait)));
        report.score = report.ticks / RATE;
        let fate = if self.colonists == 0 { "fell after" } else { "still stands at" };
        report.result =
            Some(format!("The colony {fate} {time} and {}", counted(self.wave, "wave")));
    }
}

/// A tile near the middle with much bright, open ground around it.
fn homestead(world: &Gospers) -> Option<Place> {
    let grid = &world.grid;
    let middle = [grid.width / 2, grid.height / 2];
    let promise = |&place: &Place| {
        let [x, y] = grid.xy(place);
        let tiles = grid.disc([x, y], 5).into_iter().map(|place| grid.cell(place).tile);
        let light: i32 =
            tiles.filter(|it| it.ground.is_open()).map(|it| 9 + i32::from(it.light)).sum();
        light - 4 * ((x - middle[0]).pow(2) + 2 * (y - middle[1]).pow(2))
    };
    let mut near = grid.disc(middle, 12);
    near.retain(|&place| grid.cell(place).is_free());
    near.into_iter().max_by_key(promise).or(world.free_places().first().copied())
}

/// For each front, the tile that lies furthest in its direction and has a way to the colony.
fn fronts(world: &Gospers, home: Place, wave: u32, random: &mut Random) -> Vec<Place> {
    let (grid, trail) = (&world.grid, Trail::lay(world, &[home], true));
    let (count, first) = ((1 + wave / 3).min(MOST_FRONTS), random.below(256));
    let front = |nth: u32| {
        let way = Brads((first + nth * 256 / count) as u8).angle().times(256);
        let ahead = |&place: &Place| {
            let offset: Vec2 = grid.centre(place) - grid.centre(home);
            offset.dot(way) - offset.cross(way).abs() / 2
        };
        grid.places().filter(|&place| trail.steps(place).is_some()).max_by_key(ahead)
    };
    (0..count).filter_map(front).collect()
}

fn raise_the_dead(Turn { world, events, .. }: &mut Turn, random: &mut Random) {
    let is_due = |&(slot, being): &(usize, &Being)| {
        being.phase == Phase::Corpse
            && world.side_of(slot) == COLONISTS
            && world.clock - being.since >= RISING_TICKS
    };
    // One at each tick, so that the order of the slots does not matter.
    let first = world.beings.iter().filter(is_due).min_by_key(|(_, being)| being.place);
    if let Some((slot, place)) = first.map(|(slot, being)| (slot, being.place)) {
        world.remove(slot);
        world.enlist(place, world.uniform("zombie", ZOMBIES), random);
        events.push(Event::Risen { at: world.grid.centre(place) });
    }
}
