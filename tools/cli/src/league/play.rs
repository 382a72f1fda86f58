//! Finds which of a league's matches are missing, and plays them.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use tickreel_core::{Reason, Recorder, Replay};

use super::{
    Folder, Schedule,
    folder::{RESULT, Record},
};
use crate::{
    agents::{Agents, Policy},
    files,
    games::Contested,
    progress::Progress,
    runner, terminal,
};

#[derive(Clone, Copy)]
pub(crate) struct Missing {
    pub(crate) number: usize,
    /// It has been played, but the result says little of its policies.
    pub(crate) is_redo: bool,
}

/// A match that a model never answered in is played again, once that model would be called. With
/// `redo_fallbacks`, so is any that had a fallback or ran out of time.
pub(crate) fn survey<G: Contested>(
    schedule: &Schedule<G>,
    numbers: &[usize],
    folder: &Folder,
    would_call: impl Fn(&Policy) -> bool + Sync,
    redo_fallbacks: bool,
) -> Result<Vec<Missing>> {
    let look = |&number: &usize| {
        let Some(record) = folder.read::<G>(&schedule.name(number))? else {
            return Ok(Some(Missing { number, is_redo: false }));
        };
        let sides = || schedule.sides(number).into_iter().zip(&record.conduct);
        let models = || sides().filter(|((_, policy), _)| policy.model().is_some());
        let was_unanswered =
            models().any(|(_, side)| side.never_played() && side.output_tokens == 0);
        let was_marred = record.reason != Reason::Complete || sides().any(|(_, s)| s.fallbacks > 0);
        let is_redo = (was_unanswered || redo_fallbacks && was_marred)
            && models().all(|((_, policy), _)| would_call(policy));
        Ok(is_redo.then_some(Missing { number, is_redo }))
    };
    numbers.par_iter().map(look).filter_map(Result::transpose).collect()
}

/// Plays them in order, as many at once as there are threads. Returns how many the cap left out.
pub(crate) fn play<G: Contested>(
    schedule: &Schedule<G>,
    missing: &[Missing],
    folder: &Folder,
    agents: &Agents,
) -> Result<usize> {
    let (progress, left_out) =
        (Progress::start(missing.len() as u64, "matches"), AtomicUsize::new(0));
    missing.iter().par_bridge().try_for_each(|&Missing { number, is_redo }| -> Result<()> {
        let [a, b] = schedule.sides(number).map(|(_, policy)| &**policy);
        let is_wasted =
            |a, b| agents.is_refused(a) && agents.would_call(b) && !agents.is_refused(b);
        if is_wasted(a, b) || is_wasted(b, a) {
            let message = "matches of a refused model against one that works are left for another \
                           run, so that they are not paid for twice";
            terminal::warn_once("wasted".into(), message);
        } else if agents.reserve(schedule.calls(number).iter().sum()) {
            let name = schedule.name(number);
            let bytes = record(schedule, number, agents).with_context(|| name.clone())?;
            if !is_redo || is_no_worse::<G>(&bytes, folder.read::<G>(&name)?) {
                files::replace(&folder.path(&name), &bytes)?;
            }
        } else {
            left_out.fetch_add(1, Ordering::Relaxed);
        }
        progress.advance();
        Ok(())
    })?;
    Ok(left_out.into_inner())
}

fn record<G: Contested>(schedule: &Schedule<G>, number: usize, agents: &Agents) -> Result<Vec<u8>> {
    let (league, fixture) = (&schedule.league, schedule.fixture(number));
    let plan = G::seated(&league.venues[fixture.venue].1, schedule.sides(number));
    let setup = G::setup(&plan, league.seeds[fixture.seed]);
    let recorder = Recorder::<G>::start(&setup)?;
    let players = G::players(&plan, recorder.game(), setup.seed, agents);
    let note_result = |recorder: &mut Recorder<G>, reason| {
        recorder.note(RESULT, &recorder.game().score(&setup.players, reason))
    };
    let (mut bytes, deadline) = (Vec::new(), league.limits.whole_match);
    let outcome = runner::run_and_sign_off(recorder, players, deadline, &mut bytes, note_result)?;
    match outcome.fault {
        Some(fault) => bail!("the match ended in a fault at tick {}: {fault}", outcome.ticks),
        None => Ok(bytes),
    }
}

/// A second try during an outage must not cost the orders that the first one got.
fn is_no_worse<G: Contested>(new: &[u8], old: Option<Record>) -> bool {
    let new = Replay::open(new).ok().and_then(|replay| Record::of::<G>(&replay));
    new.map(|record| record.own_orders()) >= old.map(|record| record.own_orders())
}
