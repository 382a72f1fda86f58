//! What happens to a room's match at each tick.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use tickreel_core::{Game, Input, Tick};

use super::{
    Entry, Parcel, Referee, Room,
    member::Feed,
    play::{Play, Stored},
};
use crate::{
    online::{archive::Label, limits::SEGMENT_BYTES},
    runner, terminal,
};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// How often a disk that has failed is tried again.
const RETRY: Duration = Duration::from_secs(1);

impl<R: Referee> Room<R> {
    pub(super) fn start(&mut self) -> Result<(), String> {
        let mut people = vec![None; self.places.len()];
        for member in &self.members {
            member.card.seat.inspect(|seat| people[seat.0 as usize] = Some(&*member.card.name));
        }
        let setup = self.referee.setup(runner::random_seed(), &people).map_err(|error| error.0)?;
        let label = Label::new(Self::SHELF, &self.charter.id, 0);
        let play = Play::start(&self.charter.archive, label, &setup);
        self.begin(play.map_err(|error| cannot_store(&error))?, setup.seed);
        self.members.iter_mut().for_each(|member| member.take_seat(member.card.seat));
        Ok(())
    }

    pub(super) fn resume(&mut self, label: Label) -> Result<()> {
        let (play, seed) = Play::resume(&self.charter.archive, label)?;
        self.begin(play, seed);
        Ok(())
    }

    fn begin(&mut self, play: Play<R::Game>, seed: u64) {
        self.referee.begin(play.game(), seed);
        self.play = Some(play);
        self.starts =
            Instant::now() + if R::ENTRY == Entry::Lobby { COUNTDOWN } else { Duration::ZERO };
    }

    pub(super) fn advance(&mut self) {
        if Instant::now() < self.starts {
            return;
        }
        let trouble = self.try_to_advance().err().unwrap_or_default();
        if !trouble.is_empty() {
            self.starts = Instant::now() + RETRY;
            if trouble != self.trouble {
                terminal::report("warning", &format!("{}: {trouble}", self.charter.id));
            }
        }
        self.trouble = trouble;
    }

    fn try_to_advance(&mut self) -> Result<(), String> {
        let is_anyone_seated = self.members.iter().any(|member| member.card.seat.is_some());
        let is_wanted = R::ENTRY == Entry::Realm || R::ENTRY == Entry::Open && is_anyone_seated;
        if self.play.is_none() && is_wanted {
            self.start()?;
        }
        self.store()?;
        let Some(play) = &mut self.play else { return Ok(()) };
        if play.game().is_over() || self.referee.is_spent(play.game()) {
            self.finish();
            return Ok(());
        }
        let segment = self.charter.segment_seconds * play.game().ticks_per_second();
        if R::ENTRY != Entry::Lobby && (play.tick().0 >= segment || play.bytes() >= SEGMENT_BYTES) {
            play.cut();
            self.store()?;
            // The snapshot at the cut comes before the step after it.
            self.publish();
        }
        self.step();
        self.store()
    }

    fn step(&mut self) {
        let Some(play) = &mut self.play else { return };
        let (mut input, mut seats) = (Input::default(), vec![None; self.places.len()]);
        for member in &self.members {
            member.card.seat.inspect(|seat| seats[seat.0 as usize] = Some(member.sitter()));
        }
        self.referee.play(play.game(), &seats, &mut input);
        for member in &mut self.members {
            let Some(seat) = member.card.seat else { continue };
            if std::mem::take(&mut member.is_new) && R::ENTRY != Entry::Realm {
                // The header has only those who began the match.
                let who = json!({ "seat": seat, "name": member.card.name });
                input.note("seated", play.tick(), &who);
            }
            let commands = member.due(Tick::next(play.tick()));
            input.commands.extend(commands.into_iter().map(|command| (seat, command)));
        }
        play.step(&mut input);
        for member in &mut self.members {
            // They go on being sent the match, and so see their own end.
            member.card.seat.take_if(|seat| self.referee.is_out(play.game(), *seat));
        }
    }

    /// A step is sent only once it is stored, so to be sent it acknowledges the commands in it.
    fn store(&mut self) -> Result<(), String> {
        let Some(play) = &mut self.play else { return Ok(()) };
        match play.store().map_err(|error| cannot_store(&error))? {
            Stored::Nothing => {}
            Stored::Step(bytes) => {
                let fed = self.members.iter_mut().filter(|member| member.feed == Feed::On);
                fed.for_each(|member| member.send(Parcel::Replay(bytes.clone())));
            }
            Stored::Cut => self.members.iter_mut().for_each(|member| member.begin_segment()),
        }
        Ok(())
    }

    fn finish(&mut self) {
        let is_spent = self.play.as_ref().is_some_and(|play| !play.game().is_over());
        self.last = self.play.take().map(Play::finish);
        for member in &mut self.members {
            member.feed = Feed::Off;
            // Or a level whose time is up would begin again under them.
            member.card.seat.take_if(|_| R::ENTRY == Entry::Open && is_spent);
        }
    }
}

fn cannot_store(error: &impl std::fmt::Display) -> String {
    format!("Play must wait: the server cannot write to its disk. {error}.")
}
