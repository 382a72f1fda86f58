//! Files that people type, in TOML or JSON, however their editor saved them.

mod spelling;
mod text;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use self::spelling::{is_same_name, nearest_key};
pub(crate) use self::{
    spelling::{hint, nearest},
    text::{read_text, variable},
};

const MAX_BYTES: usize = 1 << 20;

pub(crate) type Table = Map<String, Value>;

/// Reads a file of settings. It is JSON if its name or its first character says so.
pub(crate) fn read(path: &Path) -> Result<Table> {
    let name = path.display();
    let text = read_text(path, MAX_BYTES, "1 MiB for a file of settings")?.replace('\u{a0}', " ");
    let is_named_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    if is_named_json || text.trim_start().starts_with('{') {
        serde_json::from_str(&text).with_context(|| format!("{name} is not valid JSON"))
    } else {
        toml::from_str(&text).with_context(|| format!("{name} is not valid TOML"))
    }
}

pub(crate) fn has(table: &Table, key: &str) -> bool {
    table.keys().any(|written| is_same_name(written, key))
}

/// Removes and returns the setting that `key` names, however it was spelt.
pub(crate) fn take(table: &mut Table, key: &str) -> Option<Value> {
    let written = table.keys().find(|written| is_same_name(written, key))?.clone();
    table.shift_remove(&written)
}

/// The defaults, with the user's settings laid over them.
pub(crate) fn apply<T: Serialize + DeserializeOwned>(defaults: &T, settings: Table) -> Result<T> {
    let mut merged = serde_json::to_value(defaults)?;
    let mut known = Vec::new();
    list_keys(&merged, "", &mut known);
    overlay(&mut merged, Value::Object(settings), "", &known)?;
    serde_path_to_error::deserialize(merged).map_err(|error| {
        let problem = error.inner().to_string().replace("i32", "a whole number");
        anyhow!("{}: {}", error.path(), problem.replace("u32", "a whole number from 0 up"))
    })
}

fn list_keys(value: &Value, prefix: &str, keys: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        keys.push(format!("{prefix}{key}"));
        list_keys(inner, &format!("{prefix}{key}."), keys);
    }
}

fn overlay(slot: &mut Value, setting: Value, prefix: &str, known: &[String]) -> Result<()> {
    let Value::Object(slots) = slot else {
        *slot = tidy(setting);
        return Ok(());
    };
    let keys = slots.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
    let Value::Object(settings) = setting else {
        let section = prefix.trim_end_matches('.');
        bail!("\"{section}\" is a section, not a value: it has {keys}");
    };
    let mut set = Vec::new();
    for (written, setting) in settings {
        let Some((key, slot)) = slots.iter_mut().find(|(key, _)| is_same_name(&written, key))
        else {
            let hint = hint(&written, nearest_key(prefix, &written, known), &keys);
            bail!("unknown key \"{prefix}{written}\": {hint}");
        };
        if set.contains(key) {
            bail!("\"{prefix}{key}\" is set twice");
        }
        set.push(key.clone());
        overlay(slot, setting, &format!("{prefix}{key}."), known)?;
    }
    Ok(())
}

/// A value as it was meant. Spaces around a word are a slip, though in a list of rows they may be
/// tiles.
pub(crate) fn tidy(value: Value) -> Value {
    match value {
        Value::String(text) if !text.contains('\n') => text.trim().into(),
        other => whole_numbers(other),
    }
}

/// Programs that write JSON often give 24 as 24.0.
fn whole_numbers(value: Value) -> Value {
    match (value.as_f64(), value) {
        (_, Value::Array(items)) => items.into_iter().map(whole_numbers).collect(),
        (Some(number), _) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
        (_, other) => other,
    }
}
