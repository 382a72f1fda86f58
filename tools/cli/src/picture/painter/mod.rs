//! Paints a scene into pixels. It follows `www/src/painter.js`, which does the same on a canvas.

// So that a new kind of item cannot go unpainted.
#![deny(clippy::wildcard_enum_match_arm)]

#[cfg(test)]
mod tests;

use tickreel_core::{
    Rect, Vec2,
    scene::{Color, Item, LIFT, Paint, Scene, Shape},
};
use tiny_skia::{
    BlendMode, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Path,
    PathBuilder, Pattern, Pixmap, Point, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use super::font;

/// Where a scene goes on a pixmap.
#[derive(Clone, Copy)]
pub(super) struct Painter {
    /// The scene's point at the pixmap's top left corner.
    pub(super) origin: Vec2,
    /// Pixels for each of the scene's units.
    pub(super) scale: f32,
}

impl Painter {
    pub(super) fn paint(self, scene: &Scene, pixmap: &mut Pixmap) {
        scene.items.iter().for_each(|item| self.item(item, pixmap));
    }

    /// An item that comes to nothing, such as a polygon with no points, is passed over.
    fn item(self, item: &Item, pixmap: &mut Pixmap) {
        match item {
            Item::Shape(shape, paint) => _ = self.shape(shape, *paint, pixmap),
            Item::Image { rect, width, pixels, smooth } => {
                let quality =
                    if *smooth { FilterQuality::Bilinear } else { FilterQuality::Nearest };
                self.image(*rect, *width, pixels, quality, pixmap);
            }
            Item::Discs(discs) => {
                discs.iter().flat_map(|disc| disc.items()).for_each(|it| self.item(&it, pixmap));
            }
            _ => {}
        }
    }

    fn shape(self, shape: &Shape, paint: Paint, pixmap: &mut Pixmap) -> Option<()> {
        let path = self.path(shape)?;
        let mut brush = tiny_skia::Paint { shader: self.shader(paint)?, ..Default::default() };
        if paint == Paint::Erase {
            brush.blend_mode = BlendMode::DestinationOut;
        }
        if let Paint::Stroke { width, .. } = paint {
            let stroke = Stroke {
                // To tiny-skia, no width means a hairline.
                width: (width > 0).then(|| self.length(width))?,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Default::default()
            };
            pixmap.stroke_path(&path, &brush, &stroke, Transform::identity(), None);
        } else {
            pixmap.fill_path(&path, &brush, FillRule::Winding, Transform::identity(), None);
        }
        Some(())
    }

    fn path(self, shape: &Shape) -> Option<Path> {
        match shape {
            Shape::Rect { rect, radius } => rounded(self.rect(*rect)?, self.length(*radius)),
            Shape::Circle { centre, radius } => {
                let centre = self.point(*centre);
                PathBuilder::from_circle(centre.x, centre.y, self.length(*radius))
            }
            Shape::Polygon(points) | Shape::Line(points) => {
                let mut path = PathBuilder::new();
                for run in points.split(|&point| point == LIFT) {
                    let mut points = run.iter().map(|&point| self.point(point));
                    let Some(first) = points.next() else { continue };
                    path.move_to(first.x, first.y);
                    points.for_each(|point| path.line_to(point.x, point.y));
                }
                if matches!(shape, Shape::Polygon(_)) {
                    path.close();
                }
                path.finish()
            }
            Shape::Text { centre, size, text } => {
                font::Line::new(text).outline(self.point(*centre), self.length(*size))
            }
            _ => None,
        }
    }

    fn shader(self, paint: Paint) -> Option<Shader<'static>> {
        let (pad, still) = (SpreadMode::Pad, Transform::identity());
        let stops = |first, last| {
            vec![GradientStop::new(0.0, color(first)), GradientStop::new(1.0, color(last))]
        };
        match paint {
            Paint::Fill(fill) | Paint::Stroke { color: fill, .. } => {
                Some(Shader::SolidColor(color(fill)))
            }
            Paint::Glow { centre, radius, inner, outer } => {
                let (centre, radius) = (self.point(centre), self.length(radius.max(1)));
                RadialGradient::new(centre, 0.0, centre, radius, stops(inner, outer), pad, still)
            }
            Paint::Fade { from, to, start, end } => {
                LinearGradient::new(self.point(from), self.point(to), stops(start, end), pad, still)
            }
            Paint::Erase => Some(Shader::SolidColor(tiny_skia::Color::BLACK)),
            _ => None,
        }
    }

    fn image(
        self,
        rect: Rect,
        width: u32,
        pixels: &[Color],
        quality: FilterQuality,
        pixmap: &mut Pixmap,
    ) -> Option<()> {
        let (rect, height) = (self.rect(rect)?, (pixels.len() as u32).checked_div(width)?);
        let mut tiles = Pixmap::new(width, height)?;
        for (tile, &pixel) in tiles.pixels_mut().iter_mut().zip(pixels) {
            let [red, green, blue, alpha] = pixel.0.to_be_bytes();
            *tile = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        let stretch = Transform::from_translate(rect.x(), rect.y())
            .pre_scale(rect.width() / width as f32, rect.height() / height as f32);
        let shader = Pattern::new(tiles.as_ref(), SpreadMode::Pad, quality, 1.0, stretch);
        let brush = tiny_skia::Paint { shader, ..Default::default() };
        pixmap.fill_rect(rect, &brush, Transform::identity(), None);
        Some(())
    }

    fn length(self, length: i32) -> f32 {
        length.max(0) as f32 * self.scale
    }

    fn point(self, point: Vec2) -> Point {
        let along = |to: i32, from: i32| (i64::from(to) - i64::from(from)) as f32 * self.scale;
        Point::from_xy(along(point.x, self.origin.x), along(point.y, self.origin.y))
    }

    fn rect(self, rect: Rect) -> Option<tiny_skia::Rect> {
        tiny_skia::Rect::from_points(&[self.point(rect.min), self.point(rect.max)])
    }
}

pub(super) fn color(color: Color) -> tiny_skia::Color {
    let [red, green, blue, alpha] = color.0.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn rounded(rect: tiny_skia::Rect, radius: f32) -> Option<Path> {
    let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0);
    if radius == 0.0 {
        return Some(PathBuilder::from_rect(rect));
    }
    // How far from the corner the handles of a cubic quarter circle are.
    let handle = radius * 0.447_715;
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
