//! The loop that plays a match to its end, for any game.

use std::{
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use tickreel_core::{Game, Input, Reason, Recorder, ReplayId, Tick};

/// Reading the clock costs as much as a tenth of a tick, so it is not read at every one.
const CLOCK_TICKS: u32 = 16;

/// Whoever supplies a game's commands.
pub(crate) type Players<G> = Box<dyn FnMut(&G, &mut Input<<G as Game>::Command>)>;

pub(crate) struct Outcome<G> {
    pub(crate) game: G,
    pub(crate) ticks: Tick,
    pub(crate) id: ReplayId,
    pub(crate) reason: Reason,
    /// What went wrong, if the reason is a fault.
    pub(crate) fault: Option<String>,
    pub(crate) bytes: usize,
}

/// Plays until the rules, the deadline or a fault end the match. The replay goes to `out` a chunk
/// at a time, and is closed properly in all three cases.
pub(crate) fn run<G: Game>(
    mut recorder: Recorder<G>,
    mut players: Players<G>,
    deadline: Option<Duration>,
    out: &mut dyn Write,
) -> io::Result<Outcome<G>> {
    let started = Instant::now();
    let (mut input, mut events, mut bytes) = (Input::default(), Vec::new(), 0);
    let mut write = |chunks: Vec<u8>| {
        bytes += chunks.len();
        out.write_all(&chunks)
    };
    let (reason, fault) = loop {
        write(recorder.take_bytes())?;
        if recorder.game().is_over() {
            break (Reason::Complete, None);
        }
        if recorder.tick().0.is_multiple_of(CLOCK_TICKS)
            && deadline.is_some_and(|deadline| started.elapsed() >= deadline)
        {
            break (Reason::Deadline, None);
        }
        // The players are never used again after a panic, and they cannot change the game.
        if panic::catch_unwind(AssertUnwindSafe(|| players(recorder.game(), &mut input))).is_err() {
            break (Reason::Fault, Some("the code that plays the seats failed".to_owned()));
        }
        if let Err(limit) = recorder.step(&mut input, &mut events) {
            break (Reason::Fault, Some(format!("one tick more, and the replay {limit}")));
        }
        events.clear();
    };

    let (game, ticks) = (recorder.game().clone(), recorder.tick());
    let (id, rest) = recorder.finish(reason);
    write(rest)?;
    Ok(Outcome { game, ticks, id, reason, fault, bytes })
}

#[cfg(test)]
mod tests {
    use tickreel_core::{Player, Replay, Setup, Thousandths, Verdict, verify};
    use tickreel_deathmatch::{
        Config, Deathmatch,
        bots::{Bots, Policy},
    };

    use super::*;

    /// Plays rushers, with `meddle` called before each tick.
    fn play(
        deadline: Option<Duration>,
        meddle: fn(&Deathmatch),
    ) -> (Outcome<Deathmatch>, Vec<Thousandths>) {
        let players = vec![Player { name: "a".into(), policy: "rusher".into() }; 8];
        let setup = Setup::new::<Deathmatch>(1, players, Config::default());
        let recorder = Recorder::start(&setup).unwrap();
        let mut bots = Bots::new(recorder.game(), 1, [Policy::Rusher; 8]);
        let bots: Players<Deathmatch> = Box::new(move |game, input| {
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
