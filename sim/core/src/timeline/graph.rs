//! A game's momentum over a match, in bounded room however long the match grows.

use alloc::{vec, vec::Vec};
use core::mem;

use crate::Tick;

/// The most times that a match is sampled.
const SAMPLES: u32 = 1024;

/// The momentum wherever it changes, sampled at each multiple of `stride` and at the latest tick.
pub(super) struct Graph {
    points: Vec<(Tick, i32)>,
    /// A power of two, so that a longer match keeps some of the very samples of a shorter one.
    stride: u32,
}

impl Graph {
    pub(super) fn new(momentum: i32, length: Tick) -> Self {
        Self { points: vec![(Tick(0), momentum)], stride: stride_for(length) }
    }

    pub(super) fn points(&self) -> &[(Tick, i32)] {
        &self.points
    }

    pub(super) fn is_due(&self, tick: Tick, length: Tick) -> bool {
        tick == length || tick.0.is_multiple_of(self.stride)
    }

    /// Takes the place of an earlier sample since the last multiple of the stride.
    pub(super) fn plot(&mut self, tick: Tick, momentum: i32) {
        let span = |tick: Tick| tick.0.div_ceil(self.stride);
        if self.points.last().is_some_and(|&(last, _)| span(last) == span(tick)) {
            self.points.pop();
        }
        if self.points.last().is_none_or(|&(_, before)| before != momentum) {
            self.points.push((tick, momentum));
        }
    }

    /// Thins the graph for a match that has grown to `length`, and is plotted up to `reached`.
    pub(super) fn fit(&mut self, length: Tick, reached: Tick) {
        if self.stride < stride_for(length) {
            self.stride = stride_for(length);
            for (tick, momentum) in mem::take(&mut self.points) {
                self.plot(Tick(tick.0.next_multiple_of(self.stride)).min(reached), momentum);
            }
        }
    }
}

fn stride_for(length: Tick) -> u32 {
    length.0.div_ceil(SAMPLES).next_power_of_two()
}
