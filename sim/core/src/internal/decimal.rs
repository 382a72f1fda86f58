//! Fractions for people to read.

use serde::{Serialize, Serializer};

/// A whole number of thousandths, which JSON shows as a decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thousandths(pub i64);

impl Serialize for Thousandths {
    #[expect(clippy::float_arithmetic, reason = "output only: no rule reads it back")]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.0 as f64 / 1000.0)
    }
}
