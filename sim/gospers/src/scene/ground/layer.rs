//! The sheets that the land is built up from.

use tickreel_core::scene::Color;

use crate::{
    map::Ground,
    scene::{
        Frame,
        palette::{GOLD, INK, WHITE},
    },
};

/// Declares the layers from the lowest up. Each has a ground's colour, which for the heart of a
/// sea, a mountain or a pool of lava is mixed with another.
macro_rules! layers {
    ($($layer:ident: $ground:ident $(+ $percent:literal % $other:ident)?,)+) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Layer { $($layer,)+ }

        impl Layer {
            pub(super) const ALL: &[Self] = &[$(Self::$layer),+];

            /// By layer.
            pub(super) fn colors(frame: &Frame) -> [Color; Self::ALL.len()] {
                [$(frame.ground_color(Ground::$ground)$(.mixed($other, $percent))?),+]
            }
        }
    };
}

layers! {
    Deep: Sea + 24 % INK,
    Sea: Sea,
    Shallows: Shallows,
    Ice: Ice,
    Sand: Sand,
    Marsh: Marsh,
    Clay: Clay,
    Cave: Cave,
    Grass: Grass,
    Snow: Snow,
    Ash: Ash,
    Forest: Forest,
    Hills: Hills,
    Rock: Rock,
    Crag: Rock + 17 % WHITE,
    Peak: Rock + 40 % WHITE,
    Lava: Lava,
    Magma: Lava + 68 % GOLD,
}

const SHADOW: Color = Color(0x0c10_2048);

impl Layer {
    pub(super) const FIRST_DRY: Self = Self::Ice;

    #[inline]
    pub(super) fn at(frame: &Frame, [x, y]: [i32; 2]) -> Self {
        let ground = frame.tile([x, y]).ground;
        let is_inside = |straight: i32, slant: i32| {
            let turns =
                |a: i32, b: i32| [[x + a, y + b], [x - b, y + a], [x - a, y - b], [x + b, y - a]];
            let around = [turns(straight, 0), turns(slant, slant)];
            let others = around.as_flattened().iter().map(|&at| frame.tile(at).ground);
            others.into_iter().all(|other| other == ground || other == Ground::Void)
        };
        match ground {
            Ground::Sea if is_inside(2, 1) && is_inside(3, 2) => Self::Deep,
            Ground::Rock if is_inside(2, 1) && is_inside(4, 3) => Self::Peak,
            Ground::Rock if is_inside(2, 1) => Self::Crag,
            Ground::Lava if is_inside(1, 1) => Self::Magma,
            Ground::Void => Self::Deep,
            Ground::Sea => Self::Sea,
            Ground::Rock => Self::Rock,
            Ground::Lava => Self::Lava,
            Ground::Grass => Self::Grass,
            Ground::Sand => Self::Sand,
            Ground::Shallows => Self::Shallows,
            Ground::Forest => Self::Forest,
            Ground::Marsh => Self::Marsh,
            Ground::Hills => Self::Hills,
            Ground::Snow => Self::Snow,
            Ground::Ice => Self::Ice,
            Ground::Ash => Self::Ash,
            Ground::Cave => Self::Cave,
            Ground::Clay => Self::Clay,
        }
    }

    /// Copies of its outline that go under it, as foam, cliffs, shadows or glow: how much larger
    /// each is and how much lower, in hundredths of a tile, and its colour.
    pub(super) const fn fringes(self) -> &'static [(i32, i32, Color)] {
        match self {
            Self::FIRST_DRY => &[(14, 6, Color(0xd8f0_f470))],
            Self::Forest | Self::Hills => &[(2, 12, Color(0x0c10_2030))],
            Self::Rock => &[(12, 42, SHADOW), (4, 20, Color(0x4240_4cff))],
            Self::Crag | Self::Peak => &[(2, 26, SHADOW)],
            Self::Lava => &[(70, 0, Color(0xff5a_1e30)), (14, 0, Color(0x7a22_18ff))],
            _ => &[],
        }
    }
}
