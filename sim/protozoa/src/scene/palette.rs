//! The colours. The water is dark in either theme, since the game is for the evening.

use tickreel_core::{Swatch, internal::colors::swatch};

const fn always(name: &'static str, rgb: u32) -> Swatch {
    swatch(name, rgb, rgb)
}

/// The scale comes first, in the order of [`NAMED`](crate::hue::NAMED), and then each [`Ink`].
pub(crate) const PALETTE: &[Swatch] = &[
    always("red", 0xff6f7d),
    always("orange", 0xffa35c),
    always("yellow", 0xf5e06e),
    always("green", 0x7be583),
    always("cyan", 0x57dfe0),
    always("blue", 0x6498ff),
    always("violet", 0xcd86ff),
    always("water", 0x071c36),
    always("abyss", 0x030711),
    always("plankton", 0xd8f0b4),
    always("light", 0xfff3d0),
    always("health", 0x58d68a),
    always("thorn", 0xf08aa8),
    always("ember", 0xff9d5c),
    always("shell", 0xb9c8e6),
    swatch("swimmer", 0x0b6d78, 0x7fe3e4),
];

#[derive(Clone, Copy)]
pub(crate) enum Ink {
    Water = 7,
    Abyss,
    Plankton,
    Light,
    Health,
    Thorn,
    Ember,
    Shell,
}
