//! A match that is given out a tick at a time is a replay file, whole or in segments.

mod common;

use common::Pot;
use tickreel_core::{
    Input, Reason, Recorder, Replay, ReplayError, Seat, Setup, StateHash, Tick, Verdict,
    internal::Broadcast, verify,
};

fn setup(length: u32) -> Setup<u32> {
    Setup::new::<Pot>(3, Vec::new(), length)
}

fn input(tick: u32) -> Input<String> {
    let mut input = Input::default();
    if tick.is_multiple_of(7) {
        input.commands.push((Seat(tick % 3), format!("word {tick}")));
        input.note("said", Tick(tick), &serde_json::json!({ "at": tick }));
    }
    input
}

fn play(broadcast: &mut Broadcast<Pot>, ticks: std::ops::Range<u32>, file: &mut Vec<u8>) {
    for tick in ticks {
        file.extend(broadcast.step(&mut input(tick), &mut Vec::new()));
        file.extend(broadcast.keyframe());
    }
}

fn verified(file: &[u8]) -> Replay {
    let replay = Replay::open(file).unwrap();
    assert_eq!(verify::<Pot>(&replay), Ok(Verdict::Verified));
    replay
}

#[test]
fn the_stream_and_its_repacking_are_the_match_that_a_recorder_makes() {
    let (mut broadcast, mut file) = Broadcast::start(&setup(9000)).unwrap();
    play(&mut broadcast, 0..9000, &mut file);
    file.extend(broadcast.ending(Reason::Complete));
    let mut recorder = Recorder::<Pot>::start(&setup(9000)).unwrap();
    (0..9000).for_each(|tick| recorder.step(&mut input(tick), &mut Vec::new()).unwrap());
    let recorded = verified(&recorder.finish(Reason::Complete).1);

    let packed = verified(&file).repacked(Reason::Fault);
    assert!(packed.len() < file.len() / 8, "{} of {}", packed.len(), file.len());
    for replay in [verified(&file), verified(&packed)] {
        assert_eq!((replay.id(), replay.reason()), (recorded.id(), Some(Reason::Complete)));
        assert!(replay.notes().eq(recorded.notes()) && replay.has_keyframes());
    }
}

#[test]
fn a_file_that_is_cut_at_any_byte_goes_on_from_its_last_whole_tick() {
    let (mut broadcast, mut file) = Broadcast::start(&setup(720)).unwrap();
    play(&mut broadcast, 0..698, &mut file);
    let first = file.len();
    play(&mut broadcast, 698..702, &mut file);
    let last = file.len();
    play(&mut broadcast, 702..720, &mut file);
    let id = Replay::open(&file).unwrap().id();

    for cut in first..last {
        // A power cut may leave zeros.
        let torn = [&file[..cut], &[0; 64][..cut % 2 * 64]].concat();
        let (replay, whole) = Replay::salvage(&torn).unwrap();
        let (mut resumed, mut rest) = (Broadcast::resume(&replay).unwrap(), torn[..whole].to_vec());
        assert!((698..=702).contains(&resumed.tick().0));
        play(&mut resumed, replay.ticks().0..720, &mut rest);
        rest.extend(resumed.ending(Reason::Complete));
        assert_eq!(verified(&rest).id(), id, "{cut}");
    }
}

#[test]
fn each_segment_verifies_alone_and_starts_where_the_last_ended() {
    let (mut broadcast, mut file) = Broadcast::<Pot>::start(&setup(1000)).unwrap();
    let (mut ids, mut hash) = (Vec::new(), StateHash::of(broadcast.game()));
    for _ in 0..3 {
        play(&mut broadcast, 0..25, &mut file);
        let replay = verified(&Replay::open(&file).unwrap().repacked(Reason::Stopped));
        assert_eq!((replay.hash(Tick(0)), replay.ticks()), (Some(hash), Tick(25)));
        assert!(serde_json::from_slice::<serde_json::Value>(replay.header()).is_ok());
        // They have the same setup and commands, so only their starts tell them apart.
        assert!(!ids.contains(&replay.id()));
        ids.push(replay.id());
        (hash, file) = (replay.hash(Tick(25)).unwrap(), broadcast.cut());
    }
}

#[test]
fn a_segment_whose_start_the_rules_refuse_is_refused() {
    let (mut broadcast, _) = Broadcast::<Pot>::start(&setup(10)).unwrap();
    let mut chunks = common::take_apart(&broadcast.cut());
    chunks[0].content.push(0);
    let replay = Replay::open(&common::put_together(&chunks)).unwrap();
    assert!(matches!(verify::<Pot>(&replay), Err(ReplayError::Config(_))));
}
