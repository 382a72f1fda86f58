//! A league's file, read and checked whole before anything is played.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use tickreel_core::replay::MAX_NAME_CHARS;
use walkdir::WalkDir;

use super::section::{Section, whole};
use crate::{
    agents::{LimitOptions, Limits, Mind, Model, Policy, Wanted},
    games::{CONTESTED, Common, Contested, Entrant},
    settings,
};

const MAX_POLICIES: usize = 64;
const MAX_MATCHES: usize = 1_000_000;
const DEFAULT_SEEDS: u64 = 10;

const KEYS: [&str; 14] = [
    "game",
    "title",
    "seeds",
    "maps",
    "config",
    "ticks",
    "policies",
    "model",
    "max_tokens",
    "params",
    "deadline",
    "turn_deadline",
    "retry_deadline",
    "rate",
];
const POLICY_KEYS: [&str; 7] =
    ["policy", "model", "max_tokens", "params", "base_url", "key_env", "files"];

/// What can be read without knowing the game.
pub(crate) struct LeagueFile {
    pub(crate) game: String,
    path: PathBuf,
    section: Section,
}

pub(crate) struct League<G: Contested> {
    pub(crate) title: String,
    /// In the order of their names, so that the order in the file changes nothing.
    pub(crate) entrants: Vec<Entrant>,
    /// Each with its name.
    pub(crate) venues: Vec<(String, G::Plan)>,
    pub(crate) seeds: Vec<u64>,
    pub(crate) limits: Limits,
    pub(crate) path: PathBuf,
}

impl LeagueFile {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let named = || path.display().to_string();
        let mut section = Section::new(settings::read(path)?, &KEYS).with_context(named)?;
        let game = section.text("game").with_context(named)?;
        let missing = || format!("{} names no game: add game = \"{CONTESTED}\"", path.display());
        Ok(Self { game: game.with_context(missing)?.to_lowercase(), path: path.into(), section })
    }

    pub(crate) fn resolve<G: Contested>(mut self) -> Result<League<G>> {
        self.take_league().with_context(|| self.path.display().to_string())
    }

    fn take_league<G: Contested>(&mut self) -> Result<League<G>> {
        let (file, folder) = (&mut self.section, self.path.parent().unwrap_or(Path::new("")));
        let title = file.text("title")?.unwrap_or_else(|| format!("A {} league", G::TITLE));
        let seeds = seeds(file.take("seeds")).context("seeds")?;
        let limits = LimitOptions {
            deadline: file.parsed("deadline")?,
            turn_deadline: file.parsed("turn_deadline")?,
            retry_deadline: file.parsed("retry_deadline")?,
            rate: file.parsed("rate")?,
        };
        let config = file.text("config")?.map(|config| folder.join(config));
        let common = Common { config, ticks: file.count("ticks")? };
        let venues = venues::<G>(file.texts("maps")?, &common, folder).context("maps")?;
        let model = file.model(&Model::default())?;
        let entrants = entrants::<G>(file.take("policies"), &model, folder)?;

        let matches = entrants.len() * (entrants.len() - 1) * venues.len() * seeds.len();
        ensure!(matches <= MAX_MATCHES, "that is {matches} matches, and the limit is 1,000,000");
        let (limits, path) = (limits.over(Limits::default()), self.path.clone());
        Ok(League { title, entrants, venues, seeds, limits, path })
    }
}

impl<G: Contested> League<G> {
    pub(crate) fn policies(&self) -> Vec<&Policy> {
        self.entrants.iter().map(|(_, policy)| &**policy).collect()
    }

    /// Every file that the league is made from, its own included.
    pub(crate) fn sources(&self) -> BTreeSet<&Path> {
        let venues = self.venues.iter().flat_map(|(_, venue)| G::sources(venue));
        let policies = self.entrants.iter().flat_map(|(_, policy)| &policy.sources);
        policies.chain([&self.path]).map(PathBuf::as_path).chain(venues).collect()
    }
}

fn seeds(given: Option<Value>) -> Result<Vec<u64>> {
    let usage = "give a count from 1 to 1,000,000, or a list of whole numbers from 0 up";
    let Some(Value::Array(listed)) = given else {
        let count = given.map_or(Some(DEFAULT_SEEDS), |count| whole(&count));
        let count = count.filter(|count| (1..=MAX_MATCHES as u64).contains(count));
        return Ok((1..=count.context(usage)?).collect());
    };
    let seeds: BTreeSet<u64> = listed.iter().map(whole).collect::<Option<_>>().context(usage)?;
    ensure!(!seeds.is_empty(), usage);
    ensure!(seeds.len() == listed.len(), "one is listed twice");
    Ok(seeds.into_iter().collect())
}

