//! A colony's colour, as a place on the colour wheel.

use tickreel_core::wire_struct;

use crate::Rgb;

/// In degrees from red, below 360.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hue(pub(super) u16);

wire_struct!(Hue { 0 });

impl Hue {
    pub(super) fn new(degrees: u16) -> Option<Self> {
        (degrees < 360).then_some(Self(degrees))
    }

    /// The shorter way round.
    pub(super) fn distance(self, other: Self) -> u32 {
        let apart = self.0.abs_diff(other.0);
        apart.min(360 - apart).into()
    }

    /// With no others it is blue, which shows on any ground.
    pub(super) fn farthest_from(others: &[Self]) -> Self {
        const BLUE: u16 = 210;
        let clearance = |hue: &Self| others.iter().map(|other| other.distance(*hue)).min();
        let wheel = (0..360).rev().map(|turn| Self((BLUE + turn) % 360));
        wheel.max_by_key(clearance).unwrap_or(Self(BLUE))
    }

    /// As CSS's `hsl(HUE 100% 62.5%)`.
    pub(super) fn color(self) -> Rgb {
        Rgb([0, 120, 240].map(|primary| {
            let fading = self.distance(Self(primary)).clamp(60, 120) - 60;
            (255 - fading * 191 / 60) as u8
        }))
    }

    /// The name of the nearest colour in the commentary's palette.
    pub(crate) fn tone(self) -> &'static str {
        match self.0 {
            15..45 => "orange",
            45..80 => "lemon",
            80..165 => "life",
            165..205 => "hearing",
            205..255 => "blue",
            255..295 => "plague",
            295..340 => "pink",
            _ => "death",
        }
    }
}
