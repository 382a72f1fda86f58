//! The games that this program has. A new one needs a line in [`Choice`] and one in each macro that
//! applies.

pub(crate) mod deathmatch;
pub(crate) mod garden;
pub(crate) mod gospers;
mod levels;
pub(crate) mod protozoa;
mod scoreboard;
mod svg;
pub(crate) mod zappy;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Result;
use clap::{Args, Subcommand};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tickreel_core::{
    ConfigError, Player, Reason, Replay, ReplayError, Seat, Setup, Spectacle, Tick,
};

use crate::{
    agents::{Agents, Briefing, Policy, Roster},
    conduct::Counts,
    runner::Players,
};

/// What the commands need of a game, beyond its rules.
pub(crate) trait Hosted: Spectacle<Config: Send> + Send + 'static {
    const TITLE: &'static str;
    /// Whether its seats have first-person views.
    const HAS_EYES: bool = false;
    /// How many matches a benchmark plays, unless it is told.
    const BENCH_MATCHES: u32 = 500;

    /// Its own command-line options.
    type Options: Args;
    /// Those options, with the files that they name read and checked.
    type Plan: Sync;

    fn plan(options: &Self::Options, common: &Common) -> Result<Self::Plan>;

    /// The files that the plan was read from.
    fn sources(plan: &Self::Plan) -> impl Iterator<Item = &Path>;

    fn setup(plan: &Self::Plan, seed: u64) -> Setup<Self::Config>;

    /// For a benchmark of a game that takes time to reach its usual state: the setup of a match
    /// that starts there.
    fn warmed_up(_plan: &Self::Plan, _seed: u64) -> Option<Setup<Self::Config>> {
        None
    }

    /// Where a match that may never end is stopped.
    fn last_tick(_plan: &Self::Plan) -> Option<Tick> {
        None
    }

    fn players(plan: &Self::Plan, game: &Self, seed: u64, agents: &Agents) -> Players<Self>;

    /// Who plays each seat, if seats take orders. The next four are for such a game too.
    fn policies(_plan: &Self::Plan) -> Vec<&Policy> {
        Vec::new()
    }

    /// How many times the seats will be asked for orders.
    fn turns(_plan: &Self::Plan) -> u32 {
        0
    }

    fn is_turn_start(&self) -> bool {
        false
    }

    /// The game as a model is told it.
    fn for_models(&self) -> Option<Briefing> {
        None
    }

    /// Calls `each` with what every seat was told, at each tick at which orders were due.
    fn observations(
        _replay: &Replay,
        _each: &mut dyn FnMut(Tick, Seat, Value) -> Result<()>,
    ) -> Result<()> {
        Ok(())
    }

    /// What it has simulated since the start, in its own units, which are named in the plural.
    fn work(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// The present state as one of the game's own kinds of file, if it has one with this extension.
    fn keepsake(&self, _extension: &str) -> Option<String> {
        None
    }

    /// The result as lines for a terminal. `reason` is `None` for a replay that is cut off.
    fn scoreboard_lines(&self, players: &[Player], reason: Option<Reason>) -> Vec<String>;

    fn preview(replay: &Replay) -> Result<Preview, ReplayError>;
}

