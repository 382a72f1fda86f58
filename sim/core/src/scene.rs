//! A picture as a flat list of shapes, which any painter can draw.
//!
//! All lengths are in 1/256 px of the game's own board. Later items cover earlier ones.

use alloc::{string::String, vec::Vec};

use crate::{Rect, Tick, Vec2};

/// What is being looked at.
#[derive(Debug)]
#[non_exhaustive]
pub struct View<'a, E> {
    /// A game with a large world may leave out whatever lies outside this.
    pub area: Rect,
    /// The events of the last [`AFTERGLOW`](crate::Game::AFTERGLOW) ticks, oldest first. Effects
    /// such as tracers are drawn from these, so they need no place in the hashed state.
    pub recent: &'a [(Tick, E)],
}

impl<'a, E> View<'a, E> {
    pub fn new(area: Rect, recent: &'a [(Tick, E)]) -> Self {
        Self { area, recent }
    }
}

/// `0xRRGGBBAA`, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    /// From `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    #[must_use]
    pub const fn alpha(self, alpha: u8) -> Self {
        Self(self.0 & !0xff | alpha as u32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `radius` rounds the corners.
    Rect {
        rect: Rect,
        radius: i32,
    },
    Circle {
        centre: Vec2,
        radius: i32,
    },
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// An open run of lines, with round ends and joints.
    Line(Vec<Vec2>),
    /// One line of text, centred on a point; `size` is the font's height.
    Text {
        centre: Vec2,
        size: i32,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Fill(Color),
    Stroke {
        color: Color,
        width: i32,
    },
    /// A fill that changes from `inner` at `centre` to `outer` at `radius` and beyond.
    Glow {
        centre: Vec2,
        radius: i32,
        inner: Color,
        outer: Color,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Shape(Shape, Paint),
    /// Rows of `width` pixels stretched over `rect` without smoothing: a tile map in one item.
    Image {
        rect: Rect,
        width: u32,
        pixels: Vec<Color>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub items: Vec<Item>,
}

impl Scene {
    pub fn paint(&mut self, shape: Shape, paint: Paint) {
        self.items.push(Item::Shape(shape, paint));
    }

    pub fn fill(&mut self, shape: Shape, color: Color) {
        self.paint(shape, Paint::Fill(color));
    }

    pub fn stroke(&mut self, shape: Shape, color: Color, width: i32) {
        self.paint(shape, Paint::Stroke { color, width });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color, width: i32) {
        self.stroke(Shape::Line(alloc::vec![from, to]), color, width);
    }
}
