//! The flags that shape a world, which a match and the server share. They are the reference's.

use std::{ops::RangeInclusive, path::Path};

use anyhow::{Context, Result};
use clap::{ArgAction, Args, builder::BoolishValueParser};
use tickreel_zappy::internal::{Config, FREQUENCIES, SIDES, STARTING_EGGS, check_teams};

use crate::{misuse::Misuse, settings};

#[derive(Args)]
#[command(next_help_heading = "The world")]
pub(crate) struct Options {
    /// Its width in tiles, up to 256 [default: 18]
    #[arg(short = 'x', long, value_name = "W", value_parser = within(SIDES))]
    width: Option<u32>,

    /// Its height, up to 256 [default: 12]
    #[arg(short = 'y', long, value_name = "H", value_parser = within(SIDES))]
    height: Option<u32>,

    /// The names of up to 32 teams [default: red blue]
    #[arg(short = 'n', long, value_name = "TEAM", num_args = 1..)]
    teams: Vec<String>,

    /// The eggs that each team starts with, up to 1000; each lets one client in [default: 6]
    #[arg(short = 'c', long, value_name = "N", value_parser = within(STARTING_EGGS))]
    clients: Option<u32>,

    /// Ticks a second, up to 100000; a replay plays at no more than 100 [default: 100]
    #[arg(short, long, value_name = "FREQ", value_parser = within(FREQUENCIES))]
    frequency: Option<u32>,

    /// Whether Look shows eggs and Eject destroys them [default: false]
    #[arg(long, value_name = "true|false", action = ArgAction::Set)]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    display_eggs: Option<bool>,

    /// Nobody eats or starves
    #[arg(long)]
    no_hunger: bool,
}

fn within(range: RangeInclusive<i64>) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(range)
}

impl Options {
    /// Flags come before a file of settings.
    pub(crate) fn config(&self, file: Option<&Path>) -> Result<Config> {
        let mut config = Config::default();
        if let Some(path) = file {
            let read = |table| {
                let config: Config = settings::apply(&config, table)?;
                anyhow::Ok(config.check().map(|()| config)?)
            };
            config = read(settings::read(path)?).with_context(|| path.display().to_string())?;
        }
        if !self.teams.is_empty() {
            check_teams(&self.teams).map_err(|error| Misuse(error.0))?;
            config.teams.clone_from(&self.teams);
        }
        let Config { world, eggs, food, .. } = &mut config;
        world.width = self.width.unwrap_or(world.width);
        world.height = self.height.unwrap_or(world.height);
        world.frequency = self.frequency.unwrap_or(world.frequency);
        eggs.starting = self.clients.unwrap_or(eggs.starting);
        eggs.exposed = self.display_eggs.unwrap_or(eggs.exposed);
        if self.no_hunger {
            food.ticks = 0;
        }
        Ok(config)
    }
}
