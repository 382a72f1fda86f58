//! A gosper's colour: inherited, drifting, and the only sign of kinship.

use alloc::format;

use serde::{Serialize, Serializer};
use tickreel_core::{Random, scene::Color, wire_struct};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

wire_struct!(Rgb { 0 });

impl Rgb {
    /// Summed over the three channels, so from 0 to 765.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> i32 {
        self.0.into_iter().zip(other.0).map(|(a, b)| i32::from(a.abs_diff(b))).sum()
    }

    pub(crate) fn opaque(self) -> Color {
        let [red, green, blue] = self.0;
        Color(u32::from_be_bytes([red, green, blue, 255]))
    }

    /// With each channel moved by up to `step`.
    pub(crate) fn drifted(self, step: i32, random: &mut Random) -> Self {
        Self(
            self.0
                .map(|level| (i32::from(level) + random.between(-step, step)).clamp(0, 255) as u8),
        )
    }
}

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [red, green, blue] = self.0;
        serializer.serialize_str(&format!("#{red:02x}{green:02x}{blue:02x}"))
    }
}
