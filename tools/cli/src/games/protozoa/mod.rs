//! Protozoa on the command line.

mod options;
mod preview;
mod room;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tickreel_core::{Player, Reason, Replay, ReplayError, Seat, Setup, Tick};
use tickreel_protozoa::{
    Protozoa,
    internal::{Config, Fate, RATE, SeatStanding, TILE, accompany, seat_name, solve},
};

pub(crate) use self::{
    options::Options,
    room::{RoomOptions, shared_levels},
};
use super::{Common, Hosted, Preview, scoreboard::table_and_result};
use crate::{agents::Agents, runner::Players};

/// Ten minutes: only a level that the bot cannot solve gets this far.
const LAST_TICK: u32 = 600 * RATE;
const LAST_IDLE_TICK: u32 = 10_000;

pub(crate) struct Plan {
    config: Config,
    is_idle: bool,
    last_tick: Tick,
    sources: Vec<PathBuf>,
}

impl Hosted for Protozoa {
    const TITLE: &'static str = "Protozoa";
    const BENCH_MATCHES: u32 = 10;

    type Options = Options;
    type Plan = Plan;

    fn plan(options: &Options, common: &Common) -> Result<Plan> {
        let (config, sources) = options.config(common.config.as_deref())?;
        let usual = if options.idle { LAST_IDLE_TICK } else { LAST_TICK };
        let last_tick = Tick(common.ticks.unwrap_or(usual));
        Ok(Plan { config, is_idle: options.idle, last_tick, sources })
    }

    fn sources(plan: &Plan) -> impl Iterator<Item = &Path> {
        plan.sources.iter().map(PathBuf::as_path)
    }

    fn setup(plan: &Plan, seed: u64) -> Setup<Config> {
        let policy = if plan.is_idle { "idle" } else { "bot" };
        let player = Player::new(policy, policy);
        Setup::new::<Self>(seed, vec![player; plan.config.starters.len()], plan.config.clone())
    }

    fn last_tick(plan: &Plan) -> Option<Tick> {
        Some(plan.last_tick)
    }

    fn players(plan: &Plan, _: &Self, _: u64, _: &Agents) -> Players<Self> {
        let is_idle = plan.is_idle;
        Box::new(move |game, _, input, _| {
            for seat in game.seats().filter(|_| !is_idle) {
                match seat {
                    Seat(0) => solve(game, seat, &mut input.commands),
                    _ => accompany(game, seat, Seat(0), &mut input.commands),
                }
            }
        })
    }

    fn scoreboard_lines(&self, players: &[Player], _: Option<Reason>) -> Vec<String> {
        let standings = self.scoreboard(players);
        let rows = standings.seats.iter().map(|seat| {
            vec![seat_name(seat.seat), seat.name.clone(), outcome(seat), seat.size.to_string()]
        });
        let result = if standings.reached { "is reached" } else { "is not reached" };
        let result = format!("{}: the goal {result}", standings.level);
        table_and_result(&["Seat", "Name", "Outcome", "Size"], rows, 3, result)
    }

    fn preview(replay: &Replay) -> Result<Preview, ReplayError> {
        preview::of(replay)
    }
}

fn outcome(seat: &SeatStanding) -> String {
    match (seat.fate, seat.at.map(|at| at / TILE)) {
        (Fate::Travelled, _) => "travelled on".into(),
        (Fate::Died, _) => "died".into(),
        // Where the bot got stuck is what the writer of a level wants to know.
        (_, Some(tile)) => format!("at row {}, column {}", tile.y + 1, tile.x + 1),
        _ => "left".into(),
    }
}
