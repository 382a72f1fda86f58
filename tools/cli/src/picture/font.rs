//! Turns any text into outlines, from one built-in font, so a picture is the same on every machine.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder, Point, Transform};
use unicode_bidi::ParagraphBidiInfo;
use unicode_width::UnicodeWidthChar;

/// Stands for each character that the font lacks.
const MISSING: char = '□';
/// How far the baseline is below the middle of a line, in ems, as on a canvas.
const BASELINE: f32 = 0.3;
/// A scene cannot measure text, so it makes room by counting characters. A line that is wider than
/// so many ems a column, with this much to spare, is squeezed.
const COLUMN: f32 = 0.64;
const SPARE: f32 = 0.7;

struct Font {
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    units_per_em: f32,
}

/// The condensed cut is about as wide as the semi-bold system fonts that browsers use.
static FONT: LazyLock<Font> = LazyLock::new(|| {
    let font = FontRef::new(dejavu::sans_condensed::bold()).expect("the built-in font is sound");
    Font {
        charmap: font.charmap(),
        metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
        outlines: font.outline_glyphs(),
        units_per_em: font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into(),
    }
});

/// One line of text, laid out. Lengths are in ems.
pub(super) struct Line {
    /// Each with how far along the line it starts, before any squeezing.
    glyphs: Vec<(GlyphId, f32)>,
    natural_width: f32,
    pub(super) width: f32,
}

impl Line {
    pub(super) fn new(text: &str) -> Self {
        let text: String = text.chars().filter_map(drawable).collect();
        let (mut glyphs, mut pen, mut columns) = (Vec::new(), 0.0, 0);
        for c in in_visual_order(&text).chars() {
            let glyph = FONT.charmap.map(c).unwrap_or_default();
            glyphs.push((glyph, pen));
            pen += FONT.metrics.advance_width(glyph).unwrap_or(0.0) / FONT.units_per_em;
            columns += if c == MISSING { 2 } else { c.width().unwrap_or(0) };
        }
        Self { glyphs, natural_width: pen, width: pen.min(columns as f32 * COLUMN + SPARE) }
    }

    /// `None` if there is nothing to see.
    pub(super) fn outline(&self, centre: Point, size: f32) -> Option<Path> {
        let squeeze = if self.width > 0.0 { self.width / self.natural_width } else { 1.0 };
        let (scale, baseline) = (size / FONT.units_per_em, centre.y + BASELINE * size);
        let mut pen = Pen { path: PathBuilder::new(), place: Transform::identity() };
        for &(glyph, start) in &self.glyphs {
            let left = centre.x + (start * squeeze - self.width / 2.0) * size;
            pen.place = Transform::from_row(scale * squeeze, 0.0, 0.0, -scale, left, baseline);
            if let Some(outline) = FONT.outlines.get(glyph) {
                outline.draw(Size::unscaled(), &mut pen).ok()?;
            }
        }
        pen.path.finish()
    }
}

/// What to draw for a character. Those that only steer the text around them are left out.
fn drawable(c: char) -> Option<char> {
    let is_steering = matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}');
    match FONT.charmap.map(c) {
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() || is_steering || matches!(c, '\u{2060}'..='\u{206f}') => None,
        Some(_) => Some(c),
        None => c.width().is_some_and(|width| width > 0).then_some(MISSING),
    }
}

fn in_visual_order(text: &str) -> String {
    let bidi = ParagraphBidiInfo::new(text, Some(unicode_bidi::Level::ltr()));
    if bidi.has_rtl() { bidi.reorder_line(0..text.len()).into_owned() } else { text.into() }
}

struct Pen {
    path: PathBuilder,
    place: Transform,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        let mut point = Point::from_xy(x, y);
        self.place.map_point(&mut point);
        point
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        let (a, to) = (self.at(ax, ay), self.at(x, y));
        self.path.quad_to(a.x, a.y, to.x, to.y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let (a, b, to) = (self.at(ax, ay), self.at(bx, by), self.at(x, y));
        self.path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<GlyphId> {
        Line::new(text).glyphs.iter().map(|&(glyph, _)| glyph).collect()
    }

    #[test]
    fn latin_greek_and_cyrillic_are_covered() {
        for c in "aZßŁệαΩжЯї…×·□".chars() {
            assert!(FONT.charmap.map(c).is_some(), "{c}");
        }
    }

    #[test]
    fn what_the_font_lacks_is_a_box_and_what_only_steers_is_nothing() {
        assert_eq!(glyphs("a漢🦀"), glyphs("a□□"));
        assert_eq!(glyphs("a\u{202e}b\u{1b}\u{200d}\u{2067}c\nd"), glyphs("abc d"));
        assert!(Line::new("\u{202e}\0").outline(Point::zero(), 12.0).is_none());
    }

    #[test]
    fn hebrew_runs_from_right_to_left() {
        assert_eq!(glyphs("aאב"), [glyphs("a"), glyphs("ב"), glyphs("א")].concat());
    }

    #[test]
    fn only_a_run_of_wide_letters_is_squeezed() {
        let (usual, wide) = (Line::new("MOVE TO B2"), Line::new("WWWWWWWWWW"));
        assert_eq!(usual.width, usual.natural_width);
        let drawn = wide.outline(Point::zero(), 1.0).unwrap().bounds().width();
        assert!(wide.natural_width > 9.0 && drawn <= 10.0 * COLUMN + SPARE, "{drawn}");
    }
}
