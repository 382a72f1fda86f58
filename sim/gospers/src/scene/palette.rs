//! Colours. The land and its creatures look the same in both themes, so the swatches are for the
//! words and keys around the picture.

use tickreel_core::{Swatch, scene::Color};

use super::ground;
use crate::map::Ground;

pub(super) const INK: Color = Color::rgb(0x14161f);
pub(super) const WHITE: Color = Color::rgb(0xffffff);
pub(super) const BLOOD: Color = Color::rgb(0xff3b4a);
pub(super) const GOLD: Color = Color::rgb(0xffd84a);
pub(super) const PLAGUE: Color = Color::rgb(0xe03cff);

/// Declares the named colours, each with its shade for a light page and for a dark one.
macro_rules! tones {
    ($($tone:ident $name:literal $light:literal $dark:literal,)+) => {
        #[derive(Clone, Copy)]
        pub(super) enum Tone { $($tone,)+ }

        const TONES: &[Swatch] =
            &[$(Swatch { name: $name, light: Color::rgb($light), dark: Color::rgb($dark) }),+];
    };
}

tones! {
    Life "life" 0x1a7a3a 0x6fdc8c,
    Plague "plague" 0x8a3ab8 0xd49cff,
    Death "death" 0xb8322a 0xff8d84,
    Power "power" 0x8a6100 0xffd166,
    Sight "sight" 0xa87800 0xffe680,
    Hearing "hearing" 0x1877b8 0x7fd4ff,
    Smell "smell" 0xc23a8c 0xff9ad5,
    Touch "touch" 0x56606e 0xf2f5fa,
    Intent "intent" 0xc85200 0xff9a3c,
}

impl Tone {
    /// Its shade on the land, which is dark whatever the page is.
    pub(super) fn bright(self) -> Color {
        TONES[self as usize].dark
    }
}

/// The tones, and then each ground's colour under its name.
pub(crate) const PALETTE: &[Swatch] = &{
    let mut all = [TONES[0]; TONES.len() + Ground::ALL.len() - 1];
    let mut index = 0;
    while index < all.len() {
        all[index] = if index < TONES.len() {
            TONES[index]
        } else {
            // The first is the void, which has no colour.
            let ground = Ground::ALL[index - TONES.len() + 1];
            Swatch {
                name: ground.name(),
                light: ground::color(ground),
                dark: ground::color(ground),
            }
        };
        index += 1;
    }
    all
};
