//! The test range: one plant against zombies of one kind, at no cost and no risk.

use alloc::vec::Vec;

use tickreel_core::{PX, wire_struct};

use crate::{
    Event, RATE,
    genome::Genome,
    lawn::{Foe, Lawn, Setting, Tile},
};

pub(crate) const SPOT: Tile = Tile { lane: 2, column: 2 };
/// After this it stands still, so that a range which is left open does not fill the replay.
pub(crate) const TRIAL_TICKS: u32 = 60 * RATE;
const START: i32 = 720 * PX;
const REPLANTING: u32 = 2 * RATE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) genome: Genome,
    pub(crate) foe: Foe,
    pub(crate) lawn: Lawn,
    /// How many zombies have got by in the plant's own lane.
    pub(crate) passed: u32,
}

wire_struct!(Trial { genome, foe, lawn, passed });

impl Trial {
    pub(crate) fn new(genome: Genome, foe: Foe, setting: Setting) -> Self {
        let mut trial = Self { genome, foe, lawn: Lawn::new(1), passed: 0 };
        trial.lawn.sow(0, SPOT, setting);
        trial.send(setting);
        trial
    }

    pub(crate) fn is_running(&self) -> bool {
        self.lawn.ticks < TRIAL_TICKS
    }

    pub(crate) fn advance(&mut self, setting: Setting, events: &mut Vec<Event>) {
        self.lawn.advance(setting, events);
        let passed = self.lawn.zombies.extract_if(.., |zombie| zombie.x < -30 * PX);
        self.passed =
            self.passed.saturating_add(passed.filter(|it| it.lane == SPOT.lane).count() as u32);
        self.send(setting);
        // An eaten plant comes back once its eater has moved on.
        let is_beset = self
            .lawn
            .zombies
            .iter()
            .any(|it| it.lane == SPOT.lane && (it.x - SPOT.x()).abs() < 60 * PX);
        if self.lawn.plants.is_empty() && !is_beset && self.lawn.ticks.is_multiple_of(REPLANTING) {
            self.lawn.sow(0, SPOT, setting);
        }
    }

    /// Keeps a zombie, or a few imps, in each lane that the plant covers.
    fn send(&mut self, setting: Setting) {
        let covered = setting.traits(0).weapons.iter().map(|weapon| weapon.lane).chain([0]);
        for lane in covered.map(|down| SPOT.lane.saturating_add_signed(down as i8)) {
            if self.lawn.zombies.iter().all(|zombie| zombie.lane != lane) {
                for place in 0..if self.foe == Foe::Imp { 3 } else { 1 } {
                    self.lawn.admit(self.foe, lane, START + place * 45 * PX, setting.config);
                }
            }
        }
    }
}