fn venues<G: Contested>(
    maps: Option<Vec<String>>,
    common: &Common,
    folder: &Path,
) -> Result<Vec<(String, G::Plan)>> {
    let maps: Vec<_> = maps.map_or(vec![None], |maps| maps.into_iter().map(Some).collect());
    ensure!(!maps.is_empty(), "the list is empty");
    let mut venues: Vec<(String, G::Plan)> = Vec::new();
    for map in maps {
        let venue = G::venue(map.as_deref(), common, folder)?;
        let name = G::venue_name(&venue);
        ensure!(venues.iter().all(|(other, _)| *other != name), "two are called \"{name}\"");
        venues.push((name, venue));
    }
    Ok(venues)
}

fn entrants<G: Contested>(
    given: Option<Value>,
    model: &Model,
    folder: &Path,
) -> Result<Vec<Entrant>> {
    let usage = "a league needs two policies or more, each on a line of its own under [policies], \
                 as in: careful = \"prompt:careful.md\"";
    let Some(Value::Object(given)) = given else { bail!(usage) };
    ensure!(given.len() >= 2, usage);
    ensure!(given.len() <= MAX_POLICIES, "a league may have up to {MAX_POLICIES} policies");
    let mut entrants = Vec::new();
    for (name, given) in given {
        let fits = !name.trim().is_empty() && name.chars().count() <= MAX_NAME_CHARS;
        ensure!(fits, "\"{name}\": a name has from 1 to {MAX_NAME_CHARS} characters");
        let about = match KEYS.contains(&name.as_str()) {
            true => format!("the setting \"{name}\" belongs above [policies]; as a policy"),
            false => format!("policy \"{name}\""),
        };
        let policy = policy::<G>(given, model, folder).context(about)?;
        entrants.push((name, Arc::new(policy)));
    }
    entrants.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(entrants)
}

fn policy<G: Contested>(given: Value, usual: &Model, folder: &Path) -> Result<Policy> {
    let table = match given {
        Value::Object(table) => table,
        other => [("policy".to_owned(), other)].into_iter().collect(),
    };
    let dotted = "it has no key \"policy\" to say what plays. A name with a dot must be in quotes.";
    ensure!(settings::has(&table, "policy"), dotted);
    let no_key = "a key does not belong in this file: name its variable with key_env";
    ensure!(!settings::has(&table, "api_key"), no_key);
    let mut section = Section::new(table, &POLICY_KEYS)?;
    let text = section.text("policy")?.unwrap_or_default();
    let wanted = Wanted::parse(&text, &G::ROSTER).map_err(|why| anyhow!("\"{text}\": {why}"))?;
    let files = section.texts("files")?;
    ensure!(!(wanted.names_a_model() && section.has("model")), "it names its model twice");
    let has_model_keys = !section.is_empty();
    let mut model = section.model(usual)?;
    (model.base_url, model.key_env) = (section.text("base_url")?, section.text("key_env")?);
    let is_a_name = |name: &String| name.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'));
    let slip = "key_env is the name of an environment variable in capitals, and not the key";
    ensure!(model.key_env.as_ref().is_none_or(is_a_name), slip);

    let mut policy = wanted.load(folder, &model)?;
    ensure!(
        policy.model().is_some() || !has_model_keys,
        "only a prompt has a model and its settings"
    );
    ensure!(files.is_none() || matches!(policy.mind, Mind::Program { .. }), "only exec: has files");
    for file in files.into_iter().flatten() {
        policy.sources.extend(files_under(&folder.join(file))?);
    }
    Ok(policy)
}

/// Hidden files and Python's caches change while a program stays the same.
fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__pycache__")
    });
    let entries: Vec<_> = entries.collect::<Result<_, _>>().map_err(|error| {
        let why = error.io_error().map_or("it links to itself".into(), ToString::to_string);
        anyhow!("cannot read {}: {why}", error.path().unwrap_or(path).display())
    })?;
    Ok(entries.into_iter().filter(|e| e.file_type().is_file()).map(|e| e.into_path()).collect())
}
