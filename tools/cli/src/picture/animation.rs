//! Writes a clip as a looping GIF, a frame at a time.

use std::io::{BufWriter, Write};

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tickreel_core::Spectacle;
use tiny_skia::Pixmap;

use super::{
    Clip, Studio,
    palette::{Census, Palette, UNCHANGED},
};

/// The palette is chosen from this many frames, spread over the clip.
const SAMPLES: u64 = 32;

pub(crate) fn write_gif<G: Spectacle>(
    studio: &mut Studio<G>,
    clip: &Clip,
    out: impl Write,
) -> Result<()> {
    let samples = SAMPLES.min(clip.frames);
    // It is drawn only if standard error is a terminal.
    let progress = ProgressBar::new(samples + clip.frames)
        .with_style(ProgressStyle::with_template("Painting {wide_bar} {percent:>3}%, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);

    let mut census = Census::default();
    for sample in 1..=samples {
        census.count(studio.shoot(clip.moment(sample * clip.frames / samples - 1)));
        progress.inc(1);
    }
    let (width, height) = studio.size();
    let mut screen = Screen::new(width as usize, height as usize, Palette::new(census));

    let table = screen.palette.table();
    let mut gif = Encoder::new(BufWriter::new(out), width.try_into()?, height.try_into()?, &table)?;
    gif.set_repeat(Repeat::Infinite)?;
    for frame in 0..clip.frames {
        let changes = screen.show(studio.shoot(clip.moment(frame)));
        gif.write_frame(&Frame { delay: clip.delay(frame), ..changes })?;
        progress.inc(1);
    }
    Ok(gif.into_inner()?.flush()?)
}

/// What a viewer has on show after the frames so far.
struct Screen {
    width: usize,
    palette: Palette,
    shown: Vec<u8>,
    /// The picture that was last shown, in its true colours.
    last: Vec<u8>,
}

impl Screen {
    fn new(width: usize, height: usize, palette: Palette) -> Self {
        let area = width * height;
        Self { width, palette, shown: vec![UNCHANGED; area], last: vec![0; 4 * area] }
    }

    /// A frame that covers only what changes, and is transparent wherever nothing does.
    fn show(&mut self, picture: &Pixmap) -> Frame<'static> {
        let (width, mut changes) = (self.width, vec![UNCHANGED; self.shown.len()]);
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        let [now, last] = [picture.data(), &self.last].map(|data| data.as_chunks::<4>().0);
        for (y, (row, last)) in now.chunks(width).zip(last.chunks(width)).enumerate() {
            if row == last {
                continue;
            }
            for (x, pixel @ &[red, green, blue, _]) in row.iter().enumerate() {
                if *pixel == last[x] {
                    continue;
                }
                let (at, index) = (y * width + x, self.palette.index([red, green, blue]));
                if self.shown[at] != index {
                    (self.shown[at], changes[at]) = (index, index);
                    (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
                }
            }
        }
        self.last.copy_from_slice(picture.data());

        // If nothing changed, one transparent pixel carries the delay.
        let (left, top) = (left.min(right), top.min(bottom));
        let rows: Vec<_> = (top..=bottom).map(|y| &changes[y * width..][left..=right]).collect();
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: rows.len() as u16,
            buffer: rows.concat().into(),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_changed() {
        let mut before = Pixmap::new(8, 6).unwrap();
        before.fill(tiny_skia::Color::BLACK);
        let mut after = before.clone();
        for (x, y) in [(2, 3), (4, 4)] {
            after.data_mut()[4 * (8 * y + x)] = 255;
        }
        let mut census = Census::default();
        census.count(&after);
        let mut screen = Screen::new(8, 6, Palette::new(census));
        let red = screen.palette.index([255, 0, 0]);

        let frames = [&before, &after, &after].map(|picture| screen.show(picture));
        let places = frames.each_ref().map(|f| [f.left, f.top, f.width, f.height]);
        assert_eq!(places, [[0, 0, 8, 6], [2, 3, 3, 2], [0, 0, 1, 1]]);
        assert!(!frames[0].buffer.contains(&UNCHANGED));
        assert_eq!(*frames[1].buffer, [red, UNCHANGED, UNCHANGED, UNCHANGED, UNCHANGED, red]);
        assert_eq!(*frames[2].buffer, [UNCHANGED]);
    }
}
