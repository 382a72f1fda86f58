//! A scene as one array of integers, which crosses to JavaScript in a single copy.
//!
//! Each item is a code and its numbers; a shape is followed by its paint in the same way. A list
//! is its length and then its elements. `www/src/painter.js` reads this, and ships with it.

// So that a new kind of item cannot go unpainted.
#![deny(clippy::wildcard_enum_match_arm)]

use alloc::vec::Vec;

use js_sys::Int32Array;
use tickreel_core::{
    Rect, Vec2,
    scene::{Color, Disc, Item, Paint, Scene, Shape},
};

const RECT: i32 = 0;
const CIRCLE: i32 = 1;
const POLYGON: i32 = 2;
const LINE: i32 = 3;
const TEXT: i32 = 4;
const IMAGE: i32 = 5;
const DISCS: i32 = 6;

const FILL: i32 = 0;
const STROKE: i32 = 1;
const GLOW: i32 = 2;
const FADE: i32 = 3;
const ERASE: i32 = 4;

pub(crate) fn drawn(draw: impl FnOnce(&mut Scene)) -> Int32Array {
    let mut scene = Scene::default();
    draw(&mut scene);
    Int32Array::from(flatten(&scene.items).as_slice())
}

fn flatten(items: &[Item]) -> Vec<i32> {
    let mut out = Vec::new();
    for item in items {
        match item {
            Item::Shape(shape, paint) => {
                push_shape(shape, &mut out);
                push_paint(*paint, &mut out);
            }
            Item::Image { rect, width, pixels, smooth } => {
                push_rect(IMAGE, *rect, &mut out);
                out.extend_from_slice(&[
                    i32::from(*smooth),
                    width.cast_signed(),
                    pixels.len() as i32,
                ]);
                out.extend(pixels.iter().copied().map(pixel));
            }
            Item::Discs(discs) => {
                out.extend_from_slice(&[DISCS, discs.len() as i32]);
                for &Disc { centre, radius, rim, color } in discs {
                    out.extend_from_slice(&[centre.x, centre.y, radius, rim, pixel(color)]);
                }
            }
            _ => {}
        }
    }
    out
}

fn push_shape(shape: &Shape, out: &mut Vec<i32>) {
    match shape {
        Shape::Rect { rect, radius } => {
            push_rect(RECT, *rect, out);
            out.push(*radius);
        }
        Shape::Circle { centre, radius } => {
            out.extend_from_slice(&[CIRCLE, centre.x, centre.y, *radius]);
        }
        Shape::Polygon(points) => push_points(POLYGON, points, out),
        Shape::Line(points) => push_points(LINE, points, out),
        Shape::Text { centre, size, text } => {
            out.extend_from_slice(&[TEXT, centre.x, centre.y, *size, text.chars().count() as i32]);
            out.extend(text.chars().map(|c| c as i32));
        }
        _ => {}
    }
}

fn push_paint(paint: Paint, out: &mut Vec<i32>) {
    match paint {
        Paint::Fill(color) => out.extend_from_slice(&[FILL, rgba(color)]),
        Paint::Stroke { color, width } => out.extend_from_slice(&[STROKE, rgba(color), width]),
        Paint::Glow { centre, radius, inner, outer } => {
            out.extend_from_slice(&[GLOW, centre.x, centre.y, radius, rgba(inner), rgba(outer)]);
        }
        Paint::Fade { from, to, start, end } => {
            out.extend_from_slice(&[FADE, from.x, from.y, to.x, to.y, rgba(start), rgba(end)]);
        }
        Paint::Erase => out.push(ERASE),
        _ => {}
    }
}

fn push_rect(code: i32, rect: Rect, out: &mut Vec<i32>) {
    out.extend_from_slice(&[code, rect.min.x, rect.min.y, rect.size().x, rect.size().y]);
}

fn push_points(code: i32, points: &[Vec2], out: &mut Vec<i32>) {
    out.extend_from_slice(&[code, points.len() as i32]);
    out.extend(points.iter().flat_map(|point| [point.x, point.y]));
}

fn rgba(color: Color) -> i32 {
    color.0.cast_signed()
}

/// With red in the first byte, as a canvas stores it.
fn pixel(color: Color) -> i32 {
    rgba(color).swap_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `www/test/painter.test.js` draws these same words.
    #[test]
    fn an_image_is_its_rectangle_its_width_and_its_pixels() {
        let pixels = vec![Color::rgb(0xff0000), Color::rgb(0x0080ff)];
        let image = Item::Image { rect: Rect::px([0, 0, 4, 1]), width: 2, pixels, smooth: false };
        let words = flatten(&[image]);
        assert_eq!(words, [5, 0, 0, 4 * 256, 256, 0, 2, 2, -0x00ff_ff01, -0x8000]);
    }

    #[test]
    fn discs_are_a_count_and_five_words_each() {
        let color = Color::rgb(0xff0000);
        let disc = Disc { centre: Vec2::px(8, 8), radius: 7 * 256, rim: 3 * 256, color };
        let words = flatten(&[Item::Discs(vec![disc])]);
        assert_eq!(words, [6, 1, 8 * 256, 8 * 256, 7 * 256, 3 * 256, -0x00ff_ff01]);
    }
}
