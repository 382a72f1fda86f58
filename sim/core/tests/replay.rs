//! Writing, reading and verifying replay files.

mod common;

use common::{Chunk, Pot, edited, first, record, record_until, setup, take_apart};
use proptest::{prelude::*, sample::Index};
use tickreel_core::{
    Flaw, Input, Reason, Recorder, Replay, ReplayError, Seat, Tick, Timeline, Verdict,
    replay::{MAX_CHUNK_BYTES, MAX_FILE_BYTES, MAX_TICK_BYTES, MAX_TICKS},
    verify,
};

fn check(file: &[u8]) -> Result<Verdict, ReplayError> {
    verify::<Pot>(&Replay::open(file)?)
}

fn with_header(from: &str, to: &str) -> Vec<u8> {
    edited(&record(20), |chunks| {
        let header = String::from_utf8(chunks[0].content.clone()).unwrap();
        assert!(header.contains(from));
        chunks[0].content = header.replace(from, to).into();
    })
}

fn gzip(file: &[u8]) -> Vec<u8> {
    let header = b"\x1f\x8b\x08\x0c\0\0\0\0\0\x03\x02\0hiname.replay\0";
    let trailer = [crc32fast::hash(file), file.len() as u32].map(u32::to_le_bytes);
    [header, &miniz_oxide::deflate::compress_to_vec(file, 1)[..], trailer.as_flattened()].concat()
}

#[test]
fn files_that_are_not_replays_are_named_for_what_they_are() {
    let cases: [(&[u8], _); 8] = [
        (b"", ReplayError::Empty),
        (b"\xef\xbb\xbf\r\n<!DOCTYPE HTML><title>404", ReplayError::Html),
        (b"<h1>Not Found</h1>", ReplayError::Html),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00", ReplayError::LfsPointer),
        (b"COWLDVZD\x01\x00", ReplayError::OriginalGame),
        (b"\x89PNG\r\n", ReplayError::NotAReplay),
        (b"TICKREEL\x02\x00", ReplayError::NewerFormat(2)),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x07", ReplayError::Gzip),
    ];
    for (file, error) in cases {
        assert_eq!(check(file), Err(error));
    }
    assert_eq!(check(&gzip(b"COWLDVZD")), Err(ReplayError::OriginalGame));
}

