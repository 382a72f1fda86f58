//! The games that this program has. A new one needs a line in [`Choice`] and one in each macro.

pub(crate) mod deathmatch;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Subcommand};
use tickreel_core::{Player, Reason, Replay, ReplayError, Setup, Spectacle};

use crate::runner::Players;

/// What the commands need of a game, beyond its rules.
pub(crate) trait Hosted: Spectacle + 'static {
    const TITLE: &'static str;

    /// Its own command-line options.
    type Options: Args;
    /// Those options, with the files that they name read and checked.
    type Plan;

    fn plan(options: &Self::Options, common: &Common) -> Result<Self::Plan>;

    /// The files that the plan was read from.
    fn sources(plan: &Self::Plan) -> impl Iterator<Item = &Path>;

    fn setup(plan: &Self::Plan, seed: u64) -> Setup<Self::Config>;

    fn players(plan: &Self::Plan, game: &Self, seed: u64) -> Players<Self>;

    /// The result as lines for a terminal. `reason` is `None` for a replay that is cut off.
    fn scoreboard_lines(&self, players: &[Player], reason: Option<Reason>) -> Vec<String>;

    fn preview(replay: &Replay) -> Result<Preview, ReplayError>;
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
}

/// Calls `function::<G>(options, ...)` for the game that was chosen on the command line.
macro_rules! for_choice {
    ($choice:expr, $function:ident($($argument:expr),*)) => {
        match $choice {
            $crate::games::Choice::Deathmatch(options) => {
                $function::<tickreel_deathmatch::Deathmatch>(options, $($argument),*)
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
            other => Err($file.error(ReplayError::UnknownGame(other.into()))),
        }
    }};
}

pub(crate) use {for_choice, for_replay};
