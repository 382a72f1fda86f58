//! The bars above and below the board, which let a picture make sense alone.
//!
//! They are a scene too, measured in the pixels of the screen that the picture is meant for.

use tickreel_core::{
    FeedLine, PX, Rect, Theme, Tick, Vec2,
    scene::{Color, Scene},
};

use super::font;

pub(super) const HEAD_HEIGHT: i32 = 34;
pub(super) const FOOT_HEIGHT: i32 = 28;
pub(super) const WARNING_HEIGHT: i32 = 24;
const MARGIN: i32 = 12 * PX;
const SMALL: i32 = 13 * PX;

const WARNING: Color = Color::rgb(0xffc861);
const ON_WARNING: Color = Color::rgb(0x2b1d00);

/// The same as the player's.
pub(super) struct Colors {
    pub(super) surface: Color,
    line: Color,
    text: Color,
    quiet: Color,
}

impl Colors {
    pub(super) fn of(theme: Theme) -> Self {
        let shades = if theme == Theme::Dark { [0x0f141d, 0xe8edf7] } else { [0xffffff, 0x161c28] };
        let [surface, text] = shades.map(Color::rgb);
        Self { surface, line: surface.mixed(text, 14), text, quiet: surface.mixed(text, 68) }
    }
}

/// What is the same in every picture of a clip.
pub(super) struct Caption {
    pub(super) width: i32,
    pub(super) colors: Colors,
    /// The game's colours by name.
    pub(super) tones: Vec<(&'static str, Color)>,
    /// Says how this picture is not the plain one, such as by following someone.
    pub(super) remark: FeedLine,
}

/// A run of text in one colour.
type Run = (String, Color);

impl Caption {
    /// `progress` is from 0 to 1.
    pub(super) fn head(&self, headline: &FeedLine, clock: &str, progress: Option<f32>) -> Scene {
        let mut scene = self.bar(HEAD_HEIGHT, self.colors.surface);
        let (middle, bottom) = (HEAD_HEIGHT * PX / 2, HEAD_HEIGHT * PX);
        let clock = [(clock.to_owned(), self.colors.quiet)];
        let end = write_up_to(&clock, SMALL, Vec2::new(self.width - MARGIN, middle), &mut scene);

        let (runs, room) = (self.runs(headline, self.colors.text), end - 2 * MARGIN);
        let size = if width(&runs, 15 * PX) <= room { 15 * PX } else { SMALL };
        write(&fitted(runs, size, room), size, Vec2::new(MARGIN, middle), &mut scene);

        if let Some(progress) = progress {
            let min = Vec2::new(0, bottom - 2 * PX);
            let line = |length| Rect { min, max: Vec2::new(length, bottom) };
            scene.block(line(self.width), 0, self.colors.line);
            scene.block(line((self.width as f32 * progress) as i32), 0, self.colors.quiet);
        }
        scene
    }

    /// Shows as many of the last of `lines` as fit, with the latest first.
    pub(super) fn foot(&self, lines: &[(Tick, FeedLine)]) -> Scene {
        let mut scene = self.bar(FOOT_HEIGHT, self.colors.surface);
        let middle = FOOT_HEIGHT * PX / 2;
        let remark = fitted(self.runs(&self.remark, self.colors.quiet), SMALL, self.width / 2);
        let end = write_up_to(&remark, SMALL, Vec2::new(self.width - MARGIN, middle), &mut scene);
        let room = end - if remark.is_empty() { MARGIN } else { 2 * MARGIN };

        // Lines of one tick keep their order, since the first is the cause of the rest.
        let latest_first = lines.chunk_by(|a, b| a.0 == b.0).rev().flatten();
        let mut shown = Vec::new();
        for (tick, line) in latest_first {
            let is_latest = lines.last().is_some_and(|(last, _)| last == tick);
            let mut runs = self.runs(line, self.colors.text);
            if !is_latest {
                runs.iter_mut().for_each(|(_, c)| *c = c.mixed(self.colors.surface, 22));
            }
            if !shown.is_empty() {
                runs.insert(0, ("   ·   ".into(), self.colors.quiet));
                if width(&shown, SMALL) + width(&runs, SMALL) > room {
                    break;
                }
            }
            shown.extend(runs);
        }
        write(&cut_short(shown, SMALL, room), SMALL, Vec2::new(MARGIN, middle), &mut scene);
        scene
    }

    pub(super) fn warning(&self, text: &str) -> Scene {
        let mut scene = self.bar(WARNING_HEIGHT, WARNING);
        let runs = cut_short(vec![(text.into(), ON_WARNING)], SMALL, self.width - 2 * MARGIN);
        write(&runs, SMALL, Vec2::new(MARGIN, WARNING_HEIGHT * PX / 2), &mut scene);
        scene
    }

    fn bar(&self, height: i32, color: Color) -> Scene {
        let mut scene = Scene::default();
        // It is oversized so that rounding to whole pixels leaves no gap.
        let rect = Rect { min: Vec2::ZERO, max: Vec2::new(self.width, height * PX) };
        scene.block(rect.grown(PX), 0, color);
        scene
    }

