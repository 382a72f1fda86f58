//! A Garden match in one picture: the plants that went into battle.

use std::fmt::Write;

use tickreel_core::{
    Look, Replay, ReplayError, Spectacle, Theme, Timeline, Vec2,
    internal::colors::css,
    scene::{Item, Paint, Scene, Shape},
};
use tickreel_garden::{Garden, internal::RATE};

use crate::games::{
    Preview,
    svg::{card, outline},
};

/// A sketch's lengths are divided by this, which leaves quarters of its pixels.
const GRAIN: i32 = 64;

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    let mut timeline = Timeline::<Garden>::new(replay.clone(), 0)?;
    timeline.seek(replay.ticks(), u32::MAX);
    let (game, mut plants) = (timeline.game(), String::new());
    let standings = game.scoreboard(&[]);
    let top = if standings.tray.len() > 3 { 0 } else { 60 };
    for (place, seeds) in standings.tray.iter().enumerate() {
        let mut scene = Scene::default();
        game.sketch(&format!("plant {}", seeds.genome), &Look::of(game, Theme::Dark), &mut scene);
        let (x, y) = (3 + 118 * (place % 3), top + 120 * (place / 3));
        let shapes: String = scene.items.iter().filter_map(element).collect();
        write!(plants, r#"<g transform="translate({x} {y})scale(.21)">{shapes}</g>"#)
            .expect("a string takes any text");
    }
    let parts = format!(
        r##"<path fill="#b4dc7c" d="M0 0h360v244H0"/><path fill="#a5d26e" d="M0 0h120v244h120V0h120v122H0"/>{plants}"##
    );
    Ok(Preview {
        picture: card(r#" stroke-linejoin="round" stroke-linecap="round""#, &parts),
        billing: standings.level,
        seconds: replay.ticks().0 / RATE,
    })
}

fn element(item: &Item) -> Option<String> {
    let Item::Shape(shape, paint) = item else { return None };
    let paint = match *paint {
        Paint::Fill(color) => format!(r#"fill="{}""#, css(color)),
        Paint::Stroke { color, width } => {
            format!(r#"fill="none" stroke="{}" stroke-width="{}""#, css(color), width / GRAIN)
        }
        _ => return None,
    };
    let path = |points: &[Vec2]| outline(points, 1, |point| point / GRAIN);
    Some(match shape {
        &Shape::Circle { centre, radius } => {
            let Vec2 { x, y } = centre / GRAIN;
            format!(r#"<circle cx="{x}" cy="{y}" r="{}" {paint}/>"#, radius / GRAIN)
        }
        Shape::Polygon(points) => format!(r#"<path d="{}z" {paint}/>"#, path(points)),
        Shape::Line(runs) => format!(r#"<path d="{}" {paint}/>"#, path(runs)),
        _ => return None,
    })
}
