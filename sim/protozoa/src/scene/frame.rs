//! What every part of one picture shares: the look, the time and the colours.

use alloc::vec::Vec;

use tickreel_core::{
    Angle, Brads, Look, PX, UNIT, Vec2,
    scene::{Color, LIFT, Scene, Shape},
};

use super::palette::{Ink, PALETTE};
use crate::{Protozoa, hue, pond::TILE};

pub(crate) struct Frame<'a> {
    pub(crate) world: &'a Protozoa,
    pub(crate) look: &'a Look,
    /// In 256ths of a tick.
    pub(crate) time: i64,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(world: &'a Protozoa, look: &'a Look) -> Self {
        Self { world, look, time: i64::from(world.tick.0) * 256 - i64::from(look.lag) }
    }

    fn swatch(&self, place: usize) -> Color {
        self.look.palette.get(place).copied().unwrap_or(PALETTE[place].dark)
    }

    pub(super) fn ink(&self, ink: Ink) -> Color {
        self.swatch(ink as usize)
    }

    pub(crate) fn light(&self) -> Color {
        self.ink(Ink::Light)
    }

    /// Of a place on the scale, in fine steps.
    pub(super) fn hue(&self, fine: i32) -> Color {
        let stop = |place: usize| hue::fine(hue::NAMED[place].1);
        let last = hue::NAMED.len() - 1;
        let next = (1..last).find(|&place| fine <= stop(place)).unwrap_or(last);
        let percent = (fine - stop(next - 1)) * 100 / (stop(next) - stop(next - 1));
        self.swatch(next - 1).mixed(self.swatch(next), percent)
    }

    /// The colour that the level leans toward.
    pub(super) fn tint(&self) -> Color {
        self.hue(hue::fine(self.world.config.level.tint))
    }

    pub(crate) fn shows(&self, at: Vec2, reach: i32) -> bool {
        self.look.area.grown(reach).contains(at)
    }

    /// Whether a length is at least so many of the screen's pixels.
    pub(super) fn is_at_least(&self, length: i32, pixels: i32) -> bool {
        length / pixels >= self.look.pixel
    }

    /// Whether the level is so small on the screen that only its layout can show.
    pub(super) fn is_thumbnail(&self) -> bool {
        !self.is_at_least(TILE, 4)
    }

    /// A width in tenths of a pixel of the board, but never too thin to see.
    pub(crate) fn width(&self, tenths: i32) -> i32 {
        (tenths * PX / 10).max(self.look.pixel * 2 / 3)
    }

    /// An angle that goes round once in so many ticks, unless motion for show is unwanted.
    pub(crate) fn phase(&self, period: i32) -> Angle {
        Angle(if self.look.calm { 0 } else { (self.time * 256 / i64::from(period)) as u16 })
    }

    /// How far something has drifted for show, at a speed in 1/256 px a tick, wrapped to `span`.
    pub(super) fn drift(&self, speed: i32, span: i32) -> i32 {
        let time = if self.look.calm { 0 } else { self.time };
        (time * i64::from(speed) / 256).rem_euclid(span.into()) as i32
    }
}

/// The sine of an angle, times `height`.
pub(crate) fn wave(angle: Angle, height: i32) -> i32 {
    let [fine, coarse] = angle.0.to_le_bytes();
    let (from, to) = (Brads(coarse).unit().x, Brads(coarse).turned(1).unit().x);
    (i64::from(from + (to - from) * i32::from(fine) / 256) * i64::from(height) / i64::from(UNIT))
        as i32
}

/// The point at a length from the origin, at an angle. It is quicker than [`Angle::times`].
pub(super) fn polar(angle: Angle, length: i32) -> Vec2 {
    Vec2::new(wave(angle, length), wave(angle + Angle(1 << 14), length))
}

/// Lines of one colour and width, which a painter draws far faster together.
#[derive(Default)]
pub(super) struct Strokes(Vec<Vec2>);

impl Strokes {
    pub(super) fn add(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.0.extend(points);
        self.0.push(LIFT);
    }

    /// The round ends of a very short line make a dot.
    pub(super) fn dot(&mut self, at: Vec2) {
        self.add([at, at + Vec2::new(16, 0)]);
    }

    /// Once for each colour and width, with later ones on top.
    pub(super) fn draw(&self, coats: &[(Color, i32)], scene: &mut Scene) {
        for &(color, width) in coats.iter().filter(|_| !self.0.is_empty()) {
            scene.stroke(Shape::Line(self.0.clone()), color, width);
        }
    }
}
