//! Draws outlined shapes in a frame of its own, so that art is written in small whole pixels.

use alloc::vec::Vec;
use core::cell::RefCell;

use tickreel_core::{
    Angle, Brads, PX, Rect, UNIT, Vec2,
    scene::{Color, LIFT, Paint, Scene, Shape},
};

use super::outline::{ribbon, rounded, widened};

pub(super) const INK: Color = Color::rgb(0x1d2414);
pub(super) const WHITE: Color = Color::rgb(0xffffff);
const OUTLINE: i32 = PX * 3 / 2;

pub(super) type Point = (i32, i32);

#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    scene: &'a RefCell<Scene>,
    origin: Vec2,
    /// Where one of its pixels to the right, and one down, lead on the board.
    right: Vec2,
    down: Vec2,
    /// The length of one on the board.
    pixel: i32,
    /// A colour that all others lean toward, and by how many percent.
    tint: (Color, i32),
    opacity: i32,
    /// A shape that is smaller than this on the board looks round with few corners.
    grain: i32,
}

/// Runs a drawing with a pen whose pixels are the board's.
pub(super) fn with_pen(scene: &mut Scene, draw: impl FnOnce(Pen)) {
    let cell = RefCell::new(core::mem::take(scene));
    let (right, down) = (Vec2::px(1, 0), Vec2::px(0, 1));
    draw(Pen {
        scene: &cell,
        origin: Vec2::ZERO,
        right,
        down,
        pixel: PX,
        tint: (WHITE, 0),
        opacity: 100,
        grain: 0,
    });
    *scene = cell.into_inner();
}

/// From -`reach` to `reach`, and round again in each 256 of `phase`.
pub(super) fn swing(phase: i32, reach: i32) -> i32 {
    Brads(phase as u8).unit().y * reach / UNIT
}

pub(super) fn shade(color: Color, percent: i32) -> Color {
    color.mixed(INK.alpha(color.0 as u8), percent)
}

