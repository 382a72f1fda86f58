//! The scene's colours. A page may change each swatch, so the other shades are mixed from them.

use tickreel_core::{Look, Swatch, scene::Color};

use crate::Team;

pub(super) const INK: Color = Color::rgb(0x0b0f17);
pub(super) const WHITE: Color = Color::rgb(0xf7f9fd);

macro_rules! swatches {
    ($($name:ident: $light:literal, $dark:literal;)+) => {
        pub(super) const SWATCHES: [Swatch; [$($light),+].len()] =
            [$(Swatch::new(stringify!($name), Color::rgb($light), Color::rgb($dark))),+];

        pub(super) struct Palette {
            $(pub(super) $name: Color,)+
        }

        impl Palette {
            pub(super) fn of(look: &Look) -> Self {
                let mut colors = look.palette.iter().copied();
                Self { $($name: colors.next().unwrap_or(INK),)+ }
            }
        }
    };
}

swatches! {
    text: 0x161c28, 0xe8edf7;
    floor: 0xe9edf4, 0x18202c;
    wall: 0x8794ad, 0x4a5772;
    cover: 0xc9a468, 0x85693f;
    glass: 0x0aa5a8, 0x8ff0ea;
    health: 0x0f9d52, 0x4fd98a;
    flash: 0xf59e0b, 0xffe08a;
    fog: 0x55617c, 0x000000;
    heat: 0xa21caf, 0xe879f9;
    red: 0xd92d20, 0xff5a4f;
    blue: 0x1668d9, 0x45a3ff;
}

impl Palette {
    pub(super) fn team(&self, team: Team) -> Color {
        if team == Team::Red { self.red } else { self.blue }
    }

    /// A shade that stands out more against the floor, for words and thin lines.
    pub(super) fn strong(&self, color: Color) -> Color {
        color.mixed(self.text, 35)
    }
}

/// The name of a team's swatch.
pub(super) const fn tone(team: Team) -> &'static str {
    match team {
        Team::Red => "red",
        Team::Blue => "blue",
    }
}
