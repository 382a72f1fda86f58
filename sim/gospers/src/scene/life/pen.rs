//! Draws figures in as much detail as their size on the screen deserves.

use alloc::vec::Vec;

use tickreel_core::{
    Rect, Vec2,
    scene::{Color, Disc, Item, LIFT, Scene, Shape},
};

use crate::scene::{Detail, Frame};

/// Up close it makes shapes. From farther away it makes only discs, which are cheap in crowds.
pub(super) struct Pen<'a> {
    scene: &'a mut Scene,
    discs: Vec<Disc>,
    area: Rect,
    pub(crate) detail: Detail,
    /// The width of an outline.
    pub(crate) ink: i32,
    /// Where the figure in hand is, and its radius. Other lengths are in hundredths of that.
    pub(crate) origin: Vec2,
    pub(crate) radius: i32,
}

impl<'a> Pen<'a> {
    pub(super) fn new(frame: &Frame, scene: &'a mut Scene) -> Self {
        let (area, detail, ink) = (frame.area, frame.detail, frame.ink());
        Self { scene, discs: Vec::new(), area, detail, ink, origin: Vec2::ZERO, radius: 0 }
    }

    #[inline]
    pub(super) fn is_fine(&self) -> bool {
        self.detail >= Detail::Portraits
    }

    #[inline]
    pub(super) fn is_close(&self) -> bool {
        self.detail == Detail::CloseUps
    }

    /// Moves on to another figure, and draws its shadow.
    pub(super) fn stand(&mut self, origin: Vec2, radius: i32) {
        (self.origin, self.radius) = (origin, radius);
        if self.is_close() {
            let oval = [(-96, 84), (-62, 56), (84, 52), (120, 84), (92, 114), (8, 128), (-70, 112)];
            self.patch(&oval.map(|(x, y)| Vec2::new(x, y)), Color(0x0810_1850));
        }
    }

    #[inline]
    pub(super) fn put(&mut self, disc: Disc) {
        if !self.is_fine() {
            self.discs.push(disc);
        } else if self.shows(&[disc.centre], disc.radius) {
            self.scene.items.extend(disc.items());
        }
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

    /// Outlined leaves, horns or claws, each from its root to its tip, and widest `waist` percent
    /// of the way along.
    pub(super) fn blades(&mut self, blades: &[[Vec2; 2]], width: i32, waist: i32, color: Color) {
        if !self.is_fine() {
            return blades
                .iter()
                .for_each(|&[root, tip]| self.spot((root + tip) / 2, width, color));
        }
        // A larger copy behind them is several times as quick to paint as a stroke.
        for (more, color) in [(80 * self.ink / self.radius, Disc::rim_color(color)), (0, color)] {
            let mut path = Vec::with_capacity(9 * blades.len());
            for &[root, tip] in blades {
                let (way, length) = (tip - root, (tip - root).length().max(1));
                let side = way.left() * (width + more) / length;
                let edge = |far: i32, wide: i32| root + (way * far + side * wide) / 100;
                let (low, high) = (waist * 2 / 3, (2 * waist + 100) / 3);
                let tip = tip + way * more * 3 / (2 * length);
                let points =
                    [root, edge(low, 95), edge(high, 90), tip, edge(high, -90), edge(low, -95)];
                path.extend(points.map(|at| self.point(at)));
                path.push(LIFT);
            }
            if self.shows(&path, 0) {
                self.scene.fill(Shape::Line(path), color);
            }
        }
    }

    /// A polygon, which shows only up close.
    pub(super) fn patch(&mut self, points: &[Vec2], color: Color) {
        if !self.is_fine() {
            return;
        }
        let points: Vec<_> = points.iter().map(|&at| self.point(at)).collect();
        if self.shows(&points, 0) {
            self.scene.fill(Shape::Polygon(points), color);
        }
    }

    /// Runs of lines, which show only up close.
    pub(super) fn lines<const N: usize>(&mut self, runs: &[[Vec2; N]], width: i32, color: Color) {
        if !self.is_fine() {
            return;
        }
        let run = |run: &[Vec2; N]| run.map(|at| self.point(at)).into_iter().chain([LIFT]);
        let (path, width): (Vec<_>, _) = (runs.iter().flat_map(run).collect(), self.length(width));
        if self.shows(&path, width) {
            self.scene.stroke(Shape::Line(path), color, width);
        }
    }

    pub(super) fn finish(self) {
        if !self.discs.is_empty() {
            self.scene.items.push(Item::Discs(self.discs));
        }
    }

    /// Up close, a third of the figures stand just outside the picture, and a canvas takes as long
    /// over the shapes of those.
    fn shows(&self, points: &[Vec2], margin: i32) -> bool {
        let Rect { min, max } = self.area.grown(margin + self.ink);
        let any =
            |is_past: &dyn Fn(Vec2) -> bool| points.iter().any(|&it| it != LIFT && is_past(it));
        any(&|it| it.x >= min.x)
            && any(&|it| it.x <= max.x)
            && any(&|it| it.y >= min.y)
            && any(&|it| it.y <= max.y)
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
