//! The cheapest way from a cell to everywhere. A way may cross what the cell cannot, at a price,
//! and so tells what has to be dealt with first.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use tickreel_core::{PX, Rect, Vec2};

use crate::{
    Protozoa, Temper,
    cell::{Cell, thousandths},
    hue,
    pond::{Bar, SIDES, TILE, Tile, square, tile_of},
    rules::{BOMB_RADIUS, ECHO, PLATE_RADIUS, SPIKES_RADIUS},
};

/// The chart has a point at the middle, the sides and the corners of each tile.
pub(super) const STEP: i32 = TILE / 2;
/// The price of a straight step through open water, and of one through a hurdle.
const PLAIN: u32 = 10;
pub(super) const HURDLE: u32 = 20_000;
const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hurdle {
    /// A shut door or brittle rock, with its place among the barriers.
    Gate(usize),
    /// One that the team's average cannot match.
    Veil,
    Gap,
    Current,
}

#[derive(Clone, Copy, Default)]
struct Point {
    is_open: bool,
    toll: u32,
    hurdle: Option<Hurdle>,
    /// The colour of a veil that is here.
    veil: Option<u8>,
    /// A current too strong to swim against.
    torrent: Vec2,
    /// Whether it is in the air, with nothing to lift a cell.
    is_aloft: bool,
}

/// One point of a way.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(crate) at: Vec2,
    pub(crate) hurdle: Option<Hurdle>,
    pub(crate) veil: Option<u8>,
}

pub(super) struct Chart {
    size: Vec2,
    points: Vec<Point>,
    costs: Vec<u32>,
    from: Vec<u32>,
}

/// What a full push by all of its people does to a cell, its voice included.
pub(super) fn power(world: &Protozoa, cell: &Cell) -> i32 {
    let push = (cell.members() - cell.voices()) * 100 + cell.voices() * ECHO;
    world.config.cell.pull_of(Vec2::new(push, 0), cell.radius).x.max(1)
}

/// Whether a plate is pressed, and would be without this cell.
pub(super) fn is_held(world: &Protozoa, cell: &Cell, place: usize) -> bool {
    let plate = &world.pond.plates[place];
    let holds = |other: &Cell| {
        let is_on = (other.at - plate.at).within(other.radius + PLATE_RADIUS);
        other.id != cell.id && other.size >= plate.size && is_on
    };
    world.pressed[place] && (plate.stays || world.cells.iter().any(holds))
}

impl Chart {
    pub(super) fn new(world: &Protozoa, cell: &Cell) -> Self {
        let size = world.pond.tiles.size * 2 + Vec2::new(1, 1);
        let count = (size.x * size.y) as usize;
        let (costs, from) = (vec![NOWHERE; count], vec![NOWHERE; count]);
        let mut chart = Self { size, points: vec![Point::default(); count], costs, from };
        chart.mark_water(world, cell);
        chart.mark_barriers(world, cell);
        chart.mark_dangers(world, cell);
        chart.search(cell.at);
        chart
    }

