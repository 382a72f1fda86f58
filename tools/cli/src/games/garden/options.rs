//! Garden's own options, and the plan that they lead to.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use tickreel_core::Tick;
use tickreel_garden::{
    Garden,
    internal::{CAMPAIGN, Config, Level, MAX_SAVE_BYTES, Nursery, Stage},
};

use super::Plan;
use crate::{
    games::levels::{self, Wanted},
    misuse::Misuse,
    settings,
};

const USUAL_LEVEL: &str = "scrap-metal";

#[derive(Args)]
#[command(next_help_heading = "Garden", after_help = after_help())]
pub(crate) struct Options {
    /// A built-in level, by its name or its number, or a level's file [default: scrap-metal]
    #[arg(long, value_name = "L")]
    level: Option<String>,

    /// Bring the plants, tools and MC of a save
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Spend nothing in the lab: fight with the starter plants, or with the tray of --save
    #[arg(long)]
    no_breeding: bool,
}

fn after_help() -> String {
    format!(
        "Levels: {}\n\n\
         A bot breeds in the lab, and then defends the lawn. Without --save or --no-breeding, it\n\
         first plays the levels before this one, unrecorded, and brings what it bred there.\n\n\
         Examples:\n  \
           tickreel match garden --level knock-knock --open\n  \
           tickreel match garden --level mine.toml --save mine.garden",
        names().join(", ")
    )
}

fn names() -> Vec<&'static str> {
    CAMPAIGN.iter().map(|stage| stage.name).collect()
}

impl Options {
    /// Flags come before a file of settings.
    pub(super) fn plan(&self, file: Option<&Path>, last_tick: Tick) -> Result<Plan> {
        let wanted = self.level.as_deref().unwrap_or(USUAL_LEVEL);
        let number = wanted.parse::<u32>().ok();
        let numbered = number.and_then(|it| CAMPAIGN.get(it.checked_sub(1)? as usize));
        if number.is_some() && numbered.is_none() {
            let last = CAMPAIGN.len();
            return Err(
                Misuse(format!("there is no level {wanted}: they run from 1 to {last}")).into()
            );
        }
        let mut sources = Vec::new();
        let chosen = match levels::find(numbered.map_or(wanted, |stage| stage.name), &names())? {
            Wanted::BuiltIn(place) => CAMPAIGN[place].config(Nursery::default()),
            Wanted::File(text) => {
                sources.push(wanted.into());
                Config::new(
                    Level::from_file(&text).with_context(|| wanted.to_owned())?,
                    Nursery::default(),
                )
            }
        };
        let mut config = chosen.clone();
        if let Some(path) = file {
            let name = || path.display().to_string();
            config = settings::apply(&config, settings::read(path)?).with_context(name)?;
            if self.level.is_some() {
                (config.level, config.stage) = (chosen.level, chosen.stage);
            }
            levels::check::<Garden>(&config).with_context(name)?;
        }
        if let Some(path) = &self.save {
            let limit = format!("{} KiB for a save", MAX_SAVE_BYTES >> 10);
            let text = settings::read_text(path, MAX_SAVE_BYTES, &limit)?;
            config.nursery =
                Nursery::from_save(&text).with_context(|| path.display().to_string())?;
        }
        sources.extend(file.into_iter().chain(self.save.as_deref()).map(PathBuf::from));
        let starts_afresh =
            self.save.is_none() && !self.no_breeding && config.nursery == Nursery::default();
        let earlier_levels = Stage::place_of(&config.stage).filter(|_| starts_afresh).unwrap_or(0);
        Ok(Plan { config, earlier_levels, breeds: !self.no_breeding, last_tick, sources })
    }
}
