//! Rituals that are under way, and how each has ended.

use alloc::{format, vec::Vec};

use tickreel_core::{
    Angle, Vec2,
    scene::{LIFT, Scene, Shape},
};

use super::{
    AFTERGLOW, Frame, centre,
    frame::{WHOLE, eased},
    goods::Heap,
    palette::{ALARM, GOLD, Tone, WHITE, faded},
    part,
    pen::{arc, label, spokes},
};
use crate::{Event, Outcome, trantorian::Ritual};

/// Any more on the screen get only their progress rings, and beyond the second number nothing.
const MOST_ADORNED: usize = 16;
const MOST_RINGS: usize = 200;
const MOST_ENDINGS: usize = 16;

fn radius(frame: &Frame) -> i32 {
    frame.at_least(part(78), 8)
}

fn in_sight<'a>(frame: &'a Frame) -> impl Iterator<Item = &'a Ritual> {
    let rituals = frame.world.rituals.iter().filter(|_| !frame.world.is_over);
    rituals.filter(|it| frame.sees(centre(it.at), 2 * radius(frame)))
}

pub(super) fn draw_circles(frame: &Frame, scene: &mut Scene) {
    let (radius, tone) = (radius(frame), frame.tone(Tone::Ritual));
    let width = frame.at_least(part(7), 2);
    let ticks = frame.world.config.times.incantation.cast_signed();
    for (nth, ritual) in in_sight(frame).take(MOST_RINGS).enumerate() {
        let spent = (ticks - ritual.ticks_left.cast_signed()) * WHOLE - i32::from(frame.look.lag);
        let progress = (spent / ticks).clamp(0, WHOLE - 1);
        let at = centre(ritual.at);
        let is_adorned = nth < MOST_ADORNED && frame.zoom >= 12;
        if is_adorned {
            scene.glow(at, radius * 3 / 2, faded(GOLD, 70 + progress / 3));
        }
        scene.ring(at, radius, tone.alpha(70), width);
        scene.stroke(arc(at, radius, progress), tone, width);
        if is_adorned {
            adorn(frame, ritual, at, scene);
        }
    }
    for (gone, at, _, outcome) in endings(frame) {
        draw_ending(frame, at, gone, outcome == Outcome::Risen, scene);
    }
}

/// A turning star which gains a point with each level, in an orbit of the stones that it will use.
fn adorn(frame: &Frame, ritual: &Ritual, at: Vec2, scene: &mut Scene) {
    let (radius, turn) = (radius(frame), Angle((frame.clock() / 4) as u16));
    let points: Vec<_> = spokes(i32::from(ritual.level) + 6, turn).collect();
    let chord = |nth: usize| {
        let [from, to] = [nth, (nth + 2) % points.len()].map(|it| at + points[it].times(radius));
        [from, to, LIFT]
    };
    let star = Shape::Line((0..points.len()).flat_map(chord).collect());
    scene.stroke(star, frame.tone(Tone::Ritual).alpha(150), frame.at_least(part(2), 1));

    let Some(rite) = frame.world.config.rite(ritual.level).filter(|_| frame.zoom >= 20) else {
        return;
    };
    let each = |(stone, count): (_, u16)| core::iter::repeat_n(stone, count.min(3).into());
    let stones: Vec<_> = rite.stock().counts().flat_map(each).collect();
    for (way, &stone) in spokes(stones.len() as i32, Angle(0) - turn).zip(&stones) {
        Heap::one(stone, at + way.times(radius), part(12), frame.pixel, scene);
    }
}

/// With how much of its effect's time is gone, and the level that it was from.
fn endings<'a>(frame: &'a Frame) -> impl Iterator<Item = (i32, Vec2, u8, Outcome)> + 'a {
    let ended = frame.lately(AFTERGLOW as i32 - 1).filter_map(|(gone, event)| match *event {
        Event::RitualEnded { at, level, outcome, .. } => Some((gone, centre(at), level, outcome)),
        _ => None,
    });
    ended.filter(|it| frame.sees(it.1, 3 * radius(frame))).take(MOST_ENDINGS)
}

fn draw_ending(frame: &Frame, at: Vec2, gone: i32, has_risen: bool, scene: &mut Scene) {
    let (radius, left) = (radius(frame), WHOLE - gone);
    let spread = if frame.look.calm { 0 } else { eased(gone) };
    let (width, mut path) = (frame.at_least(part(6), 2), Vec::new());
    if has_risen {
        let (far, tone) = (radius + radius * spread / WHOLE, frame.tone(Tone::Ritual));
        if !frame.look.calm {
            scene.glow(at, far * 3 / 2, faded(GOLD, left * 3 / 4));
        }
        scene.ring(at, far, faded(tone, left), width);
        for (nth, way) in (0..).zip(spokes(16, Angle(0))) {
            let tip = far + radius * (3 + nth % 2 * 3) / 10;
            path.extend([at + way.times(far + radius / 6), at + way.times(tip), LIFT]);
        }
        scene.stroke(Shape::Line(path), faded(tone, left), width * 2 / 3);
    } else {
        // The ring falls to pieces.
        let fall = Vec2::new(0, radius * spread / WHOLE / 3);
        for (nth, way) in (0..).zip(spokes(10, Angle(0))) {
            let (far, end) = (radius + radius * spread / 256 * (nth % 3) / 8, way + Angle(3600));
            path.extend([at + fall + way.times(far), at + fall + end.times(radius), LIFT]);
        }
        scene.stroke(Shape::Line(path), faded(ALARM, left), width);
    }
}

pub(super) fn draw_labels(frame: &Frame, scene: &mut Scene) {
    if frame.zoom < 24 {
        return;
    }
    let size = frame.at_least(part(16), 11);
    let mut say = |at: Vec2, text: &str, color| {
        // Under the circle, unless that is off the screen.
        let drop = radius(frame) + part(8) + size;
        let drop = if at.y + drop + size > frame.area.max.y { -drop } else { drop };
        let room = frame.area.grown(-size * text.len() as i32 / 3);
        let x = at.x.min(room.max.x).max(room.min.x);
        if frame.sees(at, 0) {
            label(Vec2::new(x, at.y + drop), size, text, color, scene);
        }
    };
    for ritual in in_sight(frame).take(MOST_ADORNED) {
        say(centre(ritual.at), &format!("{} → {}", ritual.level, ritual.level + 1), GOLD);
    }
    // A tile has room for one label, and the latest news has it.
    let mut labelled: Vec<_> = in_sight(frame).map(|it| centre(it.at)).collect();
    for (gone, at, level, outcome) in endings(frame) {
        if labelled.contains(&at) {
            continue;
        }
        labelled.push(at);
        let text = match outcome {
            Outcome::Risen => format!("Level {}", level + 1),
            Outcome::TooFew => "Too few".into(),
            Outcome::StonesGone => "Stones gone".into(),
            Outcome::Ejected => "Pushed".into(),
        };
        let color = if outcome == Outcome::Risen { GOLD } else { ALARM.mixed(WHITE, 50) };
        say(at, &text, faded(color, 4 * (WHOLE - gone)));
    }
}
