//! Gospers on the command line.

mod land;
mod mode;
mod options;
mod plan;
mod preview;
mod realm;
mod room;
mod scoreboard;
mod tuning;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tickreel_core::{Game, Player, Reason, Replay, ReplayError, Seat, Setup, Tick};
use tickreel_gospers::{
    Gospers,
    internal::{Command, autopilot},
};

use self::plan::Plan;
pub(crate) use self::{options::Options, realm::Realm, room::RoomOptions};
use super::{Common, Hosted, Preview};
use crate::{agents::Agents, runner::Players};

/// Some thirty generations.
const BENCH_WARM_UP: u32 = 15_000;

impl Hosted for Gospers {
    const TITLE: &'static str = "Gospers";
    const BENCH_MATCHES: u32 = 1;

    type Options = Options;
    type Plan = Plan;

    fn plan(options: &Options, common: &Common) -> Result<Plan> {
        Plan::new(options, common)
    }

    fn sources(plan: &Plan) -> impl Iterator<Item = &Path> {
        plan.sources.iter().map(PathBuf::as_path)
    }

    fn setup(plan: &Plan, seed: u64) -> Setup<Self::Config> {
        plan.setup(seed, 0)
    }

    fn warmed_up(plan: &Plan, seed: u64) -> Option<Setup<Self::Config>> {
        Some(plan.setup(seed, BENCH_WARM_UP))
    }

    fn last_tick(plan: &Plan) -> Option<Tick> {
        Some(plan.last_tick)
    }

    fn players(plan: &Plan, world: &Self, _: u64, _: &Agents) -> Players<Self> {
        if world.config().mode.has_scenario() {
            let (bots, mut entries) = (plan.bots(), plan.entries());
            return Box::new(move |world, _, input, _| {
                input.commands.append(&mut entries);
                input.commands.extend(bots.iter().filter_map(|bot| bot.command(world)));
            });
        }
        Box::new(|world, _, input, _| {
            let steering = autopilot(world);
            if steering != world.steering() {
                input.commands.push((Seat(0), Command::Steer(steering)));
            }
        })
    }

    fn work(&self) -> Vec<(&'static str, u64)> {
        let work = self.work_done();
        vec![("gosper-ticks", work.gosper_ticks), ("decisions", work.decisions)]
    }

    fn keepsake(&self, extension: &str) -> Option<String> {
        match extension {
            "map" => Some(self.map_file()),
            "world" => Some(self.world_file(None)),
            _ => None,
        }
    }

    fn scoreboard_lines(&self, _: &[Player], _: Option<Reason>) -> Vec<String> {
        scoreboard::lines(&self.status(), self.ticks_per_second())
    }

    fn preview(replay: &Replay) -> Result<Preview, ReplayError> {
        preview::of(replay)
    }
}
