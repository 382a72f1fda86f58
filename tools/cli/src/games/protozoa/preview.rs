//! A Protozoa match in one picture: the level's caves, and the way that the first seat swam.

use tickreel_core::{
    Look, Rect, Replay, ReplayError, Spectacle, Theme, Tick, Timeline, Vec2, View,
    internal::colors::css,
    scene::{Item, Paint, Scene, Shape},
};
use tickreel_protozoa::{Protozoa, internal::RATE};

use crate::games::{
    Preview,
    svg::{card, outline, walk},
};

const SIZE: Vec2 = Vec2::new(360, 244);
/// The most points of the way, and the most ticks that are played for it.
const POINTS: u32 = 200;
const LONGEST: u32 = 600 * RATE;

pub(super) fn of(replay: &Replay) -> Result<Preview, ReplayError> {
    let mut timeline = Timeline::<Protozoa>::new(replay.clone(), 0)?;
    let mut look = Look::of(timeline.game(), Theme::Dark);
    let (size, centre) = (look.area.size(), look.area.centre());
    look.pixel = (size.x / SIZE.x).max(size.y / SIZE.y) + 1;
    look.area = Rect::around(centre, SIZE * look.pixel / 2);
    let place = |point: Vec2| (point - look.area.min) / look.pixel;

    let mut scene = Scene::default();
    timeline.game().draw_backdrop(&look, &mut scene);
    let mut rock = String::new();
    for item in &scene.items {
        if let Item::Shape(Shape::Line(runs), Paint::Fill(color)) = item
            && *color == color.alpha(255)
        {
            let outline = outline(runs, 2, place);
            rock += &format!(r##"<path fill="{}" stroke="#2b5670" d="{outline}"/>"##, css(*color));
        }
    }

    let last = replay.ticks().0.min(LONGEST);
    let mut way = Vec::new();
    for tick in (0..last).step_by((last / POINTS + 1) as usize) {
        timeline.seek(Tick(tick), u32::MAX);
        way.extend(timeline.game().locate(&View::new(&look), 0).map(place));
    }
    let end = way.last().map_or(String::new(), |Vec2 { x, y }| {
        format!(r##"<circle cx="{x}" cy="{y}" r="4" fill="#fff3d0" stroke="#fff3d044" stroke-width="9"/>"##)
    });
    let way = walk(way.into_iter(), "l", "");
    let parts = format!(
        r##"<path fill="#10293f" d="M0 0h360v244H0"/>{rock}<path fill="none" stroke="#57dfe0" stroke-width="2" stroke-linecap="round" d="{way}"/>{end}"##
    );
    Ok(Preview {
        picture: card(r#" stroke-linejoin="round""#, &parts),
        billing: timeline.game().config().level.name.clone(),
        seconds: replay.ticks().0 / RATE,
    })
}
