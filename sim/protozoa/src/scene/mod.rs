//! The picture: dark water and rock behind, and over them all that drifts.

mod cell;
mod contour;
mod effects;
mod fixtures;
mod food;
mod frame;
mod palette;
mod seabed;
mod water;

use tickreel_core::{Look, Overlay, Vec2, View, scene::Scene};

pub(crate) use self::{frame::Frame, palette::PALETTE, seabed::draw_backdrop};
use crate::{Protozoa, cell::Cell};

pub(crate) const AFTERGLOW: u32 = 75;

pub(crate) const OVERLAYS: &[Overlay] = &[
    Overlay::new("pushes", "People's pushes", true),
    Overlay::new("bars", "Every cell's health", false),
];
const PUSHES: u32 = 0;
const BARS: u32 = 1;

pub(crate) fn shown_at(cell: &Cell, look: &Look) -> Vec2 {
    cell.at - cell.moved.scaled(look.lag.into(), 256)
}

pub(crate) fn draw(world: &Protozoa, view: &View<Protozoa>, scene: &mut Scene) {
    let frame = Frame::new(world, view.look);
    water::draw(&frame, scene);
    fixtures::draw(&frame, scene);
    if !frame.is_thumbnail() {
        food::draw(&frame, scene);
    }
    cell::draw_all(&frame, scene);
    water::draw_surface(&frame, scene);
    effects::draw(&frame, view, scene);
}
