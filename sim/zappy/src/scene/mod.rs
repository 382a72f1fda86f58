//! The picture. Its cost follows the area that shows, not the size of the map.

mod cones;
mod crowd;
mod effects;
mod figure;
mod frame;
mod goods;
mod ground;
pub(crate) mod icons;
mod marks;
mod palette;
mod pen;
mod rituals;
mod sound;
mod stance;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use tickreel_core::{Look, Overlay, PX, Rect, Seat, Theme, Vec2, View, scene::Scene};

use self::frame::Frame;
pub(crate) use self::{
    goods::Heap,
    palette::{ALARM, GOLD, INK, Livery, PALETTE, WHITE},
    pen::{arc, label},
};
use crate::{Place, Zappy};

/// The side of a tile, in the board's pixels.
pub(crate) const TILE: i32 = 64;
/// The same, as a scene measures it.
pub(crate) const SIDE: i32 = TILE * PX;
/// The longest that an effect lasts.
pub(crate) const AFTERGLOW: u32 = 64;

/// In the order of [`OVERLAYS`].
#[derive(Clone, Copy)]
enum Layer {
    Cones,
    Ripples,
    Words,
    Ids,
}

pub(crate) const OVERLAYS: &[Overlay] = &[
    Overlay::new("cones", "Vision cones", true),
    Overlay::new("ripples", "Broadcast ripples", true),
    Overlay::new("words", "Broadcast text", false),
    Overlay::new("ids", "Player ids", false),
];

/// The middle of a tile.
pub(crate) fn centre(place: Place) -> Vec2 {
    Vec2::new(place.x.into(), place.y.into()) * SIDE + Vec2::new(SIDE, SIDE) / 2
}

/// So many hundredths of a tile.
pub(crate) const fn part(hundredths: i32) -> i32 {
    SIDE * hundredths / 100
}

/// All the tiles.
fn land(world: &Zappy) -> Rect {
    Rect::px([0, 0, world.torus.width * TILE, world.torus.height * TILE])
}

/// The land, with a rim for its rulers.
pub(crate) fn bounds(world: &Zappy) -> Rect {
    land(world).grown((world.torus.width.max(world.torus.height) * 3 / 2).max(24) * PX)
}

/// Where a living player is in the picture.
pub(crate) fn locate(world: &Zappy, view: &View<Zappy>, seat: Seat) -> Option<Vec2> {
    world.index_of(seat).map(|index| stance::of_all(world, view)[index].at)
}

/// Where each player is in a picture that is not between ticks.
pub(crate) fn resting_points(world: &Zappy) -> Vec<Vec2> {
    let look = Look::of(world, Theme::Dark);
    stance::of_all(world, &View::new(&look)).iter().map(|stance| stance.at).collect()
}

pub(crate) fn draw_backdrop(world: &Zappy, look: &Look, scene: &mut Scene) {
    if let Some(frame) = Frame::new(world, &View::new(look)) {
        ground::draw(&frame, scene);
    }
}

pub(crate) fn draw(world: &Zappy, view: &View<Zappy>, scene: &mut Scene) {
    let Some(mut frame) = Frame::new(world, view) else { return };
    frame.stances = stance::of_all(world, view);
    cones::draw(&frame, scene);
    goods::draw(&frame, scene);
    sound::draw_ripples(&frame, scene);
    effects::draw_glory(&frame, scene);
    crowd::draw_crossing(&frame, scene);
    // What crosses an edge has been drawn on both sides of the world. Each copy is cut off here.
    ground::trim(&frame, scene);
    rituals::draw_circles(&frame, scene);
    marks::draw_under(&frame, scene);
    crowd::draw(&frame, scene);
    effects::draw(&frame, scene);
    sound::draw_bearings(&frame, scene);
    rituals::draw_labels(&frame, scene);
    marks::draw_over(&frame, scene);
}
