//! The built-in levels, in the order in which they open.

use tickreel_core::internal::fields::quoted;

use super::Level;
use crate::{Config, lab::Nursery};

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Its name in addresses and in saves, which must not change.
    pub name: &'static str,
    /// The text of its file.
    pub text: &'static str,
    pub(crate) chapter: &'static str,
}

macro_rules! stages {
    ($($chapter:literal: $($name:literal),+;)+) => {
        &[$($(Stage {
            name: $name,
            text: include_str!(concat!("../../levels/", $name, ".toml")),
            chapter: $chapter,
        }),+),+]
    };
}

pub const CAMPAIGN: &[Stage] = stages! {
    "Spring": "first-shoots", "flowerpots", "sports-day", "balloon-fair";
    "Summer": "scrap-metal", "lantern-night", "molehills", "knock-knock";
    "Autumn": "under-wraps", "heavy-going", "long-night", "harvest";
};

impl Stage {
    /// Its place in the campaign. The name may be in any letter case.
    pub fn place_of(name: &str) -> Option<usize> {
        CAMPAIGN.iter().position(|stage| stage.name.eq_ignore_ascii_case(name))
    }

    pub fn level(&self) -> Level {
        Level::from_file(self.text).expect("a test plays every built-in level")
    }

    pub fn config(&self, nursery: Nursery) -> Config {
        Config { stage: self.name.into(), ..Config::new(self.level(), nursery) }
    }

    pub(crate) fn says(&self, key: &str) -> &'static str {
        quoted(self.text, key)
    }
}
