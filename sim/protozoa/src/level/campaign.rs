//! The built-in levels, in the order of the menu.

use tickreel_core::internal::fields::quoted;

use super::Level;
use crate::Config;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// Its name in addresses and in stored progress, which must not change.
    pub name: &'static str,
    /// The text of its file.
    pub(crate) text: &'static str,
    /// The training levels come first, one after another, and together unlock the rest.
    pub is_training: bool,
}

macro_rules! stages {
    ($($name:literal $is_training:literal),+ $(,)?) => {
        &[$(Stage {
            name: $name,
            text: include_str!(concat!("../../levels/", $name, ".toml")),
            is_training: $is_training,
        }),+]
    };
}

pub const CAMPAIGN: &[Stage] = stages![
    "first-light" true,
    "tints" true,
    "company" true,
    "thorns" true,
    "tide-pools" false,
    "lullaby" false,
    "salt" false,
    "embers" false,
    "masquerade" false,
    "upstream" false,
    "wisp" false,
    "the-deep" false,
];

impl Stage {
    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        CAMPAIGN.iter().find(|stage| stage.name.eq_ignore_ascii_case(name))
    }

    pub fn config(&self) -> Config {
        let level = Level::from_file(self.text).expect("a test plays every built-in level");
        Config { stage: self.name.into(), ..Config::new(level) }
    }

    pub(crate) fn says(&self, key: &str) -> &'static str {
        quoted(self.text, key)
    }
}
