//! Signs on the land: a mission's zones, the fronts that zombies come from, and beacons.

use alloc::{format, vec, vec::Vec};

use tickreel_core::{
    Rect, Vec2,
    internal::plane::sized,
    scene::{LIFT, Scene, Shape},
};

use crate::{
    RATE,
    contest::{Contest, Errand, Zombie},
    grid::{SIDE, centre},
    scenario::{Does, Scenario},
    scene::{
        Frame, marks,
        palette::{BLOOD, GOLD, INK, Tone, WHITE},
        window::part,
    },
};

/// A goal's zone has the goal's number, and turns green while that is met. A must's is red.
pub(super) fn draw_zones(frame: &Frame, errand: &Errand, scenario: &Scenario, scene: &mut Scene) {
    let pixel = frame.pixel;
    for (place, condition) in scenario.goals.iter().chain(&scenario.musts).enumerate() {
        let Some([x, y, width, height]) = condition.zone else { continue };
        let rect =
            Rect { min: Vec2::new(x, y) * SIDE, max: Vec2::new(x + width, y + height) * SIDE };
        let is_goal = place < scenario.goals.len();
        let color = match is_goal {
            true if errand.is_met(place, condition, frame.world.played()) => frame.tone(Tone::Life),
            true => GOLD,
            false => frame.tone(Tone::Death),
        };
        marks::outlined(Shape::Line(dashes(rect)), color, 2 * pixel, pixel, scene);
        if is_goal {
            let (radius, earlier) = (10 * pixel, &scenario.goals[..place]);
            let shared = earlier.iter().filter(|it| it.zone == condition.zone).count() as i32;
            let badge = rect.min + Vec2::new(radius * (2 + 5 * shared), radius * 2) / 2;
            scene.disc(badge, radius + pixel, INK);
            scene.disc(badge, radius, color);
            scene.text(badge, 14 * pixel, &format!("{}", place + 1), INK);
        }
    }
}

/// A red glow where foes are about to come in.
pub(super) fn draw_omens(frame: &Frame, scenario: &Scenario, scene: &mut Scene) {
    const WARNING_SECONDS: u32 = 5;

    let second = frame.world.played() / RATE;
    for event in &scenario.events {
        let side = event.act.side.as_deref().and_then(|name| scenario.side(name));
        let is_hostile = event.act.does == Does::Create
            && side.is_some_and(|side| frame.world.are_foes(1, side));
        if is_hostile && (1..=WARNING_SECONDS).any(|ahead| event.is_due((second + ahead) * RATE)) {
            let (at, spread) = (centre(event.at), frame.pulse(RATE));
            scene.glow(at, 4 * SIDE, BLOOD.alpha(170));
            scene.ring(
                at,
                SIDE + 2 * SIDE * spread / 256,
                BLOOD.alpha(255 - spread as u8),
                3 * frame.pixel,
            );
        }
    }
}

/// One for each tile along its sides.
fn dashes(rect: Rect) -> Vec<Vec2> {
    let (corners, mut path) = (rect.corners(), Vec::new());
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let tiles = (to - from).extent() / SIDE;
        let step = (to - from) / tiles;
        path.extend((0..tiles).flat_map(|nth| {
            [from + step * nth + step / 4, from + step * nth + step * 3 / 4, LIFT]
        }));
    }
    path
}

/// Chevrons that run from each front toward the colony.
pub(super) fn draw_fronts(frame: &Frame, zombie: &Zombie, scenario: &Scenario, scene: &mut Scene) {
    let grid = &frame.world.grid;
    for &front in zombie.threats(&scenario.zombie, frame.world.played()) {
        let (from, way) = (grid.centre(front), grid.centre(zombie.home) - grid.centre(front));
        let ahead = sized(way, SIDE.max(14 * frame.pixel));
        scene.glow(from, 4 * SIDE, BLOOD.alpha(150));
        for nth in 0..3 {
            let gone = 256 * nth + frame.pulse(RATE / 2);
            let tip = from + ahead + ahead.scaled(gone * 3 / 2, 256);
            let chevron =
                vec![tip - ahead * 3 / 4 + ahead.left(), tip, tip - ahead * 3 / 4 - ahead.left()];
            let color = BLOOD.alpha((255 - (gone - 384).abs() / 2) as u8);
            marks::outlined(Shape::Line(chevron), color, 4 * frame.pixel, frame.pixel, scene);
        }
    }
}

/// A flag in each seat's colour.
pub(super) fn draw_beacons(frame: &Frame, contest: &Contest, scene: &mut Scene) {
    let (pixel, size) = (frame.pixel, part(130).max(20 * frame.pixel));
    for (number, purse) in (1..).zip(&contest.purses) {
        let Some(beacon) = purse.beacon else { continue };
        let (foot, color) =
            (frame.world.grid.centre(beacon.place), frame.world.color_of(number).opaque());
        let spread = frame.pulse(RATE);
        scene.ring(
            foot,
            size / 3 + size * spread / 256,
            WHITE.alpha(255 - spread as u8),
            2 * pixel,
        );
        let top = foot - Vec2::new(0, size);
        let flag = Shape::Polygon(vec![
            top,
            top + Vec2::new(size * 2 / 3, size / 4),
            top + Vec2::new(0, size / 2),
        ]);
        marks::outlined(Shape::Line(vec![foot, top]), WHITE, 2 * pixel, pixel, scene);
        scene.stroke(flag.clone(), INK, 2 * pixel);
        scene.fill(flag, color);
    }
}
