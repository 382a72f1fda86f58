//! What moves in the water itself: motes, waves and the surface.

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
use crate::pond::{Generator, TILE, Tile, centre_of, tiles_in};

/// Each layer of motes has its spacing in pixels, its sinking speed, its width in tenths, its alpha,
/// and the percentage of the camera's motion that it keeps up with.
const MOTES: [(i32, i32, i32, u8, i32); 3] =
    [(90, 14, 14, 46, 45), (150, 24, 24, 52, 15), (330, 36, 70, 13, -35)];
/// The pattern of motes repeats after so many of their squares.
const REPEAT: i32 = 64;

pub(super) fn draw(frame: &Frame, scene: &mut Scene) {
    if frame.is_at_least(TILE, 12) {
        draw_motes(frame, scene);
        draw_salt(frame, scene);
    }
    for generator in &frame.world.pond.generators {
        if generator.beam.grown(TILE).touches(frame.look.area) {
            draw_generator(frame, generator, scene);
        }
    }
}

fn draw_motes(frame: &Frame, scene: &mut Scene) {
    let (pond, area) = (&frame.world.pond, frame.look.area);
    let color = frame.tint().mixed(frame.light(), 65);
    for (layer, (spacing, speed, width, alpha, keeping)) in (0..).zip(MOTES) {
        let (side, mut motes) = (spacing * PX, Strokes::default());
        let parallax = area.centre().scaled(if frame.look.calm { 0 } else { keeping }, 100);
        let shift = parallax + Vec2::new(0, frame.drift(speed, REPEAT * side));
        let [first, last] = [area.min, area.max].map(|corner| (corner - shift) / side);
        for y in first.y - 2..=last.y + 1 {
            for x in first.x - 2..=last.x + 1 {
                let luck = scatter(x, y.rem_euclid(REPEAT), layer);
                let sway = polar(frame.phase(420) + Angle(luck as u16), 10 * PX);
                let at = Vec2::new(x, y) * side + shift + jitter(luck, spacing / 2) + sway;
                if frame.shows(at, 8 * PX) && pond.rock.clearance(at) > 0 && !pond.is_dry(at) {
                    motes.dot(at);
                }
            }
        }
        motes.draw(&[(color.alpha(alpha), frame.width(width))], scene);
    }
}

/// Crystals that turn slowly in brine.
fn draw_salt(frame: &Frame, scene: &mut Scene) {
    let (pond, mut crystals) = (&frame.world.pond, Strokes::default());
    let brine =
        tiles_in(frame.look.area.grown(TILE)).filter(|&it| pond.tiles.get(it) == Tile::Brine);
    for tile in brine {
        let luck = scatter(tile.x, tile.y, 11);
        let turn = frame.phase(600) + Angle(luck as u16);
        let at = centre_of(tile) + jitter(luck, 14) + polar(turn, 4 * PX);
        let arm = polar(turn, (2 + (luck >> 30).cast_signed()) * PX);
        crystals.add([arm, arm.left(), -arm, -arm.left(), arm].map(|corner| at + corner));
    }
    crystals.draw(&[(frame.ink(Ink::Shell).alpha(110), frame.width(10))], scene);
}

