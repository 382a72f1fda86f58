//! Directions, with integer trigonometry that is the same on every machine.

use core::ops::{Add, Sub};

use serde::Serialize;

use crate::Vec2;

/// The length of the vector that [`Angle::unit`] gives.
pub const UNIT: i32 = 1 << 16;

const QUARTER: i32 = 1 << 14;

/// A coarse direction: 256 to a turn, 0 east, counter-clockwise on a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Brads(pub u8);

impl Brads {
    /// Turned to the left by so many brads.
    #[must_use]
    pub const fn turned(self, left: i32) -> Self {
        Self(self.0.wrapping_add(left as u8))
    }

    /// The same direction, as a fine one.
    pub const fn angle(self) -> Angle {
        Angle((self.0 as u16) << 8)
    }

    /// The same as `self.angle().unit()`, from a table.
    #[inline]
    pub fn unit(self) -> Vec2 {
        static UNITS: [Vec2; 256] = {
            let mut units = [Vec2::ZERO; 256];
            let mut brads = 0;
            while brads < 256 {
                units[brads] = Brads(brads as u8).angle().unit();
                brads += 1;
            }
            units
        };
        UNITS[usize::from(self.0)]
    }
}

/// A fine direction or turn: 65,536 to a turn, 0 east, counter-clockwise on a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(pub u16);

impl Angle {
    /// From whole degrees, which may be negative.
    pub const fn degrees(degrees: i32) -> Self {
        Self(rounded(degrees as i64 * 65_536, 360) as u16)
    }

    /// The direction in which `v` points, good to 1/65,536 of a turn; east for a zero vector.
    #[inline]
    pub fn of(v: Vec2) -> Self {
        let (across, up) = (v.x.unsigned_abs(), v.y.unsigned_abs());
        let in_quarter = if up <= across { atan(up, across) } else { QUARTER - atan(across, up) };
        let in_half = if v.x < 0 { 2 * QUARTER - in_quarter } else { in_quarter };
        Self(if v.y > 0 { -in_half } else { in_half } as u16)
    }

    /// As a turn of at most half a circle, positive to the left.
    pub const fn signed(self) -> i32 {
        self.0 as i16 as i32
    }

    /// [`Self::signed`] to the nearest degree.
    pub const fn signed_degrees(self) -> i32 {
        rounded(self.signed() as i64 * 360, 65_536)
    }

    /// [`Self::signed`] to the nearest brad.
    pub const fn signed_brads(self) -> i32 {
        rounded(self.signed() as i64, 256)
    }

    /// A vector of length [`UNIT`] in this direction.
    pub const fn unit(self) -> Vec2 {
        let within = self.0 as i32 % QUARTER;
        let (cos, sin) = (sine(QUARTER - within), sine(within));
        match self.0 as i32 / QUARTER {
            0 => Vec2::new(cos, -sin),
            1 => Vec2::new(-sin, -cos),
            2 => Vec2::new(-cos, sin),
            _ => Vec2::new(sin, cos),
        }
    }

    /// A vector of the given length in this direction.
    pub const fn times(self, length: i32) -> Vec2 {
        self.unit().scaled(length, UNIT)
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// Halves round away from zero, so that left and right round alike.
const fn rounded(over: i64, under: i64) -> i32 {
    ((over + over.signum() * under / 2) / under) as i32
}

/// The sine of an angle from 0 to a quarter turn, by its Taylor series in 30-bit fixed point.
const fn sine(angle: i32) -> i32 {
    const ONE: i64 = 1 << 30;
    const HALF_PI: i64 = 1_686_629_713;
    let x = angle as i64 * HALF_PI / QUARTER as i64;
    let square = (x * x) >> 30;
    let mut sum = ONE - square / (10 * 11);
    sum = ONE - ((square * sum) >> 30) / (8 * 9);
    sum = ONE - ((square * sum) >> 30) / (6 * 7);
    sum = ONE - ((square * sum) >> 30) / (4 * 5);
    sum = ONE - ((square * sum) >> 30) / (2 * 3);
    ((x * sum + (1 << 43)) >> 44) as i32
}

/// The angle whose tangent is `rise / run`, which is at most 1.
#[inline]
fn atan(rise: u32, run: u32) -> i32 {
    // An odd polynomial that is within 0.00001 radians, with its terms in 1/256 of an `Angle`.
    const TERMS: [i32; 5] = [55_633, -227_320, 481_008, -881_958, 2_669_819];
    let times = |a: i32, b: i32| ((i64::from(a) * i64::from(b)) >> 24) as i32;
    let x = ((u64::from(rise) << 24) / u64::from(run.max(1))) as i32;
    let square = times(x, x);
    let sum = TERMS.iter().fold(0, |sum, term| term + times(sum, square));
    (times(sum, x) + 128) >> 8
}
