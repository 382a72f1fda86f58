//! A seat's transcript, which is derived by playing a stretch of the match again.

use alloc::vec::Vec;

use super::Timeline;
use crate::{FeedLine, Seat, Spectacle, Tick};

/// One keeps up with play while the other reads back through the past.
const BOOKMARKS: usize = 2;

impl<G: Spectacle> Timeline<G> {
    /// Adds a seat's lines for the ticks after `after` and up to `up_to`, in at most `steps` steps,
    /// and gives the tick that they are complete to. Pass that as the next `after` to go on from
    /// there. A tick past the end means the end. The cursor does not move.
    pub fn recount(
        &mut self,
        seat: Seat,
        [after, up_to]: [Tick; 2],
        steps: u32,
        lines: &mut Vec<(Tick, FeedLine)>,
    ) -> Tick {
        let up_to = up_to.min(self.replay.ticks());
        if !G::RECOUNTS || after >= up_to {
            return up_to;
        }
        let ticks = self.bookmarks.iter().map(|bookmark| bookmark.tick());
        let nearest = ticks.zip(0..).filter(|&(tick, _)| tick <= after).max();
        let restored = self.restored(after, nearest.map(|(tick, _)| tick));
        let Some(mut reader) = restored.or_else(|| Some(self.bookmarks.remove(nearest?.1))) else {
            return up_to;
        };

        let mut told = Vec::new();
        for _ in 0..steps.min(up_to.since(reader.tick())) {
            reader.step(&self.replay, &mut self.events);
            for event in self.events.drain(..).filter(|_| reader.tick() > after) {
                G::recount(&event, seat, &mut told);
            }
            lines.extend(told.drain(..).map(|line| (reader.tick(), line)));
        }
        let reached = reader.tick().max(after);
        if self.bookmarks.len() == BOOKMARKS {
            self.bookmarks.remove(0);
        }
        self.bookmarks.push(reader);
        reached
    }
}
