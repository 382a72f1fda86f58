//! The scene's own figures as SVG, for panels and cards. Each fits a square from -100 to 100.

use alloc::{format, string::String};

use tickreel_core::{
    Angle, Vec2,
    internal::colors::css,
    scene::{Item, LIFT, Paint, Scene, Shape},
};

use super::{
    Livery,
    figure::{Eyes, Figure},
    goods::{Heap, paint_egg},
    pen::Pen,
};
use crate::Resource;

pub(crate) fn resource(resource: Resource) -> String {
    svg(|scene| Heap::one(resource, Vec2::ZERO, 68, 8, scene))
}

pub(crate) fn egg(livery: Livery) -> String {
    svg(|scene| paint_egg(Vec2::ZERO, 76, 8, livery.color(), scene))
}

/// It faces north.
pub(crate) fn figure(livery: Livery) -> String {
    let figure = Figure { color: livery.color(), crest: livery.crest, eyes: Eyes::Open, stride: 0 };
    svg(|scene| figure.draw(Pen::facing(Vec2::ZERO, 55, Angle::degrees(90)), 6, scene))
}

/// It knows only the shapes and paints that those figures use.
fn svg(draw: impl FnOnce(&mut Scene)) -> String {
    let (mut scene, mut markup) = (Scene::default(), String::new());
    draw(&mut scene);
    for item in scene.items {
        let Item::Shape(shape, paint) = item else { continue };
        let paint = match paint {
            Paint::Fill(color) => format!(r#"fill="{}" stroke="none""#, css(color)),
            Paint::Stroke { color, width } => format!(
                r#"fill="none" stroke="{}" stroke-width="{width}" stroke-linejoin="round""#,
                css(color)
            ),
            _ => continue,
        };
        markup += &match shape {
            Shape::Circle { centre: Vec2 { x, y }, radius } => {
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
            }
            Shape::Line(points) => {
                let mut path = String::new();
                for run in points.split(|&point| point == LIFT) {
                    for (nth, Vec2 { x, y }) in run.iter().enumerate() {
                        path += &format!("{}{x} {y}", if nth == 0 { 'M' } else { ' ' });
                    }
                }
                format!(r#"<path d="{path}" {paint}/>"#)
            }
            _ => continue,
        };
    }
    markup
}
