//! The scene's colours.

use tickreel_core::scene::Color;

use crate::Team;

pub(super) const FLOOR: Color = Color::rgb(0x151b26);
pub(super) const FLOOR_LIT: Color = Color::rgb(0x1f2837);
pub(super) const MARKING: Color = Color::rgb(0x9db2d6);
pub(super) const WALL: Color = Color::rgb(0x4a5772);
pub(super) const WALL_EDGE: Color = Color::rgb(0x7887a8);
pub(super) const FRAME: Color = Color::rgb(0x323c50);
pub(super) const CRATE: Color = Color::rgb(0x7d6440);
pub(super) const CRATE_EDGE: Color = Color::rgb(0xb3925c);
pub(super) const GLASS: Color = Color::rgb(0x8ff0ea);
pub(super) const HEALTH: Color = Color::rgb(0x4fd98a);
pub(super) const FLASH: Color = Color::rgb(0xffe9a8);
pub(super) const INK: Color = Color::rgb(0x090c12);
pub(super) const WHITE: Color = Color::rgb(0xf4f7fc);

pub(super) const fn team(team: Team) -> Color {
    Color::rgb(match team {
        Team::Red => 0xff5a4f,
        Team::Blue => 0x45a3ff,
    })
}

/// A paler shade, for text and tracers.
pub(super) const fn team_light(team: Team) -> Color {
    Color::rgb(match team {
        Team::Red => 0xffb3ab,
        Team::Blue => 0xaed8ff,
    })
}