fn draw_generator(frame: &Frame, generator: &Generator, scene: &mut Scene) {
    let Generator { at, way, beam, period, strength } = *generator;
    let color = frame.tint().mixed(frame.light(), 55);
    let (side, size) = (way.left(), beam.size());
    let (length, half) = (size.dot(way.abs()) as i32 - TILE / 2, size.dot(side.abs()) as i32 / 2);
    let is_open = |point: &Vec2| frame.world.pond.rock.clearance(*point) > 0;
    // What is carried fades in and out at the beam's ends.
    let fade =
        |along: i32, most: i32| (along.min(length - along).clamp(0, TILE) * most / TILE) as u8;

    let speed = (strength * 6).min(7 * PX);
    let mut streaks = [(); 3].map(|()| Strokes::default());
    let count = (length / PX) * (half / PX) / if period == 0 { 700 } else { 1500 };
    for n in 0..count.min(80) {
        let luck = scatter(n, at.x, 12);
        let speed =
            if period == 0 { speed } else { speed / 3 } * (80 + (luck >> 27).cast_signed()) / 96;
        let along = (frame.drift(speed, length) + (luck >> 4).cast_signed() % length) % length;
        let head = at + way * along + side * (jitter(luck, 100).x / 100 * half / PX);
        if is_open(&head) {
            streaks[usize::from(fade(along, 5)) / 2].add([head - way * (speed * 4), head]);
        }
    }
    for (streaks, alpha) in streaks.iter().zip([14, 32, 52]) {
        streaks.draw(&[(color.alpha(alpha), frame.width(15))], scene);
    }

    if period > 0 {
        let (newest, apart) = generator.crests(frame.time);
        for along in (newest..length).step_by(apart as usize) {
            for (behind, most) in [(0, 70), (14, 40), (28, 20)] {
                let (along, mut crest) = (along - behind * PX, Strokes::default());
                let spread = half.min(TILE / 3 + along.max(0) * 2 / 3);
                let point =
                    |n: i32| at + way * (along - n * n * spread / 300) + side * (spread * n / 8);
                crest.add((-8..=8).map(point).filter(is_open));
                crest.draw(
                    &[
                        (color.alpha(fade(along, most / 4)), 9 * PX),
                        (color.alpha(fade(along, most)), frame.width(18)),
                    ],
                    scene,
                );
            }
        }
    }

    // It is an open shell, whose ribs fan as it breathes out.
    let breath = generator.swell(0, frame.world.tick) * 2400 / strength;
    let (heading, mut ribs) = (Angle::of(way), Strokes::default());
    let (hinge, spread) = (at - way * (12 * PX), 2200 + breath / 3);
    let tip = |n: i32| hinge + polar(heading + Angle((n * spread) as u16), 26 * PX - n * n * 60);
    let shell = frame.ink(Ink::Shell).mixed(frame.tint(), 40);
    scene.fill(Shape::Polygon((-3..=3).map(tip).chain([hinge]).collect()), shell.alpha(56));
    (-3..=3).for_each(|n| ribs.add([hinge, tip(n)]));
    ribs.add((-3..=3).map(tip));
    ribs.draw(&[(shell.alpha(150), frame.width(13))], scene);
}

pub(super) fn draw_surface(frame: &Frame, scene: &mut Scene) {
    let (pond, Rect { min, max }) = (&frame.world.pond, frame.look.area);
    let Some(surface) = pond.surface.filter(|y| (min.y - TILE..max.y + TILE).contains(y)) else {
        return;
    };
    let color = frame.tint().mixed(frame.light(), 45);
    let step = (8 * PX).max(2 * frame.look.pixel);
    let [first, last] = [min.x, max.x].map(|x| x.clamp(0, pond.bounds().max.x) / step);
    for (period, alpha, width) in [(210, 130, 16), (-330, 44, 12)] {
        let point = |n: i32| {
            let swell =
                |length: i32, period| Angle((n * step / length) as u16) + frame.phase(period);
            Vec2::new(
                n * step,
                surface + wave(swell(1, period), 2 * PX) + wave(swell(2, -2 * period), 2 * PX),
            )
        };
        let points: alloc::vec::Vec<_> = (first..=last + 1).map(point).collect();
        let mut line = Strokes::default();
        for run in points.split(|&at| pond.rock.clearance(at) < -2 * PX).filter(|run| run.len() > 1)
        {
            line.add(run.iter().copied());
        }
        line.draw(
            &[(color.alpha(alpha / 8), 10 * PX), (color.alpha(alpha), frame.width(width))],
            scene,
        );
    }
}
