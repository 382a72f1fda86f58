//! A `POLICY`, from the text that names it to something that can take a seat.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tickreel_core::replay::MAX_NAME_CHARS;

use super::{Model, model::ModelName, program};
use crate::{misuse::Misuse, settings};

const MAX_STRATEGY_BYTES: usize = 64 << 10;

/// A game's built-in policies.
pub(crate) struct Roster {
    /// A scripted policy's proper name, if the text names one.
    pub(crate) script: fn(&str) -> Option<String>,
    /// The scripted policies, for a message.
    pub(crate) scripts: &'static str,
    /// Each champion's name and strategy.
    pub(crate) champions: &'static [(&'static str, &'static str)],
}

/// A policy as it was asked for. No file has been read yet.
#[derive(Clone)]
pub(crate) enum Wanted {
    Script(String),
    Champion(&'static str, &'static str, Option<ModelName>),
    PromptFile(PathBuf, Option<ModelName>),
    Program(String),
}

pub(crate) struct Policy {
    /// What a replay's header says played. It gives away no folder and no argument of a command.
    pub(crate) label: String,
    /// What to call a seat that was given no name.
    pub(crate) name: String,
    pub(crate) mind: Mind,
    /// The files that it was read from, or that it runs.
    pub(crate) sources: Vec<PathBuf>,
}

pub(crate) enum Mind {
    Script(String),
    Prompt { strategy: String, model: Model },
    Program { command: String, folder: PathBuf },
}

impl Wanted {
    pub(crate) fn parse(text: &str, roster: &Roster) -> Result<Self, String> {
        let text = text.trim();
        if let Some(command) = after_scheme(text, "exec:") {
            let usage = "exec: needs a command, as in \"exec:python3 bot.py\"";
            return (!command.is_empty())
                .then(|| Self::Program(command.into()))
                .ok_or(usage.into());
        }
        let (text, model) = ModelName::split_off(text)?;
        if let Some(file) = after_scheme(text, "prompt:") {
            let usage = "prompt: needs a file, as in prompt:careful.md";
            return (!file.is_empty())
                .then(|| Self::PromptFile(file.into(), model))
                .ok_or(usage.into());
        }
        let mut champions = roster.champions.iter();
        if let Some((name, strategy)) = champions.find(|(name, _)| name.eq_ignore_ascii_case(text))
        {
            return Ok(Self::Champion(name, strategy, model));
        }
        if let Some((_, model)) = text.split_once('@') {
            model.parse::<ModelName>()?;
        }
        match (roster.script)(text) {
            Some(name) if model.is_some() => Err(format!("{name} is scripted, and takes no model")),
            Some(name) => Ok(Self::Script(name)),
            None => {
                let champions: Vec<_> = roster.champions.iter().map(|(name, _)| *name).collect();
                Err(format!(
                    "the policies are {}; the prompts {}; prompt:FILE; and exec:COMMAND",
                    roster.scripts,
                    champions.join(" and ")
                ))
            }
        }
    }

    pub(crate) fn names_a_model(&self) -> bool {
        matches!(self, Self::Champion(.., Some(_)) | Self::PromptFile(_, Some(_)))
    }

    /// Files are looked for from `folder`. A prompt that names no model of its own gets `model`.
    pub(crate) fn load(&self, folder: &Path, model: &Model) -> Result<Policy> {
        let with = |own: &Option<ModelName>| match own {
            Some(name) => Model { name: name.clone(), ..model.clone() },
            None => model.clone(),
        };
        Ok(match self {
            Self::Script(name) => Policy::script(name),
            Self::Champion(name, strategy, own) => Policy::prompt(name, name, strategy, with(own)),
            Self::PromptFile(file, own) => {
                let path = folder.join(file);
                let strategy =
                    settings::read_text(&path, MAX_STRATEGY_BYTES, "64 KiB for a prompt")?;
                ensure!(!strategy.trim().is_empty(), "{} has no strategy in it", path.display());
                let [whole, stem] = names_of(&path);
                let policy =
                    Policy::prompt(&format!("prompt:{whole}"), &stem, &strategy, with(own));
                Policy { sources: vec![path], ..policy }
            }
            Self::Program(command) => {
                let (program, file) = program::main_file(command, folder);
                let [whole, stem] = names_of(&program);
                let mind = Mind::Program { command: command.clone(), folder: folder.into() };
                let policy = Policy::new(&format!("exec:{whole}"), &stem, mind);
                Policy { sources: file.into_iter().collect(), ..policy }
            }
        })
    }
}

