//! Files that people type, in TOML or JSON, however their editor saved them.

use std::{env, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::files;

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

/// Reads any file that a person wrote, with its lines ended in one way.
pub(crate) fn read_text(path: &Path, max_bytes: usize, limit: &str) -> Result<String> {
    let name = path.display();
    let bytes = files::read_limited(path, max_bytes)?
        .with_context(|| format!("{name} is over the limit of {limit}"))?;
    let text = decode(&bytes).with_context(|| format!("{name} is not text: save it as UTF-8"))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// An environment variable, trimmed. An empty one is not set.
pub(crate) fn variable(name: &str) -> Option<String> {
    Some(env::var_os(name)?.to_string_lossy().trim().to_owned()).filter(|value| !value.is_empty())
}

/// UTF-8, or UTF-16 with its mark, which is what Windows PowerShell writes.
fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.into()).ok(),
    };
    Some(text?.trim_start_matches('\u{feff}').to_owned()).filter(|text| !text.contains('\0'))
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

/// Programs that write JSON often give 24 as 24.0.
pub(crate) fn tidy(value: Value) -> Value {
    match (value.as_f64(), value) {
        (_, Value::Array(items)) => items.into_iter().map(tidy).collect(),
        (Some(number), _) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
        (_, other) => other,
    }
}

/// The right key may be in another section, so all are candidates; one in the same wins a tie.
fn nearest_key<'a>(prefix: &str, written: &str, known: &'a [String]) -> &'a str {
    let score = |key: &str| likeness(written, key) + if split(key).0 == prefix { 0.1 } else { 0.0 };
    known.iter().max_by(|a, b| score(a).total_cmp(&score(b))).map_or("", String::as_str)
}

/// Whichever of the names is most like what was written.
pub(crate) fn nearest<'a>(written: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    names.max_by(|a, b| likeness(written, a).total_cmp(&likeness(written, b))).unwrap_or_default()
}

/// Offers the nearest name. A distant one is more likely to mislead, so all are listed with it.
pub(crate) fn hint(written: &str, nearest: &str, all: &str) -> String {
    if likeness(written, nearest) >= 0.75 {
        format!("did you mean \"{nearest}\"?")
    } else {
        format!("the nearest is \"{nearest}\", and the choices here are {all}")
    }
}

/// From 0 to 1. A key may have been written with its section or without.
fn likeness(written: &str, key: &str) -> f64 {
    let a = squeeze(written);
    let to = |b: String| {
        (strsim::jaro_winkler(&a, &b) + strsim::normalized_damerau_levenshtein(&a, &b)) / 2.0
    };
    to(squeeze(key)).max(to(squeeze(split(key).1)))
}

/// A key's section with its dot, and its own name.
fn split(key: &str) -> (&str, &str) {
    key.split_at(key.rfind('.').map_or(0, |dot| dot + 1))
}

/// `top_speed`, `Top Speed` and `topSpeed` are one name.
fn is_same_name(a: &str, b: &str) -> bool {
    squeeze(a) == squeeze(b)
}

fn squeeze(name: &str) -> String {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase).collect()
}
