//! The choices that are made before a match.

use alloc::{format, string::String, vec::Vec};
use core::cell::Cell;

use serde::Serialize;

use crate::ConfigError;

/// One thing to choose before a match.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// Its name in an address and in stored games.
    pub name: &'static str,
    /// What the menu calls it.
    pub title: &'static str,
    /// In the order in which they are shown.
    pub choices: Vec<Choice>,
    /// The value of the one that is the default.
    pub usual: &'static str,
    /// Whether best scores are kept apart by its answer.
    pub ranks: bool,
}

impl Question {
    /// One that ranks, and whose first choice is the default.
    pub fn new(name: &'static str, title: &'static str, choices: Vec<Choice>) -> Self {
        let usual = choices.first().map_or("", |choice| choice.value);
        Self { name, title, choices, usual, ranks: true }
    }

    /// The same with another default.
    #[must_use]
    pub fn usually(self, usual: &'static str) -> Self {
        Self { usual, ..self }
    }

    /// The same, but with one list of best scores for all of its answers.
    #[must_use]
    pub fn unranked(self) -> Self {
        Self { ranks: false, ..self }
    }
}

/// One answer to a [`Question`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// Its name in an address and in stored games.
    pub value: &'static str,
    /// What the menu calls it.
    pub title: &'static str,
    /// A line that explains it.
    pub hint: &'static str,
}

impl Choice {
    /// The hint may be empty.
    pub const fn new(value: &'static str, title: &'static str, hint: &'static str) -> Self {
        Self { value, title, hint }
    }
}

/// One level of a campaign.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// Its choice's.
    pub value: &'static str,
    /// The heading that it goes under.
    pub chapter: &'static str,
    /// Whether the person has won it.
    pub is_done: bool,
    /// Whether the person may play it.
    pub is_open: bool,
}

impl Stage {
    /// How the choice with this value stands.
    pub const fn new(
        value: &'static str,
        chapter: &'static str,
        is_done: bool,
        is_open: bool,
    ) -> Self {
        Self { value, chapter, is_done, is_open }
    }
}

/// One of its own choices for each question of a menu, and perhaps a file to start from.
#[derive(Clone, Debug)]
pub struct Answers<'a> {
    answers: Vec<Answer>,
    file: Option<&'a str>,
    progress: &'a str,
}

#[derive(Clone, Debug)]
struct Answer {
    name: &'static str,
    value: &'static str,
    is_read: Cell<bool>,
}

impl<'a> Answers<'a> {
    /// `given` pairs names with values. A question that it leaves out takes its default, and the
    /// name `progress` is no question's.
    pub(super) fn check(
        menu: &[Question],
        given: &'a [(String, String)],
        file: Option<&'a str>,
    ) -> Result<Self, ConfigError> {
        let answer = |Question { name, choices, usual, .. }: &Question| {
            let given = given.iter().find(|(key, _)| key == name);
            let wanted = given.map_or(*usual, |(_, value)| value.as_str());
            let value = choices.iter().map(|choice| choice.value).find(|&value| value == wanted);
            let unknown = || format!("there is no {name} called {wanted:?}");
            let value = value.ok_or_else(|| ConfigError(unknown()))?;
            Ok(Answer { name, value, is_read: Cell::new(false) })
        };
        let progress = given.iter().find(|(key, _)| key == "progress").map_or("", |(_, text)| text);
        Ok(Self { answers: menu.iter().map(answer).collect::<Result<_, _>>()?, file, progress })
    }

    /// Empty for a question that the menu does not have. The menu shows only the questions that a
    /// setup gets, so one that the other answers or the file make pointless needs no more said.
    pub fn get(&self, name: &str) -> &'static str {
        let answer = self.answers.iter().find(|answer| answer.name == name);
        answer.inspect(|answer| answer.is_read.set(true)).map_or("", |answer| answer.value)
    }

    /// The text of a file of the game's own, such as a map. Anyone may have written it.
    pub fn file(&self) -> Option<&'a str> {
        self.file
    }

    /// The person's, in a game with [stages](super::Host::stages); empty if they have none.
    pub fn progress(&self) -> &'a str {
        self.progress
    }

    pub(super) fn read(&self) -> Vec<&'static str> {
        self.answers.iter().filter(|answer| answer.is_read.get()).map(|one| one.name).collect()
    }
}
