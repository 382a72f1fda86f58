//! The targets that take any game: replays, saved states, network messages, and typed text.

use tickreel_core::{
    Game, Input, Look, Playback, Replay, Seat, Sink, Spectacle, Theme, Tick, Timeline, Wire,
    internal::{Broadcast, Dispatch, Mirror, Visitor},
    live::{Host, Live, Rehearsal},
    scene::Scene,
};
use tickreel_deathmatch::Table;
use tickreel_gospers::Keeper;
use tickreel_protozoa::Pool;

use crate::{
    chunks::{bared, framed, joined, pieces},
    games::{FILES, HANDS, SAMPLES, TICKS, first_of, play, sample, show, started, with_host},
    text_of,
};

type Command<H> = <<H as Host>::Game as Game>::Command;

/// A file as it is, or else its bare chunks.
pub(crate) fn replay(input: &[u8]) -> Option<()> {
    fn watch<H: Host>(replay: &Replay) -> Option<()> {
        let mut timeline = Timeline::<H::Game>::new(replay.clone(), 1 << 20).ok()?;
        timeline.verify(TICKS);
        timeline.seek(Tick(TICKS), TICKS);
        let look = Look::of(timeline.game(), Theme::Light);
        timeline.game().draw(&timeline.view(&look), &mut Scene::default());
        show(timeline.game(), &[], replay.players());
        // No hash covers the notes, which a host reads as it resumes.
        if let Ok(Ok(Some(mut live))) =
            Rehearsal::<H>::resume(replay.clone()).map(|mut rehearsal| rehearsal.advance(2 * TICKS))
        {
            play(&mut live);
        }
        Some(())
    }

    let framed: Vec<u8> = pieces(input).into_iter().flat_map(framed).collect();
    let replay = Replay::open(input).or_else(|_| Replay::open(&framed)).ok()?;
    _ = (replay.id(), replay.parent(), replay.notes().count());
    with_host!(replay.game(), watch(&replay))
}

pub(crate) fn replay_seeds() -> Vec<Vec<u8>> {
    FILES.iter().map(|file| bared(file)).chain([FILES[0].clone()]).collect()
}

/// A keyframe, or the start of a segment.
pub(crate) fn state(input: &[u8]) -> Option<()> {
    fn restore<H: Host + 'static>(replay: &'static Replay, state: &[u8]) -> Option<()> {
        let (mut game, mut events) = (started::<H::Game>(replay), Vec::new());
        let before = saved(&game);
        if !game.restore(state) {
            assert!(saved(&game) == before, "a refused state changed the game");
            return None;
        }
        show(&game, &[], replay.players());
        (0..TICKS).for_each(|_| game.step(&[], &mut events));
        show(&game, &events, replay.players());
        Some(())
    }

    let (&number, state) = input.split_first()?;
    with_host!(sample(number).game(), restore(sample(number), state))
}

pub(crate) fn state_seeds() -> Vec<Vec<u8>> {
    fn states<H: Host>(replay: &Replay) -> Option<Vec<Vec<u8>>> {
        let (mut playback, mut states) = (Playback::<H::Game>::new(replay).ok()?, Vec::new());
        while playback.step(replay, &mut Vec::new()) {
            if playback.tick().0.is_multiple_of(stride(replay)) {
                states.push(saved(playback.game()));
            }
        }
        Some(states)
    }

    for_samples(|replay| with_host!(replay.game(), states(replay)))
}

/// What a server sends a browser, which starts with a header, or else what browsers send a server.
pub(crate) fn message(input: &[u8]) -> Option<()> {
    fn mirror<H: Visitor>(chunks: &[&[u8]]) -> Option<()> {
        // A snapshot and a step each end with a hash.
        let mut messages = chunks
            .split_inclusive(|chunk| chunk.starts_with(b"HASH"))
            .map(|chunks| chunks.iter().flat_map(|chunk| framed(chunk)).collect::<Vec<u8>>());
        let mut mirror = Mirror::<H>::new(&messages.next()?, Seat(0)).ok()?;
        for message in messages.take(TICKS as usize) {
            mirror.receive(&message).ok()?;
            mirror.step(HANDS, &mut Vec::new());
        }
        serde_json::to_vec(&mirror.host().panels(mirror.game())).unwrap();
        Some(())
    }

    fn serve<H: Host + 'static>(replay: &'static Replay, messages: &[&[u8]]) -> Option<()> {
        let (mut game, mut events) = (started::<H::Game>(replay), Vec::new());
        for message in messages.iter().take(TICKS as usize) {
            let (&seat, bytes) = message.split_first()?;
            let dispatch = Dispatch::<Command<H>>::read_all(bytes)?;
            assert!(encoded(&dispatch) == bytes, "a value has two encodings");
            let sent = dispatch.commands.into_iter().map(|command| (Seat(seat.into()), command));
            game.step(&sent.collect::<Vec<_>>(), &mut events);
        }
        show(&game, &events, replay.players());
        assert!(game.restore(&saved(&game)), "commands led to a state that cannot be restored");
        Some(())
    }

    let (&number, rest) = input.split_first()?;
    let (replay, pieces) = (sample(number), pieces(rest));
    match (rest.starts_with(b"HEAD"), replay.game()) {
        (true, "deathmatch") => mirror::<Table>(&pieces),
        (true, "gospers") => mirror::<Keeper>(&pieces),
        (true, _) => mirror::<Pool>(&pieces),
        (false, game) => with_host!(game, serve(replay, &pieces)),
    }
}

