//! Reads a level from TOML, however its editor saved it.

use alloc::{format, string::String, vec::Vec};

use tickreel_core::{
    ConfigError,
    internal::{
        Checked,
        fields::{Fields, Table, Value, chosen, listed},
        refuse,
    },
};

use super::{Letter, Level, Thing, Toward};
use crate::{Temper, hue};

const KINDS: [&str; 7] = ["cell", "food", "veil", "door", "plate", "waves", "sign"];
const WAYS: [(&str, Toward); 4] =
    [("left", Toward::Left), ("right", Toward::Right), ("up", Toward::Up), ("down", Toward::Down)];

impl Level {
    /// An error stands alone, and does not name the file. What the map means is checked when a
    /// match starts on it.
    pub fn from_file(text: &str) -> Result<Self, ConfigError> {
        let mut fields = Fields::parse(text)?;
        let ((name, about), map) = (fields.heading()?, fields.text("map")?);
        let level = Self {
            name,
            about,
            seats: fields.number("seats")?.unwrap_or(8),
            color: color(&mut fields, "colour")?.unwrap_or(60),
            tint: color(&mut fields, "tint")?.unwrap_or(72),
            largest: fields.number("largest")?.unwrap_or(400),
            scattered_cells: fields.number("scattered_cells")?.unwrap_or(0),
            scattered_food: fields.number("scattered_food")?.unwrap_or(0),
            key: key(&mut fields)?,
            map: map
                .iter()
                .flat_map(|map| map.trim().lines())
                .map(|row| row.trim().into())
                .collect(),
        };
        fields.finish()?;
        if level.map.is_empty() {
            return refuse("there is no map: draw one after map = ''', above any [key]");
        }
        Ok(level)
    }
}

fn color(fields: &mut Fields, name: &'static str) -> Checked<Option<u8>> {
    let wanted = format!("from 0 to {}, or one of {}", hue::MOST, listed(&hue::NAMED));
    fields.read(name, &wanted, |value| match value.as_integer() {
        Some(number) => number.try_into().ok().filter(|&hue| hue <= hue::MOST),
        None => chosen(value, &hue::NAMED),
    })
}

fn key(fields: &mut Fields) -> Checked<Vec<Letter>> {
    let entries = match fields.take("key") {
        None => Table::new(),
        Some(Value::Table(entries)) => entries,
        Some(_) => return refuse("key must be a section: [key]"),
    };
    let entry = |(written, value): (String, Value)| {
        let (Ok(letter), Value::Table(table)) = (written.parse(), value) else {
            return refuse(format!(
                "[key] has \"{written}\", but takes only single letters, as in \
                 A = {{ kind = \"door\" }}. Any other setting goes above it"
            ));
        };
        let mut fields = Fields::new(table, &format!("key.{letter}."))?;
        let is = thing(&mut fields)?;
        fields.finish().map(|()| Letter { letter, is })
    };
    let mut key = entries.into_iter().map(entry).collect::<Checked<Vec<_>>>()?;
    // The parser's own order depends on how it was built.
    key.sort_unstable_by_key(|entry| entry.letter);
    Ok(key)
}

fn thing(fields: &mut Fields) -> Checked<Thing> {
    let kind = fields.word("kind", &KINDS.map(|kind| (kind, kind)))?;
    Ok(match fields.needs("kind", kind)? {
        "cell" => {
            let tempers: Vec<_> = Temper::ALL.iter().map(|&one| (one.name(), one)).collect();
            let color = color(fields, "colour")?;
            Thing::Cell {
                color: fields.needs("colour", color)?,
                size: fields.number("size")?.unwrap_or(100),
                temper: fields.word("temper", &tempers)?.unwrap_or(Temper::Grazer),
            }
        }
        "food" => Thing::Food { amount: fields.number("amount")?.unwrap_or(30) },
        "veil" => {
            let color = color(fields, "colour")?;
            Thing::Veil { color: fields.needs("colour", color)? }
        }
        "door" => Thing::Door,
        "plate" => {
            let door = fields.text("opens")?;
            let Ok(opens) = fields.needs("opens", door)?.parse() else {
                return refuse(format!("{}opens must be the letter of a door", fields.prefix));
            };
            let stays = fields.read("stays", "true or false", Value::as_bool)?.unwrap_or(true);
            Thing::Plate { opens, size: fields.number("size")?.unwrap_or(10), stays }
        }
        "waves" => {
            let toward = fields.word("toward", &WAYS)?;
            let mut waves = Thing::waves(fields.needs("toward", toward)?);
            if let Thing::Waves { strength, length, width, period, .. } = &mut waves {
                let slots = [strength, length, width, period];
                for (name, slot) in ["strength", "length", "width", "period"].into_iter().zip(slots)
                {
                    *slot = fields.number(name)?.unwrap_or(*slot);
                }
            }
            waves
        }
        _ => {
            let text = fields.text("text")?;
            Thing::Sign { text: fields.needs("text", text)? }
        }
    })
}