/// The one of `choices` that a client has named, in any letter case.
fn choose<T>(
    what: &str,
    wanted: &str,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> Result<(&'static str, T), ConfigError> {
    let mut names = Vec::new();
    for (name, choice) in choices {
        if name.eq_ignore_ascii_case(wanted.trim()) {
            return Ok((name, choice));
        }
        names.push(name);
    }
    Err(ConfigError(format!("{what} cannot be {wanted:?}: choose from {}", names.join(", "))))
}

/// A policy, under the name that spectators see.
pub(crate) type Entrant = (String, Arc<Policy>);

/// A game of two sides, which a league can be played in.
pub(crate) trait Contested: Hosted<Config: Default> {
    const ROSTER: Roster;
    const SIDES: [&'static str; 2];

    /// The plan of a match on a map, with its seats still to be filled.
    fn venue(map: Option<&str>, common: &Common, folder: &Path) -> Result<Self::Plan>;

    /// What to call its map, or its choice of maps.
    fn venue_name(venue: &Self::Plan) -> String;

    fn seated(venue: &Self::Plan, sides: [&Entrant; 2]) -> Self::Plan;

    /// 0 or 1.
    fn side(seat: Seat) -> usize;

    /// How many orders one side gives in a match.
    fn orders_for_a_side(venue: &Self::Plan) -> u64;

    fn score(&self, players: &[Player], reason: Reason) -> Score;
}

/// How a match between two sides ended. A league's replays store it, so its form is fixed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) map: String,
    /// The first side's lead.
    pub(crate) margin: i32,
    /// The game's own counters, for each side.
    pub(crate) counters: [Counts; 2],
}

/// A match at a glance, for its card on the site.
pub(crate) struct Preview {
    /// An `<svg>` element, coloured by the site's style sheet. It holds no text from the replay.
    pub(crate) picture: String,
    /// Who played and where, as plain text.
    pub(crate) billing: String,
    pub(crate) seconds: u32,
}

/// Options that every game takes.
#[derive(Args)]
pub(crate) struct Common {
    /// Settings to change, in TOML or JSON; the rest keep their defaults
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,

    /// The length of the match [default: the game's own]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) ticks: Option<u32>,
}

#[derive(Subcommand)]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
#[command(disable_help_subcommand = true)]
pub(crate) enum Choice {
    /// Four cogs against four; frags minus deaths
    Deathmatch(deathmatch::Options),
    /// A world of creatures that evolve
    Gospers(gospers::Options),
    /// Teams gather stones and race to level 8
    Zappy(zappy::Options),
    /// A cell drifts to a light, through small puzzles
    Protozoa(protozoa::Options),
    /// Breed plants from trees of genes, and hold off the zombies
    Garden(garden::Options),
}

/// Calls `function::<G>(options, ...)` for the game that was chosen on the command line.
macro_rules! for_choice {
    ($choice:expr, $function:ident($($argument:expr),*)) => {
        match $choice {
            $crate::games::Choice::Deathmatch(options) => {
                $function::<tickreel_deathmatch::Deathmatch>(options, $($argument),*)
            }
            $crate::games::Choice::Gospers(options) => {
                $function::<tickreel_gospers::Gospers>(options, $($argument),*)
            }
            $crate::games::Choice::Zappy(options) => {
                $function::<tickreel_zappy::Zappy>(options, $($argument),*)
            }
            $crate::games::Choice::Protozoa(options) => {
                $function::<tickreel_protozoa::Protozoa>(options, $($argument),*)
            }
            $crate::games::Choice::Garden(options) => {
                $function::<tickreel_garden::Garden>(options, $($argument),*)
            }
        }
    };
}

/// Calls `function::<G>(file, ...)` for the game of a [`ReplayFile`](crate::files::ReplayFile).
macro_rules! for_replay {
    ($file:expr, $function:ident($($argument:expr),*)) => {{
        use tickreel_core::{Game, ReplayError};
        match $file.replay.game() {
            tickreel_deathmatch::Deathmatch::NAME => {
                $function::<tickreel_deathmatch::Deathmatch>($file, $($argument),*)
            }
            tickreel_gospers::Gospers::NAME => {
                $function::<tickreel_gospers::Gospers>($file, $($argument),*)
            }
            tickreel_zappy::Zappy::NAME => {
                $function::<tickreel_zappy::Zappy>($file, $($argument),*)
            }
            tickreel_protozoa::Protozoa::NAME => {
                $function::<tickreel_protozoa::Protozoa>($file, $($argument),*)
            }
            tickreel_garden::Garden::NAME => {
                $function::<tickreel_garden::Garden>($file, $($argument),*)
            }
            other => Err($file.error(ReplayError::UnknownGame(other.into()))),
        }
    }};
}

/// Calls `function::<G>(...)` for the game that a league's file names; `None` if it has no leagues.
macro_rules! for_contested {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name {
            <tickreel_deathmatch::Deathmatch as tickreel_core::Game>::NAME => {
                Some($function::<tickreel_deathmatch::Deathmatch>($($argument),*))
            }
            _ => None,
        }
    };
}

/// The games that [`for_contested`] knows, for a message.
pub(crate) const CONTESTED: &str = "deathmatch";

pub(crate) use {for_choice, for_contested, for_replay};
