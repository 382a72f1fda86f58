//! Which moment each frame of a GIF shows, and for how long.

use anyhow::{Result, ensure};
use tickreel_core::Tick;

use crate::terminal::counted;

/// A GIF counts in hundredths of a second, and browsers slow a shorter delay than this to ten.
const SHORTEST_DELAY: u64 = 2;
const MAX_FRAMES: u64 = 6000;

/// A time in the match, which may be between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Moment {
    pub(super) tick: Tick,
    /// How long before `tick`, in 256ths of one.
    pub(super) lag: u8,
    /// How far through its clip, from 0 to 1.
    pub(super) progress: Option<f32>,
}

pub(crate) struct Clip {
    from: Tick,
    to: Tick,
    hundredths: u64,
    pub(super) frames: u64,
}

impl Clip {
    /// `pace` is in ticks for each second of the GIF.
    pub(crate) fn new(from: Tick, to: Tick, pace: f64, fps: u32) -> Result<Self> {
        let hundredths = (f64::from(to.since(from)) * 100.0 / pace).round() as u64;
        let hundredths = hundredths.max(SHORTEST_DELAY);
        let frames =
            ((hundredths * u64::from(fps) + 50) / 100).clamp(1, hundredths / SHORTEST_DELAY);
        ensure!(
            frames <= MAX_FRAMES,
            "ticks {from} to {to} would take {}, over the limit of {}: \
             choose a shorter clip, a higher --speed or a lower --fps",
            counted(frames, "frame", "frames"),
            counted(MAX_FRAMES, "frame", "frames"),
        );
        Ok(Self { from, to, hundredths, frames })
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.hundredths as f64 / 100.0
    }

    /// Frames are evenly spread, from exactly the first tick to exactly the last.
    pub(super) fn moment(&self, frame: u64) -> Moment {
        let (done, steps) = if self.frames == 1 { (1, 1) } else { (frame, self.frames - 1) };
        let parts = u64::from(self.to.since(self.from)) * 256 * done / steps;
        let ticks = parts.div_ceil(256);
        Moment {
            tick: Tick(self.from.0 + ticks as u32),
            lag: (ticks * 256 - parts) as u8,
            progress: Some(done as f32 / steps as f32),
        }
    }

    /// Rounding is carried from frame to frame, so the delays add up to the clip's true length.
    pub(super) fn delay(&self, frame: u64) -> u16 {
        let start = |frame| self.hundredths * frame / self.frames;
        (start(frame + 1) - start(frame)) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_add_up_to_the_true_length_and_none_is_too_short() {
        for (pace, fps) in [(0.25, 20), (6.0, 30), (24.0, 24), (35.0, 50), (384.0, 50)] {
            for ticks in 1..70 {
                let clip = Clip::new(Tick(9), Tick(9 + ticks), pace, fps).unwrap();
                let delays: Vec<_> = (0..clip.frames).map(|frame| clip.delay(frame)).collect();
                let wanted = (f64::from(ticks) * 100.0 / pace).max(2.0);
                assert!((f64::from(delays.iter().sum::<u16>()) - wanted).abs() <= 0.5);
                assert!(delays.iter().all(|delay| (2..=6).contains(delay)), "{delays:?}");
                let last = clip.moment(clip.frames - 1);
                assert_eq!((last.tick, last.lag), (Tick(9 + ticks), 0));
            }
        }
    }

    #[test]
    fn slow_motion_has_frames_between_ticks() {
        let clip = Clip::new(Tick(10), Tick(11), 5.0, 25).unwrap();
        let moments = [0, 1, 2, 3, 4].map(|frame| clip.moment(frame)).map(|m| (m.tick.0, m.lag));
        assert_eq!(moments, [(10, 0), (11, 192), (11, 128), (11, 64), (11, 0)]);
    }
}
