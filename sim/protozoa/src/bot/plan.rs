//! What to do now: go to the goal, or else deal with whatever is first in the way.

use tickreel_core::{PX, Vec2, internal::plane::sized};

use super::chart::{Chart, HURDLE, Hurdle, STEP, Stop, is_held, power};
use crate::{
    Protozoa, Push, Temper,
    cell::{Cell, thousandths},
    hue,
    pond::{Bar, TILE, Tile, square, tile_of},
    rules::PLATE_RADIUS,
};

/// How many hurdles deep a plan may go: a door, for which a plate, for which a partner, and so on.
const DEPTH: u32 = 5;
/// In points of a way: how far ahead to steer for, to split for, and to change colour for.
const AHEAD: usize = 3;
const SOON: usize = 5;
const IN_SIGHT: usize = 12;

#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub(crate) push: Push,
    pub(crate) wish: Option<u8>,
    /// The id of the one cell whose offer to accept.
    pub(crate) partner: Option<u32>,
    pub(crate) splits: bool,
}

pub(super) struct Planner<'a> {
    world: &'a Protozoa,
    cell: &'a Cell,
    chart: Chart,
}

impl<'a> Planner<'a> {
    pub(super) fn new(world: &'a Protozoa, cell: &'a Cell) -> Self {
        Self { world, cell, chart: Chart::new(world, cell) }
    }

    pub(super) fn reach(&self, goal: Vec2) -> Plan {
        let is_weak = self.cell.health < self.cell.size / 2;
        let plan = self.take_cover().or_else(|| is_weak.then(|| self.eat(1)).flatten());
        plan.or_else(|| self.pursue(goal, DEPTH)).unwrap_or_else(|| self.hover())
    }

    /// It leaves the puzzles to the person.
    pub(super) fn follow(&self, other: &Cell) -> Plan {
        let is_unwanted = self.world.have_refused(self.cell, other);
        let is_shy = is_unwanted || !self.world.is_similar(self.cell.hue, other.hue);
        if is_shy && self.cell.is_near(other, TILE * 2 / 3) {
            return self.hover();
        }
        self.take_cover().or_else(|| self.pursue(other.at, 1)).unwrap_or_else(|| self.hover())
    }

    fn pursue(&self, to: Vec2, depth: u32) -> Option<Plan> {
        let depth = depth.checked_sub(1)?;
        let way = self.chart.way(to, self.cell.radius + STEP)?;
        let mut hurdles = way.iter().enumerate().filter_map(|(n, stop)| Some((n, stop.hurdle?)));
        // What is opened stays open, so that comes before a merger or a split.
        let gate = hurdles.clone().find(|(_, hurdle)| matches!(hurdle, Hurdle::Gate(_)));
        let is_team = self.cell.members() > 1;
        match gate.or_else(|| hurdles.next()) {
            None => Some(self.swim(&way, to)),
            Some((_, Hurdle::Gate(barrier))) => self.open(barrier, depth),
            Some((_, Hurdle::Current)) => self.recruit(Temper::always_joins, depth),
            Some((n, Hurdle::Gap | Hurdle::Veil)) if is_team => Some(Plan {
                splits: n <= SOON + (self.cell.radius / STEP) as usize,
                ..self.swim(&way, to)
            }),
            Some((_, Hurdle::Gap | Hurdle::Veil)) => {
                let tiles = &self.world.pond.tiles;
                let is_brine = |at| {
                    square(at, PX).corners().iter().all(|&it| tiles.get(tile_of(it)) == Tile::Brine)
                };
                self.pursue(self.chart.nearest(is_brine)?, depth)
            }
        }
    }

    fn open(&self, barrier: usize, depth: u32) -> Option<Plan> {
        let (world, cell, pond) = (self.world, self.cell, &self.world.pond);
        let Bar::Door(letter) = pond.barriers[barrier].kind else {
            return self.blast(barrier, depth);
        };
        let own = pond.plates.iter().enumerate().filter(|(_, plate)| plate.opens == letter);
        let loose = own.filter(|&(place, _)| !is_held(world, cell, place)).map(|(_, plate)| plate);
        let plate =
            loose.min_by_key(|plate| self.chart.cost(plate.at, TILE).unwrap_or(u32::MAX))?;
        let left = if plate.stays { cell.size } else { cell.size - cell.size / cell.members() };
        if left < plate.size {
            let can_grow = thousandths(world.config.level.largest) * cell.members() >= plate.size;
            let meal = || (plate.stays && can_grow).then(|| self.eat(depth)).flatten();
            // Any but a sleeper would swim off a plate that it was left on.
            let fits = |temper: Temper| {
                temper == Temper::Sleeper || (plate.stays && temper.always_joins())
            };
            return self.recruit(fits, depth).or_else(meal);
        }
        let is_settled = (cell.at - plate.at).within(PLATE_RADIUS) && cell.speed.within(PX);
        if is_settled && !plate.stays {
            return Some(Plan { splits: true, ..Plan::default() });
        }
        self.pursue(plate.at, depth)
    }

    fn blast(&self, barrier: usize, depth: u32) -> Option<Plan> {
        let (pond, blast) = (&self.world.pond, self.world.config.bomb.blast * PX);
        let is_near = |at: Vec2| (pond.barriers[barrier].nearest(at) - at).within(blast);
        let bombs = pond.bombs.iter().zip(&self.world.fuses).filter(|(at, _)| is_near(**at));
        if bombs.clone().any(|(_, fuse)| fuse.burning > 0) {
            return Some(self.hover());
        }
        let (&at, _) =
            bombs.min_by_key(|(at, _)| self.chart.cost(**at, TILE).unwrap_or(u32::MAX))?;
        self.pursue(at, depth)
    }

