//! Zappy on the command line.

mod options;
mod preview;
mod scoreboard;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tickreel_core::{Player, Reason, Replay, ReplayError, Seat, Setup, Tick};
use tickreel_zappy::{
    Zappy,
    internal::{Command, Config, Crew},
};

pub(crate) use self::options::Options;
use super::{Common, Hosted, Preview};
use crate::{agents::Agents, runner::Players};

/// Some twenty usual matches: only a world in which nobody can win gets this far.
const LAST_TICK: u32 = 100_000;

pub(crate) struct Plan {
    config: Config,
    last_tick: Tick,
    source: Option<PathBuf>,
}

impl Hosted for Zappy {
    const TITLE: &'static str = "Zappy";
    const BENCH_MATCHES: u32 = 200;

    type Options = Options;
    type Plan = Plan;

    fn plan(options: &Options, common: &Common) -> Result<Plan> {
        Ok(Plan {
            config: options.config(common.config.as_deref())?,
            last_tick: Tick(common.ticks.unwrap_or(LAST_TICK)),
            source: common.config.clone(),
        })
    }

    fn sources(plan: &Plan) -> impl Iterator<Item = &Path> {
        plan.source.as_deref().into_iter()
    }

    fn setup(plan: &Plan, seed: u64) -> Setup<Config> {
        Setup::new::<Self>(seed, Vec::new(), plan.config.clone())
    }

    fn last_tick(plan: &Plan) -> Option<Tick> {
        Some(plan.last_tick)
    }

    fn players(plan: &Plan, game: &Self, _: u64, _: &Agents) -> Players<Self> {
        let mut crew = Crew::new(game, 0..plan.config.teams.len() as u8);
        Box::new(move |game, events, input, _| {
            crew.hear(events);
            crew.play(game, &mut input.commands);
            // Everyone has starved, and no egg is left.
            if game.population() == 0 && input.commands.is_empty() {
                input.commands.push((Seat(0), Command::Concede));
            }
        })
    }

    fn scoreboard_lines(&self, _: &[Player], _: Option<Reason>) -> Vec<String> {
        scoreboard::lines(&self.scoreboard())
    }

    fn preview(replay: &Replay) -> Result<Preview, ReplayError> {
        preview::of(replay)
    }
}
