//! The loop that plays a match to its end, for any game.

use std::{
    io::{self, Write},
    ops::ControlFlow::{self, Break, Continue},
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use tickreel_core::{Game, Input, Reason, Recorder, ReplayError, ReplayId, Tick};

/// Reading the clock costs as much as a tenth of a tick, so it is not read at every one.
const CLOCK_TICKS: u32 = 16;

/// Whoever supplies a game's commands, given the state and the events of the step that led to it.
pub(crate) type Players<G> =
    Box<dyn FnMut(&G, &[<G as Game>::Event], &mut Input<<G as Game>::Command>, &mut Budget)>;

/// For a match that was given none. It is short enough to read out and to type.
pub(crate) fn random_seed() -> u64 {
    getrandom::u64().expect("the system has random numbers") % 1_000_000
}

/// The real time that a match may take.
pub(crate) struct Budget {
    ends: Option<Instant>,
    is_spent: bool,
    is_stopped: bool,
}

impl Budget {
    fn new(deadline: Option<Duration>) -> Self {
        let ends = deadline.and_then(|deadline| Instant::now().checked_add(deadline));
        Self { ends, is_spent: false, is_stopped: false }
    }

    pub(crate) fn left(&self) -> Option<Duration> {
        self.ends.map(|ends| ends.saturating_duration_since(Instant::now()))
    }

    /// Gives back time that was no seat's doing.
    pub(crate) fn refund(&mut self, time: Duration) {
        self.ends = self.ends.and_then(|ends| ends.checked_add(time));
    }

    /// Looks at the clock. Once this is true, the match ends without another step.
    pub(crate) fn has_run_out(&mut self) -> bool {
        self.is_spent = self.left() == Some(Duration::ZERO);
        self.is_spent
    }
}

/// The same players, who stop the match once it has reached a tick, if one is given.
pub(crate) fn until<G: Game + 'static>(last: Option<Tick>, mut players: Players<G>) -> Players<G> {
    let mut tick = Tick(0);
    Box::new(move |game, events, input, budget| {
        budget.is_stopped = last == Some(tick);
        tick = tick.next();
        if !budget.is_stopped {
            players(game, events, input, budget);
        }
    })
}

/// The players of one match, with what passes between them and its steps.
pub(crate) struct Seats<G: Game> {
    players: Players<G>,
    pub(crate) budget: Budget,
    /// For the next step.
    pub(crate) input: Input<G::Command>,
    /// From the last step.
    pub(crate) events: Vec<G::Event>,
}

impl<G: Game> Seats<G> {
    pub(crate) fn new(players: Players<G>, deadline: Option<Duration>) -> Self {
        Self { players, budget: Budget::new(deadline), input: Input::default(), events: Vec::new() }
    }

    /// Has the players fill in the next step's input, or else gives why there is to be no such step.
    pub(crate) fn ask(&mut self, game: &G, tick: Tick) -> ControlFlow<Reason> {
        let Self { players, budget, input, events } = self;
        if game.is_over() {
            return Break(Reason::Complete);
        }
        if tick.0.is_multiple_of(CLOCK_TICKS) && budget.has_run_out() {
            return Break(Reason::Deadline);
        }
        // The players are never used again after a panic, and they cannot change the game.
        if panic::catch_unwind(AssertUnwindSafe(|| players(game, events, input, budget))).is_err() {
            return Break(Reason::Fault);
        }
        events.clear();
        match (budget.is_stopped, budget.is_spent) {
            (true, _) => Break(Reason::Stopped),
            (_, true) => Break(Reason::Deadline),
            _ => Continue(()),
        }
    }
}

pub(crate) struct Outcome<G> {
    pub(crate) game: G,
    pub(crate) ticks: Tick,
    pub(crate) id: ReplayId,
    pub(crate) reason: Reason,
    /// What went wrong, if the reason is a fault.
    pub(crate) fault: Option<String>,
    pub(crate) bytes: usize,
}

