//! Veils, doors, brittle rock, plates, spikes, bombs and the goal.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, PX, Rect, Vec2,
    internal::noise::scatter,
    scene::{Scene, Shape},
};

use super::{
    Frame,
    frame::{Strokes, polar, wave},
    palette::Ink,
    seabed::jitter,
};
use crate::{
    Protozoa,
    cell::units,
    hue,
    pond::{Bar, Barrier, Plate, TILE},
    rules::{BOMB_RADIUS, PLATE_RADIUS, SPIKES_RADIUS},
    world::{DOOR_TICKS, Fuse},
};

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    let (world, pond) = (frame.world, &frame.world.pond);
    for (barrier, &opening) in pond.barriers.iter().zip(&world.openings) {
        if !barrier.pieces.iter().any(|piece| piece.grown(TILE).touches(frame.look.area)) {
            continue;
        }
        match barrier.kind {
            Bar::Veil(hue) => draw_veil(frame, barrier, hue, scene),
            Bar::Door(_) => draw_door(frame, barrier, opening, scene),
            Bar::Brittle if opening == 0 => draw_brittle(frame, barrier, scene),
            Bar::Brittle => {}
        }
    }
    for (plate, &is_pressed) in pond.plates.iter().zip(&world.pressed) {
        draw_plate(frame, plate, is_pressed, scene);
    }
    draw_spikes(frame, scene);
    for (&at, &fuse) in pond.bombs.iter().zip(&world.fuses) {
        draw_bomb(frame, at, fuse, scene);
    }
    draw_goal(frame, scene);
}

/// Points along a piece, this far apart, that are not deep in rock.
fn along<'a>(frame: &'a Frame, piece: Rect, apart: i32) -> impl Iterator<Item = Vec2> + 'a {
    let count = (piece.size().extent() / apart).max(1);
    let points = (0..=count).map(move |n| piece.min + piece.size().scaled(n, count));
    points.filter(|&at| frame.world.pond.rock.clearance(at) > -4 * PX)
}

/// A piece's sideways direction, at a length.
fn across(piece: Rect, length: i32) -> Vec2 {
    if piece.size().x == 0 { Vec2::new(length, 0) } else { Vec2::new(0, length) }
}

/// Strands of light, which thin out for a person of their colour.
fn draw_veil(frame: &Frame, barrier: &Barrier, own: u8, scene: &mut Scene) {
    let (world, color) = (frame.world, frame.hue(hue::fine(own)));
    let mut people = world.cells.iter().filter(|cell| !cell.is_wild());
    let is_open = people.any(|cell| world.is_similar(cell.hue, hue::fine(own)));
    let (mut haze, mut strands) = (Strokes::default(), Strokes::default());
    for &piece in &barrier.pieces {
        haze.add(along(frame, piece, 5 * PX));
        for (period, length) in [(150, 3), (-200, 4), (260, 2)] {
            let ripple = |at: Vec2| frame.phase(period) + Angle(((at.x + at.y) * length) as u16);
            let height = if is_open { 8 * PX } else { 4 * PX };
            strands.add(
                along(frame, piece, 5 * PX).map(|at| at + across(piece, wave(ripple(at), height))),
            );
        }
    }
    let (mist, line) = if is_open { (8, 64) } else { (26, 190) };
    haze.draw(&[(color.alpha(mist / 2), 34 * PX), (color.alpha(mist), 16 * PX)], scene);
    strands.draw(&[(color.alpha(line), frame.width(15))], scene);
}

/// A string of pearls, which shrink away as it opens.
fn draw_door(frame: &Frame, barrier: &Barrier, opening: u8, scene: &mut Scene) {
    let (shell, shut) = (frame.ink(Ink::Shell), i32::from(DOOR_TICKS - opening));
    let mut pearls = Strokes::default();
    for &piece in &barrier.pieces {
        along(frame, piece, TILE / 3).for_each(|at| pearls.dot(at));
    }
    let width = 2 * PX + 11 * PX * shut / i32::from(DOOR_TICKS);
    let coats =
        [(shell.alpha(22), 2 * width), (shell.alpha(120), width), (shell.alpha(150), width / 2)];
    pearls.draw(&coats, scene);
}

