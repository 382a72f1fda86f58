//! What a run is about to do, and what it will cost.

use std::path;

use anyhow::Result;
use indicatif::HumanCount;
use serde_json::{Value, json};

use super::{Missing, Schedule};
use crate::{agents::Mind, games::Contested, terminal};

/// The rules and an observation come to about so many tokens, and a token to so many bytes.
const TOKENS_IN_A_CALL: u64 = 2000;
const TOKEN_BYTES: u64 = 4;

pub(crate) struct Plan<'a, G: Contested> {
    pub(crate) schedule: &'a Schedule<G>,
    /// How many of the league's matches this run is about.
    pub(crate) chosen: usize,
    pub(crate) missing: &'a [Missing],
}

impl<G: Contested> Plan<'_, G> {
    pub(crate) fn lines(&self) -> Vec<String> {
        let Self { schedule, chosen, missing } = *self;
        let whole = match schedule.len() {
            all if all == chosen => terminal::matches(all),
            all => {
                format!("{} of the league's {}", HumanCount(chosen as u64), terminal::matches(all))
            }
        };
        let [done, to_play] = [chosen - missing.len(), missing.len()].map(|n| HumanCount(n as u64));
        let mut lines = vec![format!("{whole}: {done} played, {to_play} to play")];
        if let redone @ 1.. = missing.iter().filter(|missing| missing.is_redo).count() {
            lines.push(format!(
                "Played before, but not by the policies' own orders alone: {redone}"
            ));
        }

        let (league, calls) = (&schedule.league, self.calls());
        if let total @ 1.. = calls.iter().sum::<u64>() {
            lines.push(format!(
                "{}, and more if any are retried",
                terminal::counted(total, "model call", "model calls")
            ));
            for ((name, policy), calls) in league.entrants.iter().zip(calls) {
                if let (Mind::Prompt { strategy, model }, 1..) = (&policy.mind, calls) {
                    let tokens = calls * (TOKENS_IN_A_CALL + strategy.len() as u64 / TOKEN_BYTES);
                    let (calls, tokens) = (HumanCount(calls), HumanCount(roughly(tokens)));
                    lines.push(format!(
                        "  {name}: {calls} to {}, with about {tokens} tokens in",
                        model.name
                    ));
                }
            }
            if let Some(cap) = league.limits.max_calls.filter(|cap| *cap < total) {
                lines.push(format!("--max-calls stops it at {}", HumanCount(cap)));
            }
        }
        // An edit that went unnoticed would leave the old program's results in the standings.
        for (name, policy) in &league.entrants {
            if matches!(policy.mind, Mind::Program { .. }) && policy.sources.is_empty() {
                lines.push(format!(
                    "No file of {name} was found: list its \"files\", or edits go unseen"
                ));
            }
        }
        lines
    }

    /// For launchers. `docs/leagues.md` has its fields.
    pub(crate) fn to_json(&self) -> Result<Value> {
        let Self { schedule, chosen, missing } = *self;
        let listed = |&Missing { number, is_redo }: &Missing| {
            let calls: u64 = schedule.calls(number).iter().sum();
            json!({ "name": schedule.name(number), "calls": calls, "redo": is_redo })
        };
        let sources = schedule.league.sources().into_iter().map(path::absolute);
        let sources = sources.map(|path| Ok(path?.to_string_lossy().into_owned()));
        Ok(json!({
            "matches": chosen,
            "played": chosen - missing.len(),
            "calls": self.calls().iter().sum::<u64>(),
            "rate": schedule.league.limits.rate,
            "files": sources.collect::<Result<Vec<_>>>()?,
            "missing": missing.iter().map(listed).collect::<Vec<_>>(),
        }))
    }

    /// By entrant.
    fn calls(&self) -> Vec<u64> {
        let mut calls = vec![0; self.schedule.league.entrants.len()];
        for &Missing { number, .. } in self.missing {
            let sides = self.schedule.fixture(number).sides;
            sides
                .into_iter()
                .zip(self.schedule.calls(number))
                .for_each(|(side, own)| calls[side] += own);
        }
        calls
    }
}

/// To two figures.
fn roughly(count: u64) -> u64 {
    let unit = 10_u64.pow(count.max(10).ilog10() - 1);
    (count + unit / 2) / unit * unit
}
