//! Reads a mission's TOML. Its tables become the JSON of a config, whose own checks then apply.

use alloc::{format, string::String, vec::Vec};

use serde::de::DeserializeOwned;
use serde_json::{Map as Object, Value as Json, json};
use tickreel_core::{
    ConfigError,
    internal::{
        Checked,
        fields::{Fields, Value},
    },
};

use super::{Mission, typed::typed};
use crate::{
    Config, Kind, Mode,
    bots::Tactic,
    map::{Ground, Map},
    scenario::{Scenario, bestiary, check_text},
};

const FORMAT: u32 = 1;
/// It is the map's name.
const MAX_TITLE_CHARS: usize = 60;
/// A file has these beside a power's or an event's other keys, and a config has them apart.
const ACT_KEYS: [&str; 7] = ["does", "radius", "amount", "kind", "side", "ground", "over"];
/// The keys whose values are words of the game's own, in any letter case.
const WORD_KEYS: [&str; 9] =
    ["does", "ground", "over", "reach", "manner", "measure", "stat", "aim", "kind"];

impl Mission {
    /// Whether a text is meant as a mission, and not as a map or a world.
    pub(crate) fn is_file(text: &str) -> bool {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let is_title = |line: &str| {
            line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("title"))
        };
        !text.starts_with('{') && text.split(['\n', '\r']).any(is_title)
    }

    /// An error stands alone, and does not name the file.
    pub fn from_file(text: &str) -> Checked<Self> {
        let mut fields = Fields::parse(text)?;
        match fields.number("format")? {
            None | Some(FORMAT) => {}
            Some(0) => return Err(ConfigError("mission formats count from 1".into())),
            Some(_) => return Err(ConfigError("this mission is for a newer Tickreel".into())),
        }
        let (title, brief) = (fields.text("title")?, fields.text("brief")?);
        let (seconds, ground, light) =
            (fields.number("seconds")?, fields.text("map")?, fields.text("light")?);
        let mut scenario = Scenario::bare(&brief.unwrap_or_default(), seconds.unwrap_or(180));
        scenario.mana = overlaid(&scenario.mana, fields.take("mana"), "mana")?;
        scenario.sides = list(&mut fields, "sides", "side")?;
        scenario.powers = list(&mut fields, "powers", "power")?;
        scenario.events = list(&mut fields, "events", "event")?;
        scenario.goals = list(&mut fields, "goals", "goal")?;
        scenario.musts = list(&mut fields, "musts", "must")?;
        let kinds = list(&mut fields, "kinds", "kind")?;
        let walkthrough: Vec<Tactic> = list(&mut fields, "walkthrough", "walkthrough step")?;
        let rules = fields.take("rules");

        let (title, ground) = (fields.needs("title", title)?, fields.needs("map", ground)?);
        fields.finish()?;
        check_text("title", &title, 1, MAX_TITLE_CHARS)?;
        let mut config = Config::new(map(&title, &ground, light.as_deref())?);
        // Nothing is left to luck that a mission does not ask for.
        config.disease.odds = 0;
        let mut config = overlaid(&config, rules, "rules")?;
        config.kinds = cast(kinds, &config.kinds, &scenario);
        // A mission has no hero, but its config should name no kind that it lacks.
        config.prefer_hero("hunter");
        (config.mode, config.scenario) = (Mode::Mission, Some(scenario));
        config.check()?;
        for (place, tactic) in (1..).zip(&walkthrough) {
            tactic
                .check(&config)
                .map_err(|error| within(&format!("walkthrough step {place}"), &error.0))?;
        }
        Ok(Self { config, walkthrough })
    }
}

/// The file's own kinds, and whichever of the game's it makes. Those come with no founders.
fn cast(mut kinds: Vec<Kind>, usual: &[Kind], scenario: &Scenario) -> Vec<Kind> {
    let acts =
        scenario.powers.iter().map(|it| &it.act).chain(scenario.events.iter().map(|it| &it.act));
    let made: Vec<&str> = acts.filter_map(|act| act.kind.as_deref()).collect();
    let known: Vec<Kind> = usual.iter().cloned().chain(bestiary()).collect();
    // The error for a kind that does not exist then lists them all.
    let is_any_unknown = made.is_empty()
        || made.iter().any(|&name| kinds.iter().chain(&known).all(|it| it.name != name));
    for kind in known {
        if (is_any_unknown || made.contains(&kind.name.as_str()))
            && kinds.iter().all(|own| own.name != kind.name)
        {
            kinds.push(Kind { founders: 0, ..kind });
        }
    }
    kinds
}

