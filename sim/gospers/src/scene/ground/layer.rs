//! The sheets that the land is built up from, and their colours. These are all dull, so that no
//! gosper is lost against them.

use tickreel_core::scene::Color;

use crate::{map::Ground, scene::Frame};

/// Declares the layers from the lowest up.
macro_rules! layers {
    ($($layer:ident $rgb:literal,)+) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Layer { $($layer,)+ }

        impl Layer {
            pub(super) const ALL: &[Self] = &[$(Self::$layer),+];

            #[inline]
            pub(super) const fn color(self) -> Color {
                match self { $(Self::$layer => Color::rgb($rgb),)+ }
            }
        }
    };
}

layers! {
    Deep 0x1c4266,
    Sea 0x245479,
    Shallows 0x417f98,
    Ice 0x9dc0d0,
    Sand 0xc2ad7e,
    Marsh 0x4a6a5c,
    Clay 0x9c6d52,
    Cave 0x453e58,
    Grass 0x62824f,
    Snow 0xcfdae2,
    Ash 0x4b4448,
    Forest 0x38593f,
    Hills 0x83805a,
    Rock 0x6c6a74,
    Crag 0x85838c,
    Peak 0xa6a5ad,
    Lava 0xe2551f,
    Magma 0xffae38,
}

const SHADOW: Color = Color(0x0c10_2048);

impl Layer {
    pub(super) const FIRST_DRY: Self = Self::Ice;

    /// The heart of a sea, a mountain or a pool of lava has layers of its own.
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
            _ => Self::of(ground),
        }
    }

    #[inline]
    pub(super) const fn of(ground: Ground) -> Self {
        match ground {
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