#[test]
fn a_header_is_validated_like_any_input() {
    let problem = |from, to| check(&with_header(from, to)).unwrap_err().to_string();
    let newer = problem(r#""rules":2,"#, r#""rules":3,"config":{"new":1},"#);
    assert!(newer.contains("pot rules version 3, and this Tickreel knows up to 2"), "{newer}");
    assert!(problem(r#""pot""#, r#""chess""#).contains(r#"is a replay of "chess""#));
    assert!(problem("sha256-4", "md5").contains(r#"the hash scheme "md5""#));
    assert!(problem(r#""config":20"#, r#""config":100001"#).contains("length is 100001"));
    assert!(problem(r#""seed":7,"#, "").contains("missing field `seed`"));
    assert!(problem("Ada", "Ada".repeat(22).leak()).contains("seat 0 has a name over the limit"));
    assert_eq!(
        check(&with_header(r#""rules":2"#, r#""rules":1,"later":[]"#)),
        Ok(Verdict::Verified)
    );
}

#[test]
fn an_unknown_chunk_is_skipped_only_if_it_is_optional() {
    let with = |kind| edited(&record(20), |chunks| chunks.insert(1, Chunk::new(kind, 0, b"?")));
    assert_eq!(check(&with(b"xtra")), Ok(Verdict::Verified));
    assert_eq!(check(&with(b"XTRA")), Err(ReplayError::UnknownFeature("a XTRA chunk".into())));
}

#[test]
fn any_damaged_byte_is_reported_as_damage() {
    let file = record(750);
    for at in 10..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 0x10;
        assert!(matches!(check(&damaged), Err(ReplayError::Damaged { .. })), "byte {at}");
    }
    assert!(matches!(check(&[&file[..], b"\n"].concat()), Err(ReplayError::Damaged { .. })));
}

#[test]
fn a_missing_or_repeated_chunk_is_damage() {
    let file = record(1100);
    for (at, chunk) in take_apart(&file).iter().enumerate() {
        let repeated = edited(&file, |chunks| chunks.insert(at, chunk.clone()));
        assert!(matches!(check(&repeated), Err(ReplayError::Damaged { .. })), "chunk {at}");
        let missing = check(&edited(&file, |chunks| drop(chunks.remove(at))));
        match &chunk.kind {
            b"keyf" => assert_eq!(missing, Ok(Verdict::Verified)),
            b"DONE" => assert_eq!(missing, Ok(Verdict::CutOff)),
            _ => assert!(matches!(missing, Err(ReplayError::Damaged { .. })), "chunk {at}"),
        }
    }
}

#[test]
fn a_file_cut_anywhere_plays_as_far_as_it_goes_gzipped_or_not() {
    let plain = record(1100);
    for file in [plain.clone(), gzip(&plain)] {
        let mut reached = Vec::new();
        for end in (30..file.len() - 16).step_by(5) {
            match Replay::open(&file[..end]) {
                Ok(replay) => {
                    assert_eq!(verify::<Pot>(&replay), Ok(Verdict::CutOff));
                    reached.push(replay.ticks().0);
                }
                Err(error) => {
                    assert!(error == ReplayError::NoHeader && reached.is_empty(), "{error}");
                }
            }
        }
        reached.dedup();
        assert!(reached.starts_with(&[0, 512, 700, 1024]), "{reached:?}");
        assert_eq!(check(&file), Ok(Verdict::Verified));
    }
}

#[test]
fn each_limit_has_its_own_refusal() {
    assert_eq!(check(&vec![0; MAX_FILE_BYTES + 1]), Err(ReplayError::TooLarge));

    let with = |extra: Vec<Chunk>| edited(&record(0), |chunks| drop(chunks.splice(1..1, extra)));
    let boast = Chunk { claims: Some(MAX_CHUNK_BYTES as u32 + 1), ..Chunk::new(b"note", 0, b"") };
    assert_eq!(check(&with(vec![boast])), Err(ReplayError::InflatesTooFar));
    let full = Chunk::new(b"note", 0, &vec![0; MAX_CHUNK_BYTES]);
    let lie = Chunk { claims: Some(10), ..full.clone() };
    assert!(matches!(check(&with(vec![lie])), Err(ReplayError::Damaged { .. })));
    assert_eq!(check(&with(vec![full; 16])), Err(ReplayError::InflatesTooFar));

    let idle = Chunk::new(b"INPT", 1, &vec![0; MAX_TICKS as usize + 1]);
    assert_eq!(check(&with(vec![idle])), Err(ReplayError::TooManyTicks));
}

#[test]
fn the_recorder_refuses_what_the_reader_would_and_can_still_finish() {
    let (mut recorder, mut input) = (Recorder::<Pot>::start(&setup(9)).unwrap(), Input::default());
    input.commands.push((Seat(0), "a".repeat(MAX_TICK_BYTES)));
    assert_eq!(recorder.step(&mut input, &mut Vec::new()), Err(ReplayError::InflatesTooFar));
    assert_eq!(check(&recorder.finish(Reason::Fault).1), Ok(Verdict::Verified));
}

#[test]
fn a_changed_input_is_caught_at_the_tick_where_it_first_matters() {
    let file = record(100);
    let changed = edited(&file, |chunks| {
        // The fifth word is given at tick 15, and counted at tick 20.
        let inputs = &mut first(chunks, b"INPT").content;
        let at = (0..inputs.len()).filter(|&at| inputs[at] == b'w').nth(4).unwrap();
        inputs[at] = b'c';
    });
    let Ok(Verdict::Flawed(flaw @ Flaw::Diverged { .. })) = check(&changed) else { panic!() };
    assert_eq!(flaw.tick(), Tick(20));
    assert_ne!(Replay::open(&changed).unwrap().id(), Replay::open(&file).unwrap().id());
}

#[test]
fn a_changed_hash_is_caught_at_its_own_tick_from_the_first_to_the_last() {
    for tick in [0, 1, 57, 100] {
        let file = edited(&record(100), |chunks| first(chunks, b"HASH").content[4 * tick] ^= 1);
        assert!(matches!(check(&file), Ok(Verdict::Flawed(flaw)) if flaw.tick().0 == tick as u32));
    }
}

#[test]
fn a_replay_must_end_where_the_rules_do_unless_it_says_why_not() {
    let flawed = |flaw| Ok(Verdict::Flawed(flaw));
    assert_eq!(check(&record_until(50, 40, Reason::Complete)), flawed(Flaw::EndsEarly(Tick(40))));
    assert_eq!(check(&record_until(50, 60, Reason::Complete)), flawed(Flaw::PlaysOn(Tick(51))));
    let (tick, reason) = (Tick(50), Reason::Fault);
    assert_eq!(check(&record_until(50, 50, reason)), flawed(Flaw::Disowned { tick, reason }));
    assert_eq!(check(&record_until(50, 40, Reason::Stopped)), Ok(Verdict::Verified));
}

#[test]
fn a_keyframe_is_checked_against_the_state_that_the_inputs_lead_to() {
    let file = edited(&record(800), |chunks| first(chunks, b"keyf").content[5] ^= 1);
    assert_eq!(check(&file), Ok(Verdict::Flawed(Flaw::Keyframe(Tick(700)))));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn what_is_recorded_is_read_back_however_it_was_chunked(
        steps in prop::collection::vec((prop::collection::vec((any::<u32>(), ".{0,150}"), 0..3), any::<bool>()), 0..60),
    ) {
        let [(id, streamed), (same_id, _)] = [true, false].map(|flushes| {
            let (mut recorder, mut file) = (Recorder::<Pot>::start(&setup(99)).unwrap(), Vec::new());
            for (commands, flush) in &steps {
                let mut input = Input::default();
                input.commands.extend(commands.iter().map(|(seat, word)| (Seat(*seat), word.clone())));
                input.note("said", recorder.tick(), &serde_json::json!({ "words": commands }));
                recorder.step(&mut input, &mut Vec::new()).unwrap();
                if flushes && *flush {
                    recorder.flush();
                    file.extend(recorder.take_bytes());
                    assert_eq!(Replay::open(&file).unwrap().ticks(), recorder.tick());
                }
            }
            let (id, rest) = recorder.finish(Reason::Stopped);
            (id, [file, rest].concat())
        });

        let replay = Replay::open(&streamed).unwrap();
        prop_assert_eq!((replay.id(), same_id), (id, id));
        prop_assert_eq!(replay.setup::<Pot>(), Ok(setup(99)));
        prop_assert_eq!(verify::<Pot>(&replay), Ok(Verdict::Verified));
        prop_assert_eq!(replay.notes().count(), steps.len());
        for ((tick, (written, _)), note) in (0..).zip(&steps).zip(replay.notes()) {
            let mut read = Vec::new();
            replay.commands::<Pot>(Tick(tick + 1), &mut read).unwrap();
            prop_assert!(read.into_iter().map(|(seat, word)| (seat.0, word)).eq(written.clone()));
            let expected = serde_json::json!({ "kind": "said", "tick": tick, "words": written });
            prop_assert_eq!(serde_json::from_slice::<serde_json::Value>(note).unwrap(), expected);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    /// The checksums are mended after each change, or they would shield all the code behind them.
    #[test]
    fn a_mutated_file_never_panics(
        changes in prop::collection::vec((any::<Index>(), any::<Index>(), any::<u8>(), 0..6), 1..4),
        cut in any::<Option<Index>>(),
    ) {
        let mut file = edited(&record(750), |chunks| {
            for (chunk, at, value, how) in changes {
                let chunk = chunk.get_mut(chunks);
                let at = at.index(chunk.content.len() + 1);
                match how {
                    0 => chunk.tick = [0, 1, u32::MAX, chunk.tick ^ 1][usize::from(value % 4)],
                    1 => chunk.kind = *[b"HEAD", b"INPT", b"HASH", b"keyf"][usize::from(value % 4)],
                    2 => chunk.content.truncate(at),
                    3 => chunk.content.insert(at, value),
                    _ => chunk.content.iter_mut().skip(at).take(1).for_each(|byte| *byte = value),
                }
            }
        });
        file.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));

        let opened = Replay::open(&file).and_then(|replay| Timeline::<Pot>::new(replay, 500));
        match opened {
            Ok(mut timeline) => {
                prop_assert!(timeline.seek(Tick(u32::MAX), u32::MAX) && timeline.verify(u32::MAX));
                prop_assert_eq!(Ok(timeline.verdict()), check(&file));
            }
            Err(error) => prop_assert_eq!(Err(error), check(&file)),
        }
    }
}
