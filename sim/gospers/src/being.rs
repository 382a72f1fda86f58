//! One occupant of a tile: a gosper, its egg or its corpse.

use serde::Serialize;
use tickreel_core::{wire_enum, wire_struct};

use crate::{
    disease::Sickness,
    grid::{Direction, Place},
};

/// The most energy that any one store of a being holds.
pub(crate) const MAX_STORE: i32 = 8_000_000;
/// The most that it gains or spends in a tick.
pub(crate) const MAX_BURN: i32 = 30_000;

/// Energy as people are shown it. It is rounded up, so that nothing alive shows as 0.
pub(crate) fn units(energy: i32) -> i32 {
    (energy + 999) / 1000
}

wire_enum! {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Action { Rest, Move, Bud, Lay, Attack, Leech, Eat, Give }
}

impl Action {
    pub(crate) fn name(self) -> &'static str {
        ["rest", "move", "bud", "lay", "attack", "leech", "eat", "give"][self as usize]
    }

    /// Whether a gosper keeps still enough to live on light meanwhile.
    pub(crate) fn is_still(self) -> bool {
        matches!(self, Self::Rest | Self::Bud | Self::Lay)
    }

    pub(crate) fn is_fight(self) -> bool {
        matches!(self, Self::Attack | Self::Leech)
    }
}

wire_enum! {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Phase {
        /// A slot that waits to be used again.
        Gone,
        Gosper,
        Egg,
        Corpse,
    }
}

wire_enum! {
    /// Of a death.
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Cause { Starved, Aged, Killed, Drained, Diseased, Poisoned }
}

impl Cause {
    /// Reads on from a name.
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Starved => "starved",
            Self::Aged => "died of old age",
            Self::Killed => "was killed",
            Self::Drained => "was drained by a leech",
            Self::Diseased => "died of disease",
            Self::Poisoned => "ate rotten meat",
        }
    }
}

wire_enum! {
    /// Where at least two thirds of a gosper's energy has come from, if from any one source.
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Diet { Plant, Meat, Parasite, Mixed }
}

impl Diet {
    /// From what was taken in, in the order of [`Intake`].
    pub(crate) fn of(intake: [u64; 3]) -> Self {
        let all: u64 = intake.iter().sum();
        let main = intake.iter().position(|&amount| amount > 0 && 3 * amount >= 2 * all);
        main.map_or(Self::Mixed, |source| Self::ALL[source])
    }
}

/// Energy taken in of late: from light, from corpses and eggs, and from the living. A child starts
/// with a little of its parent's, so that it has a diet from birth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Intake(pub(crate) [u32; 3]);

impl Intake {
    /// Beyond this the record is halved, so that old meals fade.
    pub(crate) const MEMORY: u32 = 400_000;

    #[inline]
    pub(crate) fn add(&mut self, source: Diet, energy: i32) {
        self.0[source as usize] += energy.cast_unsigned();
        while self.0[source as usize] > Self::MEMORY {
            self.0 = self.0.map(|amount| amount / 2);
        }
    }

    pub(crate) fn diet(self) -> Diet {
        Diet::of(self.0.map(u64::from))
    }
}

/// What a being is busy with. An egg rests until it hatches, and a corpse for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub(crate) action: Action,
    pub(crate) began: u32,
    pub(crate) ends: u32,
}

/// Times are of the world's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Being {
    pub(crate) id: u32,
    pub(crate) phase: Phase,
    pub(crate) place: Place,
    /// Toward its task's target. After a move, away from where it came from.
    pub(crate) facing: Direction,
    /// When this phase began.
    pub(crate) since: u32,
    /// How old it was then. Founders are of all ages, or they would all die at once.
    pub(crate) head_start: u16,
    /// How many ancestors it has.
    pub(crate) generation: u32,
    pub(crate) lineage: u32,
    pub(crate) children: u16,
    /// Also its health. An egg's or a corpse's is all that there is to eat of it.
    pub(crate) energy: i32,
    pub(crate) stomach: i32,
    /// What its body will add to its corpse.
    pub(crate) flesh: i32,
    /// The three stores above are as of this time. They catch up only when it is woken.
    pub(crate) settled: u32,
    /// What it gains from light, and what it spends or loses to decay, at each tick since.
    pub(crate) sun: i32,
    pub(crate) burn: i32,
    pub(crate) task: Task,
    /// When it is next woken: at the task's end, or sooner if it may not last that long.
    pub(crate) due: u32,
    /// Until when it feels its last wound.
    pub(crate) hurts_until: u32,
    pub(crate) intake: Intake,
    pub(crate) sickness: Option<Sickness>,
    /// The plague that it last recovered from.
    pub(crate) immune_to: u32,
    /// The id of the meal that it last spat out.
    pub(crate) spurned: u32,
    /// A corpse's.
    pub(crate) cause: Option<Cause>,
}

wire_struct!(Intake { 0 });
wire_struct!(Task { action, began, ends });
wire_struct!(Being {
    phase,
    place,
    facing,
    id,
    since,
    head_start,
    generation,
    lineage,
    children,
    energy,
    stomach,
    flesh,
    settled,
    sun,
    burn,
    task,
    due,
    hurts_until,
    intake,
    sickness,
    immune_to,
    spurned,
    cause,
});

impl Being {
    /// With no energy, at rest until the next tick.
    pub(crate) fn new(phase: Phase, place: Place, lineage: u32, now: u32) -> Self {
        Self {
            id: 0,
            phase,
            place,
            facing: Direction::East,
            since: now,
            head_start: 0,
            generation: 0,
            lineage,
            children: 0,
            energy: 0,
            stomach: 0,
            flesh: 0,
            settled: now,
            sun: 0,
            burn: 0,
            task: Task { action: Action::Rest, began: now, ends: now + 1 },
            due: now + 1,
            hurts_until: 0,
            intake: Intake::default(),
            sickness: None,
            immune_to: 0,
            spurned: 0,
            cause: None,
        }
    }

    #[inline]
    pub(crate) fn is_alive(&self) -> bool {
        self.phase == Phase::Gosper
    }

    #[inline]
    pub(crate) fn age(&self, now: u32) -> u32 {
        now - self.since + u32::from(self.head_start)
    }

    /// All the energy in it.
    pub(crate) fn holds(&self) -> i32 {
        self.energy + self.stomach + self.flesh
    }
}