    fn mark(&mut self, area: Rect, mut mark: impl FnMut(Vec2, &mut Point)) {
        let inside = Rect { min: Vec2::ZERO, max: (self.size - Vec2::new(1, 1)) * STEP };
        let first = (inside.nearest(area.min) + Vec2::new(STEP - 1, STEP - 1)) / STEP;
        let last = inside.nearest(area.max) / STEP;
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                mark(Vec2::new(x, y) * STEP, &mut self.points[(y * self.size.x + x) as usize]);
            }
        }
    }

    fn mark_water(&mut self, world: &Protozoa, cell: &Cell) {
        let (pond, body) = (&world.pond, &world.config.cell);
        let radius = body.radius_of(cell.size);
        let least = body.radius_of(thousandths(body.base_size)).min(radius);
        self.mark(pond.bounds(), |at, point| {
            let room = pond.rock.clearance(at);
            point.is_open = room >= least - PX;
            point.toll = ((radius + 16 * PX - room).max(0) / PX).cast_unsigned();
            point.hurdle = (room < radius).then_some(Hurdle::Gap);
            point.is_aloft = pond.is_dry(at);
            let is_brine = pond.tiles.get(tile_of(at)) == Tile::Brine;
            point.toll += if point.is_aloft || is_brine { 2 * PLAIN } else { 0 };
        });
        let power = power(world, cell);
        for generator in &pond.generators {
            let pull = generator.strength * body.thrust / 100;
            let is_strong = generator.period == 0 && pull > power * 9 / 10;
            self.mark(generator.beam.grown(PX), |_, point| {
                point.is_aloft &= generator.way.y >= 0;
                point.toll += PLAIN / 2;
                point.torrent += if is_strong { generator.way } else { Vec2::ZERO };
            });
        }
    }

    fn mark_barriers(&mut self, world: &Protozoa, cell: &Cell) {
        let plates = &world.pond.plates;
        for (place, barrier) in world.pond.barriers.iter().enumerate() {
            let (mut hurdle, mut veil) = (Some(Hurdle::Gate(place)), None);
            match barrier.kind {
                Bar::Veil(own) => {
                    hurdle = (!world.can_match(cell, hue::fine(own))).then_some(Hurdle::Veil);
                    veil = Some(own);
                }
                Bar::Door(letter) => {
                    let mut own = (0..plates.len()).filter(|&at| plates[at].opens == letter);
                    hurdle = hurdle.filter(|_| !own.all(|at| is_held(world, cell, at)));
                }
                Bar::Brittle => hurdle = hurdle.filter(|_| world.blocks(place, 0)),
            }
            for piece in barrier.pieces.iter().filter(|_| hurdle.is_some() || veil.is_some()) {
                self.mark(piece.grown(STEP / 2), |_, point| {
                    (point.hurdle, point.veil) = (hurdle.or(point.hurdle), veil);
                    point.toll += 3 * PLAIN;
                });
            }
        }
    }

    fn mark_dangers(&mut self, world: &Protozoa, cell: &Cell) {
        let pond = &world.pond;
        let mut avoid = |centre: Vec2, radius: i32, toll: u32| {
            let reach = radius + cell.radius;
            self.mark(square(centre, reach + STEP), |at, point| {
                let gap = (at - centre).length() - reach;
                point.toll += if gap < 4 * PX { toll } else { u32::from(gap < STEP) * toll / 8 };
            });
        };
        for spikes in pond.spikes_near(pond.bounds().centre(), pond.bounds().max.extent()) {
            avoid(spikes, SPIKES_RADIUS, 60 * PLAIN);
        }
        for (&at, fuse) in pond.bombs.iter().zip(&world.fuses).filter(|(_, it)| it.forming == 0) {
            let radius = if fuse.burning > 0 { world.config.bomb.blast * PX } else { BOMB_RADIUS };
            avoid(at, radius, if fuse.burning > 0 { 6 * PLAIN } else { 30 * PLAIN });
        }
        for other in world.cells.iter().filter(|other| other.id != cell.id) {
            let is_hunter = other.temper() == Some(Temper::Hunter) && world.are_foes(cell, other);
            avoid(other.at, other.radius + if is_hunter { STEP } else { 0 }, 8 * PLAIN);
        }
    }

    fn index(&self, at: Vec2) -> Option<usize> {
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        is_inside.then(|| (at.y * self.size.x + at.x) as usize)
    }

    fn place(&self, index: usize) -> Vec2 {
        Vec2::new(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    /// The open points of the square that a place is in.
    fn corners(&self, at: Vec2) -> impl Iterator<Item = usize> {
        let first = at / STEP;
        let corners = Rect { min: first, max: first + Vec2::new(1, 1) }.corners().into_iter();
        corners.filter_map(|corner| self.index(corner)).filter(|&index| self.points[index].is_open)
    }

    fn hurdle(&self, from: usize, to: usize) -> Option<Hurdle> {
        let point = self.points[to];
        let is_upstream = point.torrent.dot(self.place(to) - self.place(from)) < 0;
        point.hurdle.or(is_upstream.then_some(Hurdle::Current))
    }

    fn search(&mut self, start: Vec2) {
        let mut queue = BinaryHeap::new();
        for index in self.corners(start).collect::<Vec<_>>() {
            let gap = (self.place(index) * STEP - start).length().cast_unsigned();
            let hurdle = if self.points[index].hurdle.is_some() { HURDLE } else { 0 };
            self.costs[index] = gap * PLAIN / STEP.cast_unsigned() + hurdle;
            queue.push(Reverse((self.costs[index], index)));
        }
        while let Some(Reverse((cost, index))) = queue.pop() {
            if cost > self.costs[index] {
                continue;
            }
            let at = self.place(index);
            for (way, length) in
                SIDES.into_iter().flat_map(|it| [(it, PLAIN), (it + it.left(), 14)])
            {
                let Some(next) = self.index(at + way) else { continue };
                let point = self.points[next];
                // Out of the water, a cell can get no higher by itself.
                if !point.is_open || (point.is_aloft && way.y < 0) {
                    continue;
                }
                let hurdle = if self.hurdle(index, next).is_some() { HURDLE } else { 0 };
                let cost = cost.saturating_add(length + point.toll + hurdle);
                if cost < self.costs[next] {
                    (self.costs[next], self.from[next]) = (cost, index as u32);
                    queue.push(Reverse((cost, next)));
                }
            }
        }
    }

    /// The best point from which to touch something that is within `reach` of a place.
    fn best_near(&self, to: Vec2, reach: i32) -> Option<usize> {
        let (first, last) =
            ((to - Vec2::new(reach, reach)) / STEP, (to + Vec2::new(reach, reach)) / STEP);
        let all = (first.y..=last.y + 1)
            .flat_map(|y| (first.x..=last.x + 1).map(move |x| Vec2::new(x, y)));
        let near = all.filter(|&at| (at * STEP - to).within(reach)).filter_map(|at| self.index(at));
        let gap = |index: usize| (self.place(index) * STEP - to).length() / PX;
        near.filter(|&index| self.costs[index] != NOWHERE)
            .min_by_key(|&index| (self.costs[index] / HURDLE, gap(index)))
    }

    pub(super) fn cost(&self, to: Vec2, reach: i32) -> Option<u32> {
        self.best_near(to, reach).map(|index| self.costs[index])
    }

    /// The cheapest place that `is_wanted`.
    pub(super) fn nearest(&self, is_wanted: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let found = (0..self.costs.len()).filter(|&index| self.costs[index] != NOWHERE);
        let found = found.filter(|&index| is_wanted(self.place(index) * STEP));
        found.min_by_key(|&index| self.costs[index]).map(|index| self.place(index) * STEP)
    }

    pub(super) fn way(&self, to: Vec2, reach: i32) -> Option<Vec<Stop>> {
        let (mut index, mut stops) = (self.best_near(to, reach)?, Vec::new());
        loop {
            let from = Some(self.from[index]).filter(|&from| from != NOWHERE).map(|it| it as usize);
            let hurdle = from.and_then(|from| self.hurdle(from, index));
            stops.push(Stop {
                at: self.place(index) * STEP,
                hurdle,
                veil: self.points[index].veil,
            });
            let Some(from) = from else { break };
            index = from;
        }
        stops.reverse();
        Some(stops)
    }
}
