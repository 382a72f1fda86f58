//! Lays a file of settings over a world's config.

use anyhow::{Result, ensure};
use serde_json::Value;
use tickreel_gospers::internal::Config;

use crate::settings;

pub(super) fn apply(config: Config, mut table: settings::Table) -> Result<Config> {
    if table.is_empty() {
        return Ok(config);
    }
    ensure!(!settings::has(&table, "ground"), "this is a map: give it with --map");
    ensure!(!settings::has(&table, "config"), "this is a world: give it with --map");
    ensure!(!settings::has(&table, "size"), "the size is no setting: give it with --size");
    ensure!(!settings::has(&table, "seed"), "the seed is no setting: give it with --seed");
    if let Some(mut kinds) = settings::take(&mut table, "kinds") {
        kinds.as_array_mut().into_iter().flatten().for_each(tidy_kind);
        table.insert("kinds".into(), kinds);
    }
    settings::apply(&config, table)
}

/// Spells a kind's keys as the rules do. In TOML, a weight's name with no quotes is a table.
fn tidy_kind(value: &mut Value) {
    let Value::Object(table) = value else { return };
    for (key, mut inner) in std::mem::take(table) {
        let key = key.trim().to_lowercase().replace([' ', '-'], "_");
        tidy_kind(&mut inner);
        match inner {
            Value::Object(row) if key != "stats" && key != "weights" => {
                table.extend(row.into_iter().map(|(factor, it)| (format!("{key}.{factor}"), it)));
            }
            inner => _ = table.insert(key, settings::tidy(inner)),
        }
    }
}