    fn take_cover(&self) -> Option<Plan> {
        let (world, at) = (self.world, self.cell.at);
        let lit = world.pond.bombs.iter().zip(&world.fuses).filter(|(_, fuse)| fuse.burning > 0);
        let is_safe = |at: Vec2, margin: i32| {
            lit.clone().all(|(&bomb, _)| !(bomb - at).within(world.config.bomb.blast * PX + margin))
        };
        if is_safe(at, STEP) {
            return None;
        }
        self.pursue(self.chart.nearest(|at| is_safe(at, 3 * STEP))?, 1)
    }

    /// Joins the nearest cell whose temper `fits` and that is not holding a plate down.
    fn recruit(&self, fits: impl Fn(Temper) -> bool, depth: u32) -> Option<Plan> {
        let (world, cell) = (self.world, self.cell);
        let is_busy = |other: &Cell| {
            let mut plates = world.pond.plates.iter().filter(|plate| !plate.stays);
            plates.any(|plate| (plate.at - other.at).within(other.radius + 2 * PLATE_RADIUS))
        };
        let willing = world.cells.iter().filter(|other| {
            let can_match = world.can_match(cell, other.hue);
            other.temper().is_some_and(&fits) && can_match && !is_busy(other)
        });
        let priced = willing.filter_map(|other| Some((self.chart.cost(other.at, TILE)?, other)));
        let (cost, other) = priced.min_by_key(|&(cost, _)| cost)?;
        let is_close = cost < HURDLE && cell.is_near(other, 4 * TILE) && self.is_in_view(other.at);
        let is_refused = world.have_refused(cell, other);
        let is_ready = world.is_similar(cell.hue, other.hue) && !is_refused;
        let mut plan = self.pursue(other.at, depth)?;
        if is_close && !is_ready && cell.is_near(other, 2 * TILE) {
            plan.push = self.steer(sized(cell.at - other.at, TILE), true);
        }
        let wish = if is_close { Some(self.wish_for(other.hue)) } else { plan.wish };
        Some(Plan { wish, partner: Some(other.id), ..plan })
    }

    /// Whether neither rock nor a barrier is in between.
    fn is_in_view(&self, to: Vec2) -> bool {
        let (pond, at) = (&self.world.pond, self.cell.at);
        let is_barred = |n| pond.barriers_near(at + (to - at).scaled(n, 8), PX).next().is_some();
        pond.rock.is_clear(at, to, 0) && !(0..=8).any(is_barred)
    }

    fn eat(&self, depth: u32) -> Option<Plan> {
        let free = self.world.food.iter().filter(|food| food.amount > 0 && food.rest > 0);
        let priced = free.filter_map(|food| Some((self.chart.cost(food.at, STEP)?, food.at)));
        self.pursue(priced.min_by_key(|&(cost, _)| cost)?.1, depth)
    }

    /// Where its people's sliders must be, for the team's average to come nearest to a colour.
    fn wish_for(&self, wanted: i32) -> u8 {
        let [least, most] = self.cell.hue_range();
        let wish = (wanted.clamp(least, most) - least) * i32::from(hue::MOST) / (most - least);
        wish as u8
    }

    fn swim(&self, way: &[Stop], to: Vec2) -> Plan {
        let (world, cell) = (self.world, self.cell);
        let fits = |stop: &&Stop| world.pond.rock.is_clear(cell.at, stop.at, cell.radius - 3 * PX);
        let next = way.iter().take(AHEAD + 1).skip(1).rfind(fits).or(way.get(1));
        let push = match next.filter(|_| way.len() > AHEAD) {
            Some(stop) => self.steer(stop.at - cell.at, false),
            None => self.steer(to - cell.at, true),
        };
        let veil = |stops: usize| way.iter().take(stops).find_map(|stop| stop.veil).map(hue::fine);
        let hunters = world.cells.iter().filter(|other| {
            let is_strong =
                other.temper() == Some(Temper::Hunter) && other.might() > cell.might() / 2;
            is_strong && cell.is_near(other, 5 * TILE) && self.is_in_view(other.at)
        });
        let disguise = hunters.min_by_key(|other| (other.at - cell.at).length_squared());
        let wanted = veil(IN_SIGHT).or(disguise.map(|hunter| hunter.hue)).or(veil(way.len()));
        Plan { push, wish: wanted.map(|hue| self.wish_for(hue)), ..Plan::default() }
    }

    fn hover(&self) -> Plan {
        Plan { push: self.steer(Vec2::ZERO, true), ..Plan::default() }
    }

    /// The push that takes it along `offset`, against its own drift.
    fn steer(&self, offset: Vec2, stops: bool) -> Push {
        let (world, cell) = (self.world, self.cell);
        let power = power(world, cell);
        let fastest = power * 1000 / world.config.water.drag;
        let speed = if stops { (offset.length() / 10).min(fastest) } else { fastest };
        let flow = world.pond.flow(cell.at, world.tick).scaled(world.config.cell.thrust, 100);
        let drift = (flow + Vec2::new(0, world.config.water.gravity)).scaled(fastest, power);
        Push::toward(sized(offset, speed) * 2 - cell.speed - drift, fastest)
    }
}
