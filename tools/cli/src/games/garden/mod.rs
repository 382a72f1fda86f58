//! Garden on the command line.

mod options;
mod preview;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tickreel_core::{Player, Reason, Replay, ReplayError, Setup, Spectacle, Tick};
use tickreel_garden::{
    Garden,
    internal::{Config, GARDENER, Gardener, Nursery, campaign},
};

pub(crate) use self::options::Options;
use super::{Common, Hosted, Preview, scoreboard::table_and_result};
use crate::{agents::Agents, runner::Players};

/// An hour: no level's waves take as long, unless settings have made a zombie that nothing can stop.
const LAST_TICK: u32 = 3600 * tickreel_garden::internal::RATE;

pub(crate) struct Plan {
    config: Config,
    /// How many levels of the campaign the bot plays first, for the nursery that it brings.
    earlier_levels: usize,
    breeds: bool,
    last_tick: Tick,
    sources: Vec<PathBuf>,
}

impl Hosted for Garden {
    const TITLE: &'static str = "Garden";
    const BENCH_MATCHES: u32 = 10;

    type Options = Options;
    type Plan = Plan;

    fn plan(options: &Options, common: &Common) -> Result<Plan> {
        options.plan(common.config.as_deref(), Tick(common.ticks.unwrap_or(LAST_TICK)))
    }

    fn sources(plan: &Plan) -> impl Iterator<Item = &Path> {
        plan.sources.iter().map(PathBuf::as_path)
    }

    fn setup(plan: &Plan, seed: u64) -> Setup<Config> {
        let mut config = plan.config.clone();
        if let Some(last) = campaign(seed).take(plan.earlier_levels).last() {
            config.nursery = last.nursery().clone();
        }
        let policy = if plan.breeds { "breeder" } else { "planter" };
        Setup::new::<Self>(seed, vec![Player::new(policy, policy)], config)
    }

    fn last_tick(plan: &Plan) -> Option<Tick> {
        Some(plan.last_tick)
    }

    fn players(plan: &Plan, _: &Self, seed: u64, _: &Agents) -> Players<Self> {
        let mut bot =
            if plan.breeds { Gardener::new(seed) } else { Gardener::idle_in_the_lab(seed) };
        Box::new(move |game, _, input, _| {
            input.commands.extend(bot.play(game).map(|command| (GARDENER, command)));
        })
    }

    fn keepsake(&self, extension: &str) -> Option<String> {
        (extension == "garden").then(|| Nursery::to_save(self.nursery()))
    }

    fn scoreboard_lines(&self, players: &[Player], _: Option<Reason>) -> Vec<String> {
        let heads = ["Plant", "Code", "Cost", "Sown", "Damage", "Sun"];
        let rows = self.scoreboard(players).tray.into_iter().map(|seeds| {
            let figures = [seeds.cost.cast_unsigned(), seeds.planted, seeds.damage, seeds.sun];
            [seeds.name, seeds.code].into_iter().chain(figures.map(|it| it.to_string())).collect()
        });
        table_and_result(&heads, rows, 2, self.headline(players).to_string())
    }

    fn preview(replay: &Replay) -> Result<Preview, ReplayError> {
        preview::of(replay)
    }
}
