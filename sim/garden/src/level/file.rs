//! Reads a level from TOML, however its editor saved it.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{ConfigError, internal::fields::Fields};

use super::{GRASS, Level, Sky, Wave};
use crate::{
    Foe, Named,
    genome::{BadCode, Genome},
    lab::Template,
    lawn::{COLUMNS, LANES},
    save,
};

impl Level {
    /// An error stands alone, and does not name the file.
    pub fn from_file(text: &str) -> Result<Self, ConfigError> {
        if text.contains(&format!("\"{}\"", save::FORMAT)) {
            return Err(ConfigError("this is a save, not a level".into()));
        }
        let mut fields = Fields::parse(text)?;
        let skies: Vec<_> = Sky::ALL.iter().map(|&sky| (sky.name(), sky)).collect();
        let row = |row: &str| row.to_ascii_lowercase().split_whitespace().collect::<String>();
        let (name, about) = fields.heading()?;
        let level = Self {
            name,
            about,
            sky: fields.word("sky", &skies)?.unwrap_or(Sky::Day),
            sun: fields.number("sun")?.unwrap_or(150),
            mc: fields.number("mc")?.unwrap_or(0),
            tools: list(&mut fields, "tools", "tool", str::parse)?,
            gifts: list(&mut fields, "gifts", "gift", gift)?,
            ground: match fields.text("ground")? {
                Some(ground) => ground.lines().map(row).filter(|row| !row.is_empty()).collect(),
                None => vec![(0..COLUMNS).map(|_| GRASS).collect(); LANES.into()],
            },
            waves: list(&mut fields, "waves", "wave", wave)?,
        };
        fields.finish()?;
        if level.waves.is_empty() {
            return Err(ConfigError(
                "there are no waves: list them, as in waves = [\"20s: 2 shamblers\"]".into(),
            ));
        }
        level.check().map(|()| level)
    }
}

fn list<T>(
    fields: &mut Fields,
    key: &'static str,
    noun: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, ConfigError> {
    let texts = fields.texts(key)?.unwrap_or_default();
    let one = |(number, text): (u32, &String)| {
        read(text).map_err(|why| ConfigError(format!("{noun} {number}: {why}")))
    };
    (1..).zip(&texts).map(one).collect()
}

/// A recipe, a code or the name of a template.
fn gift(text: &str) -> Result<Genome, String> {
    match Genome::from_code(text) {
        _ if text.contains('=') => text.parse(),
        Err(BadCode::Prefix) => text.parse().map(Template::genome).map_err(|why| {
            format!("{why}; or write a code, or a recipe such as \"t=stalk tt=pod\"")
        }),
        coded => coded.map_err(|why| format!("{why}")),
    }
}

/// As in `25s huge: 4 shamblers, 1 knight`.
fn wave(text: &str) -> Result<Wave, String> {
    let text = text.to_ascii_lowercase().replace(" and ", ",");
    let form =
        || String::from("write a wait and then the zombies, as in \"20s: 2 shamblers, 1 potter\"");
    let (when, who) = text.split_once(':').ok_or_else(form)?;
    let seconds = when.replace("huge", "");
    let seconds = seconds.trim().trim_end_matches("seconds").trim_end_matches('s').trim();
    let group = |group: &str| {
        let name = group.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let count = match &group[..group.len() - name.len()] {
            "" => 1,
            digits => digits.parse().map_err(|_| form())?,
        };
        let name = name.trim().trim_start_matches(['x', '×']);
        let plural = Foe::ALL.iter().copied().find(|foe| foe.plural() == name.trim());
        Ok((count, plural.map_or_else(|| name.trim().parse(), Ok)?))
    };
    let groups = who.split(',').map(str::trim).filter(|group| !group.is_empty());
    Ok(Wave {
        wait: seconds.parse().map_err(|_| form())?,
        is_huge: when.contains("huge"),
        zombies: groups.map(group).collect::<Result<_, String>>()?,
    })
}
