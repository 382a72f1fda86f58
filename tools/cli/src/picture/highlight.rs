//! Finds what is worth showing when the user does not say.

use tickreel_core::{FeedLine, Tick};

/// The last thing that happened somewhere on the board, or else the end.
pub(crate) fn moment(feed: &[(Tick, FeedLine)], end: Tick) -> Tick {
    feed.iter().rfind(|(_, line)| line.place.is_some()).map_or(end, |&(tick, _)| tick)
}

/// The start of the `length` ticks with the most commentary; the latest, if several have as much.
pub(crate) fn clip_start(feed: &[(Tick, FeedLine)], length: u32, end: Tick) -> Tick {
    // A clip needs time to lead up to its first line, and for its last to be read.
    let (margin, latest) = (length / 8, end.0.saturating_sub(length));
    let before = |limit: u32| feed.partition_point(|(tick, _)| tick.0 < limit);
    let lines = |start: &u32| before(start + length - margin) - before(start + margin);
    let starts = feed.iter().map(|(tick, _)| tick.0.saturating_sub(margin).min(latest));
    Tick(starts.max_by_key(lines).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use tickreel_core::Vec2;

    use super::*;

    fn feed(ticks: &[u32]) -> Vec<(Tick, FeedLine)> {
        ticks.iter().map(|&tick| (Tick(tick), FeedLine::new(""))).collect()
    }

    #[test]
    fn the_moment_is_the_last_with_a_place() {
        let mut feed = feed(&[0, 30, 40, 90]);
        assert_eq!(moment(&feed, Tick(99)), Tick(99));
        let place = Some((Vec2::ZERO, tickreel_core::Unaware(0)));
        (feed[1].1.place, feed[2].1.place) = (place, place);
        assert_eq!(moment(&feed, Tick(99)), Tick(40));
    }

    #[test]
    fn the_clip_leads_up_to_the_busiest_stretch_and_stays_in_the_match() {
        assert_eq!(clip_start(&feed(&[0, 200, 500, 510, 550, 900]), 80, Tick(999)), Tick(490));
        assert_eq!(clip_start(&feed(&[0, 980, 981]), 80, Tick(999)), Tick(919));
        assert_eq!(clip_start(&feed(&[0, 20]), 80, Tick(30)), Tick(0));
    }
}
