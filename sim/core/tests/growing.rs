//! Replays that are read while they are written.

mod common;

use common::{Chunk, Pot, edited, first, put_together, record, record_until, take_apart};
use proptest::prelude::*;
use tickreel_core::{
    Flaw, Reason, Replay, ReplayError, Tick, Timeline, Verdict, replay::MAX_FILE_BYTES,
};

const BUDGET: usize = 2000;

fn open(file: &[u8]) -> Result<Timeline<Pot>, ReplayError> {
    Timeline::new(Replay::open(file)?, BUDGET)
}

/// A timeline of the header alone, and the rest of the file.
fn begin(file: &[u8]) -> (Timeline<Pot>, &[u8]) {
    (0..).find_map(|at| Some((open(&file[..at]).ok()?, &file[at..]))).unwrap()
}

/// The verifier keeps right up, so it sees each tick before anything more is said of it.
fn trickle(file: &[u8], piece: usize) -> (Timeline<Pot>, Result<(), ReplayError>) {
    let (mut timeline, rest) = begin(file);
    let outcome = rest.chunks(piece).try_for_each(|piece| {
        let outcome = timeline.extend(piece);
        timeline.verify(u32::MAX);
        outcome
    });
    (timeline, outcome)
}

fn assert_same(grown: &mut Timeline<Pot>, file: &[u8]) {
    let mut whole = open(file).unwrap();
    for timeline in [&mut *grown, &mut whole] {
        timeline.verify(u32::MAX);
        timeline.seek(Tick(u32::MAX), u32::MAX);
    }
    let facts = |replay: &Replay| (replay.ticks(), replay.reason(), replay.id());
    assert_eq!(facts(grown.replay()), facts(whole.replay()));
    assert_eq!((grown.verdict(), grown.hash()), (whole.verdict(), whole.hash()));
    assert_eq!((grown.graph(), grown.feed()), (whole.graph(), whole.feed()));
    assert!(grown.replay().notes().eq(whole.replay().notes()));
}

#[test]
fn a_byte_at_a_time_gives_the_whole_replay() {
    let file = edited(&record(1500), |chunks| {
        chunks.insert(3, Chunk::new(b"note", 513, b"{\"tick\":600}\n"));
        chunks.push(Chunk::new(b"more", 0, b"for a later version"));
    });
    let (mut timeline, outcome) = trickle(&file, 1);
    assert_eq!((outcome, timeline.verdict()), (Ok(()), Verdict::Verified));
    assert_same(&mut timeline, &file);
}

#[test]
fn the_graph_and_the_saved_states_stay_bounded_as_a_match_grows() {
    let file = record(50_010);
    let (mut timeline, rest) = begin(&file);
    for piece in rest.chunks(1000) {
        timeline.extend(piece).unwrap();
        timeline.verify(u32::MAX);
        assert!(timeline.graph().len() <= 1025 && timeline.snapshot_bytes() <= BUDGET);
    }
    assert_same(&mut timeline, &file);
}

#[test]
fn what_is_said_of_a_tick_that_was_checked_already_is_checked_too() {
    let forge = |chunks: &mut Vec<Chunk>| *first(chunks, b"keyf").content.last_mut().unwrap() ^= 1;
    let delay = |chunks: &mut Vec<Chunk>| {
        let keyframe = chunks.remove(chunks.iter().position(|one| one.kind == *b"keyf").unwrap());
        chunks.push(keyframe);
    };
    let file = record(1200);
    for (file, verdict) in [
        (edited(&file, forge), Verdict::Flawed(Flaw::Keyframe(Tick(700)))),
        (edited(&edited(&file, forge), delay), Verdict::Flawed(Flaw::Keyframe(Tick(700)))),
        (edited(&file, delay), Verdict::Verified),
        (record_until(100, 50, Reason::Complete), Verdict::Flawed(Flaw::EndsEarly(Tick(50)))),
    ] {
        let (mut timeline, outcome) = trickle(&file, 7);
        assert_eq!((outcome, timeline.verdict()), (Ok(()), verdict));
        assert_same(&mut timeline, &file);
    }
    let wrong_start = edited(&file, |chunks| first(chunks, b"HASH").content[0] ^= 1);
    let verdict = trickle(&wrong_start, 7).0.verdict();
    assert!(matches!(verdict, Verdict::Flawed(Flaw::Diverged { tick: Tick(0), .. })));
}

#[test]
fn damage_is_refused_as_in_a_whole_file_and_the_ticks_before_it_still_play() {
    let file = record(690);
    let later = |kind: &[u8; 4], edit: fn(&mut Chunk)| {
        edited(&file, |chunks| edit(first(&mut chunks[3..], kind)))
    };
    let mut flipped = file.clone();
    flipped[file.len() - 100] ^= 1;
    let mut gap = take_apart(&file);
    gap.remove(3);
    for damaged in [
        flipped,
        put_together(&gap),
        later(b"INPT", |chunk| chunk.claims = Some(u32::MAX)),
        later(b"INPT", |chunk| chunk.content.push(9)),
        later(b"INPT", |chunk| chunk.content[3] = 0xff),
        later(b"HASH", |chunk| chunk.content.extend([0; 4])),
    ] {
        let (mut timeline, outcome) = trickle(&damaged, 50);
        assert_eq!(outcome.unwrap_err(), open(&damaged).err().unwrap());
        assert_eq!(timeline.extend(&[]), Err(ReplayError::Abandoned));
        assert!(timeline.seek(Tick(690), 690));
        assert_eq!((timeline.tick(), timeline.verdict()), (Tick(512), Verdict::CutOff));
    }
}

#[test]
fn the_size_limit_counts_all_the_pieces() {
    let file = record(10);
    let mut replay = Replay::open(&file[..file.len() - 5]).unwrap();
    assert_eq!(replay.extend(&vec![0; MAX_FILE_BYTES - 100]), Err(ReplayError::TooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_pieces_give_what_their_sum_does(
        moves in prop::collection::vec((0..3000usize, 0..900u32, 0..5000u32), 1..20),
    ) {
        let file = record(5000);
        let (mut timeline, mut rest) = begin(&file);
        let mut news = Vec::new();
        for (size, checked, target) in moves {
            timeline.extend(rest.split_off(..size.min(rest.len())).unwrap()).unwrap();
            timeline.verify(checked);
            timeline.seek(Tick(target), 300);
            news.extend(timeline.news().cloned());
        }
        assert_same(&mut timeline, &file[..file.len() - rest.len()]);
        news.extend(timeline.news().cloned());
        news.sort_by_key(|(tick, _)| *tick);
        prop_assert_eq!(news, timeline.feed());
    }
}
