//! Plays a hosted match whose seats are settled, and writes its replay and its results.

use std::{
    io::{self, Read},
    ops::ControlFlow,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tickreel_core::{Game, Reason, Replay, internal::Broadcast};
use tickreel_deathmatch::Deathmatch;

use super::{Hosting, RETRY, Request, Signup};
use crate::{
    agents::Agents,
    commands::summary::Summary,
    conduct::Conduct,
    files::{self, Readers},
    games::{
        Hosted,
        deathmatch::{entrant, hosted_plan},
    },
    online::{
        archive::{Label, Shelf},
        tape::Tape,
    },
    runner::Seats,
    terminal,
};

impl Hosting {
    /// The request and the signups are as the database has them. Gives what the status adds.
    pub(super) fn play(
        &self,
        id: &str,
        request: &str,
        signups: &[Option<String>],
    ) -> Result<Value> {
        let (request, mut entrants) = (serde_json::from_str::<Request>(request)?, Vec::new());
        for signup in signups {
            let signup: Option<Signup> = signup.as_deref().map(serde_json::from_str).transpose()?;
            entrants.push(entrant(&signup.unwrap_or_default(), &self.model)?);
        }
        let plan = hosted_plan(&request, entrants.try_into().ok().context("a slot is missing")?)?;
        let seed = request.seed.unwrap_or_default();
        let setup = Deathmatch::setup(&plan, seed);
        let agents =
            Agents::in_queue(&Deathmatch::policies(&plan), self.limits, self.queue.clone())?;
        agents.warn_of_missing_keys();

        let (mut broadcast, opening) = Broadcast::<Deathmatch>::start(&setup)?;
        let label = Label::new(Shelf::Hosted, id, 0);
        let tape = persist(id, || Tape::create(&self.archive, label.clone(), &opening)).0;
        let players = Deathmatch::players(&plan, broadcast.game(), seed, &agents);
        let seats = Seats::new(players, self.limits.whole_match);
        let reason = record(&mut broadcast, seats, tape, request.paced);

        let mut bytes = Vec::new();
        self.archive.open_file(&label)?.read_to_end(&mut bytes)?;
        let replay = Replay::open(&bytes)?;
        let summary = Summary {
            game: broadcast.game(),
            players: &setup.players,
            seed,
            ticks: broadcast.tick(),
            id: replay.id(),
            reason: Some(reason),
            conduct: &Conduct::of(&replay),
        };
        let results = summary.json(json!({ "replay": label.address() }))?;
        let (path, text) = (self.archive.results_path(&label), format!("{results:#}\n"));
        persist(id, || files::replace_durably(&path, text.as_bytes(), Readers::Usual));
        Ok(json!({ "results": results, "summary": summary.lines() }))
    }
}

/// Plays to the end, with each step stored before the next, and keeps the tape.
fn record<G: Game>(
    broadcast: &mut Broadcast<G>,
    mut seats: Seats<G>,
    mut tape: Tape,
    is_paced: bool,
) -> Reason {
    let period = Duration::from_secs(1) / broadcast.game().ticks_per_second();
    let (id, mut due) = (tape.label.room.clone(), Instant::now());
    let reason = loop {
        if let ControlFlow::Break(reason) = seats.ask(broadcast.game(), broadcast.tick()) {
            break reason;
        }
        let step =
            [broadcast.step(&mut seats.input, &mut seats.events), broadcast.keyframe()].concat();
        seats.budget.refund(persist(&id, || tape.append(&step)).1);
        if is_paced {
            due = Instant::now().max(due + period);
            let rest = due.saturating_duration_since(Instant::now());
            thread::sleep(rest);
            seats.budget.refund(rest);
        }
    };
    tape.close(&broadcast.ending(reason));
    tape.keep(reason);
    reason
}

/// Models have been paid for, so a full disk is waited out. Also gives for how long.
fn persist<T>(id: &str, mut write: impl FnMut() -> io::Result<T>) -> (T, Duration) {
    let mut waited = Duration::ZERO;
    loop {
        match write() {
            Ok(written) => return (written, waited),
            Err(error) if waited.is_zero() => {
                let message =
                    format!("hosted match {id} waits, since it cannot be written: {error}");
                terminal::report("warning", &message);
            }
            Err(_) => {}
        }
        thread::sleep(RETRY);
        waited += RETRY;
    }
}
