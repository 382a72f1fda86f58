//! What is selected, and the words beside players: ids, broadcasts and the size of a crowd.

use alloc::{format, string::String, vec::Vec};

use tickreel_core::{
    Rect, Seat, Vec2,
    scene::{Scene, Shape},
};

use super::{
    Frame, Layer, centre,
    goods::brief,
    palette::{Tone, WHITE},
    part,
    pen::label,
    stance::Stance,
};
use crate::{Event, Place, commentary::excerpt};

const MOST_IDS: usize = 120;
const MOST_SAYINGS: usize = 8;
const SAYING_TICKS: i32 = 56;
const SAYING_CHARS: usize = 24;
/// A crowd of this many is too thick to count by eye.
const THRONG: u16 = 10;
const MOST_THRONGS: usize = 60;

pub(super) fn draw_under(frame: &Frame, scene: &mut Scene) {
    let tone = frame.tone(Tone::Etching);
    // A walker is between tiles in the picture, so its own is shown.
    let place = frame.marked_tile.or(frame.marked().map(|(player, _)| player.at));
    if let Some(place) = place {
        let half = frame.at_least(part(48), 4);
        let rect = Rect::around(centre(place), Vec2::new(half, half));
        scene.block(rect, part(8), tone.alpha(36));
        if frame.marked_tile.is_some() {
            scene.stroke(Shape::Rect { rect, radius: part(8) }, tone, frame.at_least(part(3), 2));
        }
    }
}

/// It goes under the selected player, and over those beside it.
pub(super) fn draw_halo(frame: &Frame, at: Vec2, body: i32, scene: &mut Scene) {
    let radius = frame.at_least(body * 7 / 4, 10);
    scene.disc(at, radius, frame.tone(Tone::Ground).alpha(170));
    scene.ring(at, radius, frame.tone(Tone::Etching), frame.at_least(part(3), 2));
}

pub(super) fn draw_over(frame: &Frame, scene: &mut Scene) {
    let size = frame.at_least(part(13), 10);
    if frame.zoom >= 15 {
        let heads = |place: Place| frame.world.heads[frame.world.torus.index(place)];
        for place in frame.tiles().filter(|&place| heads(place) >= THRONG).take(MOST_THRONGS) {
            let at = centre(place) + Vec2::new(part(44), part(-44));
            label(at, size, &format!("×{}", brief(heads(place))), WHITE, scene);
        }
    }

    let sayings = sayings(frame);
    let mut tag = |seat: Seat, team: u8, stance: &Stance, has_id: bool| {
        let said = sayings.iter().find(|it| it.0 == seat).map(|it| it.1.as_str());
        let text = match (has_id, said) {
            (true, Some(said)) => format!("#{}: {said}", seat.0),
            (true, None) => format!("#{}", seat.0),
            (false, Some(said)) => said.into(),
            (false, None) => return,
        };
        // Over its head, and on the screen.
        let rise = frame.at_least(stance.radius * 7 / 4, 10) + size * 3 / 4;
        let rise = if stance.at.y - rise - size < frame.area.min.y { -rise } else { rise };
        let half = size * (text.chars().count() as i32 + 2) * 3 / 10;
        let x = stance.at.x.min(frame.area.max.x - half).max(frame.area.min.x + half);
        label(Vec2::new(x, stance.at.y - rise), size, &text, frame.body_color(team), scene);
    };
    let shown = || frame.players().filter(|(_, stance)| frame.sees(stance.at, 0));
    let has_ids = frame.shows(Layer::Ids) && shown().nth(MOST_IDS).is_none();
    for is_marked in [false, true] {
        for (player, stance) in shown() {
            if is_marked == (Some(player.seat) == frame.marked_seat) {
                tag(player.seat, player.team, stance, has_ids || is_marked);
            }
        }
    }
}

/// The latest broadcast of the selected player, and of a few others if the look asks for them.
fn sayings(frame: &Frame) -> Vec<(Seat, String)> {
    let mut sayings: Vec<(Seat, String)> = Vec::new();
    for (_, event) in frame.lately(SAYING_TICKS) {
        let Event::Broadcast { seat, at, text, .. } = event else { continue };
        let has_room = frame.shows(Layer::Words) && sayings.len() < MOST_SAYINGS;
        let is_wanted = Some(*seat) == frame.marked_seat || has_room && frame.index(*at).is_some();
        if is_wanted && sayings.iter().all(|it| it.0 != *seat) {
            sayings.push((*seat, excerpt(text, SAYING_CHARS)));
        }
    }
    sayings
}
