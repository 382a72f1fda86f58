//! The state as bytes, and the checks that make any bytes safe to step from.

use alloc::vec::Vec;

use tickreel_core::{PX, Random, Sink, Tick, Vec2, Wire, replay::MAX_TICKS};

use crate::{
    Fate, Protozoa,
    cell::{Cell, LEAST_RADIUS, Seats, thousandths},
    config::SIZES,
    hue,
    rules::MOST_REMAINS,
    world::{DOOR_TICKS, Morsel},
};

/// No step moves anything further, or leaves it faster.
const FASTEST: i32 = 127 * PX;

/// Food is most of the state, so each bit is written in one piece.
impl Wire for Morsel {
    #[inline]
    fn write(&self, out: &mut Sink) {
        let [x, y] = self.moved.map(|along| i32::from(along.cast_unsigned()));
        let words = [self.at.x, self.at.y, x | y << 16, self.amount, self.rest.cast_signed()];
        out.put(words.map(i32::to_le_bytes).as_flattened());
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let (at, moved) = (Vec2::read(input)?, [i16::read(input)?, i16::read(input)?]);
        Some(Self { at, moved, amount: i32::read(input)?, rest: i32::read(input)?.cast_unsigned() })
    }
}

impl Protozoa {
    pub(crate) fn write_state(&self, out: &mut Sink) {
        self.tick.write(out);
        self.random.write(out);
        self.next_id.write(out);
        self.empty_ticks.write(out);
        self.swimmers.write(out);
        self.cells.write(out);
        self.food.write(out);
        self.meetings.write(out);
        self.eggs.write(out);
        self.openings.write(out);
        self.pressed.write(out);
        self.fuses.write(out);
    }

    pub(crate) fn read_state(&self, mut saved: &[u8]) -> Option<Self> {
        let input = &mut saved;
        let world = Self {
            config: self.config.clone(),
            pond: self.pond.clone(),
            tick: Tick::read(input)?,
            random: Random::read(input)?,
            next_id: u32::read(input)?,
            empty_ticks: u32::read(input)?,
            swimmers: Vec::read(input)?,
            cells: Vec::read(input)?,
            food: Vec::read(input)?,
            meetings: Vec::read(input)?,
            eggs: Vec::read(input)?,
            openings: Vec::read(input)?,
            pressed: Vec::read(input)?,
            fuses: Vec::read(input)?,
        };
        (saved.is_empty() && world.is_sound()).then_some(world)
    }

    fn is_sound(&self) -> bool {
        let (pond, largest) = (&self.pond, *SIZES.end() as u32);
        let is_sound_food = |food: &Morsel| {
            pond.bounds().contains(food.at) && (0..=thousandths(largest)).contains(&food.amount)
        };
        let remains = self.food.len().checked_sub(pond.patches.len());
        let bomb = &self.config.bomb;
        self.tick.0 <= MAX_TICKS
            && self.next_id <= u32::MAX / 2
            && self.swimmers.len() == self.config.level.seats as usize
            && self.swimmers.iter().all(|one| one.wish <= hue::MOST)
            && self.swimmers.iter().all(|one| one.came_with.max(one.went_with) <= largest)
            && self.cells.is_sorted_by(|a, b| a.id < b.id)
            && self.cells.iter().all(|cell| self.is_sound_cell(cell))
            && remains.is_some_and(|remains| remains <= MOST_REMAINS)
            && self.food.iter().all(is_sound_food)
            && self.meetings.is_sorted_by(|a, b| a.cells < b.cells)
            && self.meetings.iter().all(|one| one.cells[0] < one.cells[1])
            && self.eggs.len() == pond.nests.len()
            && self.openings.len() == pond.barriers.len()
            && self.openings.iter().all(|&opening| opening <= DOOR_TICKS)
            && self.pressed.len() == pond.plates.len()
            && self.fuses.len() == pond.bombs.len()
            && self.fuses.iter().all(|fuse| fuse.burning <= bomb.fuse_ticks)
            && self.fuses.iter().all(|fuse| fuse.forming <= bomb.reform_ticks)
            && self.has_everyone_once()
    }

    fn is_sound_cell(&self, cell: &Cell) -> bool {
        let body = &self.config.cell;
        let is_slow =
            |by: Vec2| (-FASTEST..=FASTEST).contains(&by.x) && (-FASTEST..=FASTEST).contains(&by.y);
        cell.id < self.next_id
            && self.pond.bounds().contains(cell.at)
            && is_slow(cell.speed)
            && is_slow(cell.moved)
            && (LEAST_RADIUS..=body.most_radius * PX).contains(&cell.radius)
            && cell.size <= thousandths(*SIZES.end() as u32)
            && (1..=cell.size).contains(&cell.health)
            && (0..=hue::fine(hue::MOST)).contains(&cell.hue)
            && (1..=body.most_members.cast_signed()).contains(&cell.members())
            && cell.sting <= Cell::STING_TICKS
            && cell.voice.as_ref().is_none_or(|voice| {
                !voice.nests.is_empty() && voice.hue.max(voice.wish) <= hue::MOST
            })
    }

    /// Each seat in the water is in one cell, and each nest is in one voice or else has an egg.
    fn has_everyone_once(&self) -> bool {
        let mut seats: Vec<_> =
            self.cells.iter().map(|cell| cell.seats).flat_map(Seats::iter).collect();
        let voices = self.cells.iter().filter_map(|cell| cell.voice.as_ref());
        let mut nests: Vec<u16> = voices.flat_map(|voice| voice.nests.iter().copied()).collect();
        seats.sort_unstable();
        nests.sort_unstable();
        let hatched = (0..).zip(&self.eggs).filter(|(_, egg)| **egg == 0).map(|(nest, _)| nest);
        let is_absent = |place: usize| self.swimmers[place].fate == Fate::Absent;
        self.seats().eq(seats)
            && hatched.eq(nests)
            && !(0..self.config.starters.len()).any(is_absent)
    }
}
