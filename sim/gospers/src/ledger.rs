//! Where all energy came from and went. What is left over is exactly what the world holds.

use serde::Serialize;
use tickreel_core::wire_struct;

/// In thousandths of a unit, since the world began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ledger {
    /// In: the founders, and a creator's gifts.
    pub(crate) granted: i64,
    pub(crate) sunlight: i64,
    /// Out: living, acting and being ill.
    pub(crate) burned: i64,
    /// What blows, thorns and poison destroyed.
    pub(crate) wounds: i64,
    /// What was not digested, and what went beyond a cap.
    pub(crate) wasted: i64,
    pub(crate) decayed: i64,
    /// By a creator.
    pub(crate) removed: i64,
}

wire_struct!(Ledger { granted, sunlight, burned, wounds, wasted, decayed, removed });

/// What one being gained and lost while it slept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flows {
    pub(crate) sunlight: i32,
    pub(crate) burned: i32,
    pub(crate) wasted: i32,
    pub(crate) decayed: i32,
}

impl Ledger {
    #[inline]
    pub(crate) fn enter(&mut self, flows: Flows) {
        self.sunlight += i64::from(flows.sunlight);
        self.burned += i64::from(flows.burned);
        self.wasted += i64::from(flows.wasted);
        self.decayed += i64::from(flows.decayed);
    }

    /// What came in, less what went out.
    pub fn balance(&self) -> i64 {
        let spent = self.burned + self.wounds + self.wasted + self.decayed + self.removed;
        self.granted + self.sunlight - spent
    }

    pub(crate) fn entries(&self) -> [i64; 7] {
        let Self { granted, sunlight, burned, wounds, wasted, decayed, removed } = *self;
        [granted, sunlight, burned, wounds, wasted, decayed, removed]
    }
}
