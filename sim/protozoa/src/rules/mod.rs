//! One step, in the order that things happen.

mod contact;
mod food;
mod hazards;
mod puzzles;
mod seats;
mod swim;
mod team;
mod wild;

use alloc::vec::Vec;

use tickreel_core::Seat;

pub(crate) use self::{
    food::MOST_REMAINS,
    hazards::{BOMB_RADIUS, SPIKES_RADIUS},
    puzzles::PLATE_RADIUS,
    wild::ECHO,
};
use crate::{Command, Event, Protozoa, buckets::Buckets};

impl Protozoa {
    pub(crate) fn advance(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        self.tick = self.tick.next();
        for &(seat, command) in commands {
            self.obey(seat, command, events);
        }
        let (cells, food) = (self.sort_cells(), self.sort_food());
        self.think(&cells, &food);
        self.shift_colors();
        // Contacts are found before anything moves, so no cell gains by its number.
        let touches = self.touches(&cells);
        let shoves = self.block(&touches);
        self.drain(&touches);
        self.make_offers(&touches, events);
        self.swim(&shoves, events);
        self.eat(&food, events);
        self.prick();
        self.steep_in_brine();
        let blasted = self.burn_fuses(&cells, events);
        self.press_plates(&cells, events);
        self.bury(&touches, &blasted, events);
        self.settle_offers(events);
        self.reach_goal(events);
        self.tend_food();
        self.tend_nests();
        self.end_if_empty(events);
    }

    fn sort_cells(&self) -> Buckets {
        Buckets::new(self.pond.bounds().max, self.cells.iter().map(|cell| Some(cell.at)))
    }

    fn sort_food(&self) -> Buckets {
        let points = self.food.iter().map(|food| (food.amount > 0).then_some(food.at));
        Buckets::new(self.pond.bounds().max, points)
    }
}