fn draw_brittle(frame: &Frame, barrier: &Barrier, scene: &mut Scene) {
    let ember = frame.ink(Ink::Ember);
    let stone = frame.ink(Ink::Abyss).mixed(ember, 14);
    for at in barrier.pieces.iter().flat_map(|&piece| along(frame, piece, TILE / 2)) {
        let luck = scatter(at.x, at.y, 13);
        let corner = |n: i32| {
            let reach = (13 + scatter(n, luck.cast_signed(), 0) % 7).cast_signed() * PX;
            at + jitter(luck, 3) + polar(Angle(luck as u16) + Angle((n * 10_900) as u16), reach)
        };
        let boulder = Shape::Polygon((0..6).map(corner).collect());
        scene.fill(boulder.clone(), stone);
        scene.stroke(boulder, stone.mixed(ember, 42), frame.width(14));
    }
}

/// A flower with the size that it asks for, and a thread to each of its doors.
fn draw_plate(frame: &Frame, plate: &Plate, is_pressed: bool, scene: &mut Scene) {
    let (pond, at) = (&frame.world.pond, plate.at);
    let color = frame.ink(if is_pressed { Ink::Light } else { Ink::Shell });
    let mut thread = Strokes::default();
    for door in pond.barriers.iter().filter(|barrier| barrier.kind == Bar::Door(plate.opens)) {
        let (offset, apart) = (door.centre() - at, 22 * PX);
        let (length, first) =
            (offset.length().max(1), if is_pressed { frame.drift(90, apart) } else { 0 });
        let beads = (first + TILE..length)
            .step_by(apart as usize)
            .map(|gone| at + offset.scaled(gone, length));
        beads.filter(|&bead| frame.shows(bead, PX)).for_each(|bead| thread.dot(bead));
    }
    thread.draw(&[(color.alpha(if is_pressed { 90 } else { 44 }), frame.width(22))], scene);
    if !frame.shows(at, 2 * TILE) {
        return;
    }
    scene.glow(at, 3 * PLATE_RADIUS, color.alpha(if is_pressed { 64 } else { 22 }));
    // One that must be held down has eight shallow petals, and one that stays has five deep ones.
    let (petals, depth) = if plate.stays { (5, 5 * PX) } else { (8, 2 * PX) };
    let point = |n: i32| {
        let angle = Angle((n * 65_536 / 80) as u16);
        let petal = wave(Angle(angle.0.wrapping_mul(petals)), depth);
        at + polar(angle + frame.phase(2400), PLATE_RADIUS + petal)
    };
    let flower = Shape::Polygon((0..80).map(point).collect());
    scene.fill(flower.clone(), color.alpha(if is_pressed { 70 } else { 22 }));
    scene.stroke(flower, color.alpha(170), frame.width(15));
    if !is_pressed && frame.is_at_least(13 * PX, 7) {
        scene.text(at, 13 * PX, &alloc::format!("{}", units(plate.size)), color.alpha(220));
    }
}

