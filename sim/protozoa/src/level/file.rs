//! Reads a level from TOML, however its editor saved it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tickreel_core::ConfigError;
use toml::{Table, Value};

use super::{Letter, Level, Thing, Toward};
use crate::{Temper, hue};

pub const MAX_FILE_BYTES: usize = 256 << 10;

const KINDS: [&str; 7] = ["cell", "food", "veil", "door", "plate", "waves", "sign"];
const WAYS: [(&str, Toward); 4] =
    [("left", Toward::Left), ("right", Toward::Right), ("up", Toward::Up), ("down", Toward::Down)];

type Read<T> = Result<T, ConfigError>;

fn refuse<T>(why: impl Into<String>) -> Read<T> {
    Err(ConfigError(why.into()))
}

impl Level {
    /// An error stands alone, and does not name the file. What the map means is checked when a
    /// match starts on it.
    pub fn from_file(text: &str) -> Read<Self> {
        let mut fields = Fields::new(parse(text)?, "")?;
        let (name, about, map) = (fields.text("name")?, fields.text("about")?, fields.text("map")?);
        let level = Self {
            name: name.filter(|name| !name.is_empty()).unwrap_or_else(|| "Untitled".into()),
            about: about.unwrap_or_default(),
            seats: fields.number("seats")?.unwrap_or(8),
            color: fields.color("colour")?.unwrap_or(60),
            tint: fields.color("tint")?.unwrap_or(72),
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

fn parse(text: &str) -> Read<Table> {
    if text.len() > MAX_FILE_BYTES {
        return refuse(format!("the file is over the limit of {} KiB", MAX_FILE_BYTES >> 10));
    } else if text.starts_with("TICKREEL") {
        return refuse("this is a replay, not a level");
    } else if text.contains('\0') {
        return refuse("this is not text: save it as UTF-8");
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = text.replace('\r', "\n").replace('\u{a0}', " ");
    text.parse().or_else(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        refuse(format!("line {line} is not valid TOML: {}", error.message().trim()))
    })
}

fn key(fields: &mut Fields) -> Read<Vec<Letter>> {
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
    let mut key = entries.into_iter().map(entry).collect::<Read<Vec<_>>>()?;
    // The parser's own order depends on how it was built.
    key.sort_unstable_by_key(|entry| entry.letter);
    Ok(key)
}

fn thing(fields: &mut Fields) -> Read<Thing> {
    let kind = fields.word("kind", &KINDS.map(|kind| (kind, kind)))?;
    Ok(match fields.needs("kind", kind)? {
        "cell" => {
            let tempers: Vec<_> = Temper::ALL.iter().map(|&one| (one.name(), one)).collect();
            let color = fields.color("colour")?;
            Thing::Cell {
                color: fields.needs("colour", color)?,
                size: fields.number("size")?.unwrap_or(100),
                temper: fields.word("temper", &tempers)?.unwrap_or(Temper::Grazer),
            }
        }
        "food" => Thing::Food { amount: fields.number("amount")?.unwrap_or(30) },
        "veil" => {
            let color = fields.color("colour")?;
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

/// A table that is read a key at a time, in any letter case. What is left over is a mistake.
struct Fields {
    unread: Vec<(String, Value)>,
    asked: Vec<&'static str>,
    prefix: String,
}

impl Fields {
    fn new(table: Table, prefix: &str) -> Read<Self> {
        let unread: Vec<_> = table.into_iter().collect();
        for (place, (name, _)) in unread.iter().enumerate() {
            if unread[..place].iter().any(|(earlier, _)| squeeze(earlier) == squeeze(name)) {
                return refuse(format!("{prefix}{name} is set twice"));
            }
            if place == 64 {
                return refuse("this has far more settings than any level");
            }
        }
        Ok(Self { unread, asked: Vec::new(), prefix: prefix.into() })
    }

    fn take(&mut self, name: &'static str) -> Option<Value> {
        self.asked.push(name);
        let place =
            self.unread.iter().position(|(written, _)| squeeze(written) == squeeze(name))?;
        Some(self.unread.remove(place).1)
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Read<Option<T>> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let found = match &value {
            Value::String(text) => format!("\"{}\"", text.chars().take(40).collect::<String>()),
            Value::Integer(number) => number.to_string(),
            Value::Float(_) => "a decimal".into(),
            other => format!("of the type {}", other.type_str()),
        };
        let why = || ConfigError(format!("{}{name} is {found}, but must be {wanted}", self.prefix));
        read(&value).map(Some).ok_or_else(why)
    }

    fn text(&mut self, name: &'static str) -> Read<Option<String>> {
        self.read(name, "text in quotes", |value| Some(value.as_str()?.trim().into()))
    }

    fn number(&mut self, name: &'static str) -> Read<Option<u32>> {
        self.read(name, "a whole number from 0 up", |value| value.as_integer()?.try_into().ok())
    }

    fn word<T: Copy>(&mut self, name: &'static str, choices: &[(&str, T)]) -> Read<Option<T>> {
        self.read(name, &format!("one of {}", listed(choices)), |value| chosen(value, choices))
    }

    fn color(&mut self, name: &'static str) -> Read<Option<u8>> {
        let wanted = format!("from 0 to {}, or one of {}", hue::MOST, listed(&hue::NAMED));
        self.read(name, &wanted, |value| match value.as_integer() {
            Some(number) => number.try_into().ok().filter(|&hue| hue <= hue::MOST),
            None => chosen(value, &hue::NAMED),
        })
    }

    fn needs<T>(&self, name: &str, value: Option<T>) -> Read<T> {
        let stray = self.unread.iter().map(|(written, _)| format!("\"{written}\""));
        let stray = stray.collect::<Vec<_>>().join(", ");
        let aside = if stray.is_empty() { stray } else { format!(" (it has {stray})") };
        value.ok_or_else(|| ConfigError(format!("{}{name} is missing{aside}", self.prefix)))
    }

    fn finish(self) -> Read<()> {
        let Some((written, _)) = self.unread.first() else { return Ok(()) };
        let (prefix, known) = (self.prefix, self.asked.join(", "));
        refuse(format!("unknown key \"{prefix}{written}\": the choices here are {known}"))
    }
}

fn chosen<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Option<T> {
    let word = value.as_str()?.trim();
    choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, choice)| choice)
}

fn listed<T>(choices: &[(&str, T)]) -> String {
    choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
}

/// `scattered_food`, `Scattered Food` and `scatteredFood` are one name, as are both spellings of colour.
fn squeeze(name: &str) -> String {
    name.replace(['_', '-', ' '], "").to_ascii_lowercase().replace("colour", "color")
}