impl Pen<'_> {
    /// Of a point in 1/256 of its pixels.
    pub(super) fn on_board(self, fine: Vec2) -> Vec2 {
        self.origin + self.right.scaled(fine.x, PX) + self.down.scaled(fine.y, PX)
    }

    fn point(self, (x, y): Point) -> Vec2 {
        self.origin + self.right * x + self.down * y
    }

    pub(super) fn at(self, x: i32, y: i32) -> Self {
        Self { origin: self.point((x, y)), ..self }
    }

    pub(super) fn at_fine(self, fine: Vec2) -> Self {
        Self { origin: self.on_board(fine), ..self }
    }

    /// Counter-clockwise.
    pub(super) fn turned(self, degrees: i32) -> Self {
        let unit = Angle::degrees(degrees).unit();
        let along = |x, y| self.right.scaled(x, UNIT) + self.down.scaled(y, UNIT);
        Self { right: along(unit.x, unit.y), down: along(-unit.y, unit.x), ..self }
    }

    pub(super) fn scaled(self, percent: i32) -> Self {
        Self { pixel: self.pixel * percent / 100, ..self.stretched(percent, percent) }
    }

    /// Circles and line widths stay as they are.
    pub(super) fn stretched(self, across: i32, down: i32) -> Self {
        Self { right: self.right.scaled(across, 100), down: self.down.scaled(down, 100), ..self }
    }

    /// Leans whatever is above its origin to the right, by so many 256ths of its height.
    pub(super) fn leaning(self, by: i32) -> Self {
        Self { down: self.down - self.right.scaled(by, 256), ..self }
    }

    pub(super) fn flipped(self, is_flipped: bool) -> Self {
        Self { right: if is_flipped { -self.right } else { self.right }, ..self }
    }

    /// The stronger of two tints wins.
    pub(super) fn tinted(self, color: Color, percent: i32) -> Self {
        Self { tint: if percent > self.tint.1 { (color, percent) } else { self.tint }, ..self }
    }

    /// For a crowd, on a screen whose pixels have this length on the board.
    pub(super) fn hasty(self, pixel: i32) -> Self {
        Self { grain: pixel.saturating_mul(24), ..self }
    }

    pub(super) fn untinted(self) -> Self {
        Self { tint: (WHITE, 0), ..self }
    }

    pub(super) fn faded(self, percent: i32) -> Self {
        Self { opacity: self.opacity * percent.clamp(0, 100) / 100, ..self }
    }

    fn color(self, color: Color) -> Color {
        let alpha = i32::from(color.0 as u8) * self.opacity / 100;
        color.mixed(self.tint.0, self.tint.1).alpha(alpha as u8)
    }

    fn fill(self, shape: Shape, color: Color) {
        self.scene.borrow_mut().fill(shape, self.color(color));
    }

    fn stroke(self, shape: Shape, color: Color, width: i32) {
        self.scene.borrow_mut().stroke(shape, self.color(color), width);
    }

    /// The outline is a larger shape behind it. With no GPU, that is far quicker than a stroke.
    fn outlined(self, points: Vec<Vec2>, color: Color) {
        let [outer, inner] = widened(&points, OUTLINE * self.pixel / PX / 2);
        self.fill(Shape::Polygon(outer), shade(color, 62));
        self.fill(Shape::Polygon(inner), color);
    }

    fn points(self, points: &[Point]) -> Vec<Vec2> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    pub(super) fn dot(self, x: i32, y: i32, radius: i32, color: Color) {
        self.fill(Shape::Circle { centre: self.point((x, y)), radius: radius * self.pixel }, color);
    }

    pub(super) fn ball(self, x: i32, y: i32, radius: i32, color: Color) {
        let (centre, rim) = (self.point((x, y)), OUTLINE * self.pixel / PX / 2);
        self.fill(Shape::Circle { centre, radius: radius * self.pixel + rim }, shade(color, 62));
        self.fill(Shape::Circle { centre, radius: radius * self.pixel - rim }, color);
    }

    pub(super) fn glow(self, radius: i32, color: Color) {
        self.scene.borrow_mut().glow(self.origin, radius * self.pixel, self.color(color));
    }

    fn ellipse(self, across: i32, down: i32) -> Vec<Vec2> {
        let count = if across.max(down) * self.pixel > 9 * PX { 16 } else { 10 };
        let point = |step: i32| {
            let unit = Brads((256 * step / count) as u8).unit();
            self.on_board(Vec2::new(unit.x * across / (UNIT / PX), unit.y * down / (UNIT / PX)))
        };
        (0..count).map(point).collect()
    }

    /// An ellipse with no outline, and one with.
    pub(super) fn spot(self, x: i32, y: i32, across: i32, down: i32, color: Color) {
        self.fill(Shape::Polygon(self.at(x, y).ellipse(across, down)), color);
    }

    pub(super) fn oval(self, x: i32, y: i32, across: i32, down: i32, color: Color) {
        self.outlined(self.at(x, y).ellipse(across, down), color);
    }

    /// A polygon with no outline, one with, and one with its corners rounded. A corner that is
    /// given twice stays sharp.
    pub(super) fn patch(self, points: &[Point], color: Color) {
        self.fill(Shape::Polygon(self.points(points)), color);
    }

    pub(super) fn shard(self, points: &[Point], color: Color) {
        self.outlined(self.points(points), color);
    }

    pub(super) fn blob(self, points: &[Point], color: Color) {
        let once = rounded(&self.points(points));
        let is_smooth =
            points.len() > 8 || once.iter().all(|&point| (point - once[0]).extent() < self.grain);
        self.outlined(if is_smooth { once } else { rounded(&once) }, color);
    }

    /// With so many points, which alternate between two radii.
    pub(super) fn star(self, points: i32, radii: [i32; 2], is_round: bool, color: Color) {
        let corner = |step: i32| {
            Angle::degrees(90 + 180 * step / points).times(radii[step as usize % 2] * PX)
        };
        let corners: Vec<_> = (0..2 * points).map(|step| self.on_board(corner(step))).collect();
        self.outlined(if is_round { rounded(&corners) } else { corners }, color);
    }

    pub(super) fn line(self, points: &[Point], width: i32, color: Color) {
        self.stroke(Shape::Line(self.points(points)), color, width * self.pixel);
    }

    /// Many lines of one kind, as one shape.
    pub(super) fn lines<const N: usize>(self, lines: &[[Point; N]], width: i32, color: Color) {
        let runs = lines.iter().flat_map(|line| self.points(line).into_iter().chain([LIFT]));
        let mut points: Vec<_> = runs.collect();
        points.pop();
        self.stroke(Shape::Line(points), color, width * self.pixel);
    }

    /// An outlined line, through points in 1/256 of its pixels.
    pub(super) fn stem(self, fine: &[Vec2], width: i32, color: Color) {
        let points: Vec<_> = fine.iter().map(|&point| self.on_board(point)).collect();
        self.outlined(ribbon(&points, width * self.pixel / 2), color);
    }

    pub(super) fn limb<const N: usize>(self, points: [Point; N], width: i32, color: Color) {
        self.stem(&points.map(|(x, y)| Vec2::px(x, y)), width, color);
    }

    /// These two are for a pen that is not turned.
    pub(super) fn block(self, [x, y, width, height]: [i32; 4], radius: i32, color: Color) {
        let rect = Rect::spanning(self.point((x, y)), self.point((x + width, y + height)));
        self.fill(Shape::Rect { rect, radius: radius * self.pixel }, color);
    }

    pub(super) fn gradient(self, [x, y, width, height]: [i32; 4], [start, end]: [Color; 2]) {
        let (from, to) = (self.point((x, y)), self.point((x, y + height)));
        let rect = Rect::spanning(from, self.point((x + width, y + height)));
        let paint = Paint::Fade { from, to, start: self.color(start), end: self.color(end) };
        self.scene.borrow_mut().paint(Shape::Rect { rect, radius: 0 }, paint);
    }

    pub(super) fn text(self, x: i32, y: i32, size: i32, text: &str, color: Color) {
        self.fill(
            Shape::Text { centre: self.point((x, y)), size: size * self.pixel, text: text.into() },
            color,
        );
    }

    pub(super) fn eye(self, x: i32, y: i32, radius: i32) {
        self.dot(x, y, radius, WHITE);
        self.at(x + 1, y).scaled(60).dot(0, 0, radius, INK);
    }
}
