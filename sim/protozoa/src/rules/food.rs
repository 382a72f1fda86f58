//! Eating, and how food drifts and grows back.

use alloc::vec::Vec;

use tickreel_core::{Brads, PX, UNIT, Vec2, internal::plane::limited};

use crate::{
    Event, Protozoa, Temper,
    buckets::Buckets,
    cell::{WHOLE, thousandths},
    world::{Morsel, each_tick},
};

/// Beyond this many bits of dead cells, the oldest dissolve.
pub(crate) const MOST_REMAINS: usize = 1000;
/// The radius of the largest bit that a level can have.
const WIDEST: i32 = 30 * PX;
/// A dead cell leaves bits of about this much.
const SCRAP: i32 = 24 * WHOLE;
/// How many ticks a patch takes to fill, once it has rested.
const FILLING: i32 = 90;
const SINKING: i32 = 24;
/// How far from its patch a bit sways.
const SWAY: i32 = 9 * PX;
const MOST_DRIFT: i32 = 12 * PX;

impl Protozoa {
    /// A cell eats at one rate, however much it touches, and draws what it eats inside.
    pub(super) fn eat(&mut self, buckets: &Buckets, events: &mut Vec<Event>) {
        let (config, mut plate) = (&self.config, Vec::new());
        for food in &mut self.food {
            (food.moved, food.rest) = ([0, 0], food.rest.saturating_add(1));
        }
        for cell in &mut self.cells {
            let appetite = match cell.temper() {
                _ if cell.health == 0 => continue,
                Some(Temper::Grazer) if cell.health == cell.size => config.wild.grazing,
                Some(_) if cell.health == cell.size => continue,
                _ => config.food.bite,
            };
            let touches = |food: &Morsel| {
                let offset = food.at - cell.at;
                food.amount > 0
                    && offset.within(cell.radius + WIDEST)
                    && offset.within(cell.radius + food.radius())
            };
            plate.clear();
            let near = buckets.near(cell.at, cell.radius + WIDEST + MOST_DRIFT);
            plate.extend(near.filter(|&place| touches(&self.food[place])));
            let (bite, mut eaten) = (each_tick(appetite) / plate.len().max(1) as i32, 0);
            for &place in &plate {
                let food = &mut self.food[place];
                let taken = bite.max(1).min(food.amount);
                (food.amount, eaten) = (food.amount - taken, eaten + taken);
                if core::mem::replace(&mut food.rest, 0) > 0 {
                    let seat = cell.at + turn(place, self.tick.0).scaled(cell.radius / 2, UNIT);
                    let by = cell.moved + (seat - cell.moved - food.at) / 10;
                    food.move_to(self.pond.bounds().nearest(food.at + limited(by, MOST_DRIFT)));
                }
                if food.amount == 0 && !cell.is_wild() {
                    events.push(Event::Meal { cell: cell.who() });
                }
            }
            let healed = eaten.min(cell.size - cell.health);
            // Wild cells do not grow, so a level is no harder for staying in it.
            let limit =
                (config.level.largest * cell.members().cast_unsigned()).min(config.cell.most_size);
            let room = if cell.is_wild() { 0 } else { (thousandths(limit) - cell.size).max(0) };
            let grown = ((eaten - healed) * config.food.growth / 100).min(room);
            (cell.size, cell.health) = (cell.size + grown, cell.health + healed + grown);
        }
    }

    pub(super) fn leave_remains(&mut self, place: usize) {
        let cell = &self.cells[place];
        let amount = cell.size / 100 * self.config.food.remains;
        let count = (amount / SCRAP).clamp(1, 16);
        for n in 0..count {
            let reach = self.random.between(cell.radius / 4, cell.radius * 3 / 4);
            let offset = Brads((n * 256 / count) as u8).angle().times(reach);
            self.food
                .push(Morsel::new(self.pond.bounds().nearest(cell.at + offset), amount / count));
        }
    }

    /// Bits that are not being eaten sway about their patches, and remains sink.
    pub(super) fn tend_food(&mut self) {
        let (pond, tick, regrowth) = (&*self.pond, self.tick, self.config.food.regrowth_ticks);
        for (place, food) in self.food.iter_mut().enumerate().filter(|(_, food)| food.rest > 0) {
            let flow = pond.flow(food.at, tick) * 2;
            let Some(&(patch, full)) = pond.patches.get(place) else {
                let fall = if pond.is_dry(food.at) { 3 * PX } else { SINKING };
                let wanted =
                    pond.bounds().nearest(food.at + limited(flow, 3 * PX) + Vec2::new(0, fall));
                food.move_to(pond.bounds().nearest(pond.rock.fit(wanted, 4 * PX).0));
                continue;
            };
            if food.rest >= regrowth && food.amount < full {
                food.at = if food.amount == 0 { patch } else { food.at };
                food.amount = (food.amount + full / FILLING + 1).min(full);
            }
            let home = patch + turn(place, tick.0 / 2).scaled(SWAY, UNIT);
            let by = limited((home - food.at) / 24 + flow / 2, 2 * PX);
            food.move_to(pond.bounds().nearest(food.at + by));
        }
        let patches = pond.patches.len();
        let mut remains = self.food.split_off(patches);
        remains.retain(|food| food.amount > 0);
        self.food.extend(&remains[remains.len().saturating_sub(MOST_REMAINS)..]);
    }
}

impl Morsel {
    fn move_to(&mut self, to: Vec2) {
        let by = to - self.at;
        (self.at, self.moved) = (to, [by.x as i16, by.y as i16]);
    }
}

/// A direction that goes slowly round, from a different start and either way for each bit.
fn turn(place: usize, time: u32) -> Vec2 {
    let time = if place.is_multiple_of(2) { time } else { time.wrapping_neg() };
    Brads(time.wrapping_add(place as u32 * 157) as u8).unit()
}