fn draw_spikes(frame: &Frame, scene: &mut Scene) {
    let (pond, thorn, area) = (&frame.world.pond, frame.ink(Ink::Thorn), frame.look.area);
    let reach = (area.size().extent() / 2 + TILE).min(pond.bounds().max.extent());
    let all: Vec<Vec2> = pond
        .spikes_near(pond.bounds().nearest(area.centre()), reach)
        .filter(|&at| frame.shows(at, TILE))
        .collect();
    let (mut spines, mut bodies) = (Strokes::default(), Strokes::default());
    let count = if frame.is_at_least(TILE, 14) { 18 } else { 7 };
    for at in all {
        let luck = Angle(scatter(at.x, at.y, 14) as u16);
        for n in 0..count {
            let stir = wave(frame.phase(170) + luck + Angle((n * 21_000) as u16), 500);
            let length = SPIKES_RADIUS + if n % 2 == 0 { 5 * PX } else { -PX };
            spines.add([at, at + polar(luck + Angle((n * 65_536 / count + stir) as u16), length)]);
        }
        bodies.dot(at);
    }
    bodies.draw(&[(thorn.alpha(14), 44 * PX)], scene);
    spines.draw(&[(thorn.alpha(170), frame.width(12))], scene);
    bodies.draw(
        &[(thorn.alpha(190), 16 * PX), (frame.ink(Ink::Abyss).mixed(thorn, 20), 13 * PX)],
        scene,
    );
}

/// A seed pod. Once it is lit it swells evenly, with no flashing, and a ring shows its reach.
fn draw_bomb(frame: &Frame, at: Vec2, fuse: Fuse, scene: &mut Scene) {
    let (settings, ember) = (frame.world.config.bomb, frame.ink(Ink::Ember));
    if !frame.shows(at, settings.blast * PX) {
        return;
    }
    let percent = |left: u32, whole: u32| 100 - (left * 100 / whole).cast_signed();
    if fuse.forming > 0 {
        let radius = BOMB_RADIUS * percent(fuse.forming, settings.reform_ticks) / 150;
        return scene.ring(at, radius + PX, ember.alpha(50), frame.width(12));
    }
    let heat = if fuse.burning > 0 { percent(fuse.burning, settings.fuse_ticks) } else { 0 };
    let radius = BOMB_RADIUS * (78 + heat / 3) / 100 + wave(frame.phase(140), PX / 2);
    if fuse.burning > 0 {
        scene.disc(at, settings.blast * PX, ember.alpha(6 + (heat / 8) as u8));
        scene.ring(at, settings.blast * PX, ember.alpha(40 + heat as u8), frame.width(12));
    }
    scene.glow(at, radius * 3, ember.alpha(36 + heat as u8));
    let mut knobs = Strokes::default();
    (0..7)
        .for_each(|n| knobs.dot(at + polar(frame.phase(1500) + Angle(n * 9362), radius + 2 * PX)));
    knobs.draw(&[(ember.alpha(180), frame.width(45))], scene);
    scene.disc(at, radius, frame.ink(Ink::Abyss).mixed(ember, 18 + heat / 2));
    scene.ring(at, radius, ember.alpha(200), frame.width(15));
    scene.glow(at, radius * 2 / 3, ember.mixed(frame.light(), heat));
}

fn draw_goal(frame: &Frame, scene: &mut Scene) {
    let (world, light) = (frame.world, frame.light());
    let at = world.pond.goal_at(frame.time, world.config.goal.speed);
    let radius = Protozoa::GOAL_RADIUS.max(3 * frame.look.pixel);
    if !frame.shows(at, 8 * radius) {
        return;
    }
    let warm = light.mixed(frame.ink(Ink::Ember), 25);
    scene.glow(at, radius * 7 + wave(frame.phase(240), radius / 2), warm.alpha(40));
    scene.glow(at, radius * 5 / 2, warm.alpha(120));
    scene.glow(at, radius, light);
    scene.disc(at, radius * 2 / 5, light);
    let mut sparks = Strokes::default();
    for n in 0..9_u16 {
        let turn = frame.phase(if n % 2 == 0 { 520 } else { -700 }) + Angle(n * 7281);
        let reach =
            radius * 3 / 2 + wave(frame.phase(190) + Angle(n.wrapping_mul(17_000)), radius / 3);
        sparks.dot(at + polar(turn, reach));
    }
    sparks.draw(&[(light.alpha(190), 2 * PX)], scene);
}