fn map(title: &str, ground: &str, light: Option<&str>) -> Checked<Map> {
    let symbol = |written: char| {
        let mut symbols = Ground::ALL.iter().map(|ground| ground.symbol());
        symbols.find(|symbol| symbol.eq_ignore_ascii_case(&written)).unwrap_or(written)
    };
    let rows = |text: &str| -> Vec<String> {
        let rows = text.lines().map(str::trim).filter(|row| !row.is_empty());
        rows.map(|row| row.chars().map(symbol).collect()).collect()
    };
    typed(&json!({ "format": 1, "name": title, "ground": rows(ground), "light": light.map(rows) }))
}

fn list<T: DeserializeOwned>(
    fields: &mut Fields,
    key: &'static str,
    noun: &str,
) -> Checked<Vec<T>> {
    let items = match fields.take(key) {
        None => Vec::new(),
        Some(Value::Array(items)) => items,
        Some(_) => return Err(ConfigError(format!("{key} is a list: begin each with [[{key}]]"))),
    };
    let read = |(place, item)| {
        let mut item = json_of(item, "");
        if let Json::Object(table) = &mut item {
            if key == "events" && table.contains_key("does") && !table.contains_key("at") {
                return Err(within(&format!("{noun} {place}"), "at is missing"));
            }
            reshape(table, key);
        }
        typed(&item).map_err(|error| within(&format!("{noun} {place}"), &error.0))
    };
    (1..).zip(items).map(read).collect()
}

/// From the shape that is easy to type to the config's own.
fn reshape(table: &mut Object<String, Json>, list: &str) {
    match list {
        "powers" | "events" => {
            let act = ACT_KEYS.into_iter().filter_map(|key| table.remove_entry(key)).collect();
            table.insert("act".into(), Json::Object(act));
        }
        "kinds" => {
            let name = table.get("name").and_then(Json::as_str).map(str::to_lowercase);
            table.extend(name.map(|name| ("name".into(), name.into())));
            for (key, usual) in
                [("color", json!([200, 200, 200])), ("founders", json!(0)), ("weights", json!({}))]
            {
                table.entry(key).or_insert(usual);
            }
            // A weight's name with no quotes, as in `move.urge`, is a table to TOML.
            let Some(Json::Object(weights)) = table.get_mut("weights") else { return };
            for (row, value) in core::mem::take(weights) {
                match value {
                    Json::Object(factors) => weights.extend(
                        factors.into_iter().map(|(it, weight)| (format!("{row}.{it}"), weight)),
                    ),
                    weight => _ = weights.insert(row, weight),
                }
            }
        }
        _ => {}
    }
}

/// A value with some of its settings changed by a table.
fn overlaid<T: serde::Serialize + DeserializeOwned>(
    usual: &T,
    table: Option<Value>,
    key: &str,
) -> Checked<T> {
    fn merge(old: &mut Json, new: Json) {
        match (old, new) {
            (Json::Object(old), Json::Object(new)) => {
                new.into_iter()
                    .for_each(|(key, value)| merge(old.entry(key).or_insert(Json::Null), value));
            }
            (old, new) => *old = new,
        }
    }

    let text = serde_json::to_string(usual).unwrap_or_default();
    let mut all = serde_json::from_slice(text.as_bytes()).unwrap_or_default();
    table.into_iter().for_each(|table| merge(&mut all, json_of(table, key)));
    typed(&all).map_err(|error| within(key, &error.0))
}

/// With keys, and words of the game's own, spelt as a config spells them.
fn json_of(value: Value, key: &str) -> Json {
    let spelt =
        |word: &str| word.trim().to_lowercase().replace([' ', '-'], "_").replace("colour", "color");
    match value {
        Value::String(word) if key == "kind" => word.trim().to_lowercase().into(),
        Value::String(word) if WORD_KEYS.contains(&key) => spelt(&word).into(),
        Value::String(text) => text.trim().into(),
        Value::Integer(number) => number.into(),
        Value::Boolean(is_so) => is_so.into(),
        Value::Array(items) => items.into_iter().map(|item| json_of(item, key)).collect(),
        Value::Table(table) => Json::Object(
            table
                .into_iter()
                .map(|(key, value)| (spelt(&key), json_of(value, &spelt(&key))))
                .collect(),
        ),
        // No setting takes these, and as text they get a clear error.
        other => format!("a {}", other.type_str()).into(),
    }
}

fn within(what: &str, why: &str) -> ConfigError {
    ConfigError(format!("{what}: {why}"))
}
