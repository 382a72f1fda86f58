//! Pushes, colours, and motion through water and air.

use alloc::vec::Vec;

use tickreel_core::{
    PX, Vec2,
    internal::plane::{limited, sized},
};

use crate::{
    Event, Protozoa, Push, RATE,
    cell::{Cell, Swimmer},
    hue,
};

/// How much a radius changes in a tick.
const SWELL: i32 = PX / 2;
/// How far a cell may be pressed into rock. A gap that is narrower still does not let it in.
const SQUEEZE: i32 = 2 * PX;
/// The most that a barrier moves a cell in a tick, which is more than any cell's speed.
const EVICTION: i32 = 13 * PX;
/// Air slows a cell this many times less than water does.
const THINNER: i32 = 3;
const LEAST_SPLASH: i32 = PX;

impl Protozoa {
    fn crew<'a>(&'a self, cell: &Cell) -> impl Iterator<Item = &'a Swimmer> + use<'a> {
        cell.seats.iter().map(|seat| &self.swimmers[seat.0 as usize])
    }

    /// The sum of its people's pushes.
    pub(crate) fn people_push(&self, cell: &Cell) -> Vec2 {
        self.crew(cell).fold(Vec2::ZERO, |sum, swimmer| sum + swimmer.push.vector())
    }

    /// The sum of all its members' pushes.
    pub(crate) fn whole_push(&self, cell: &Cell) -> Vec2 {
        let voice = cell.voice.as_ref().map_or(Vec2::ZERO, |voice| voice.push.vector());
        self.people_push(cell) + voice * cell.voices()
    }

    /// The average of its members' wishes, in fine steps.
    pub(crate) fn wished_hue(&self, cell: &Cell) -> i32 {
        let people: i32 = self.crew(cell).map(|swimmer| hue::fine(swimmer.wish)).sum();
        let voice = cell.voice.as_ref().map_or(0, |voice| hue::fine(voice.wish));
        (people + voice * cell.voices()) / cell.members()
    }

    pub(super) fn shift_colors(&mut self) {
        let most = self.config.color.drift * hue::FINE / RATE.cast_signed();
        for place in 0..self.cells.len() {
            let wished = self.wished_hue(&self.cells[place]);
            let cell = &mut self.cells[place];
            cell.hue += (wished - cell.hue).clamp(-most, most);
        }
    }

    /// `shoves` has how far each cell's neighbours move it.
    pub(super) fn swim(&mut self, shoves: &[Vec2], events: &mut Vec<Event>) {
        for (place, &shove) in shoves.iter().enumerate() {
            let cell = &self.cells[place];
            let (from, speed) = (cell.at, self.next_speed(cell));
            let (at, speed) = self.meet_barriers(cell, from + speed + shove, speed);
            let (at, speed, radius) = self.meet_rock(cell, at, speed);
            if let Some(y) = self.pond.surface
                && self.pond.is_dry(from) != self.pond.is_dry(at)
                && speed.y.abs() >= LEAST_SPLASH
            {
                let speed = speed.y.abs() * RATE.cast_signed() / PX;
                events.push(Event::Splash { at: Vec2::new(at.x, y), speed });
            }
            let cell = &mut self.cells[place];
            (cell.at, cell.moved, cell.speed, cell.radius) = (at, at - from, speed, radius);
            cell.sting = cell.sting.saturating_sub(1);
        }
    }

    fn next_speed(&self, cell: &Cell) -> Vec2 {
        let (water, body) = (&self.config.water, &self.config.cell);
        let mut pull = body.pull_of(self.whole_push(cell), cell.radius);
        let (mut gravity, mut drag) = (water.gravity, water.drag);
        if self.pond.is_dry(cell.at) {
            pull = Vec2::new(pull.x * water.air_push / 100, 0);
            (gravity, drag) = (water.air_gravity, drag / THINNER);
        }
        let flow = self.pond.flow(cell.at, self.tick).scaled(body.thrust, Push::FULL);
        let Vec2 { x, y } = cell.speed;
        // Rounded up, or a cell would never quite stop.
        let slowed = |along: i32| along - (along * drag + along.signum() * 999) / 1000;
        limited(Vec2::new(slowed(x), slowed(y) + gravity) + pull + flow, water.top_speed)
    }

    fn meet_barriers(&self, cell: &Cell, mut at: Vec2, mut speed: Vec2) -> (Vec2, Vec2) {
        let mut seen = 0_u64;
        for place in self.pond.barriers_near(at, cell.radius) {
            let is_new = seen >> place & 1 == 0;
            seen |= 1 << place;
            if !is_new || !self.blocks(place, cell.hue) {
                continue;
            }
            let barrier = &self.pond.barriers[place];
            let (offset, reach) = (at - barrier.nearest(at), cell.radius + barrier.thickness());
            if offset.within(reach) {
                at += sized(offset, (reach - offset.length()).min(EVICTION));
                speed = sliding(speed, offset);
            }
        }
        (at, speed)
    }

    /// Gives its place, its speed and its radius.
    fn meet_rock(&self, cell: &Cell, wanted: Vec2, speed: Vec2) -> (Vec2, Vec2, i32) {
        let pond = &self.pond;
        let wanted = pond.bounds().nearest(wanted);
        let change = self.config.cell.radius_of(cell.size) - cell.radius;
        let swollen = cell.radius + change.clamp(-SWELL, SWELL);
        for (radius, slack) in [(swollen, SQUEEZE / 4), (swollen.min(cell.radius), SQUEEZE)] {
            let (at, overlap) = pond.rock.fit(wanted, radius);
            if overlap <= slack {
                return (pond.bounds().nearest(at), sliding(speed, at - wanted), radius);
            }
        }
        (cell.at, speed / 2, swollen.min(cell.radius))
    }
}

/// A speed, less any part of it that goes against `outward`.
pub(super) fn sliding(speed: Vec2, outward: Vec2) -> Vec2 {
    let inward = -speed.dot(outward) / i64::from(outward.length().max(1));
    speed + sized(outward, inward.max(0) as i32)
}
