//! Missions: those that are built in, and any that a person writes. `docs/gospers-missions.md`
//! describes their files.

mod file;
mod typed;

use alloc::vec::Vec;

use tickreel_core::internal::fields::quoted;

use crate::{Config, bots::Tactic};

/// Each built-in mission's name and file, from the easiest.
macro_rules! campaign {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../missions/", $name, ".toml")))),+]
    };
}

const CAMPAIGN: &[(&str, &str)] = campaign!(
    "first-garden",
    "the-crossing",
    "lamplighter",
    "weeds",
    "fever",
    "hard-shells",
    "wolves",
    "food-chain",
    "eruption"
);

#[derive(Clone, Debug)]
pub struct Mission {
    pub config: Config,
    /// How a bot is to play it. No replay holds this.
    pub(crate) walkthrough: Vec<Tactic>,
}

impl Mission {
    /// Those of the built-in ones, in order.
    pub fn names() -> impl Iterator<Item = &'static str> {
        CAMPAIGN.iter().map(|&(name, _)| name)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (name, text) = CAMPAIGN.iter().find(|(one, _)| *one == name)?;
        let mut mission = Self::from_file(text).expect("a test reads every built-in mission");
        mission.config.scenario.iter_mut().for_each(|scenario| scenario.name = (*name).into());
        Some(mission)
    }

    /// Each built-in one's name, title and brief, without the cost of reading the rest.
    pub(crate) fn billings() -> impl Iterator<Item = [&'static str; 3]> {
        CAMPAIGN.iter().map(|&(name, text)| [name, quoted(text, "title"), quoted(text, "brief")])
    }
}
