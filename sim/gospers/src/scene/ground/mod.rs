//! The land, as layers cut from coloured paper and lit from the north-west.

mod details;
mod layer;
mod shade;

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Vec2,
    scene::{Color, Paint, Scene},
};

use self::{layer::Layer, shade::Shade};
use super::{
    Detail, Frame,
    outline::Outline,
    window::{Window, part},
};
use crate::map::Ground;

/// With more tiles than this on the screen, each is too small for its outline to show.
const MOST_OUTLINED: usize = 40_000;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let shown = frame.window.grown(1).within(&frame.world.grid);
    let shade = Shade::new(frame, shown);
    let colors = Layer::colors(frame);
    if frame.window.count() > MOST_OUTLINED || frame.zoom() < 2 {
        scene.items.push(
            shown.image(true, |at| washed(colors[Layer::at(frame, at) as usize], shade.at(at))),
        );
    } else {
        draw_layers(frame, &colors, scene);
        details::draw(frame, scene);
        scene.items.push(shown.image(true, |at| shade.at(at)));
    }
    cut_out(frame, Ground::Void, scene);
}

/// An opaque colour as it looks through a wash.
#[inline]
fn washed(Color(under): Color, Color(wash): Color) -> Color {
    let blend = |mask: u32| {
        let [under, over] = [under >> 8 & mask, wash >> 8 & mask];
        (under * (256 - (wash & 255)) + over * (wash & 255)) >> 8 & mask
    };
    Color::rgb(blend(0xff00ff) | blend(0x00ff00))
}

/// Each layer lies under all higher ones too, so no two can leave a gap between them.
fn draw_layers(frame: &Frame, colors: &[Color], scene: &mut Scene) {
    let (window, heights) = survey(frame, |at| Layer::at(frame, at) as u8);
    let (inner, mut present) = (window.grown(-1), 0u32);
    inner.each(|at| present |= 1 << heights[window.index(at)]);
    let (splits, clip) = (frame.splits(), frame.window.rect());
    let lowest = present.trailing_zeros() as usize;
    scene.block(clip, 0, colors[lowest]);
    for &layer in &Layer::ALL[lowest + 1..] {
        let is_present = present >> layer as u8 & 1 != 0;
        let has_shore = layer == Layer::FIRST_DRY && present >> layer as u8 != 0;
        if !is_present && !has_shore {
            continue;
        }
        let outline = Outline::around(window, &heights, layer as u8);
        for &(grow, drop, color) in layer.fringes() {
            let fringe = outline.moved(part(grow), Vec2::new(part(drop) / 2, part(drop)));
            scene.fill(fringe.shape(splits, clip), color);
        }
        if is_present {
            scene.fill(outline.shape(splits, clip), colors[layer as usize]);
        }
    }
}

/// Clears what has been drawn over a ground, and a little around it.
pub(super) fn cut_out(frame: &Frame, ground: Ground, scene: &mut Scene) {
    if frame.shows(ground) {
        let (window, cuts) = survey(frame, |at| u8::from(frame.tile(at).ground == ground));
        let outline = Outline::around(window, &cuts, 1);
        // From afar, a round world should look round, and a fraction of a tile is not missed.
        let is_rim = ground == Ground::Void && frame.detail == Detail::Dots;
        let (outline, grow) = if is_rim { (outline.ironed(8), 35) } else { (outline, 15) };
        let shape = outline
            .moved(part(grow), Vec2::ZERO)
            .shape(frame.splits(), frame.window.grown(2).rect());
        scene.paint(shape, Paint::Erase);
    }
}

/// A field to take outlines from: a value for each tile that matters, inside a ring of zeros.
fn survey(frame: &Frame, value: impl Fn([i32; 2]) -> u8) -> (Window, Vec<u8>) {
    let inner = frame.window.grown(Outline::REACH);
    let outer = inner.grown(1);
    let mut field = vec![0; outer.count()];
    inner.each(|at| field[outer.index(at)] = value(at));
    (outer, field)
}
