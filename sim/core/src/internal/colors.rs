//! Colours as palettes and style sheets write them.

use alloc::{format, string::String};

use crate::{Swatch, scene::Color};

/// Each colour is `0xRRGGBB`.
pub const fn swatch(name: &'static str, light: u32, dark: u32) -> Swatch {
    Swatch::new(name, Color::rgb(light), Color::rgb(dark))
}

/// As `#rrggbb`, with no opacity.
pub fn css(color: Color) -> String {
    format!("#{:06x}", color.0 >> 8)
}
