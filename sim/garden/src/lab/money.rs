//! Modification currency.

use core::fmt;

use serde::{Deserialize, Serialize};
use tickreel_core::wire_struct;

/// In quarters, so that every price is a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mc(pub u32);

wire_struct!(Mc { 0 });

impl Mc {
    /// No purse holds more.
    pub(crate) const MOST: Self = Self::whole(9999);

    pub const fn whole(count: u32) -> Self {
        Self(count.saturating_mul(4))
    }

    #[must_use]
    pub(crate) fn plus(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0)).min(Self::MOST)
    }
}

impl fmt::Display for Mc {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{} MC", self.0 / 4, ["", ".25", ".5", ".75"][self.0 as usize % 4])
    }
}
