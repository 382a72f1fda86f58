//! Voyage's ship, its bolts, and the gunners' fire.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    Angle, Rect, UNIT, Vec2, View,
    internal::plane::sized,
    scene::{Color, LIFT, Scene, Shape},
};

use crate::{
    Event, Gospers, RATE,
    being::Phase,
    contest::{PART_TICKS, Voyage},
    grid::SIDE,
    scene::{
        Frame, marks,
        palette::{BLOOD, INK, Tone, WHITE},
        window::part,
    },
};

const HULL: Color = Color::rgb(0xf2_f7ff);
const CYAN: Color = Color::rgb(0x5f_e6ff);
const FLAME: Color = Color::rgb(0xff_b23c);
const MAGENTA: Color = Color::rgb(0xff_3cbe);
/// A gunner shows that it is about to fire for so long.
const CHARGING_TICKS: u32 = 10;

/// Rings, so that gunners and their eggs stand out from the wild.
pub(super) fn draw_under(frame: &Frame, voyage: &Voyage, scene: &mut Scene) {
    let (world, pixel) = (frame.world, frame.pixel);
    for (slot, gun) in voyage.gunners(world) {
        let (at, wait) = (frame.position(slot), world.ticks_to_volley(slot, gun));
        scene.disc(at, part(85).max(7 * pixel), INK.alpha(130));
        scene.ring(at, part(85).max(7 * pixel), MAGENTA, 2 * pixel);
        if wait < CHARGING_TICKS {
            scene.ring(
                at,
                part(85) + part(9) * wait.cast_signed(),
                WHITE.alpha(230 - 20 * wait as u8),
                2 * pixel,
            );
        }
    }
    let near = world.grid.disc([voyage.ship.at.x / SIDE, voyage.ship.at.y / SIDE], 20).into_iter();
    let eggs = near.filter(|&place| world.grid.guise(place).phase == Phase::Egg);
    for slot in eggs.filter_map(|place| world.grid.cell(place).occupant()) {
        if world.beings.genome(slot).gun.is_some() {
            let radius = part(110) - frame.pulse(RATE / 2) * part(60) / 256;
            scene.ring(frame.position(slot), radius, MAGENTA.alpha(200), 2 * pixel);
        }
    }
}

pub(super) fn draw_over(frame: &Frame, voyage: &Voyage, view: &View<Gospers>, scene: &mut Scene) {
    let (pixel, lag) = (frame.pixel, i32::from(frame.look.lag));
    for spare in &voyage.parts {
        // It shrinks as its time runs out.
        let left = PART_TICKS.saturating_sub(spare.age).min(2 * RATE).cast_signed();
        let radius = part(20) + part(35) * left / (2 * RATE.cast_signed());
        scene.disc(spare.at, radius + 2 * pixel, WHITE);
        scene.disc(spare.at, radius, frame.tone(Tone::Life).mixed(INK, 35));
        for arms in [Vec2::new(7, 2), Vec2::new(2, 7)] {
            scene.block(Rect::around(spare.at, arms * radius / 10), 0, WHITE);
        }
    }

    let streak = |at: Vec2, velocity: Vec2| {
        let tip = at - velocity.scaled(lag, 256);
        [tip - velocity / 2, tip, LIFT]
    };
    let bolts: Vec<Vec2> = voyage.bolts.iter().flat_map(|it| streak(it.at, it.velocity)).collect();
    if !bolts.is_empty() {
        scene.stroke(Shape::Line(bolts.clone()), CYAN.alpha(170), part(28).max(3 * pixel));
        scene.stroke(Shape::Line(bolts), WHITE, part(11).max(pixel));
    }
    if let Some(at) = frame.hero_at {
        let is_hit = view
            .recent
            .iter()
            .any(|(tick, it)| matches!(it, Event::ShipHit { .. }) && view.tick.since(*tick) < 5);
        draw_ship(frame, voyage, at, is_hit, scene);
    }
    // Shots go over all else, since they are what must not be missed.
    let radius = part(26).max(3 * pixel);
    for shot in &voyage.shots {
        let at = shot.at - shot.velocity().scaled(if shot.age == 0 { 0 } else { lag }, 256);
        if frame.window.grown(1).rect().contains(at) {
            scene.disc(at, radius + pixel * 3 / 2, INK);
            scene.disc(at, radius, MAGENTA);
            scene.disc(at, radius / 2, WHITE);
        }
    }
}

fn draw_ship(frame: &Frame, voyage: &Voyage, at: Vec2, is_hit: bool, scene: &mut Scene) {
    let (ship, pixel, size) = (&voyage.ship, frame.pixel, part(85).max(8 * frame.pixel));
    if ship.hull == 0 {
        return scene.glow(at, 3 * size, FLAME);
    }
    let shape = |middle: Vec2, ahead: Vec2, points: &[[i32; 2]]| {
        let point = |&[out, aside]: &[i32; 2]| {
            middle + (ahead.scaled(out, 100) + ahead.left().scaled(aside, 100)).scaled(size, UNIT)
        };
        Shape::Polygon(points.iter().map(point).collect())
    };
    let ahead = ship.steering.aim.unit();
    let body = [
        [115, 0],
        [10, 34],
        [-45, 92],
        [-78, 84],
        [-52, 26],
        [-70, 0],
        [-52, -26],
        [-78, -84],
        [-45, -92],
        [10, -34],
    ];
    scene.fill(shape(at + Vec2::new(size / 3, size * 2 / 3), ahead, &body), INK.alpha(80));

    if ship.velocity != Vec2::ZERO {
        let length = 70 + ship.velocity.length() * 300 / SIDE + frame.pulse(3) / 12;
        let back = Angle::of(-ship.velocity).unit();
        let color = if ship.is_dashing() { CYAN } else { FLAME };
        scene.fill(shape(at, back, &[[20, 34], [length, 0], [20, -34]]), color.alpha(220));
    }
    scene.stroke(shape(at, ahead, &body), INK, 3 * pixel);
    scene.fill(shape(at, ahead, &body), if is_hit && !frame.look.calm { BLOOD } else { HULL });
    scene.fill(shape(at, ahead, &[[62, 0], [5, 19], [-28, 0], [5, -19]]), Color::rgb(0x17_8fd0));
    if ship.grace > 0 || ship.is_dashing() {
        marks::outlined(
            Shape::Circle { centre: at, radius: size * 3 / 2 },
            CYAN,
            2 * pixel,
            pixel,
            scene,
        );
    }
    // A gunner may be off a small screen.
    for (slot, _) in voyage.gunners(frame.world) {
        let way = frame.position(slot) - at;
        if !frame.area.contains(at + way) {
            let out = sized(way, size);
            let point =
                |far: i32, aside: i32| at + out.scaled(far, 100) + out.left().scaled(aside, 100);
            scene.fill(
                Shape::Polygon(vec![point(220, 22), point(262, 0), point(220, -22)]),
                MAGENTA,
            );
        }
    }
}
