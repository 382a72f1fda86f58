//! Turns a config file and a map file into a match that is known to be playable.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tickreel_deathmatch::{
    Config, Map, SEATS,
    internal::{Layout, MAX_NAME_CHARS, POOL_SIZE, check_playable},
};

use crate::{
    agents::Policy,
    games::{Common, Entrant},
    settings::{self, Table},
};

#[derive(Clone)]
pub(crate) struct Plan {
    pub(super) config: Config,
    /// Whether each seed brings its own map, in place of the config's.
    pub(super) uses_pool: bool,
    pub(super) seats: [Entrant; SEATS],
    pub(super) sources: Vec<PathBuf>,
}

impl Plan {
    /// Rusher is in every seat. A map's file is looked for from `folder`.
    pub(super) fn without_seats(map: Option<&str>, common: &Common, folder: &Path) -> Result<Self> {
        let rusher = Arc::new(Policy::script("rusher"));
        let mut plan = Self {
            config: Config::default(),
            uses_pool: false,
            seats: std::array::from_fn(|_| (rusher.name.clone(), rusher.clone())),
            sources: Vec::new(),
        };
        if let Some(path) = &common.config {
            plan.read_config(path, map.is_none())?;
        }
        if let Some(map) = map {
            plan.choose_map(map, folder)?;
        }
        if let Some(ticks) = common.ticks {
            plan.config.clock.ticks = ticks;
        }

        let names: Vec<_> = plan.sources.iter().map(|path| path.display().to_string()).collect();
        match plan.check() {
            Err(error) if !names.is_empty() => Err(error.context(names.join(" with "))),
            checked => checked.map(|()| plan),
        }
    }

    fn check(&self) -> Result<()> {
        check_playable(&self.config)?;
        // The tests vouch for the pool, but not with a body of another size.
        if self.uses_pool && !self.sources.is_empty() {
            let mut config = self.config.clone();
            for seed in 0..POOL_SIZE as u64 {
                config.map = Map::pool(seed);
                check_playable(&config).with_context(|| format!("on {}", config.map.name))?;
            }
        }
        Ok(())
    }

    fn read_config(&mut self, path: &Path, with_map: bool) -> Result<()> {
        self.sources.push(path.to_owned());
        let mut table = settings::read(path)?;
        let map = settings::take(&mut table, "map").filter(|_| with_map);
        let apply = || {
            ensure!(!settings::has(&table, "walls"), "this is a map: give it with --map");
            ensure!(!settings::has(&table, "seed"), "the seed is no setting: give it with --seed");
            self.config = settings::apply(&self.config, table)?;
            match map {
                None => Ok(()),
                Some(Value::String(map)) => self.choose_map(&map, path.parent().unwrap_or(path)),
                Some(Value::Object(map)) => unfold(map, path).map(|map| self.config.map = map),
                Some(_) => bail!("map must be a name, a file or a table"),
            }
        };
        apply().with_context(|| path.display().to_string())
    }

    /// A built-in name comes before a file of that name, which `./NAME` still reaches.
    fn choose_map(&mut self, choice: &str, folder: &Path) -> Result<()> {
        let path = folder.join(choice);
        if choice.trim().eq_ignore_ascii_case("pool") {
            self.uses_pool = true;
        } else if let Some(map) = Map::named(choice.trim()) {
            self.config.map = map;
        } else if path.is_file() || choice.contains(['.', '/', '\\']) {
            let table = settings::read(&path)?;
            self.config.map = unfold(table, &path).with_context(|| path.display().to_string())?;
            self.sources.push(path);
        } else {
            let names: Vec<&str> = ["pool"].into_iter().chain(Map::names()).collect();
            let nearest = settings::nearest(choice, names.iter().copied());
            let hint = settings::hint(choice, nearest, &names.join(", "));
            bail!("\"{choice}\" is neither a built-in map nor a file: {hint}");
        }
        Ok(())
    }
}

/// A map that gives no name takes its file's.
fn unfold(mut table: Table, path: &Path) -> Result<Map> {
    ensure!(!table.is_empty(), "the map is empty");
    ensure!(!settings::has(&table, "map"), "this is a config: give it with --config");
    if let Some(mut symmetry) = settings::take(&mut table, "symmetry") {
        if let Value::String(word) = &mut symmetry {
            *word = word.trim().to_lowercase();
        }
        table.shift_insert(0, "symmetry".into(), symmetry);
    }
    let mut defaults = Layout::default();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    defaults.name = stem.chars().take(MAX_NAME_CHARS).collect();
    Ok(settings::apply(&defaults, table)?.unfold()?)
}
