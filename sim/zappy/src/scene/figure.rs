//! A Trantorian from above: two eyes and a beak in front, its team's crest behind, and its level
//! on its back.

use alloc::vec::Vec;

use tickreel_core::scene::{Color, LIFT, Scene, Shape};

use super::{
    palette::{INK, WHITE},
    pen::{Outline, Pen},
};

/// The right half of each: swept horns, feelers, spikes, wings, a fork, a fan, claws and a club.
#[rustfmt::skip]
pub(super) const CRESTS: [&Outline; 8] = [
    &[(0, 0), (20, 90), (-30, 138), (-100, 146), (-160, 108), (-98, 108), (-66, 66)],
    &[(0, 0), (-44, 70), (-82, 96), (-80, 128), (-112, 144), (-144, 124), (-140, 88),
      (-104, 74), (-74, 40)],
    &[(0, 0), (5, 90), (-38, 150), (-52, 80), (-128, 98), (-90, 32), (-168, 0)],
    &[(0, 0), (30, 90), (10, 150), (-44, 172), (-84, 140), (-60, 96), (-112, 84), (-90, 30)],
    &[(0, 0), (-50, 80), (-130, 78), (-186, 40), (-124, 36), (-92, 0)],
    &[(0, 0), (-30, 90), (-84, 126), (-132, 96), (-128, 58), (-162, 36), (-162, 0)],
    &[(0, 0), (-50, 80), (-24, 146), (44, 160), (108, 128), (44, 120), (30, 84)],
    &[(0, 0), (-80, 22), (-120, 16), (-134, 46), (-172, 46), (-194, 18), (-194, 0)],
];
const BEAK: &Outline = &[(70, -52), (160, 0), (70, 52), (70, -52)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Eyes {
    Open,
    /// Looking, or startled.
    Wide,
    /// In a trance.
    Shut,
    Crossed,
}

pub(super) struct Figure {
    pub(crate) color: Color,
    pub(crate) crest: usize,
    pub(crate) eyes: Eyes,
    /// How far its right foot is ahead, and its left behind.
    pub(crate) stride: i32,
}

impl Figure {
    /// `ink` is the width of an outline.
    pub(super) fn draw(&self, pen: Pen, ink: i32, scene: &mut Scene) {
        let alpha = self.color.0 as u8;
        let (dark, white) = (INK.alpha(alpha), WHITE.alpha(alpha));
        let shade = self.color.mixed(dark, 24);
        for side in [-1, 1] {
            pen.spot(10 + side * self.stride, side * 92, 30, dark, scene);
        }
        let half = CRESTS[self.crest].iter().map(|&(x, y)| (i32::from(x), i32::from(y)));
        let mirrored = half.clone().rev().map(|(x, y)| (x, -y));
        let mut trim: Vec<_> = half.chain(mirrored).map(|(x, y)| pen.point(x, y)).collect();
        trim.push(LIFT);
        pen.trace(BEAK, &mut trim);
        scene.stroke(Shape::Line(trim.clone()), dark, 2 * ink);
        scene.fill(Shape::Line(trim), shade);

        scene.disc(pen.origin, pen.radius + ink, dark);
        scene.disc(pen.origin, pen.radius, shade);
        let light = Pen::upright(pen.origin, pen.radius);
        light.spot(-6, -9, 88, self.color, scene);
        self.draw_eyes(pen, ink, [dark, white], scene);
    }

    fn draw_eyes(&self, pen: Pen, ink: i32, [dark, white]: [Color; 2], scene: &mut Scene) {
        let size = if self.eyes == Eyes::Wide { 42 } else { 35 };
        let mut lines = Vec::new();
        for side in [-1, 1] {
            let (at, y) = (pen.point(76, side * 47), side as i16 * 47);
            scene.disc(at, pen.length(size) + ink, dark);
            scene.disc(at, pen.length(size), white);
            match self.eyes {
                Eyes::Open | Eyes::Wide => pen.spot(88, side * 45, 19, dark, scene),
                Eyes::Shut => pen.trace(&[(74, y - 22), (86, y), (74, y + 22)], &mut lines),
                Eyes::Crossed => {
                    pen.trace(&[(60, y - 16), (92, y + 16)], &mut lines);
                    pen.trace(&[(92, y - 16), (60, y + 16)], &mut lines);
                }
            }
        }
        if !lines.is_empty() {
            scene.stroke(Shape::Line(lines), dark, pen.length(14));
        }
    }

    /// For a crowd, or from afar: only its colour and its facing.
    pub(super) fn sketch(&self, pen: Pen, ink: i32, scene: &mut Scene) {
        scene.disc(pen.origin, pen.radius + ink, INK);
        scene.fill(pen.path(&[(50, -80), (190, 0), (50, 80)]), self.color.mixed(INK, 24));
        scene.disc(pen.origin, pen.radius, self.color);
    }
}
