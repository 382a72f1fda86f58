//! The choices that are made before a match.

use alloc::{format, string::String, vec::Vec};

use serde::Serialize;

use crate::ConfigError;

#[derive(Clone, Debug, Serialize)]
pub struct Question {
    /// Its name in an address and in stored games.
    pub name: &'static str,
    pub title: &'static str,
    /// The first is the default.
    pub choices: Vec<Choice>,
    /// Whether best scores are kept apart by its answer.
    pub ranks: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub value: &'static str,
    pub title: &'static str,
    pub hint: &'static str,
}

/// One of its own choices for each question of a menu.
#[derive(Clone, Debug)]
pub struct Answers(Vec<(&'static str, &'static str)>);

impl Answers {
    /// `given` pairs names with values. A question that it leaves out takes its default.
    pub(super) fn check(
        menu: &[Question],
        given: &[(String, String)],
    ) -> Result<Self, ConfigError> {
        let answer = |Question { name, choices, .. }: &Question| {
            let mut values = choices.iter().map(|choice| choice.value);
            let wanted = given.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str());
            let value = values.find(|&value| wanted.is_none_or(|wanted| wanted == value));
            let unknown = || format!("there is no {name} called {:?}", wanted.unwrap_or_default());
            value.map(|value| (*name, value)).ok_or_else(|| ConfigError(unknown()))
        };
        menu.iter().map(answer).collect::<Result<_, _>>().map(Self)
    }

    /// Empty for a question that the menu does not have.
    pub fn get(&self, name: &str) -> &'static str {
        self.0.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value)
    }
}