/// Plays until the rules, the players, the deadline or a fault end the match. The replay goes to
/// `out` a chunk at a time, and is closed properly in every case.
pub(crate) fn run<G: Game>(
    recorder: Recorder<G>,
    players: Players<G>,
    deadline: Option<Duration>,
    out: &mut dyn Write,
) -> io::Result<Outcome<G>> {
    run_and_sign_off(recorder, players, deadline, out, |_, _| Ok(()))
}

/// Like [`run`], but `sign_off` may add a note after the last step.
pub(crate) fn run_and_sign_off<G: Game>(
    mut recorder: Recorder<G>,
    players: Players<G>,
    deadline: Option<Duration>,
    out: &mut dyn Write,
    sign_off: impl FnOnce(&mut Recorder<G>, Reason) -> Result<(), ReplayError>,
) -> io::Result<Outcome<G>> {
    let (mut seats, mut bytes) = (Seats::new(players, deadline), 0);
    let mut write = |chunks: Vec<u8>| {
        bytes += chunks.len();
        out.write_all(&chunks)
    };
    let (reason, fault) = loop {
        write(recorder.take_bytes())?;
        if let Break(reason) = seats.ask(recorder.game(), recorder.tick()) {
            let fault = "the code that plays the seats failed";
            break (reason, (reason == Reason::Fault).then(|| fault.into()));
        }
        if let Err(limit) = recorder.step(&mut seats.input, &mut seats.events) {
            break (Reason::Fault, Some(format!("one tick more, and the replay {limit}")));
        }
    };

    if fault.is_none() {
        sign_off(&mut recorder, reason).map_err(io::Error::other)?;
    }
    let (game, ticks) = (recorder.game().clone(), recorder.tick());
    let (id, rest) = recorder.finish(reason);
    write(rest)?;
    Ok(Outcome { game, ticks, id, reason, fault, bytes })
}

#[cfg(test)]
mod tests {
    use tickreel_core::{Player, Replay, Setup, Verdict, internal::Thousandths, verify};
    use tickreel_deathmatch::{Bots, Config, Deathmatch, Policy};

    use super::*;

    /// Plays rushers, with `meddle` called before each tick.
    fn play(
        deadline: Option<Duration>,
        meddle: fn(&Deathmatch),
    ) -> (Outcome<Deathmatch>, Vec<Thousandths>) {
        let players = vec![Player::new("a", "rusher"); 8];
        let setup = Setup::new::<Deathmatch>(1, players, Config::default());
        let recorder = Recorder::start(&setup).unwrap();
        let mut bots = Bots::new(recorder.game(), 1, [Policy::Rusher; 8]);
        let bots: Players<Deathmatch> = Box::new(move |game, _, input, _| {
            meddle(game);
            bots.play(game, input);
        });
        let mut file = Vec::new();
        let outcome = run(recorder, bots, deadline, &mut file).unwrap();

        let replay = Replay::open(&file).unwrap();
        assert_eq!(verify::<Deathmatch>(&replay), Ok(Verdict::Verified));
        assert_eq!((replay.reason(), replay.ticks()), (Some(outcome.reason), outcome.ticks));
        let standings = outcome.game.scoreboard(&setup.players, Some(outcome.reason));
        (outcome, standings.seats.iter().map(|seat| seat.score).collect())
    }

    #[test]
    fn a_fault_closes_the_replay_and_scores_a_half_each() {
        let (outcome, scores) = play(None, |game| assert_eq!(game.margin(), 0, "a planted fault"));
        assert_eq!(outcome.reason, Reason::Fault);
        assert_ne!(outcome.game.margin(), 0);
        assert_eq!(scores, [Thousandths(500); 8]);
    }

    #[test]
    fn a_deadline_closes_the_replay_and_scores_the_match_as_it_stands() {
        const DEADLINE: Duration = Duration::from_secs(2);
        let (outcome, scores) = play(Some(DEADLINE), |game| {
            if game.margin() != 0 && game.tick().next().0.is_multiple_of(CLOCK_TICKS) {
                std::thread::sleep(DEADLINE);
            }
        });
        assert_eq!(outcome.reason, Reason::Deadline);
        assert_eq!(scores[0], Thousandths(500 + i64::from(outcome.game.margin()) * 500 / 12));
    }
}
