//! A Gospers match in one picture: the middle of its world at or near the end, over its population's graph.

use std::collections::BTreeMap;

use serde::Deserialize;
use tickreel_core::{
    Look, PX, Rect, Replay, ReplayError, Spectacle, Theme, Tick, Timeline, Vec2, View,
    internal::colors::css,
    scene::{Color, Item, Paint, Scene, Shape},
};
use tickreel_gospers::{
    Gospers,
    internal::{Mode, RATE, TILE},
};

use crate::games::{
    Preview,
    svg::{card, outline, walk},
};

/// The world's part of the card, in the card's pixels.
const SIZE: Vec2 = Vec2::new(360, 192);
/// The length on the board of one of those, unless the map would then not fill the card.
const LONGEST_PIXEL: i32 = TILE * PX / 4;
/// What shows where the map has no tiles.
const VOID: Color = Color::rgb(0x141a24);

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    // A timeline gets to the end of a long match through its keyframes.
    let mut timeline = Timeline::<Gospers>::new(replay.clone(), 0)?;
    // By the end of a game with a goal, the fight is over.
    let mode = timeline.game().config().mode;
    let quarters = if mode.has_scenario() && mode != Mode::Realm { 3 } else { 4 };
    timeline.seek(Tick(replay.ticks().0 / 4 * quarters + replay.ticks().0 % 4), u32::MAX);
    let (world, config) = (timeline.game(), timeline.game().config());
    let parts = board(world) + &graph(world);
    Ok(Preview {
        picture: card("", &parts),
        billing: format!("{} · {}", config.map.name(), config.mode.title()),
        seconds: replay.ticks().0 / RATE,
    })
}

/// The game's own picture, less its shading and its fine colours, which would cost too many bytes.
fn board(world: &Gospers) -> String {
    let mut look = Look::of(world, Theme::Dark);
    let map = look.area.size();
    let pixel = LONGEST_PIXEL.min(map.x / SIZE.x).min(map.y / SIZE.y);
    (look.area, look.pixel) = (Rect::around(look.area.centre(), SIZE * pixel / 2), pixel);
    let (mut scene, mut life) = (Scene::default(), Scene::default());
    world.draw_backdrop(&look, &mut scene);
    world.draw(&View::new(&look), &mut life);
    scene.items.extend(life.items.into_iter().filter(|item| matches!(item, Item::Discs(_))));

    let place = |point: Vec2| (point - look.area.min) / pixel;
    let fill = |color: Color, runs: &[Vec2]| {
        format!(r#"<path fill="{}" d="{}"/>"#, css(color), outline(runs, 1, place))
    };
    let mut land = fill(VOID, &look.area.corners());
    let mut crowds = BTreeMap::<u32, Vec<Vec2>>::new();
    for item in &scene.items {
        match item {
            Item::Shape(Shape::Line(runs), Paint::Erase) => land += &fill(VOID, runs),
            Item::Shape(shape, Paint::Fill(color)) if *color == color.alpha(255) => match shape {
                Shape::Line(runs) => land += &fill(*color, runs),
                Shape::Rect { rect, .. } => land += &fill(*color, &rect.corners()),
                _ => {}
            },
            Item::Discs(discs) => {
                // Any further discs in one place are a gosper's markings.
                for stack in discs.chunk_by(|a, b| a.centre == b.centre) {
                    let disc = stack[0];
                    let rough = disc.color.0 & 0xe0e0_e000 | 0x1818_18ff;
                    crowds.entry(rough).or_default().push(place(disc.centre));
                }
            }
            _ => {}
        }
    }
    let dots = crowds.into_iter().map(|(color, dots)| {
        format!(
            r#"<path stroke="{}" d="{}"/>"#,
            css(Color(color)),
            walk(dots.into_iter(), "m", "h0")
        )
    });
    format!(
        r##"<svg width="360" height="192">{land}<path fill="#0a1428" opacity=".25" d="M0 0h360v192H0"/><g stroke-width="{}" stroke-linecap="round">{}</g></svg>"##,
        3 * LONGEST_PIXEL / pixel,
        dots.collect::<String>()
    )
}

fn graph(world: &Gospers) -> String {
    #[derive(Default, Deserialize)]
    struct History {
        gospers: Vec<u32>,
    }

    let counts =
        serde_json::from_str::<History>(&world.answer("history")).unwrap_or_default().gospers;
    let most = u64::from(counts.iter().copied().fold(1, u32::max));
    let steps = counts.iter().map(|&count| format!("V{}h1", 40 - 40 * u64::from(count) / most));
    format!(
        r##"<svg y="198" width="360" height="40" viewBox="0 0 {} 40" preserveAspectRatio="none"><path fill="#56b878" opacity=".6" d="M0 40{}V40"/></svg>"##,
        counts.len().max(1),
        steps.collect::<String>(),
    )
}
