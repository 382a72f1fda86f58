//! Colours. The land and its creatures look the same in both themes.

use tickreel_core::{Swatch, internal::colors::swatch, scene::Color};

use super::Frame;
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
        #[expect(dead_code, reason = "only the commentary uses the seats' tones")]
        pub(super) enum Tone { $($tone,)+ }

        const TONES: &[Swatch] = &[$(swatch($name, $light, $dark)),+];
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
    Blue "blue" 0x1660d0 0x7ab4ff,
    Orange "orange" 0xb85200 0xffa552,
    Pink "pink" 0xb82c90 0xff8fdc,
    Lemon "lemon" 0x74740a 0xefef70,
}

/// In the order of [`Ground::ALL`], after the void. All are dull, so that no gosper is lost on one.
const GROUNDS: [u32; Ground::ALL.len() - 1] = [
    0x245479, 0x6c6a74, 0xe2551f, 0x62824f, 0xc2ad7e, 0x417f98, 0x38593f, 0x4a6a5c, 0x83805a,
    0xcfdae2, 0x9dc0d0, 0x4b4448, 0x453e58, 0x9c6d52,
];

impl Frame<'_> {
    pub(super) fn tone(&self, tone: Tone) -> Color {
        self.swatch(tone as usize)
    }

    /// The ground must not be the void.
    pub(super) fn ground_color(&self, ground: Ground) -> Color {
        self.swatch(TONES.len() + ground as usize - 1)
    }

    /// The page's own choice, or else the shade for a dark page: the land is dark on any page.
    fn swatch(&self, index: usize) -> Color {
        let Swatch { light, dark, .. } = PALETTE[index];
        self.look.palette.get(index).filter(|&&it| it != light).map_or(dark, |it| it.alpha(255))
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
            let nth = index - TONES.len();
            let color = Color::rgb(GROUNDS[nth]);
            Swatch::new(Ground::ALL[nth + 1].name(), color, color)
        };
        index += 1;
    }
    all
};
