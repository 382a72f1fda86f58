//! Seeking.

mod common;

use common::{Pot, edited, first, record};
use proptest::prelude::*;
use tickreel_core::{Look, Replay, Seat, Spectacle, Theme, Tick, Timeline, Verdict, scene::Scene};

fn open(file: &[u8], budget: usize) -> Timeline<Pot> {
    Timeline::new(Replay::open(file).unwrap(), budget).unwrap()
}

fn picture(timeline: &Timeline<Pot>) -> Scene {
    let mut scene = Scene::default();
    let look = Look::of(timeline.game(), Theme::Dark);
    timeline.game().draw(&timeline.view(&look), &mut scene);
    scene
}

/// How many steps a seek takes.
fn steps_to(timeline: &mut Timeline<Pot>, tick: u32) -> u32 {
    let steps = (1..).find(|_| timeline.seek(Tick(tick), 1)).unwrap();
    assert_eq!(Some(timeline.hash()), timeline.replay().hash(Tick(tick)));
    steps
}

#[test]
fn verifying_goes_in_portions_and_gathers_the_feed() {
    let mut timeline = open(&record(100), 1 << 20);
    assert!(!timeline.verify(35));
    assert_eq!((timeline.verdict(), timeline.feed().len()), (Verdict::Checking(Tick(35)), 4));
    assert!(timeline.verify(65));
    assert_eq!((timeline.verdict(), timeline.feed()[10].0), (Verdict::Verified, Tick(100)));
}

#[test]
fn the_graph_of_a_long_match_is_thinned_and_still_ends_on_the_result() {
    let mut timeline = open(&record(50_010), 1 << 20);
    timeline.verify(u32::MAX);
    timeline.seek(Tick(50_010), u32::MAX);
    assert!((512..=1025).contains(&timeline.graph().len()));
    assert_eq!(timeline.graph().last(), Some(&(Tick(50_010), timeline.game().momentum())));
}

#[test]
fn a_seek_that_takes_over_from_another_still_has_its_whole_past() {
    let file = record(1000);
    let (mut straight, mut diverted) = (open(&file, 1 << 20), open(&file, 1 << 20));
    diverted.verify(u32::MAX);
    assert!(!diverted.seek(Tick(350), 1));
    for timeline in [&mut straight, &mut diverted] {
        timeline.seek(Tick(325), u32::MAX);
    }
    assert_eq!(picture(&diverted), picture(&straight));
}

#[test]
fn after_the_first_pass_every_seek_is_short() {
    let mut timeline = open(&record(5000), 1 << 20);
    timeline.verify(u32::MAX);
    for tick in [4999, 3, 2500, 2499, 5000, 0] {
        assert!(steps_to(&mut timeline, tick) <= 32 + 25);
    }
}

#[test]
fn snapshots_are_thinned_to_the_budget() {
    let mut timeline = open(&record(50_000), 2000);
    while !timeline.verify(100) {
        assert!(timeline.snapshot_bytes() <= 2000);
    }
    assert!(timeline.snapshot_bytes() > 900);
}

#[test]
fn a_keyframe_saves_the_wait_for_the_first_pass_unless_it_is_wrong() {
    let file = record(1000);
    assert_eq!(steps_to(&mut open(&file, 1 << 20), 750), 50);
    let forged = edited(&file, |chunks| *first(chunks, b"keyf").content.last_mut().unwrap() ^= 1);
    assert_eq!(steps_to(&mut open(&forged, 1 << 20), 750), 750);
}

#[test]
fn stepping_back_is_short_though_snapshots_are_far_apart() {
    let mut timeline = open(&record(50_000), 4000);
    assert!(steps_to(&mut timeline, 34_999) > 600);
    let steps: Vec<u32> =
        (34_400..34_999).rev().map(|tick| steps_to(&mut timeline, tick)).collect();
    assert!(steps[..150].iter().all(|&steps| steps <= 32 + 25), "{steps:?}");
    assert!(steps.iter().filter(|&&steps| steps > 32 + 25).count() <= 3, "{steps:?}");
    assert!(timeline.snapshot_bytes() <= 4000);
}

#[test]
fn commentary_is_news_once_whether_the_cursor_or_the_check_comes_to_it_first() {
    let mut timeline = open(&record(1000), 1 << 20);
    let mut news = Vec::new();
    for tick in [750, 705, 760] {
        timeline.seek(Tick(tick), u32::MAX);
        news.extend(timeline.news().cloned());
    }
    assert!(news.iter().any(|(tick, _)| *tick == Tick(760)));
    while !timeline.verify(90) {
        news.extend(timeline.news().cloned());
    }
    news.extend(timeline.news().cloned());
    news.sort_by_key(|(tick, _)| *tick);
    assert_eq!(news, timeline.feed());
}

#[test]
fn a_transcript_goes_on_from_where_it_was_though_the_past_is_read_meanwhile() {
    let (mut timeline, mut lines) = (open(&record(690), 0), Vec::new());
    let mut recount =
        |window: [u32; 2], steps| timeline.recount(Seat(0), window.map(Tick), steps, &mut lines).0;
    assert_eq!(recount([500, 600], 499), 500);
    assert_eq!(recount([500, 600], 101), 600);
    for tick in (600..690).step_by(10) {
        assert_eq!(recount([tick, tick + 10], 10), tick + 10);
        assert_eq!(recount([tick - 600, 300], 10), tick - 590);
    }
    assert_eq!(recount([690, 900], 1), 690);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_tick_looks_the_same_however_it_is_reached(
        moves in prop::collection::vec((0..1600u32, 0..400u32, 1..300u32), 1..12),
        budget in 0..3000usize,
    ) {
        let file = record(1500);
        let mut played = open(&file, 0);
        let pictures: Vec<Scene> = (0..=1500).map(|tick| {
            played.seek(Tick(tick), 1);
            picture(&played)
        }).collect();

        let mut timeline = open(&file, budget);
        for (target, checked, portion) in moves {
            timeline.verify(checked);
            while !timeline.seek(Tick(target), portion) {}
            let tick = Tick(target.min(1500));
            prop_assert_eq!(Some(timeline.hash()), timeline.replay().hash(tick));
            prop_assert_eq!(&picture(&timeline), &pictures[tick.0 as usize]);
        }
    }

    #[test]
    fn any_window_of_a_transcript_is_a_part_of_the_whole_and_leaves_the_cursor(
        windows in prop::collection::vec((0..1500u32, 0..400u32, 0..400u32, 1..300u32), 1..8),
        budget in 0..3000usize,
    ) {
        let file = record(1500);
        let mut whole = Vec::new();
        open(&file, 0).recount(Seat(1), [Tick(0), Tick(1500)], 1500, &mut whole);
        prop_assert!((40..110).contains(&whole.len()));

        let mut timeline = open(&file, budget);
        timeline.seek(Tick(333), u32::MAX);
        let before = picture(&timeline);
        for (after, length, checked, portion) in windows {
            timeline.verify(checked);
            let (mut reached, end, mut lines) = (Tick(after), Tick(after + length), Vec::new());
            while reached < end.min(Tick(1500)) {
                reached = timeline.recount(Seat(1), [reached, end], portion, &mut lines);
            }
            let part = whole.iter().filter(|(tick, _)| Tick(after) < *tick && *tick <= end);
            prop_assert_eq!(lines, part.cloned().collect::<Vec<_>>());
        }
        prop_assert_eq!((timeline.tick(), picture(&timeline)), (Tick(333), before));
    }
}
