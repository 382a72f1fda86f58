//! The planet: its plates, its rulers and the coordinates of its tiles. None of it ever changes.

use alloc::{format, string::ToString, vec, vec::Vec};

use tickreel_core::{
    Angle, Rect, UNIT, Vec2,
    scene::{Color, LIFT, Paint, Scene, Shape},
};

use super::{
    Frame, SIDE, bounds, centre, land,
    palette::{INK, Tone},
    part,
    pen::{Outline, Pen},
};
use crate::{Place, fingerprint, place::Torus};

const MOSS: Color = Color::rgb(0x12a79c);
const DUSK: Color = Color::rgb(0x6a58a8);
const MOST_ADORNED: i32 = 2400;
/// From this many pixels across, a tile has room for its coordinates.
pub(super) const NAMED_ZOOM: i32 = 52;
const MOST_NAMED: i32 = 420;
const JOINT: &Outline =
    &[(0, -100), (26, -26), (100, 0), (26, 26), (0, 100), (-26, 26), (-100, 0), (-26, -26)];
/// A crack, a tuft, a ripple of dust, and a fossil.
const MARKINGS: [&Outline; 4] = [
    &[(-100, -30), (-40, -10), (-20, 40), (-40, -10), (20, -30), (50, 20), (100, 30)],
    &[(-60, -30), (0, 50), (-10, -60), (0, 50), (60, -40)],
    &[(-100, 10), (-60, -15), (-20, 10), (20, -15), (60, 10), (100, -15)],
    &[(0, 0), (20, -20), (0, -42), (-38, -24), (-40, 20), (0, 48), (48, 28), (64, -24), (40, -66)],
];

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let (ground, whole) = (frame.tone(Tone::Ground), bounds(frame.world));
    let rim = -whole.min.x;
    let seam = ground.mixed(INK, if is_dark(ground) { 78 } else { 13 });
    scene.block(whole, rim / 2, seam);
    // The patches are faint, or they would be taken for cones.
    let tint = |place| {
        let swell = swell(frame.world.torus, place);
        ground.mixed(if swell > 0 { MOSS } else { DUSK }, swell.abs() * 9 / 100)
    };
    scene.items.push(frame.mosaic(frame.tiles().map(tint).collect(), frame.zoom < 6));
    if frame.zoom >= 20 && frame.capacity() <= MOST_ADORNED {
        adorn(frame, seam, scene);
    }
    draw_seams(frame, seam, scene);
    draw_rulers(frame, rim, scene);
    if frame.zoom >= NAMED_ZOOM && frame.capacity() <= MOST_NAMED {
        let (size, color) = (part(11).max(9 * frame.pixel), frame.tone(Tone::Etching).alpha(110));
        for place in frame.tiles() {
            scene.text(centre(place), size, &format!("{},{}", place.x, place.y), color);
        }
    }
}

fn is_dark(color: Color) -> bool {
    color.0.to_be_bytes()[1] < 128
}

fn lot(place: Place) -> u64 {
    fingerprint::of_number(u64::from(place.x) << 8 | u64::from(place.y))
}

/// From -100 to 100. Its waves fit the torus a whole number of times, so the edges match.
fn swell(torus: Torus, place: Place) -> i32 {
    let phase =
        |at: u8, side: i32, length: i32| i32::from(at) * (side / length + 1) * 65_536 / side;
    let wave = |across: i32, down: i32, sign: i32| {
        let sum = phase(place.x, torus.width, across) + sign * phase(place.y, torus.height, down);
        Angle(sum as u16).unit().x
    };
    let waves = wave(23, 90, 1) + wave(70, 17, -1) + wave(9, 13, 1) / 2 + wave(14, 8, -1) / 2;
    (waves * 36 / UNIT + (lot(place) % 21) as i32 - 10).clamp(-100, 100)
}

fn adorn(frame: &Frame, seam: Color, scene: &mut Scene) {
    let (mut markings, light) = (Vec::new(), frame.tone(Tone::Etching).alpha(15));
    for place in frame.tiles() {
        let [kind, x, y, size, turn, ..] = lot(place).to_be_bytes().map(i32::from);
        let at = centre(place) + Vec2::new(part(x % 25 - 12), part(y % 25 - 12));
        let radius = part(8 + size % 9);
        match kind as usize % 12 {
            kind @ ..4 => {
                let pen = Pen::facing(at, radius, Angle::degrees(turn % 50 - 25));
                pen.trace(MARKINGS[kind], &mut markings);
            }
            4 | 5 => {
                scene.disc(at + Vec2::new(part(1), part(2)), radius + part(1), light);
                scene.disc(at, radius, seam.alpha(110));
            }
            _ => {}
        }
    }
    scene.stroke(Shape::Line(markings), light, frame.at_least(part(3), 1));
}

/// From afar, only every tenth line is drawn.
fn draw_seams(frame: &Frame, seam: Color, scene: &mut Scene) {
    let (window, step) = (frame.window(), if frame.zoom >= 6 { 1 } else { 10 });
    let lines = |from: i32, to: i32| (from..=to).filter(move |line| line % step == 0);
    let columns = lines(frame.columns.start, frame.columns.end);
    let rows = lines(frame.rows.start, frame.rows.end);
    let mut path = Vec::new();
    for x in columns.clone().map(|column| column * SIDE) {
        path.extend([Vec2::new(x, window.min.y), Vec2::new(x, window.max.y), LIFT]);
    }
    for y in rows.clone().map(|row| row * SIDE) {
        path.extend([Vec2::new(window.min.x, y), Vec2::new(window.max.x, y), LIFT]);
    }
    scene.stroke(Shape::Line(path), seam, frame.at_least(part(3), 1));
    if frame.zoom >= 20 && frame.capacity() <= MOST_ADORNED {
        let mut joints = Vec::new();
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            Pen::upright(Vec2::new(x, y) * SIDE, part(13)).trace(JOINT, &mut joints);
        }
        scene.fill(Shape::Line(joints), seam);
    }
}

fn draw_rulers(frame: &Frame, rim: i32, scene: &mut Scene) {
    let size = (rim * 2 / 3).min(12 * frame.pixel);
    if size < 6 * frame.pixel {
        return;
    }
    let step = [1, 2, 5, 10, 20].into_iter().find(|step| step * SIDE > 5 * size / 2).unwrap_or(50);
    let color = frame.tone(Tone::Etching).alpha(190);
    for (tiles, is_across) in [(frame.columns.clone(), true), (frame.rows.clone(), false)] {
        for number in tiles.filter(|number| number % step == 0) {
            let (along, off) = (number * SIDE + SIDE / 2, -rim / 2);
            let at = if is_across { Vec2::new(along, off) } else { Vec2::new(off, along) };
            let size = if number > 99 && !is_across { size.min(rim / 2) } else { size };
            scene.text(at, size, &number.to_string(), color);
        }
    }
}

/// Clears whatever has been drawn beyond the land.
pub(super) fn trim(frame: &Frame, scene: &mut Scene) {
    let (Rect { min, max }, area) = (land(frame.world), frame.area.grown(frame.pixel));
    let strips = vec![
        Rect { max: Vec2::new(area.max.x, min.y), ..area },
        Rect { max: Vec2::new(min.x, area.max.y), ..area },
        Rect { min: Vec2::new(area.min.x, max.y), ..area },
        Rect { min: Vec2::new(max.x, area.min.y), ..area },
    ];
    for rect in strips.into_iter().filter(|strip| strip.size().x > 0 && strip.size().y > 0) {
        scene.paint(Shape::Rect { rect, radius: 0 }, Paint::Erase);
    }
}
