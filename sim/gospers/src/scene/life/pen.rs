//! Draws figures in as much detail as their size on the screen deserves.

use alloc::vec::Vec;

use tickreel_core::{
    Vec2,
    scene::{Color, Disc, Item, LIFT, Scene, Shape},
};

use crate::scene::{Detail, Frame};

/// Up close it makes shapes. From farther away it makes only discs, which are cheap in crowds.
pub(super) struct Pen<'a> {
    scene: &'a mut Scene,
    discs: Vec<Disc>,
    pub is_fine: bool,
    /// The width of an outline.
    pub ink: i32,
    /// Where the figure in hand is, and its radius. Other lengths are in hundredths of that.
    pub origin: Vec2,
    pub radius: i32,
}

impl<'a> Pen<'a> {
    pub(super) fn new(frame: &Frame, scene: &'a mut Scene) -> Self {
        let (is_fine, ink) = (frame.detail == Detail::Portraits, frame.ink());
        Self { scene, discs: Vec::new(), is_fine, ink, origin: Vec2::ZERO, radius: 0 }
    }

    #[inline]
    pub(super) fn put(&mut self, disc: Disc) {
        if self.is_fine { self.scene.items.extend(disc.items()) } else { self.discs.push(disc) }
    }

    #[inline]
    pub(super) fn spot(&mut self, at: Vec2, radius: i32, color: Color) {
        self.put(Disc { centre: self.point(at), radius: self.length(radius), rim: 0, color });
    }

    /// A spot with an outline around it.
    #[inline]
    pub(super) fn ball(&mut self, at: Vec2, radius: i32, color: Color) {
        let (centre, radius) = (self.point(at), self.length(radius) + self.ink / 2);
        self.put(Disc { centre, radius, rim: self.ink, color });
    }

    /// An outlined leaf, horn or fang, that is widest `waist` percent of the way to its tip.
    pub(super) fn blade(&mut self, [root, tip]: [Vec2; 2], width: i32, waist: i32, color: Color) {
        let along = |percent: i32| root + (tip - root) * percent / 100;
        if !self.is_fine {
            return self.ball(along(waist.max(55)), width, color);
        }
        let length = (tip - root).length().max(1);
        // A larger copy behind it is several times as quick to paint as a stroke.
        let ink = 75 * self.ink / self.radius;
        for (more, color) in [(ink, Disc::rim_color(color)), (0, color)] {
            let side = (tip - root).left().scaled(width + more, length);
            let half = [(waist / 3, 65), (waist, 100), ((waist + 100) / 2, 76)];
            let [a, b, c] = half.map(|(far, wide)| along(far) + side * wide / 100);
            let [d, e, f] = half.map(|(far, wide)| along(far) - side * wide / 100);
            let tip = tip + (tip - root).scaled(more * 3 / 2, length);
            self.patch(&[root, a, b, c, tip, f, e, d], color);
        }
    }

    /// A polygon, which shows only up close.
    pub(super) fn patch(&mut self, points: &[Vec2], color: Color) {
        if self.is_fine {
            self.scene
                .fill(Shape::Polygon(points.iter().map(|&at| self.point(at)).collect()), color);
        }
    }

    /// Runs of lines, which show only up close.
    pub(super) fn lines<const N: usize>(&mut self, runs: &[[Vec2; N]], width: i32, color: Color) {
        if self.is_fine {
            let run = |run: &[Vec2; N]| run.map(|at| self.point(at)).into_iter().chain([LIFT]);
            let path = Shape::Line(runs.iter().flat_map(run).collect());
            self.scene.stroke(path, color, self.length(width));
        }
    }

    pub(super) fn finish(self) {
        if !self.discs.is_empty() {
            self.scene.items.push(Item::Discs(self.discs));
        }
    }

    #[inline]
    fn point(&self, at: Vec2) -> Vec2 {
        self.origin + at * self.radius / 100
    }

    #[inline]
    fn length(&self, hundredths: i32) -> i32 {
        hundredths * self.radius / 100
    }
}
