//! What `--map` names: a theme, or the file of a map or a world.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tickreel_gospers::internal::{Config, MAX_FILE_BYTES, Map, Shape, Theme};

use super::{Options, options::one_of};
use crate::{files::ReplayFile, misuse::Misuse, settings};

#[derive(Clone, Copy)]
pub(super) struct Recipe(Theme, Shape, (u32, u32));

impl Recipe {
    pub(super) fn map(self, seed: u64) -> Result<Map> {
        let Self(theme, shape, (width, height)) = self;
        Map::generate(theme, shape, width, height, seed).map_err(|error| Misuse(error.0).into())
    }
}

/// A theme's name comes before a file of that name, which `./NAME` still reaches.
pub(super) fn choose_map(
    choice: &str,
    folder: &Path,
    options: &Options,
    size: (u32, u32),
    sources: &mut Vec<PathBuf>,
) -> Result<(Config, Option<Recipe>)> {
    let path = folder.join(choice);
    match one_of(choice, Theme::ALL, Theme::name) {
        Ok(theme) => {
            let recipe = Recipe(theme, options.shape.unwrap_or_default(), size);
            Ok((Config::new(recipe.map(0)?), Some(recipe)))
        }
        Err(_) if path.is_file() || choice.contains(['.', '/', '\\']) => {
            let config = read_file(&path)?;
            sources.push(path);
            Ok((config, None))
        }
        Err(hint) => bail!("\"{choice}\" is neither a theme nor a file: {hint}"),
    }
}

fn read_file(path: &Path) -> Result<Config> {
    let limit = format!("{} MiB for a map or a world", MAX_FILE_BYTES >> 20);
    let name = || path.display().to_string();
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
        return from_table(Value::Object(settings::read(path)?)).with_context(name);
    }
    ensure!(
        ReplayFile::open(path).is_err(),
        "{} is a replay: make a world of it with \"tickreel export --out X.world\"",
        name()
    );
    Config::from_file(&settings::read_text(path, MAX_FILE_BYTES, &limit)?).with_context(name)
}

pub(super) fn from_table(map: Value) -> Result<Config> {
    let Value::Object(table) = map else { bail!("map must be a theme, a file or a table") };
    let table = table.into_iter().map(|(key, value)| (key.to_ascii_lowercase(), value));
    Ok(Config::new(serde_json::from_value(table.collect())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_of_a_map_in_a_table_may_be_in_any_letter_case() {
        let map =
            serde_json::json!({ "FORMAT": 1, "Name": "M", "Ground": vec![".".repeat(16); 16] });
        assert_eq!(from_table(map).unwrap().map.name(), "M");
    }
}
