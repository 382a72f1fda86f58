//! The whole state of a match.

use alloc::{sync::Arc, vec, vec::Vec};

use tickreel_core::{ConfigError, PX, Random, Seat, Tick, Vec2, wire_enum, wire_struct};

use crate::{
    Config, Fate, Push,
    cell::{Cell, Seats, Swimmer, WHOLE},
    hue,
    pond::{Bar, Pond},
};

/// Ticks a second.
pub const RATE: u32 = 30;
/// How many ticks a door takes to open or shut. It blocks while it is less than half open.
pub(crate) const DOOR_TICKS: u8 = 30;

/// A level at one tick.
#[derive(Clone)]
pub struct Protozoa {
    pub(crate) config: Arc<Config>,
    pub(crate) pond: Arc<Pond>,
    pub(crate) tick: Tick,
    pub(crate) random: Random,
    pub(crate) next_id: u32,
    /// For how many ticks everyone who came has been gone.
    pub(crate) empty_ticks: u32,
    /// By seat.
    pub(crate) swimmers: Vec<Swimmer>,
    /// In order of id.
    pub(crate) cells: Vec<Cell>,
    /// One for each of the pond's patches, and then the remains of cells.
    pub(crate) food: Vec<Morsel>,
    /// In order of their cells.
    pub(crate) meetings: Vec<Meeting>,
    /// For each nest, the ticks until it hatches again; 0 while its cell lives, alone or in a team.
    pub(crate) eggs: Vec<u32>,
    /// For each barrier, how far open it is. Brittle rock that has crumbled is wide open.
    pub(crate) openings: Vec<u8>,
    pub(crate) pressed: Vec<bool>,
    pub(crate) fuses: Vec<Fuse>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Morsel {
    pub(crate) at: Vec2,
    /// How far it moved in the last step, for motion between ticks.
    pub(crate) moved: [i16; 2],
    pub(crate) amount: i32,
    /// Ticks since it was last bitten.
    pub(crate) rest: u32,
}

/// Two cells of similar colour that have touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meeting {
    /// Their ids, the lower first.
    pub(crate) cells: [u32; 2],
    pub(crate) stage: Stage,
    /// Who has said yes.
    pub(crate) ayes: Seats,
    /// For how many ticks they have been apart.
    pub(crate) apart: u32,
}

wire_enum! {
    pub(crate) enum Stage {
        Offered,
        /// They are drawn together, and merge when they touch.
        Agreed,
        /// They only block each other.
        Refused,
    }
}

/// A bomb's count of ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fuse {
    /// Until it goes off; 0 unless it is lit.
    pub(crate) burning: u32,
    /// Until it is there again; 0 if it is.
    pub(crate) forming: u32,
}

wire_struct!(Meeting { cells, stage, ayes, apart });
wire_struct!(Fuse { burning, forming });

impl Morsel {
    pub(crate) const fn new(at: Vec2, amount: i32) -> Self {
        Self { at, moved: [0, 0], amount, rest: 0 }
    }

    /// Its area goes with its amount: 30 units have a radius of 5 px.
    pub(crate) fn radius(&self) -> i32 {
        (self.amount.cast_unsigned() * 55).isqrt().cast_signed()
    }
}

/// An amount a second, as thousandths a tick.
pub(crate) const fn each_tick(rate: i32) -> i32 {
    rate * WHOLE / RATE.cast_signed()
}

impl Protozoa {
    pub(crate) const GOAL_RADIUS: i32 = 20 * PX;

