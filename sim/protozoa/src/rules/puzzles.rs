//! Plates, and the doors that they open.

use alloc::vec::Vec;

use tickreel_core::{PX, Vec2};

use crate::{Event, Protozoa, buckets::Buckets, cell::Cell, pond::Bar, world::DOOR_TICKS};

pub(crate) const PLATE_RADIUS: i32 = 22 * PX;
/// More than a cell can have moved since the buckets were filled.
const STRAY: i32 = 32 * PX;

impl Protozoa {
    pub(super) fn cells_touching<'a>(
        &'a self,
        buckets: &'a Buckets,
        at: Vec2,
        radius: i32,
    ) -> impl Iterator<Item = &'a Cell> {
        let near = buckets.near(at, radius + self.config.cell.most_radius * PX + STRAY);
        let cells = near.map(|place| &self.cells[place]);
        cells.filter(move |cell| (cell.at - at).within(cell.radius + radius))
    }

    pub(super) fn press_plates(&mut self, cells: &Buckets, events: &mut Vec<Event>) {
        for (place, plate) in self.pond.plates.iter().enumerate() {
            let was_pressed = self.pressed[place];
            let is_pressed = (was_pressed && plate.stays)
                || self
                    .cells_touching(cells, plate.at, PLATE_RADIUS)
                    .any(|it| it.size >= plate.size);
            events.extend((is_pressed && !was_pressed).then_some(Event::Pressed { at: plate.at }));
            self.pressed[place] = is_pressed;
        }
        for (barrier, opening) in self.pond.barriers.iter().zip(&mut self.openings) {
            let Bar::Door(letter) = barrier.kind else { continue };
            let mut plates = self.pond.plates.iter().zip(&self.pressed);
            let is_open = plates.all(|(plate, &is_pressed)| is_pressed || plate.opens != letter);
            let before = *opening;
            *opening =
                if is_open { (before + 1).min(DOOR_TICKS) } else { before.saturating_sub(1) };
            if (before < DOOR_TICKS / 2) != (*opening < DOOR_TICKS / 2) {
                events.push(Event::Door { at: barrier.centre(), is_open });
            }
        }
    }
}
