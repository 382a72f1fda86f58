//! Smooth noise in whole numbers.

/// The distance between two points of the noise's lattice, and the most that it strays from 0.
const ONE: i32 = 1024;

/// None lies along an axis, which would show as straight shores.
const GRADIENTS: [[i32; 2]; 8] =
    [[13, 5], [5, 13], [-5, 13], [-13, 5], [-13, -5], [-5, -13], [5, -13], [13, -5]];

/// Bits that look random, and are always the same for a place and a key.
#[inline]
pub const fn scatter(x: i32, y: i32, key: u32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77) ^ key;
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ (mixed >> 12)).wrapping_mul(0x297a_2d39);
    mixed ^ (mixed >> 15)
}

/// Layers of gradient noise, each twice as fine and half as strong as the last.
#[derive(Clone, Copy)]
pub struct Noise {
    pub key: u32,
    /// How far apart the coarsest layer's bumps are, in the units of `x` and `y`.
    pub span: i32,
    pub layers: u32,
}

impl Noise {
    /// A value about 0, seldom beyond 700 either way.
    pub fn at(self, x: i32, y: i32) -> i32 {
        let (mut x, mut y) = (x * ONE / self.span, y * ONE / self.span);
        let mut sum = 0;
        for layer in 0..self.layers {
            // The shift keeps the layers' lattices, where each is 0, from lining up.
            (x, y) = (x + 389, y + 613);
            sum += single(x, y, self.key.wrapping_add(layer)) >> layer;
            (x, y) = (2 * x, 2 * y);
        }
        sum
    }
}

fn single(x: i32, y: i32, key: u32) -> i32 {
    let (column, row) = (x.div_euclid(ONE), y.div_euclid(ONE));
    let (x, y) = (x.rem_euclid(ONE), y.rem_euclid(ONE));
    let corner = |right: i32, down: i32| {
        let [east, south] = GRADIENTS[scatter(column + right, row + down, key) as usize % 8];
        (east * (x - right * ONE) + south * (y - down * ONE)) / 10
    };
    let blend = |from: i32, to: i32, along: i32| {
        let eased = along * along / ONE * (3 * ONE - 2 * along) / ONE;
        from + (to - from) * eased / ONE
    };
    blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
}
