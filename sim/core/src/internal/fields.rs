//! Reads a level's file of TOML, however its editor saved it, with errors for people.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

pub use toml::{Table, Value};

use super::{Checked, refuse};
use crate::ConfigError;

pub const MAX_FILE_BYTES: usize = 256 << 10;

/// A table that is read a key at a time, in any letter case. What is left over is a mistake.
pub struct Fields {
    unread: Vec<(String, Value)>,
    asked: Vec<&'static str>,
    /// What goes before a name in an error.
    pub prefix: String,
}

impl Fields {
    /// The top of a file. An error stands alone, and does not name it.
    pub fn parse(text: &str) -> Checked<Self> {
        Self::new(parse(text)?, "")
    }

    pub fn new(table: Table, prefix: &str) -> Checked<Self> {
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

    pub fn take(&mut self, name: &'static str) -> Option<Value> {
        self.asked.push(name);
        let place =
            self.unread.iter().position(|(written, _)| squeeze(written) == squeeze(name))?;
        Some(self.unread.remove(place).1)
    }

    pub fn read<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Checked<Option<T>> {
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

    pub fn text(&mut self, name: &'static str) -> Checked<Option<String>> {
        self.read(name, "text in quotes", |value| Some(value.as_str()?.trim().into()))
    }

    /// A level's `name`, which may be left out, and its `about`.
    pub fn heading(&mut self) -> Checked<(String, String)> {
        let name = self.text("name")?.filter(|name| !name.is_empty());
        Ok((name.unwrap_or_else(|| "Untitled".into()), self.text("about")?.unwrap_or_default()))
    }

    pub fn number(&mut self, name: &'static str) -> Checked<Option<u32>> {
        self.read(name, "a whole number from 0 up", |value| value.as_integer()?.try_into().ok())
    }

    pub fn word<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Checked<Option<T>> {
        self.read(name, &format!("one of {}", listed(choices)), |value| chosen(value, choices))
    }

    pub fn texts(&mut self, name: &'static str) -> Checked<Option<Vec<String>>> {
        self.read(name, "a list of texts in quotes, as in [\"a\", \"b\"]", |value| {
            value.as_array()?.iter().map(|item| Some(item.as_str()?.trim().into())).collect()
        })
    }

    pub fn needs<T>(&self, name: &str, value: Option<T>) -> Checked<T> {
        let stray = self.unread.iter().map(|(written, _)| format!("\"{written}\""));
        let stray = stray.collect::<Vec<_>>().join(", ");
        let aside = if stray.is_empty() { stray } else { format!(" (it has {stray})") };
        value.ok_or_else(|| ConfigError(format!("{}{name} is missing{aside}", self.prefix)))
    }

    pub fn finish(self) -> Checked<()> {
        let Some((written, _)) = self.unread.first() else { return Ok(()) };
        let (prefix, known) = (self.prefix, self.asked.join(", "));
        refuse(format!("unknown key \"{prefix}{written}\": the choices here are {known}"))
    }
}

fn parse(text: &str) -> Checked<Table> {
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
        // The parser takes a bare word for a mistyped number.
        let mut words = text[before.len()..].split(|letter: char| !letter.is_alphabetic());
        let bare = words.next().filter(|_| before.trim_end().ends_with('=')).unwrap_or_default();
        let why = match bare.to_ascii_lowercase().as_str() {
            "" => error.message().trim(),
            "true" | "false" => "write true or false, in small letters",
            _ => "text goes in quotes",
        };
        refuse(format!("line {line} is not valid TOML: {why}"))
    })
}

/// The text of a setting in a built-in level. A menu needs it to last, and has no need of the rest.
pub fn quoted(file: &'static str, key: &str) -> &'static str {
    let value =
        |line: &'static str| line.strip_prefix(key)?.strip_prefix(" = \"")?.strip_suffix('"');
    file.lines().find_map(value).unwrap_or_default()
}

/// The choice that a value names, in any letter case.
pub fn chosen<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Option<T> {
    let word = value.as_str()?.trim();
    choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, choice)| choice)
}

pub fn listed<T>(choices: &[(&str, T)]) -> String {
    choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
}

/// `scattered_food`, `Scattered Food` and `scatteredFood` are one name, as are both spellings of colour.
fn squeeze(name: &str) -> String {
    name.replace(['_', '-', ' '], "").to_ascii_lowercase().replace("colour", "color")
}