pub(crate) fn message_seeds() -> Vec<Vec<u8>> {
    fn commands<H: Host>(replay: &Replay, tick: u32) -> Vec<(Seat, Command<H>)> {
        let mut commands = Vec::new();
        replay.commands::<H::Game>(Tick(tick), &mut commands);
        commands
    }

    fn from_server<H: Host>(replay: &Replay) -> Option<Vec<Vec<u8>>> {
        let (mut server, _) = Broadcast::<H::Game>::start(&replay.setup::<H::Game>().ok()?).ok()?;
        let (mut bytes, mut input) = (server.snapshot(), Input::default());
        for tick in 1..=4 {
            input.commands = commands::<H>(replay, tick);
            bytes.extend(server.step(&mut input, &mut Vec::new()));
        }
        Some(vec![bared(&bytes)])
    }

    fn from_browser<H: Host>(replay: &Replay) -> Option<Vec<Vec<u8>>> {
        let message = |tick| {
            let (seats, commands): (Vec<_>, _) = commands::<H>(replay, tick).into_iter().unzip();
            let seat = seats.first()?.0 as u8;
            Some([vec![seat], encoded(&Dispatch { tick: Tick(tick), commands })].concat())
        };
        let last = replay.ticks().0;
        let from = |first| (first..=last).filter_map(message).take(TICKS as usize).collect();
        let runs = (1..=last).step_by(stride(replay) as usize).map(from);
        Some(runs.filter(|run: &Vec<_>| !run.is_empty()).map(|run| joined(&run)).collect())
    }

    let mut seeds = for_samples(|replay| with_host!(replay.game(), from_browser(replay)));
    seeds.extend(for_samples(|replay| match replay.game() {
        "zappy" | "garden" => None,
        game => with_host!(game, from_server(replay)),
    }));
    seeds
}

/// A map, a level, a save or progress.
pub(crate) fn text(input: &[u8]) -> Option<()> {
    fn read<H: Host>(replay: &Replay, text: &str) -> Option<()> {
        _ = (H::stages(text), H::advanced(text, text));
        if H::imported(text).is_err() {
            let mut live = Live::<H>::start_from(Some(text), &[], 7, "Ada").ok()?;
            play(&mut live);
            show(live.game(), &[], replay.players());
        }
        Some(())
    }

    let (&number, text) = input.split_first()?;
    with_host!(sample(number).game(), read(sample(number), str::from_utf8(text).ok()?))
}

pub(crate) fn text_seeds() -> Vec<Vec<u8>> {
    let files = [
        ("protozoa", "replays/golden-files/level.toml"),
        ("protozoa", "examples/protozoa-grotto.toml"),
        ("garden", "replays/golden-files/lawn.toml"),
        ("garden", "replays/golden-files/veteran.garden"),
        ("gospers", "replays/golden-files/gospers-mission.toml"),
        ("gospers", "replays/golden-files/painted.map"),
        ("gospers", "replays/golden-files/evolved.world"),
    ];
    files.map(|(game, path)| for_game(game, &text_of(path))).into()
}

/// A question or an instruction from a game's panels.
pub(crate) fn panel(input: &[u8]) -> Option<()> {
    fn tell<H: Host>(replay: &Replay, text: &str) -> Option<()> {
        let mut live = Rehearsal::<H>::resume(replay.clone()).ok()?.advance(2 * TICKS).ok()??;
        let game = live.game();
        game.answer(text);
        game.sketch(text, &Look::of(game, Theme::Dark), &mut Scene::default());
        live.tell(Seat(0), text);
        live.interject(&mut Vec::new()).unwrap();
        live.step(HANDS, &mut Vec::new()).unwrap();
        Some(())
    }

    let (&number, text) = input.split_first()?;
    with_host!(sample(number).game(), tell(sample(number), str::from_utf8(text).ok()?))
}

pub(crate) fn panel_seeds() -> Vec<Vec<u8>> {
    let texts = [
        ("deathmatch", r#"{"intent": "hold", "at": "B1"}"#),
        ("garden", r#"{"plant": {"packet": 0, "tile": {"lane": 2, "column": 1}}}"#),
        ("gospers", "pick 100 100 50"),
        ("zappy", "Broadcast hello"),
    ];
    texts.map(|(game, text)| for_game(game, text)).into()
}

/// A text, behind the number of one of its game's samples.
fn for_game(game: &str, text: &str) -> Vec<u8> {
    [&[first_of(game)], text.as_bytes()].concat()
}

/// How many ticks apart a sample gives seeds.
fn stride(replay: &Replay) -> u32 {
    TICKS.max(replay.ticks().0 / 8)
}

/// Each sample's seeds, behind its number.
fn for_samples(seeds: impl Fn(&Replay) -> Option<Vec<Vec<u8>>>) -> Vec<Vec<u8>> {
    let numbered = |(number, sample)| {
        seeds(sample).into_iter().flatten().map(move |seed| [vec![number], seed].concat())
    };
    (0..).zip(&*SAMPLES).flat_map(numbered).collect()
}

fn saved(game: &impl Game) -> Vec<u8> {
    let mut sink = Sink::default();
    game.save(&mut sink);
    sink.bytes().into()
}

fn encoded(value: &impl Wire) -> Vec<u8> {
    let mut sink = Sink::default();
    value.write(&mut sink);
    sink.bytes().into()
}
