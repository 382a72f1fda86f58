//! Deathmatch on the command line.

mod briefing;
mod contest;
mod hosted;
mod options;
mod plan;
mod preview;
mod recall;
mod room;
mod scoreboard;
mod seats;

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;
use tickreel_core::{Player, Reason, Replay, ReplayError, Seat, Setup, Tick};
use tickreel_deathmatch::{Crew, Deathmatch, Map};

pub(crate) use self::{
    hosted::{entrant, hosted_plan},
    options::Options,
    room::RoomOptions,
};
use self::{plan::Plan, seats::Seats};
use super::{Common, Entrant, Hosted, Preview};
use crate::{
    agents::{Agents, Briefing, Policy},
    runner::Players,
};

impl Hosted for Deathmatch {
    const TITLE: &'static str = "Deathmatch";
    const HAS_EYES: bool = true;

    type Options = Options;
    type Plan = Plan;

    fn plan(options: &Options, common: &Common) -> Result<Plan> {
        let venue = Plan::without_seats(options.map.as_deref(), common, Path::new(""))?;
        Ok(Plan { seats: options.seats()?, ..venue })
    }

    fn sources(plan: &Plan) -> impl Iterator<Item = &Path> {
        let policies = plan.seats.iter().flat_map(|(_, policy)| &policy.sources);
        plan.sources.iter().chain(policies).map(PathBuf::as_path)
    }

    fn setup(plan: &Plan, seed: u64) -> Setup<Self::Config> {
        let mut config = plan.config.clone();
        if plan.uses_pool {
            config.map = Map::pool(seed);
        }
        let player = |(name, policy): &Entrant| Player::new(name, &policy.label);
        Setup::new::<Self>(seed, plan.seats.iter().map(player).collect(), config)
    }

    fn policies(plan: &Plan) -> Vec<&Policy> {
        plan.seats.iter().map(|(_, policy)| &**policy).collect()
    }

    fn turns(plan: &Plan) -> u32 {
        plan.config.clock.turns()
    }

    fn is_turn_start(&self) -> bool {
        Crew::is_turn_start(self)
    }

    fn players(plan: &Plan, game: &Self, seed: u64, agents: &Agents) -> Players<Self> {
        let mut seats = Seats::new(plan, game, seed, agents);
        Box::new(move |game, _, input, budget| seats.play(game, input, budget))
    }

    fn for_models(&self) -> Option<Briefing> {
        Some(briefing::of(self.config()))
    }

    fn observations(
        replay: &Replay,
        each: &mut dyn FnMut(Tick, Seat, Value) -> Result<()>,
    ) -> Result<()> {
        recall::observations(replay, each)
    }

    fn scoreboard_lines(&self, players: &[Player], reason: Option<Reason>) -> Vec<String> {
        scoreboard::lines(&self.scoreboard(players, reason), reason)
    }

    fn preview(replay: &Replay) -> Result<Preview, ReplayError> {
        preview::of(replay)
    }
}
