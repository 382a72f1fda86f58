//! A picture as a flat list of shapes, which any painter can draw.
//!
//! All lengths are in 1/256 px of the game's own board. Later items cover earlier ones.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use crate::{Rect, Vec2};

/// `0xRRGGBBAA`, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Color(pub u32);

impl Color {
    /// From `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    /// The same colour with another opacity, where 255 is opaque.
    #[must_use]
    pub const fn alpha(self, alpha: u8) -> Self {
        Self(self.0 & !0xff | alpha as u32)
    }

    /// This colour, moved toward `other` by `percent`, which is held to 0 to 100.
    #[must_use]
    pub fn mixed(self, other: Self, percent: i32) -> Self {
        let (mut mixed, percent) = (self.0.to_be_bytes(), percent.clamp(0, 100));
        for (own, other) in mixed.iter_mut().zip(other.0.to_be_bytes()) {
            *own = (i32::from(*own) + (i32::from(other) - i32::from(*own)) * percent / 100) as u8;
        }
        Self(u32::from_be_bytes(mixed))
    }
}

/// Among the points of a [`Shape::Line`], this ends one run and starts another.
pub const LIFT: Vec2 = Vec2::new(i32::MAX, i32::MIN);

/// An outline, which a [`Paint`] fills or strokes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of its fields say enough")]
pub enum Shape {
    /// `radius` rounds the corners.
    Rect { rect: Rect, radius: i32 },
    /// A circle.
    Circle { centre: Vec2, radius: i32 },
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// Open runs of lines, with round ends and joints, parted by [`LIFT`]. A fill closes each run,
    /// and one that winds against the run around it is a hole.
    Line(Vec<Vec2>),
    /// One line of semi-bold sans-serif text, centred on a point; `size` is the font's height.
    Text { centre: Vec2, size: i32, text: String },
}

/// How a [`Shape`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of its fields say enough")]
pub enum Paint {
    /// One flat colour.
    Fill(Color),
    /// A line along the outline.
    Stroke { color: Color, width: i32 },
    /// A fill that changes from `inner` at `centre` to `outer` at `radius` and beyond.
    Glow { centre: Vec2, radius: i32, inner: Color, outer: Color },
    /// A fill that changes from `start` at `from` to `end` at `to`.
    Fade { from: Vec2, to: Vec2, start: Color, end: Color },
    /// A fill that clears what this scene has drawn so far, to show what lies under the scene.
    Erase,
}

/// One of [`Item::Discs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disc {
    /// Its middle.
    pub centre: Vec2,
    /// To the outside of its rim.
    pub radius: i32,
    /// How much of the radius is an outline, in [`Disc::rim_color`].
    pub rim: i32,
    /// Must be opaque.
    pub color: Color,
}

impl Disc {
    /// A colour at a quarter of its brightness.
    pub const fn rim_color(Color(color): Color) -> Color {
        Color(color >> 2 & 0x3f3f_3f00 | color & 0xff)
    }

    /// The same picture as plain shapes, which are the faster way to draw a few large discs.
    pub fn items(self) -> impl Iterator<Item = Item> {
        let fill = |radius, color| {
            Item::Shape(Shape::Circle { centre: self.centre, radius }, Paint::Fill(color))
        };
        let rim = (self.rim > 0).then(|| fill(self.radius, Self::rim_color(self.color)));
        rim.into_iter().chain([fill(self.radius - self.rim, self.color)])
    }
}

/// One step of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of its fields say enough")]
pub enum Item {
    /// A filled or stroked shape.
    Shape(Shape, Paint),
    /// Rows of `width` pixels stretched over `rect`: a tile map in one item.
    Image {
        rect: Rect,
        width: u32,
        pixels: Vec<Color>,
        /// Whether each pixel fades into the next, or is a sharp block.
        smooth: bool,
    },
    /// A crowd of small discs, which a painter draws far faster than as many shapes.
    Discs(Vec<Disc>),
}

/// A picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// From the bottom to the top.
    pub items: Vec<Item>,
}

impl Scene {
    /// Adds a shape.
    pub fn paint(&mut self, shape: Shape, paint: Paint) {
        self.items.push(Item::Shape(shape, paint));
    }

    /// Adds a shape in one flat colour.
    pub fn fill(&mut self, shape: Shape, color: Color) {
        self.paint(shape, Paint::Fill(color));
    }

    /// Adds a shape's outline.
    pub fn stroke(&mut self, shape: Shape, color: Color, width: i32) {
        self.paint(shape, Paint::Stroke { color, width });
    }

    /// Adds a filled rectangle, whose corners `radius` rounds.
    pub fn block(&mut self, rect: Rect, radius: i32, color: Color) {
        self.fill(Shape::Rect { rect, radius }, color);
    }

    /// Adds a filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: i32, color: Color) {
        self.fill(Shape::Circle { centre, radius }, color);
    }

    /// Adds a circle's outline.
    pub fn ring(&mut self, centre: Vec2, radius: i32, color: Color, width: i32) {
        self.stroke(Shape::Circle { centre, radius }, color, width);
    }

    /// A disc that fades to nothing at its edge.
    pub fn glow(&mut self, centre: Vec2, radius: i32, color: Color) {
        let paint = Paint::Glow { centre, radius, inner: color, outer: color.alpha(0) };
        self.paint(Shape::Circle { centre, radius }, paint);
    }

    /// Adds one line of text.
    pub fn text(&mut self, centre: Vec2, size: i32, text: &str, color: Color) {
        self.fill(Shape::Text { centre, size, text: text.into() }, color);
    }

    /// Adds a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color, width: i32) {
        self.stroke(Shape::Line(alloc::vec![from, to]), color, width);
    }
}
