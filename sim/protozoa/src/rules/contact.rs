//! What cells do to each other when they touch, and what becomes of the loser.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    PX, Vec2,
    internal::plane::{limited, sized},
};

use super::swim::sliding;
use crate::{
    Cause, Event, Fate, Protozoa,
    buckets::Buckets,
    world::{Stage, each_tick},
};

/// Cells that are no further apart than this touch.
pub(super) const SKIN: i32 = 2 * PX;
const MOST_SHOVE: i32 = 3 * PX;

/// The places of two cells, the lower first.
pub(super) type Touch = [usize; 2];

impl Protozoa {
    pub(super) fn touches(&self, buckets: &Buckets) -> Vec<Touch> {
        let mut touches = Vec::new();
        for (a, cell) in self.cells.iter().enumerate() {
            // The larger of a pair finds it, so that a small cell need not look far.
            for b in buckets.near(cell.at, 2 * cell.radius + SKIN) {
                let other = &self.cells[b];
                if (other.radius, b) < (cell.radius, a) && cell.is_near(other, SKIN) {
                    touches.push([a.min(b), a.max(b)]);
                }
            }
        }
        touches
    }

    /// Stops cells from moving into each other, and gives how far each is shoved.
    pub(super) fn block(&mut self, touches: &[Touch]) -> Vec<Vec2> {
        let mut shoves = vec![Vec2::ZERO; self.cells.len()];
        let mut kicks = shoves.clone();
        for &[a, b] in touches {
            let (first, second) = (&self.cells[a], &self.cells[b]);
            let offset = Some(second.at - first.at).filter(|&offset| offset != Vec2::ZERO);
            let (offset, reach) =
                (offset.unwrap_or(Vec2::new(1, -1)), first.radius + second.radius);
            let closing = second.speed - first.speed;
            let apart = sized(offset * 16, (reach - offset.length()).max(0) / 3);
            let kick = sliding(closing, offset) - closing;
            // The smaller gives way more.
            for (place, share) in [(a, -second.radius), (b, first.radius)] {
                shoves[place] += apart.scaled(share, reach);
                kicks[place] += kick.scaled(share, reach);
            }
        }
        for (cell, kick) in self.cells.iter_mut().zip(kicks) {
            cell.speed = limited(cell.speed + kick, self.config.water.top_speed);
        }
        shoves.into_iter().map(|shove| limited(shove, MOST_SHOVE)).collect()
    }

    /// Whether touching drains them. An offer that is open is no truce once their colours part.
    fn are_fighting(&self, [a, b]: Touch) -> bool {
        let (a, b) = (&self.cells[a], &self.cells[b]);
        let has_truce = || self.meeting(a, b).is_some_and(|it| it.stage != Stage::Offered);
        !self.is_similar(a.hue, b.hue) && !has_truce()
    }

    pub(super) fn drain(&mut self, touches: &[Touch]) {
        let (rate, base) =
            (each_tick(self.config.contact.drain), self.config.cell.base_radius * PX);
        for &[a, b] in touches {
            if self.are_fighting([a, b]) {
                for (victim, by) in [(a, b), (b, a)] {
                    let harm = rate * self.cells[by].radius / base;
                    self.cells[victim].hurt(harm);
                }
            }
        }
    }

    /// The dead become food. `blasted` has the places of those that a bomb has just hurt.
    pub(super) fn bury(&mut self, touches: &[Touch], blasted: &[usize], events: &mut Vec<Event>) {
        for place in 0..self.cells.len() {
            let cell = &self.cells[place];
            if cell.health > 0 {
                continue;
            }
            let fight = touches.iter().find(|&&it| it.contains(&place) && self.are_fighting(it));
            let by = fight.map(|&[a, b]| self.cells[a + b - place].who());
            let cause = match by {
                Some(_) => Cause::Drained,
                None if blasted.contains(&place) => Cause::Bomb,
                None => Cause::Spikes,
            };
            events.push(Event::Death { cell: cell.who(), cause, by });
            for seat in cell.seats.iter() {
                self.swimmers[seat.0 as usize].fate = Fate::Died;
            }
            for &nest in cell.voice.iter().flat_map(|voice| &voice.nests) {
                self.eggs[usize::from(nest)] = self.config.wild.rebirth_ticks;
            }
            self.leave_remains(place);
        }
        self.cells.retain(|cell| cell.health > 0);
    }
}