    pub(crate) fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        let pond = Pond::new(config, seed)?;
        let swimmer = Swimmer {
            fate: Fate::Absent,
            push: Push::default(),
            wish: config.level.color,
            has_reached: false,
            came_with: 0,
            went_with: 0,
        };
        let mut world = Self {
            tick: Tick(0),
            random: Random::new(seed, 0),
            next_id: 0,
            empty_ticks: 0,
            swimmers: vec![swimmer; config.level.seats as usize],
            cells: Vec::new(),
            food: pond.patches.iter().map(|&(at, amount)| Morsel::new(at, amount)).collect(),
            meetings: Vec::new(),
            eggs: vec![0; pond.nests.len()],
            openings: vec![0; pond.barriers.len()],
            pressed: vec![false; pond.plates.len()],
            fuses: vec![Fuse::default(); pond.bombs.len()],
            config: Arc::new(config.clone()),
            pond: Arc::new(pond),
        };
        (0..world.eggs.len()).for_each(|nest| world.hatch(nest));
        for (seat, &size) in (0..).map(Seat).zip(&config.starters) {
            world.join(seat, size, &mut Vec::new());
        }
        Ok(world)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The seats that are in the water.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        let seats = (0..).map(Seat).zip(&self.swimmers);
        seats.filter(|(_, swimmer)| swimmer.fate == Fate::Swimming).map(|(seat, _)| seat)
    }

    pub(crate) fn swimmer(&self, seat: Seat) -> Option<&Swimmer> {
        self.swimmers.get(seat.0 as usize)
    }

    /// The place among the cells of the one that a seat is in.
    pub(crate) fn place_of(&self, seat: Seat) -> Option<usize> {
        self.cells.iter().rposition(|cell| cell.seats.has(seat))
    }

    pub(crate) fn cell_of(&self, seat: Seat) -> Option<&Cell> {
        self.place_of(seat).map(|place| &self.cells[place])
    }

    pub(crate) fn place_by_id(&self, id: u32) -> Option<usize> {
        self.cells.binary_search_by_key(&id, |cell| cell.id).ok()
    }

    pub(crate) fn meeting(&self, a: &Cell, b: &Cell) -> Option<&Meeting> {
        let cells = [a.id.min(b.id), a.id.max(b.id)];
        let place = self.meetings.binary_search_by_key(&cells, |meeting| meeting.cells).ok()?;
        Some(&self.meetings[place])
    }

    /// Whether the two only block each other, after a refusal or a split.
    pub(crate) fn have_refused(&self, a: &Cell, b: &Cell) -> bool {
        self.meeting(a, b).is_some_and(|meeting| meeting.stage == Stage::Refused)
    }

    /// A cell's one offer that has not been refused, with the other cell.
    pub(crate) fn offer_to(&self, cell: &Cell) -> Option<(&Meeting, &Cell)> {
        let is_own = |one: &&Meeting| one.stage != Stage::Refused && one.cells.contains(&cell.id);
        let meeting = self.meetings.iter().find(is_own)?;
        let other = meeting.cells[usize::from(meeting.cells[0] == cell.id)];
        Some((meeting, &self.cells[self.place_by_id(other)?]))
    }

    /// Both are in fine steps.
    pub(crate) fn is_similar(&self, a: i32, b: i32) -> bool {
        (a - b).abs() <= self.config.color.similar * hue::FINE
    }

    /// Whether a cell's people can make it similar to a colour, in fine steps.
    pub(crate) fn can_match(&self, cell: &Cell, hue: i32) -> bool {
        let [least, most] = cell.hue_range();
        self.is_similar(hue.clamp(least, most), hue)
    }

    /// Whether touching would drain them.
    pub(crate) fn are_foes(&self, a: &Cell, b: &Cell) -> bool {
        !self.is_similar(a.hue, b.hue) && self.meeting(a, b).is_none()
    }

    /// Whether a barrier stops a cell of this colour, in fine steps.
    pub(crate) fn blocks(&self, barrier: usize, hue: i32) -> bool {
        match self.pond.barriers[barrier].kind {
            Bar::Veil(own) => !self.is_similar(hue, hue::fine(own)),
            Bar::Door(_) | Bar::Brittle => self.openings[barrier] < DOOR_TICKS / 2,
        }
    }

    pub(crate) fn goal(&self) -> Vec2 {
        self.pond.goal_at(i64::from(self.tick.0) * 256, self.config.goal.speed)
    }
}
