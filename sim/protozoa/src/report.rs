//! The state and the standings, for people and scripts to read.

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{PX, Player, Seat, Vec2, internal::Thousandths};

use crate::{
    Fate, Protozoa, Push, Temper,
    cell::{Cell, Seats, units},
    hue,
    world::Stage,
};

#[derive(Serialize)]
#[non_exhaustive]
pub struct Standings {
    pub level: String,
    /// Whether anyone has reached the goal.
    pub reached: bool,
    pub(crate) wild_cells: usize,
    /// Every seat that has been taken.
    pub seats: Vec<SeatStanding>,
}

#[derive(Serialize)]
#[non_exhaustive]
pub struct SeatStanding {
    pub seat: Seat,
    pub name: String,
    pub(crate) policy: String,
    pub fate: Fate,
    pub(crate) reached: bool,
    pub at: Option<Vec2>,
    /// Of its whole cell while it swims, and then its own share as it went.
    pub size: u32,
    pub(crate) health: u32,
    pub(crate) color: u8,
    /// Where its slider is.
    pub(crate) wish: u8,
    /// The people and the computer cells in its cell, itself included.
    pub(crate) people: u32,
    pub(crate) voices: u32,
}

#[derive(Serialize)]
struct Description {
    goal: Vec2,
    cells: Vec<CellState>,
    seats: Vec<SeatState>,
    offers: Vec<OfferState>,
    /// How many bits there are.
    food: usize,
    plates_pressed: Vec<bool>,
}

#[derive(Serialize)]
struct CellState {
    id: u32,
    at: Vec2,
    radius: i32,
    size: Thousandths,
    health: Thousandths,
    color: u8,
    seats: Seats,
    voices: i32,
    temper: Option<Temper>,
}

#[derive(Serialize)]
struct SeatState {
    fate: Fate,
    push: Push,
    wish: u8,
    reached: bool,
}

#[derive(Serialize)]
struct OfferState {
    cells: [u32; 2],
    state: &'static str,
}

impl Protozoa {
    pub fn scoreboard(&self, players: &[Player]) -> Standings {
        let taken = (0..).map(Seat).zip(&self.swimmers).filter(|(_, it)| it.fate != Fate::Absent);
        let seats = taken.map(|(seat, swimmer)| {
            let (player, cell) = (players.get(seat.0 as usize), self.cell_of(seat));
            SeatStanding {
                seat,
                name: player.map(|player| player.name.clone()).unwrap_or_default(),
                policy: player.map(|player| player.policy.clone()).unwrap_or_default(),
                fate: swimmer.fate,
                reached: swimmer.has_reached,
                at: cell.map(|cell| cell.at),
                size: cell.map_or(swimmer.went_with, |cell| units(cell.size)),
                health: cell.map_or(0, |cell| units(cell.health)),
                color: cell.map_or(swimmer.wish, |cell| hue::coarse(cell.hue)),
                wish: swimmer.wish,
                people: cell.map_or(0, |cell| cell.seats.0.count_ones()),
                voices: cell.map_or(0, |cell| cell.voices().cast_unsigned()),
            }
        });
        Standings {
            level: self.config.level.name.clone(),
            reached: self.swimmers.iter().any(|swimmer| swimmer.has_reached),
            wild_cells: self.cells.iter().filter(|cell| cell.is_wild()).count(),
            seats: seats.collect(),
        }
    }

    pub(crate) fn bits_of_food(&self) -> usize {
        self.food.iter().filter(|food| food.amount > 0).count()
    }

    pub(crate) fn description(&self) -> impl Serialize {
        let cell = |cell: &Cell| CellState {
            id: cell.id,
            at: cell.at,
            radius: cell.radius / PX,
            size: Thousandths(cell.size.into()),
            health: Thousandths(cell.health.into()),
            color: hue::coarse(cell.hue),
            seats: cell.seats,
            voices: cell.voices(),
            temper: cell.temper(),
        };
        let seats = self.swimmers.iter().map(|it| SeatState {
            fate: it.fate,
            push: it.push,
            wish: it.wish,
            reached: it.has_reached,
        });
        let offers = self.meetings.iter().map(|meeting| OfferState {
            cells: meeting.cells,
            state: match meeting.stage {
                Stage::Offered => "offered",
                Stage::Agreed => "agreed",
                Stage::Refused => "refused",
            },
        });
        Description {
            goal: self.goal(),
            cells: self.cells.iter().map(cell).collect(),
            seats: seats.collect(),
            offers: offers.collect(),
            food: self.bits_of_food(),
            plates_pressed: self.pressed.clone(),
        }
    }
}
