//! Eggs and corpses.

use tickreel_core::{
    Vec2,
    scene::{Color, Disc},
};

use super::{Pose, pen::Pen};
use crate::{
    scene::{palette::INK, window::part},
    weights::FULL,
};

pub(super) const SHELL: Color = Color::rgb(0xfff6e0);
const PALLOR: Color = Color::rgb(0x9a938c);
pub(super) const ROT: Color = Color::rgb(0x484434);

pub(super) fn egg(pose: &Pose, pen: &mut Pen) {
    pen.stand(pose.at, part(21));
    // It rocks when it is about to hatch.
    let rock = if pose.progress > 80 { pose.sway(6, 14) } else { 0 };
    shell(Vec2::new(rock, 0), 100, pose.color, pen);
}

/// An egg, speckled with the colour of what is in it.
pub(super) fn shell(middle: Vec2, size: i32, color: Color, pen: &mut Pen) {
    const HALF: [[i32; 2]; 7] =
        [[22, -126], [60, -98], [88, -46], [98, 12], [88, 62], [60, 96], [22, 110]];
    let place = |[x, y]: [i32; 2], size: i32| middle + Vec2::new(x, y) * size / 100;
    let outline = |size| -> [Vec2; 14] {
        let mirrored = |[x, y]: [i32; 2]| [-x, y];
        core::array::from_fn(|it| {
            place(if it < 7 { HALF[it] } else { mirrored(HALF[13 - it]) }, size)
        })
    };
    if pen.is_fine() {
        pen.patch(&outline(size + 90 * pen.ink / pen.radius), Disc::rim_color(SHELL));
        pen.patch(&outline(size), SHELL);
    } else {
        pen.ball(middle, size, SHELL);
    }
    pen.spot(place([26, 28], size), size * 2 / 5, color);
    if pen.is_close() {
        pen.spot(place([-30, -40], size), size / 4, color);
    }
}

/// It shrinks as it is eaten, and darkens as it rots.
pub(super) fn corpse(pose: &Pose, rot: i32, pen: &mut Pen) {
    let (at, rot) = (Vec2::new, 100 * rot / FULL);
    let color = pose.color.mixed(PALLOR, 72).mixed(ROT, rot * 9 / 10);
    (pen.origin, pen.radius) = (pose.at, pose.radius * (100 - rot / 4) / 100);
    if !pen.is_fine() {
        return pen.spot(at(0, 20), 70, color);
    }
    let heap = [
        at(-118, 48),
        at(-100, 14),
        at(-76, -30),
        at(-36, -56),
        at(16, -60),
        at(64, -38),
        at(94, 10),
        at(120, 44),
        at(92, 70),
        at(30, 66),
        at(-10, 76),
        at(-84, 72),
    ];
    if pen.is_close() {
        pen.patch(&heap.map(|point| point * 11 / 10 + at(0, 6)), INK.alpha(110));
    }
    pen.patch(&heap, color);
    if pen.is_close() || rot < 60 {
        let stroke = |x: i32, slant: i32| [at(x - 15, 4 - slant), at(x + 15, 4 + slant)];
        pen.lines(&[stroke(-36, 15), stroke(-36, -15), stroke(36, 15), stroke(36, -15)], 11, INK);
    }
}
