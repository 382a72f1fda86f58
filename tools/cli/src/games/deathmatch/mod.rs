//! Deathmatch on the command line.

mod options;
mod plan;
mod preview;
mod scoreboard;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tickreel_core::{Player, Reason, Replay, ReplayError, Setup};
use tickreel_deathmatch::{Deathmatch, bots::Bots, map::Map};

pub(crate) use self::options::Options;
use self::plan::Plan;
use super::{Common, Hosted, Preview};
use crate::runner::Players;

impl Hosted for Deathmatch {
    const TITLE: &'static str = "Deathmatch";

    type Options = Options;
    type Plan = Plan;

    fn plan(options: &Options, common: &Common) -> Result<Plan> {
        Plan::read(options, common)
    }

    fn sources(plan: &Plan) -> impl Iterator<Item = &Path> {
        plan.sources.iter().map(PathBuf::as_path)
    }

    fn setup(plan: &Plan, seed: u64) -> Setup<Self::Config> {
        let mut config = plan.config.clone();
        if plan.uses_pool {
            config.map = Map::pool(seed);
        }
        Setup::new::<Self>(seed, plan.players.clone(), config)
    }

    fn players(plan: &Plan, game: &Self, seed: u64) -> Players<Self> {
        let mut bots = Bots::new(game, seed, plan.policies);
        Box::new(move |game, input| bots.play(game, input))
    }

    fn scoreboard_lines(&self, players: &[Player], reason: Option<Reason>) -> Vec<String> {
        scoreboard::lines(&self.scoreboard(players, reason), reason)
    }

    fn preview(replay: &Replay) -> Result<Preview, ReplayError> {
        preview::of(replay)
    }
}
