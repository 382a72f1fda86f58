//! Fantastic Voyage: a ship shoots gospers for points, while gunners hatch around it and evolve.

mod clutch;
mod fire;
mod ship;

use alloc::{format, vec::Vec};

use tickreel_core::{ConfigError, Random, Rect, Vec2, wire_struct};

pub(crate) use self::ship::Ship;
use self::{
    clutch::Clutch,
    fire::{Bolt, Shot},
    ship::DASH_REST,
};
use super::{Ending, Report, Rules, ShipStatus, Turn};
use crate::{
    Event, Genome, Gospers, Pattern, RATE,
    being::{Being, Phase},
    body::Body,
    commentary::{clock, countdown, counted},
    grid::{SIDE, tile_at},
    gun::Gun,
    scenario::Scenario,
    world::Purpose,
};

const GUNNERS: u8 = 2;
/// Gunners that are further from the ship, in tiles, are out of the fight.
const THEATRE: i32 = 20;
/// Eggs are laid between these distances from the ship, this often, and take this long.
const NESTING: [i32; 2] = [7, 11];
const LAYING_TICKS: u32 = 8;
const HATCHING_TICKS: u32 = 30;
/// How long a spare part lies, and how near the ship must come to it.
pub(crate) const PART_TICKS: u32 = 10 * RATE;
const PART_REACH: i32 = SIDE * 5 / 4;
/// The gunners' pattern is news every so many generations.
const NEWS_GENERATIONS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Voyage {
    pub(crate) ship: Ship,
    pub(crate) bolts: Vec<Bolt>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) parts: Vec<Part>,
    pub(crate) clutch: Clutch,
    score: u32,
    /// Each gunner that is shot down adds one, until the ship is hit.
    multiplier: u32,
    pub(crate) gunners_downed: u32,
    /// The generation whose pattern was last told.
    told: u32,
}

/// It mends the hull.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub(crate) at: Vec2,
    pub(crate) age: u32,
}

wire_struct!(Voyage { ship, bolts, shots, parts, clutch, score, multiplier, gunners_downed, told });
wire_struct!(Part { at, age });

impl Voyage {
    pub(super) fn open(Turn { world, scenario, .. }: &mut Turn) -> Result<Self, ConfigError> {
        let (grid, mut random) = (&world.grid, world.random(Purpose::Contest, 0));
        let middle = Vec2::new(grid.width, grid.height) * (SIDE / 2);
        let open = grid.places().filter(|&place| grid.cell(place).tile.ground.is_open());
        let start =
            open.map(|place| grid.centre(place)).min_by_key(|&at| (at - middle).length_squared());
        let start = start.ok_or(ConfigError("the map has no open ground".into()))?;
        Ok(Self {
            ship: Ship::new(start, scenario.voyage.hull),
            bolts: Vec::new(),
            shots: Vec::new(),
            parts: Vec::new(),
            clutch: Clutch::founders(&mut random),
            score: 0,
            multiplier: 1,
            gunners_downed: 0,
            told: 0,
        })
    }

    /// The way to the ship, for a gunner that is not yet well within range of it.
    pub(super) fn approach(&self, [x, y]: [i32; 2], gun: Gun) -> Option<[i32; 2]> {
        let [across, down] = tile_at(self.ship.at);
        let way = Vec2::new(across - x, down - y);
        (way.within(THEATRE) && !way.within(gun.range() * 2 / 3 / SIDE)).then_some([way.x, way.y])
    }

    /// The slots of the living gunners in the fight, with their guns.
    pub(crate) fn gunners(&self, world: &Gospers) -> Vec<(usize, Gun)> {
        let near = world.living_near(tile_at(self.ship.at), THEATRE);
        near.filter_map(|slot| Some((slot, world.beings.genome(slot).gun?))).collect()
    }

