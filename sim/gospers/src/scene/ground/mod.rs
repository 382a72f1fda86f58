//! The land, as layers cut from coloured paper and lit from the north-west.

mod details;
mod layer;
mod shade;

use alloc::vec::Vec;

use tickreel_core::{
    Vec2,
    scene::{Color, Paint, Scene},
};

use self::{layer::Layer, shade::Shade};
use super::{
    Frame,
    outline::Outline,
    window::{Window, part},
};
use crate::map::Ground;

/// With more tiles than this on the screen, each is too small for its outline to show.
const MOST_OUTLINED: usize = 40_000;

pub(super) const fn color(ground: Ground) -> Color {
    Layer::of(ground).color()
}

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let shown = frame.window.grown(1).within(&frame.world.grid);
    let shade = Shade::new(frame, shown);
    if frame.window.count() > MOST_OUTLINED {
        let color = |at| {
            let tint = shade.at(at);
            Layer::at(frame, at).color().mixed(tint.alpha(255), (tint.0 & 255) as i32 * 100 / 255)
        };
        scene.items.push(shown.image(true, color));
    } else {
        draw_layers(frame, scene);
        details::draw(frame, scene);
        scene.items.push(shown.image(true, |at| shade.at(at)));
    }
    cut_out_void(frame, scene);
}

/// Each layer lies under all higher ones too, so no two can leave a gap between them.
fn draw_layers(frame: &Frame, scene: &mut Scene) {
    let (window, heights) = survey(frame, |at| Layer::at(frame, at) as u8);
    let (inner, mut present) = (window.grown(-1), 0u32);
    inner.each(|at| present |= 1 << heights[window.index(at)]);
    let (splits, clip) = (frame.splits(), frame.window.rect());
    let lowest = present.trailing_zeros() as usize;
    scene.block(clip, 0, Layer::ALL[lowest].color());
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
            scene.fill(outline.shape(splits, clip), layer.color());
        }
    }
}

/// Clears what has been drawn where the map has no tiles, so that the page shows there.
pub(super) fn cut_out_void(frame: &Frame, scene: &mut Scene) {
    let mut has_void = false;
    frame.window.each(|at| has_void |= frame.tile(at).ground == Ground::Void);
    if has_void {
        let (window, voids) = survey(frame, |at| u8::from(frame.tile(at).ground == Ground::Void));
        let outline = Outline::around(window, &voids, 1).moved(part(15), Vec2::ZERO);
        let clip = frame.window.grown(2).rect();
        scene.paint(outline.shape(frame.splits(), clip), Paint::Erase);
    }
}

/// A field to take outlines from: a value for each tile that matters, inside a ring of zeros.
fn survey(frame: &Frame, value: impl Fn([i32; 2]) -> u8) -> (Window, Vec<u8>) {
    let inner = frame.window.grown(Outline::REACH);
    let outer = inner.grown(1);
    let mut field = alloc::vec![0; outer.count()];
    inner.each(|at| field[outer.index(at)] = value(at));
    (outer, field)
}
