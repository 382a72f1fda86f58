//! People's commands, their coming and going, and the goal.

use alloc::vec::Vec;

use tickreel_core::{Angle, Game, PX, Seat, Vec2};

use crate::{
    Command, Event, Fate, Protozoa, Push,
    cell::{Cell, LEAST_RADIUS, Seats, Swimmer, thousandths, units},
    hue,
};

impl Protozoa {
    pub(super) fn obey(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) {
        let Some(place) = self.place_of(seat) else {
            if let Command::Join { size } = command {
                self.join(seat, size, events);
            }
            return;
        };
        let swimmer = &mut self.swimmers[seat.0 as usize];
        match command {
            Command::Push(push) => swimmer.push = push,
            Command::Color(wish) if wish <= hue::MOST => swimmer.wish = wish,
            Command::Answer(is_yes) => self.answer(seat, place, is_yes, events),
            Command::Split => self.split(seat, place, events),
            Command::Leave => self.leave(seat, place, Fate::Left, events),
            Command::Travel if swimmer.has_reached => {
                self.leave(seat, place, Fate::Travelled, events);
            }
            Command::Join { .. } | Command::Color(_) | Command::Travel => {}
        }
    }

    pub(crate) fn join(&mut self, seat: Seat, brought: u32, events: &mut Vec<Event>) {
        let (body, level) = (&self.config.cell, &self.config.level);
        let Some(swimmer) = self.swimmers.get_mut(seat.0 as usize) else { return };
        let size = brought.min(level.largest).clamp(body.base_size, body.most_size);
        *swimmer = Swimmer {
            fate: Fate::Swimming,
            push: Push::default(),
            wish: level.color,
            has_reached: false,
            came_with: size,
            went_with: 0,
        };
        // Those who start together start side by side, where there is room.
        let start = self.pond.start;
        let beside = start + Angle::degrees(90 + 137 * seat.0.cast_signed()).times(50 * PX);
        let has_room = seat.0 > 0 && self.pond.rock.is_clear(start, beside, LEAST_RADIUS);
        let is_barred = self.pond.barriers_near(start, 50 * PX).next().is_some();
        let at = if has_room && !is_barred { beside } else { start };
        let cell = self.new_cell(at, thousandths(size), hue::fine(level.color));
        self.cells.push(Cell { seats: Seats::only(seat), ..cell });
        events.push(Event::Joined { seat, at, size });
    }

    /// One that nobody steers yet.
    pub(super) fn new_cell(&mut self, at: Vec2, size: i32, hue: i32) -> Cell {
        let id = self.next_id;
        self.next_id = id + 1;
        let room = self.pond.rock.clearance(at).max(LEAST_RADIUS);
        Cell {
            id,
            at,
            moved: Vec2::ZERO,
            speed: Vec2::ZERO,
            radius: self.config.cell.radius_of(size).min(room),
            size,
            health: size,
            hue,
            seats: Seats::default(),
            voice: None,
            sting: 0,
        }
    }

    fn leave(&mut self, seat: Seat, place: usize, fate: Fate, events: &mut Vec<Event>) {
        let cell = &self.cells[place];
        let (at, size) = (cell.at, units(cell.size / cell.members()));
        if cell.members() == 1 {
            self.cells.remove(place);
        } else {
            self.withdraw(seat, place);
        }
        let swimmer = &mut self.swimmers[seat.0 as usize];
        (swimmer.fate, swimmer.went_with) = (fate, size);
        events.push(Event::Gone { seat, fate, at, size });
    }

    pub(super) fn reach_goal(&mut self, events: &mut Vec<Event>) {
        let at = self.goal();
        let is_there = |cell: &&Cell| (cell.at - at).within(cell.radius + Self::GOAL_RADIUS);
        for seat in self.cells.iter().filter(is_there).flat_map(|cell| cell.seats.iter()) {
            if !core::mem::replace(&mut self.swimmers[seat.0 as usize].has_reached, true) {
                events.push(Event::Reached { seat, at });
            }
        }
    }

    pub(super) fn end_if_empty(&mut self, events: &mut Vec<Event>) {
        let has_begun = self.swimmers.iter().any(|swimmer| swimmer.fate != Fate::Absent);
        let is_empty = has_begun && !self.config.goal.persists && self.seats().next().is_none();
        self.empty_ticks = if is_empty { self.empty_ticks + 1 } else { 0 };
        events.extend(self.is_over().then_some(Event::Over));
    }
}