    /// Lays a gunner's egg near the ship, unless there are enough.
    fn reinforce(&mut self, Turn { world, scenario, ticks, .. }: &mut Turn, random: &mut Random) {
        let (rules, middle) = (scenario.voyage, tile_at(self.ship.at));
        let wanted =
            (rules.gunners + *ticks / (rules.gunner_seconds * RATE)).min(rules.most_gunners);
        let occupants = world
            .grid
            .disc(middle, THEATRE)
            .into_iter()
            .filter_map(|it| world.grid.cell(it).occupant());
        let is_gunner = |&slot: &usize| {
            world.side_of(slot) == GUNNERS && world.beings[slot].phase != Phase::Corpse
        };
        if occupants.filter(is_gunner).count() as u32 >= wanted {
            return;
        }
        let is_far =
            |&place: &_| !(world.grid.centre(place) - self.ship.at).within(NESTING[0] * SIDE);
        let Some(place) = world.vacancies(middle, NESTING[1], random).into_iter().find(is_far)
        else {
            return;
        };

        let stock = self.clutch.hatch(rules.mutation, random);
        // This makes about as many generations as selection does.
        if !rules.selection && random.coin() {
            self.clutch.lay(stock, 1);
        }
        let genome = Genome { gun: Some(stock.gun), ..world.uniform("gunner", GUNNERS) };
        let lineage = world.annals.root(&genome, world.clock);
        let mut egg = Being::new(Phase::Egg, place, lineage, world.clock);
        egg.energy =
            Body::new(&world.config, &genome, false).energy_cap() + world.config.birth.flesh;
        (egg.generation, egg.task.ends) = (stock.generation, world.clock + HATCHING_TICKS);
        world.ledger.granted += i64::from(egg.holds());
        world.admit(egg, genome);
    }

    fn gather_parts(&mut self, turn: &mut Turn) {
        let (ship, rules) = (&mut self.ship, turn.scenario.voyage);
        self.parts.retain_mut(|part| {
            part.age = part.age.saturating_add(1);
            let is_taken = ship.hull > 0 && (part.at - ship.at).within(PART_REACH);
            if is_taken {
                ship.hull = (ship.hull + rules.repair).min(rules.hull);
                turn.events.push(Event::Repaired { at: part.at, hull: ship.hull });
            }
            !is_taken && part.age < PART_TICKS
        });
    }
}

impl Rules for Voyage {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
        if self.ship.fly(turn) {
            self.bolts.push(Bolt::new(self.ship.at, self.ship.steering.aim.angle()));
            turn.events.push(Event::Bolt);
        }
        self.move_bolts(turn);
        self.move_shots(turn);
        for (slot, gun) in self.gunners(turn.world) {
            self.volley(slot, gun, turn);
        }
        self.gather_parts(turn);
        if turn.ticks.is_multiple_of(LAYING_TICKS) {
            let mut random = turn.world.random(Purpose::Contest, 0);
            self.reinforce(turn, &mut random);
        }
        let generation = self.clutch.generation();
        if generation >= self.told.saturating_add(NEWS_GENERATIONS) {
            self.told = generation;
            turn.events.push(Event::Pattern { generation, pattern: self.clutch.pattern() });
        }
        if self.ship.hull == 0 {
            Some(Ending::LOST)
        } else {
            turn.is_time_up().then_some(Ending::WON)
        }
    }

    fn is_sound(&self, world: &Gospers, scenario: &Scenario) -> bool {
        let board =
            Rect { min: Vec2::ZERO, max: Vec2::new(world.grid.width, world.grid.height) * SIDE };
        let is_near = |point: Vec2| board.grown(2 * THEATRE * SIDE).contains(point);
        let ship = &self.ship;
        board.contains(ship.at)
            && Rect::around(Vec2::ZERO, Vec2::new(ship::FASTEST, ship::FASTEST))
                .contains(ship.velocity)
            && ship.hull <= scenario.voyage.hull
            && ship.winded <= DASH_REST
            && self.clutch.is_sound()
            && self.parts.iter().all(|part| is_near(part.at))
            && self.is_fire_sound(is_near)
    }

    fn momentum(&self, _: &Gospers) -> i32 {
        self.ship.hull.cast_signed()
    }

    fn report(&self, _: &Gospers, scenario: &Scenario, report: &mut Report) {
        let Ship { at, hull, winded, .. } = self.ship;
        report.count(self.score, ["point", "points"]);
        if report.limit.is_some() {
            report.figure("left", countdown(report.left()));
        }
        report.count(self.gunners_downed, ["gunner down", "gunners down"]);
        report.count(self.clutch.generation(), ["generation", "generations"]);
        report.ship = Some(ShipStatus {
            at,
            hull,
            most_hull: scenario.voyage.hull,
            dash: 100 - winded * 100 / DASH_REST,
            multiplier: self.multiplier,
            pattern: self.clutch.pattern().words(),
        });
        report.score = self.score;
        let fate = if hull == 0 { "shot down after" } else { "home safe after" };
        report.result =
            Some(format!("{}, and {fate} {}", counted(self.score, "point"), clock(report.ticks)));
    }
}

impl Gospers {
    /// In Voyage: the mean generation of the guns that gunners now hatch with, and how they shoot.
    pub fn pattern(&self) -> Option<(u32, Pattern)> {
        self.voyage().map(|voyage| (voyage.clutch.generation(), voyage.clutch.pattern()))
    }
}
