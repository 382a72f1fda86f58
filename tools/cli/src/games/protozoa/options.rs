//! Protozoa's own options, and the config that they lead to.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use tickreel_protozoa::{
    Protozoa,
    internal::{CAMPAIGN, Config, Level, SIZES},
};

use crate::{
    games::levels::{self, Wanted},
    misuse::Misuse,
    settings,
};

const USUAL_LEVEL: &str = "the-deep";

#[derive(Args)]
#[command(next_help_heading = "Protozoa", after_help = after_help())]
pub(crate) struct Options {
    /// A built-in level, or a level's file [default: the-deep]
    #[arg(long, value_name = "L")]
    level: Option<String>,

    /// The size that the first seat brings [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(SIZES))]
    size: Option<u32>,

    /// How many seats are taken; the others follow the first [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    seats: Option<u8>,

    /// Send no commands at all
    #[arg(long)]
    pub(super) idle: bool,
}

fn after_help() -> String {
    format!(
        "Levels: {}\n\n\
         A bot works the level out, and travels on from the goal. If it cannot, the match stops at\n\
         --ticks, by default 18,000; with --idle, 10,000.\n\n\
         Examples:\n  \
           tickreel match protozoa --level lullaby --open\n  \
           tickreel match protozoa --level mine.toml",
        names().join(", ")
    )
}

fn names() -> Vec<&'static str> {
    CAMPAIGN.iter().map(|stage| stage.name).collect()
}

impl Options {
    /// With the files that it was read from. Flags come before a file of settings.
    pub(super) fn config(&self, file: Option<&Path>) -> Result<(Config, Vec<PathBuf>)> {
        let (chosen, level_file) = level(self.level.as_deref().unwrap_or(USUAL_LEVEL))?;
        let mut config = chosen.clone();
        if let Some(path) = file {
            let table = settings::read(path)?;
            let has_starters = settings::has(&table, "starters");
            config = settings::apply(&config, table).with_context(|| path.display().to_string())?;
            if self.level.is_some() {
                (config.level, config.stage) = (chosen.level, chosen.stage);
            }
            if !has_starters {
                config.starters = vec![config.cell.base_size];
            }
            levels::check::<Protozoa>(&config).with_context(|| path.display().to_string())?;
        }
        if let Some(seats) = self.seats {
            config.starters.resize(seats.into(), config.cell.base_size);
        }
        if let (Some(size), Some(first)) = (self.size, config.starters.first_mut()) {
            *first = size;
        }
        levels::check::<Protozoa>(&config).map_err(|error| Misuse(error.to_string()))?;
        Ok((config, level_file.into_iter().chain(file.map(PathBuf::from)).collect()))
    }
}

/// With its file, unless it is built in.
fn level(wanted: &str) -> Result<(Config, Option<PathBuf>)> {
    let text = match levels::find(wanted, &names())? {
        Wanted::BuiltIn(place) => return Ok((CAMPAIGN[place].config(), None)),
        Wanted::File(text) => text,
    };
    let read = || {
        let config = Config::new(Level::from_file(&text)?);
        levels::check::<Protozoa>(&config).map(|()| config)
    };
    Ok((read().with_context(|| wanted.to_owned())?, Some(wanted.into())))
}
