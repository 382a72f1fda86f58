//! The picture.

use tickreel_core::{
    Look, Overlay, Rect, Spectacle, Swatch, Vec2, View,
    scene::{Color, Item, Scene},
};

use crate::{Gospers, Rgb};

pub(crate) const AFTERGLOW: u32 = 12;
pub(crate) const PALETTE: &[Swatch] = &[
    Swatch { name: "life", light: Color::rgb(0x1a7a3a), dark: Color::rgb(0x6fdc8c) },
    Swatch { name: "plague", light: Color::rgb(0x8a3ab8), dark: Color::rgb(0xd49cff) },
    Swatch { name: "death", light: Color::rgb(0xb8322a), dark: Color::rgb(0xff8d84) },
    Swatch { name: "power", light: Color::rgb(0x8a6100), dark: Color::rgb(0xffd166) },
];
pub(crate) const OVERLAYS: &[Overlay] = &[];

/// Where the hero is, if there is one.
pub(crate) type Trace = Option<Vec2>;

pub(crate) fn trace(world: &Gospers) -> Trace {
    world.hero.as_ref().map(|hero| hero.at)
}

/// Where the hero is in the picture.
pub(crate) fn locate_hero(world: &Gospers, view: &View<Gospers>) -> Option<Vec2> {
    let now = trace(world)?;
    let before = view.traces.iter().rev().nth(1).copied().flatten().unwrap_or(now);
    Some(now + (before - now).scaled(view.look.lag.into(), 256))
}

pub(crate) fn draw_backdrop(_world: &Gospers, _look: &Look, _scene: &mut Scene) {}

pub(crate) fn draw(world: &Gospers, _view: &View<Gospers>, scene: &mut Scene) {
    let color = |place| {
        let cell = world.grid.cell(place);
        let grey = if cell.tile.ground.is_open() { 20 + 5 * cell.tile.light } else { 0 };
        let Rgb([red, green, blue]) = cell.occupant().map_or(Rgb([grey; 3]), |_| cell.guise.color);
        Color(u32::from_be_bytes([red, green, blue, 255]))
    };
    let (rect, width): (Rect, _) = (world.bounds(), world.grid.width.cast_unsigned());
    scene.items.push(Item::Image {
        rect,
        width,
        smooth: false,
        pixels: world.grid.places().map(color).collect(),
    });
}
