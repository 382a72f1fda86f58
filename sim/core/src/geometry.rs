//! Points and rectangles in fixed point.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use serde::{Serialize, Serializer};

/// One pixel. Lengths are whole numbers of 1/256 px.
pub const PX: i32 = 256;

/// A point or a displacement. `x` grows to the right and `y` downwards, as on a screen.
///
/// Its arithmetic wraps on overflow, in every build: checks here would slow every hot loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vec2 {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

/// As the pixel that it is in.
impl Serialize for Vec2 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.pixel().serialize(serializer)
    }
}

impl Vec2 {
    /// The origin, or no displacement.
    pub const ZERO: Self = Self::new(0, 0);

    /// From 256ths of a pixel.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// From whole pixels.
    pub const fn px(x: i32, y: i32) -> Self {
        Self::new(x * PX, y * PX)
    }

    /// The middle of a pixel, which mirrors exactly onto the middle of another.
    pub const fn pixel_centre([x, y]: [i32; 2]) -> Self {
        Self::new(x * PX + PX / 2, y * PX + PX / 2)
    }

    /// The pixel that this point lies in.
    pub const fn pixel(self) -> [i32; 2] {
        [self.x.div_euclid(PX), self.y.div_euclid(PX)]
    }

    /// The dot product, which cannot overflow for points of a board.
    pub const fn dot(self, other: Self) -> i64 {
        (self.x as i64 * other.x as i64).wrapping_add(self.y as i64 * other.y as i64)
    }

    /// Positive when `other` points to the left of this one, as seen on a screen.
    pub const fn cross(self, other: Self) -> i64 {
        (self.y as i64 * other.x as i64).wrapping_sub(self.x as i64 * other.y as i64)
    }

    /// A quarter turn to the left.
    #[must_use]
    pub const fn left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// Exact, and quicker than [`Self::length`].
    pub const fn length_squared(self) -> i64 {
        self.dot(self)
    }

    /// Rounded down.
    pub const fn length(self) -> i32 {
        self.length_squared().cast_unsigned().isqrt() as i32
    }

    /// Whether the length is at most `reach`.
    pub const fn within(self, reach: i32) -> bool {
        self.length_squared() <= reach as i64 * reach as i64
    }

    /// The larger of the distances along the two axes.
    #[inline]
    pub fn extent(self) -> i32 {
        self.abs().x.max(self.abs().y)
    }

    /// The distances along the two axes.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self::new(self.x.wrapping_abs(), self.y.wrapping_abs())
    }

    /// Times `over / under`. It rounds toward zero, so mirror images stay mirror images.
    #[must_use]
    pub const fn scaled(self, over: i32, under: i32) -> Self {
        let (over, under) = (over as i64, under as i64);
        Self::new((self.x as i64 * over / under) as i32, (self.y as i64 * over / under) as i32)
    }
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i32> for Vec2 {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.wrapping_mul(factor), self.y.wrapping_mul(factor))
    }
}

impl Div<i32> for Vec2 {
    type Output = Self;

    #[inline]
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

/// An upright rectangle, its edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From `[x, y, width, height]` in whole pixels.
    pub const fn px([x, y, width, height]: [i32; 4]) -> Self {
        Self { min: Vec2::px(x, y), max: Vec2::px(x + width, y + height) }
    }

    /// As `[x, y, width, height]` in whole pixels.
    pub fn pixels(self) -> [i32; 4] {
        let ([x, y], [width, height]) = (self.min.pixel(), self.size().pixel());
        [x, y, width, height]
    }

    /// The smallest rectangle that holds both points.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self {
            min: Vec2::new(a.x.min(b.x), a.y.min(b.y)),
            max: Vec2::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// The rectangle that reaches `half` each way from `centre`.
    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The point midway between its corners.
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2
    }

    /// In order around its edge.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.max.x, self.min.y), self.max, Vec2::new(self.min.x, self.max.y)]
    }

    /// Larger by `margin` on every side.
    #[must_use]
    pub fn grown(self, margin: i32) -> Self {
        let margin = Vec2::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The same size, in another place.
    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Whether the point is inside it or on its edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        self.touches(Self { min: point, max: point })
    }

    /// Whether the two share any point.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// The rectangle's nearest point to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        Vec2::new(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }
}
