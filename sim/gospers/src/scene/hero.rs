//! The gosper that a person steers: crowned, ringed, and with its aim and its target shown.

use alloc::vec;

use tickreel_core::{
    UNIT, Vec2, View,
    internal::plane::sized,
    scene::{Scene, Shape},
};

use super::{
    Frame,
    life::{self, Pose},
    marks::{self, Mark},
    palette::{BLOOD, Tone, WHITE},
    window::part,
};
use crate::{Event, Gospers, Steering, being::Action, grid::SIDE};

pub(super) fn draw(frame: &Frame, view: &View<Gospers>, scene: &mut Scene) {
    let (world, pixel) = (frame.world, frame.pixel);
    let (Some(slot), Some(at)) = (world.hero_slot, frame.hero_at) else { return };
    if !frame.window.grown(8).rect().contains(at) {
        return;
    }
    let mut pose = Pose::of(frame, slot);
    let facing = if let Some(Mark::Aim(aim)) = frame.mark { aim } else { world.steering().aim };
    let aim = facing.unit();
    // It is never too small to find, and it is off the grid, so it can face any way.
    (pose.at, pose.radius) = (at, pose.radius.max(5 * pixel));
    pose.ahead = aim.scaled(100, UNIT);
    let last_deed = view.recent.iter().rev().find_map(|(_, event)| match event {
        Event::Deed { at, .. } => Some(*at),
        _ => None,
    });
    let target = last_deed.map(|it| it - at).filter(|way| way.within(2 * SIDE));
    pose.target = target.unwrap_or(aim.scaled(SIDE, UNIT));
    // Its deeds land at once and are then waited out, which is the others' order reversed.
    match pose.action {
        Action::Attack => pose.progress = (120 - pose.progress * 3 / 2).clamp(0, 100),
        Action::Bud | Action::Lay => pose.action = Action::Rest,
        _ => {}
    }

    let reach = (pose.radius * 7 / 4).max(part(66));
    scene.disc(at, reach, WHITE.alpha(50));
    marks::outlined(
        Shape::Circle { centre: at, radius: reach },
        WHITE,
        frame.ink() + pixel / 2,
        pixel,
        scene,
    );
    let along = |out: i32, aside: i32| {
        at + (aim.scaled(out, 100) + aim.left().scaled(aside, 100)).scaled(reach, UNIT)
    };
    let pointer = Shape::Polygon(vec![along(102, 26), along(148, 0), along(102, -26)]);
    marks::outlined(pointer.clone(), WHITE, pixel, pixel, scene);
    scene.fill(pointer, WHITE);
    // A stalker may be off the screen, or one red dot among many, so each has a pointer of its own.
    for way in world.stalkers().into_iter().map(|stalker| frame.position(stalker) - at) {
        let (ahead, side) = (sized(way, reach), sized(way.left(), reach));
        let point = |out: i32, aside: i32| at + ahead.scaled(out, 100) + side.scaled(aside, 100);
        if !way.within(3 * reach) {
            let warning = Shape::Polygon(vec![point(190, 24), point(235, 0), point(190, -24)]);
            marks::outlined(warning.clone(), BLOOD, pixel, pixel, scene);
            scene.fill(warning, BLOOD);
        }
    }
    if let Ok((deed, place)) = world.aimed_toward(facing, Steering::STRIKE) {
        let color = if deed == Action::Eat { frame.tone(Tone::Life) } else { BLOOD };
        let middle = world.grid.cell(place).occupant().map_or(Vec2::ZERO, |it| frame.position(it));
        marks::draw_brackets(frame, middle, part(52), color, scene);
    }
    life::draw_crowned(frame, &pose, scene);
}
