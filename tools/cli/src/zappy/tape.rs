//! A server's game, and the replay that is written as it runs. No trouble with the replay ever
//! stops the game.

use std::{
    fs::File,
    io::{self, Write},
    time::{Duration, Instant},
};

use tickreel_core::{Game, Input, Reason, Recorder, ReplayId};
use tickreel_zappy::{
    Zappy,
    internal::{Command, Event},
};

use crate::{runner::Outcome, stream::Stream, terminal};

/// This bounds what a killed server loses. Each flush costs some fifty bytes.
const FLUSH: Duration = Duration::from_millis(500);
const WATCHED_FLUSH: Duration = Duration::from_millis(100);

pub(crate) struct Tape {
    recorder: Option<Recorder<Zappy>>,
    /// Once the replay is closed: the game, and the replay's id.
    unrecorded: Zappy,
    id: Option<ReplayId>,
    file: File,
    /// What is to be written, for as long as the file keeps its old content.
    withheld: Option<Vec<u8>>,
    stream: Option<Stream>,
    flushed: Instant,
    bytes: usize,
    fault: Option<String>,
    is_finished: bool,
}

impl Tape {
    /// An empty file is a replay from this moment on. Any other is replaced at the first step.
    pub(crate) fn start(
        mut recorder: Recorder<Zappy>,
        mut file: File,
        stream: Option<Stream>,
    ) -> io::Result<Self> {
        recorder.flush();
        let header = recorder.take_bytes();
        stream.as_ref().inspect(|stream| stream.push(&header));
        let (withheld, bytes) = if file.metadata()?.len() > 0 {
            (Some(header), 0)
        } else {
            file.write_all(&header)?;
            (None, header.len())
        };
        Ok(Self {
            unrecorded: recorder.game().clone(),
            recorder: Some(recorder),
            id: None,
            file,
            withheld,
            stream,
            flushed: Instant::now(),
            bytes,
            fault: None,
            is_finished: false,
        })
    }

    pub(super) fn game(&self) -> &Zappy {
        self.recorder.as_ref().map_or(&self.unrecorded, Recorder::game)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Empties `input`.
    pub(super) fn step(&mut self, input: &mut Input<Command>, events: &mut Vec<Event>) {
        if let Some(header) = self.withheld.take() {
            self.file.set_len(0).unwrap_or_else(|error| self.give_up(&error));
            self.store(&header);
        }
        if let Some(recorder) = &mut self.recorder {
            let Err(limit) = recorder.step(input, events) else { return };
            let tick = recorder.tick();
            let warning = format!(
                "the game goes on unrecorded from tick {tick}: one more, and the replay {limit}"
            );
            terminal::report("warning", &warning);
            self.close();
        }
        self.unrecorded.step(&input.commands, events);
        input.commands.clear();
    }

    pub(super) fn flush_if_due(&mut self) {
        let is_watched = self.stream.as_ref().is_some_and(Stream::has_watchers);
        if self.flushed.elapsed() >= if is_watched { WATCHED_FLUSH } else { FLUSH } {
            self.flush();
        }
    }

    /// With no new ticks, it writes nothing.
    pub(super) fn flush(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.flush();
            let chunks = recorder.take_bytes();
            self.write(&chunks);
        }
        self.flushed = Instant::now();
    }

    /// Closes the replay, and ends the match where it stands.
    pub(crate) fn finish(&mut self) -> Outcome<Zappy> {
        self.is_finished = true;
        self.close();
        let (game, id) = (self.game().clone(), self.id.expect("the replay is closed"));
        let (ticks, reason) = (game.tick(), reason(&game));
        Outcome { game, ticks, id, reason, fault: self.fault.take(), bytes: self.bytes }
    }

    fn close(&mut self) {
        let Some(recorder) = self.recorder.take() else { return };
        self.unrecorded = recorder.game().clone();
        let (id, rest) = recorder.finish(reason(&self.unrecorded));
        self.id = Some(id);
        self.write(&rest);
        self.stream.take().inspect(Stream::close);
    }

    fn write(&mut self, chunks: &[u8]) {
        self.stream.as_ref().inspect(|stream| stream.push(chunks));
        match &mut self.withheld {
            Some(withheld) => withheld.extend(chunks),
            None => self.store(chunks),
        }
    }

    fn store(&mut self, chunks: &[u8]) {
        // Anything after a gap would make the file unreadable, where it is now only cut off.
        if self.fault.is_some() {
            return;
        }
        match self.file.write_all(chunks) {
            Ok(()) => self.bytes += chunks.len(),
            Err(error) => self.give_up(&error),
        }
    }

    fn give_up(&mut self, error: &io::Error) {
        terminal::report(
            "warning",
            &format!("the game goes on, but its replay is cut off: {error}"),
        );
        self.fault = Some(error.to_string());
    }
}

fn reason(game: &Zappy) -> Reason {
    if game.is_over() { Reason::Complete } else { Reason::Stopped }
}

#[cfg(test)]
mod tests {
    use tickreel_core::{Replay, Seat, Setup, Tick, Verdict, verify};
    use tickreel_zappy::internal::{Client, Config, MAX_LINE, Request, Text};

    use super::*;

    #[test]
    fn at_a_limit_of_the_format_the_replay_is_closed_and_the_game_goes_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let recorder = Recorder::start(&Setup::new::<Zappy>(1, Vec::new(), Config::default()));
        let mut tape = Tape::start(recorder.unwrap(), file.reopen().unwrap(), None).unwrap();
        let (mut input, mut events) = (Input::default(), Vec::new());
        tape.game().admit_client(0, Client::Remote, &mut input.commands);
        tape.step(&mut input, &mut events);

        let long = Command::Send(Request::Broadcast(Text::new(&"x".repeat(MAX_LINE))));
        input.commands = vec![(Seat(0), long); 200];
        (0..7).for_each(|_| tape.step(&mut input, &mut events));
        assert!(events.iter().any(|event| matches!(event, Event::Broadcast { .. })));

        let replay = Replay::open(&std::fs::read(file.path()).unwrap()).unwrap();
        assert_eq!((verify::<Zappy>(&replay), replay.ticks()), (Ok(Verdict::Verified), Tick(1)));
        assert_eq!(tape.finish().ticks, Tick(8));
    }
}
