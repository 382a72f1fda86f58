//! Reads a TOML table's settings by name, with errors for people.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tickreel_core::ConfigError;
use toml::{Table, Value};

use super::{Checked, refuse};
use crate::hue;

/// A table that is read a key at a time, in any letter case. What is left over is a mistake.
pub(super) struct Fields {
    unread: Vec<(String, Value)>,
    asked: Vec<&'static str>,
    /// What goes before a name in an error.
    pub prefix: String,
}

impl Fields {
    pub(super) fn new(table: Table, prefix: &str) -> Checked<Self> {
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

    pub(super) fn take(&mut self, name: &'static str) -> Option<Value> {
        self.asked.push(name);
        let place =
            self.unread.iter().position(|(written, _)| squeeze(written) == squeeze(name))?;
        Some(self.unread.remove(place).1)
    }

    pub(super) fn read<T>(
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

    pub(super) fn text(&mut self, name: &'static str) -> Checked<Option<String>> {
        self.read(name, "text in quotes", |value| Some(value.as_str()?.trim().into()))
    }

    pub(super) fn number(&mut self, name: &'static str) -> Checked<Option<u32>> {
        self.read(name, "a whole number from 0 up", |value| value.as_integer()?.try_into().ok())
    }

    pub(super) fn word<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Checked<Option<T>> {
        self.read(name, &format!("one of {}", listed(choices)), |value| chosen(value, choices))
    }

    pub(super) fn color(&mut self, name: &'static str) -> Checked<Option<u8>> {
        let wanted = format!("from 0 to {}, or one of {}", hue::MOST, listed(&hue::NAMED));
        self.read(name, &wanted, |value| match value.as_integer() {
            Some(number) => number.try_into().ok().filter(|&hue| hue <= hue::MOST),
            None => chosen(value, &hue::NAMED),
        })
    }

    pub(super) fn needs<T>(&self, name: &str, value: Option<T>) -> Checked<T> {
        let stray = self.unread.iter().map(|(written, _)| format!("\"{written}\""));
        let stray = stray.collect::<Vec<_>>().join(", ");
        let aside = if stray.is_empty() { stray } else { format!(" (it has {stray})") };
        value.ok_or_else(|| ConfigError(format!("{}{name} is missing{aside}", self.prefix)))
    }

    pub(super) fn finish(self) -> Checked<()> {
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
