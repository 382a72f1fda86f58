//! The colour scale, which runs like a prism's from red at 0 to violet at 100.
//!
//! It is a line and not a wheel, so that any colours have one average.

/// A cell's colour is kept in these parts of a step, so that it can drift slowly.
pub(crate) const FINE: i32 = 256;
pub(crate) const MOST: u8 = 100;

pub(crate) const NAMED: [(&str, u8); 7] = [
    ("red", 0),
    ("orange", 15),
    ("yellow", 30),
    ("green", 45),
    ("cyan", 60),
    ("blue", 80),
    ("violet", 100),
];

pub(crate) fn fine(hue: u8) -> i32 {
    i32::from(hue) * FINE
}

/// The nearest step.
pub(crate) fn coarse(fine: i32) -> u8 {
    ((fine + FINE / 2) / FINE) as u8
}

pub(crate) fn name(hue: u8) -> &'static str {
    NAMED.iter().min_by_key(|(_, at)| at.abs_diff(hue)).map_or("", |(name, _)| name)
}