impl Policy {
    fn new(label: &str, name: &str, mind: Mind) -> Self {
        let [label, name] = [label, name].map(|text| text.chars().take(MAX_NAME_CHARS).collect());
        Self { label, name, mind, sources: Vec::new() }
    }

    pub(crate) fn script(name: &str) -> Self {
        Self::new(name, name, Mind::Script(name.into()))
    }

    /// The policy and the name that the `PLAYER_` variables give to seats that have no other.
    pub(crate) fn from_environment(
        roster: &Roster,
        model: &Model,
    ) -> Result<(Option<Self>, Option<String>)> {
        let [prompt, scripted, label] =
            ["PLAYER_PROMPT", "PLAYER_SCRIPTED", "PLAYER_POLICY_LABEL"].map(settings::variable);
        let is_file = prompt.as_ref().is_some_and(|strategy| Path::new(strategy).is_file());
        let slip = "PLAYER_PROMPT is a strategy's text, not its file: use --red prompt:FILE, or \
                    PLAYER_PROMPT=\"$(cat FILE)\"";
        ensure!(!is_file, Misuse(slip.into()));
        let policy = Self::given(prompt.as_deref(), scripted.as_deref(), roster, model)?;
        Ok((policy, label.map(|label| label.chars().take(MAX_NAME_CHARS).collect())))
    }

    /// From the values of `PLAYER_PROMPT`, which comes first, and `PLAYER_SCRIPTED`.
    pub(crate) fn given(
        prompt: Option<&str>,
        scripted: Option<&str>,
        roster: &Roster,
        model: &Model,
    ) -> Result<Option<Self>> {
        if let Some(strategy) = prompt.filter(|strategy| !strategy.trim().is_empty()) {
            let limit = "PLAYER_PROMPT is over the limit of 64 KiB for a prompt";
            ensure!(strategy.len() <= MAX_STRATEGY_BYTES, Misuse(limit.into()));
            return Ok(Some(Self::prompt("prompt", "prompt", strategy, model.clone())));
        }
        let Some(name) = scripted else { return Ok(None) };
        let advice = "PLAYER_SCRIPTED cannot name a program: a server runs none, \
                      and \"tickreel match\" takes one with --red or --blue";
        ensure!(after_scheme(name.trim(), "exec:").is_none(), Misuse(advice.into()));
        let unknown = || Misuse(format!("PLAYER_SCRIPTED is not one of {}", roster.scripts));
        Ok(Some(Self::script(&(roster.script)(name.trim()).ok_or_else(unknown)?)))
    }

    fn prompt(label: &str, name: &str, strategy: &str, model: Model) -> Self {
        let label = format!("{label}@{}", model.name);
        Self::new(&label, name, Mind::Prompt { strategy: strategy.trim().into(), model })
    }

    pub(crate) fn model(&self) -> Option<&Model> {
        if let Mind::Prompt { model, .. } = &self.mind { Some(model) } else { None }
    }

    pub(crate) fn is_scripted(&self) -> bool {
        matches!(self.mind, Mind::Script(_))
    }
}

pub(super) fn after_scheme<'a>(text: &'a str, scheme: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(scheme.len())?;
    start.eq_ignore_ascii_case(scheme).then(|| rest.trim())
}

/// A file's name, with its extension and without.
fn names_of(path: &Path) -> [String; 2] {
    let names = [path.file_name(), path.file_stem()];
    names.map(|name| name.map_or("program".into(), |name| name.to_string_lossy().into_owned()))
}