    fn runs(&self, line: &FeedLine, plain: Color) -> Vec<Run> {
        let color = |tone| self.tones.iter().find(|(name, _)| Some(*name) == tone).map(|t| t.1);
        line.spans.iter().map(|s| (s.text.clone(), color(s.tone).unwrap_or(plain))).collect()
    }
}

/// "1:48", or "1:02:30".
pub(super) fn clock(tick: Tick, ticks_per_second: u32) -> String {
    let total = tick.0 / ticks_per_second;
    match (total / 3600, total / 60 % 60, total % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn text_width(text: &str, size: i32) -> i32 {
    (font::Line::new(text).width * size as f32) as i32
}

fn width(runs: &[Run], size: i32) -> i32 {
    runs.iter().map(|(text, _)| text_width(text, size)).sum()
}

fn write(runs: &[Run], size: i32, mut start: Vec2, scene: &mut Scene) {
    for (text, color) in runs {
        let width = text_width(text, size);
        // A line's middle is that of its small letters; a bar looks even around the capitals.
        scene.text(start + Vec2::new(width / 2, size / 20), size, text, *color);
        start.x += width;
    }
}

/// Returns where the text starts.
fn write_up_to(runs: &[Run], size: i32, end: Vec2, scene: &mut Scene) -> i32 {
    let start = end - Vec2::new(width(runs, size), 0);
    write(runs, size, start, scene);
    start.x
}

/// Shortens the widest runs, so that long names never push out a score.
fn fitted(runs: Vec<Run>, size: i32, room: i32) -> Vec<Run> {
    let mut widths: Vec<_> = runs.iter().map(|(text, _)| text_width(text, size)).collect();
    widths.sort_unstable();
    let mut left = room;
    for (place, width) in widths.iter().enumerate() {
        let share = left / (widths.len() - place) as i32;
        if *width > share {
            return runs.into_iter().map(|(text, c)| (elided(text, size, share), c)).collect();
        }
        left -= width;
    }
    runs
}

/// Drops the end of a sentence.
fn cut_short(runs: Vec<Run>, size: i32, mut room: i32) -> Vec<Run> {
    if width(&runs, size) <= room {
        return runs;
    }
    let (mut kept, ellipsis) = (Vec::new(), text_width("…", size));
    for (text, color) in runs {
        let width = text_width(&text, size);
        if width + ellipsis > room {
            kept.push((elided(text + "…", size, room), color));
            break;
        }
        room -= width;
        kept.push((text, color));
    }
    kept
}

fn elided(mut text: String, size: i32, room: i32) -> String {
    if text_width(&text, size) <= room {
        return text;
    }
    let ending = if text.ends_with(')') { "…)" } else { "…" };
    while text.pop().is_some() {
        let short = format!("{}{ending}", text.trim_end());
        if text_width(&short, size) <= room {
            return short;
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use tickreel_core::scene::{Item, Paint, Shape};

    use super::*;

    const RED: Color = Color::rgb(0xff0000);

    fn caption(width: i32) -> Caption {
        let (colors, remark) = (Colors::of(Theme::Dark), FeedLine::new("").plain("4×"));
        Caption { width: width * PX, colors, tones: vec![("red", RED)], remark }
    }

    /// The text from left to right, after a check that none of it overlaps or sticks out.
    fn read(scene: &Scene, width: i32) -> String {
        let mut texts = Vec::new();
        for item in &scene.items {
            if let Item::Shape(Shape::Text { centre, size, text }, _) = item {
                let half = text_width(text, *size) / 2;
                texts.push((centre.x - half, centre.x + half, text.as_str()));
            }
        }
        texts.sort_unstable();
        assert!(texts.is_sorted_by(|a, b| a.1 <= b.0), "{texts:?}");
        assert!(texts.iter().all(|text| text.0 >= 0 && text.1 <= width * PX), "{texts:?}");
        texts.iter().map(|text| text.2).collect()
    }

    #[test]
    fn long_names_give_way_to_the_score() {
        for letter in ["W", "漢", "😀", "\u{202e}ש", "‱"] {
            let name = format!(" ({})", letter.repeat(64));
            let line = FeedLine::new("").toned("red", "RED").plain(&name).plain(" 9 : 1 ");
            let scene = caption(320).head(&line.plain("BLUE").plain(&name), "0:07", None);
            let text = read(&scene, 320);
            assert!(text.contains("…) 9 : 1 BLUE (") && text.ends_with("…)0:07"), "{text}");
            assert!(scene.items.iter().any(|i| matches!(i, Item::Shape(_, Paint::Fill(RED)))));
        }
    }

    #[test]
    fn the_feed_starts_with_the_latest_tick_and_shows_what_fits() {
        let long = "old ".repeat(40);
        let lines = [(1, long.as_str()), (2, "before"), (3, "cause"), (3, "effect")]
            .map(|(tick, text)| (Tick(tick), FeedLine::new("").plain(text)));
        let text = read(&caption(320).foot(&lines), 320);
        assert_eq!(text.replace(' ', ""), "cause·effect·before4×");
        assert!(read(&caption(320).foot(&lines[..1]), 320).ends_with("…4×"));
    }

    #[test]
    fn the_clock_shows_hours_only_when_there_are_some() {
        assert_eq!([clock(Tick(2615), 24), clock(Tick(3750), 1)], ["1:48", "1:02:30"]);
    }
}
