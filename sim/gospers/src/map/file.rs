//! A map as JSON that people can type: rows of symbols for the ground, and of digits for levels.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tickreel_core::ConfigError;

use super::{Ground, MAX_SIDE, Map, Tile, check_size};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map: an object with \"format\" and \"ground\"")]
struct File {
    #[serde(deserialize_with = "known_format")]
    format: u32,
    name: Option<String>,
    ground: Rows,
    #[serde(skip_serializing_if = "Option::is_none")]
    light: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advantage: Option<Rows>,
}

/// Checked as it is read, since the fields of a newer format would be reported as mistakes.
fn known_format<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    match u32::deserialize(input)? {
        FORMAT => Ok(FORMAT),
        0 => Err(de::Error::custom("map formats count from 1")),
        found => Err(de::Error::custom(format!(
            "the map has format {found}, but this Tickreel reads format {FORMAT}: update Tickreel"
        ))),
    }
}

impl File {
    fn of(map: &Map) -> Self {
        let rows = |symbol: &dyn Fn(&Tile) -> char| {
            let rows = map.tiles.chunks(map.width as usize);
            Rows(rows.map(|row| row.iter().map(symbol).collect()).collect())
        };
        let [light, difficulty, advantage] = [0, 1, 2].map(|which| {
            let is_usual = |tile: &Tile| tile.levels()[which] == tile.ground.tile().levels()[which];
            (!map.tiles.iter().all(is_usual))
                .then(|| rows(&|tile| char::from(b'0' + tile.levels()[which])))
        });
        let ground = rows(&|tile| tile.ground.symbol());
        Self { format: FORMAT, name: Some(map.name.clone()), ground, light, difficulty, advantage }
    }

    fn into_map(self) -> Result<Map, ConfigError> {
        let width = self.ground.0.first().map_or(0, |row| row.chars().count());
        let size = [width, self.ground.0.len()];
        check_size(size[0] as u32, size[1] as u32)?;
        let symbols: String = Ground::ALL[1..].iter().map(|ground| ground.symbol()).collect();
        let mut tiles = self.ground.parse(
            "ground",
            size,
            &format!("a space or one of {symbols}"),
            |symbol| {
                Ground::ALL.iter().find(|ground| ground.symbol() == symbol).map(|it| it.tile())
            },
        )?;
        for (which, rows) in [self.light, self.difficulty, self.advantage].iter().enumerate() {
            let Some(rows) = rows else { continue };
            let digits = rows.parse(Tile::LEVELS[which], size, "a digit", |it| it.to_digit(10))?;
            for (tile, digit) in tiles.iter_mut().zip(digits) {
                let mut levels = tile.levels();
                levels[which] = digit as u8;
                *tile = tile.with_levels(levels);
            }
        }
        Map::from_tiles(self.name.as_deref().unwrap_or("Unnamed"), width as u32, tiles)
    }
}

/// One layer of a map, with a character for each tile.
#[derive(Serialize)]
struct Rows(Vec<String>);

impl Rows {
    fn parse<T>(
        &self,
        layer: &str,
        [width, height]: [usize; 2],
        allowed: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Vec<T>, ConfigError> {
        let refuse = |cause: String| ConfigError(format!("the map's {layer} {cause}"));
        if self.0.len() != height {
            return Err(refuse(format!("has {} rows, but its ground has {height}", self.0.len())));
        }
        let mut values = Vec::with_capacity(width * height);
        for (row, text) in (1..).zip(&self.0) {
            let length = text.chars().count();
            if length != width {
                return Err(refuse(format!("row {row} has {length} tiles, but must have {width}")));
            }
            for (column, symbol) in (1..).zip(text.chars()) {
                values.push(read(symbol).ok_or_else(|| {
                    refuse(format!(
                        "row {row}, column {column} is {symbol:?}, but must be {allowed}"
                    ))
                })?);
            }
        }
        Ok(values)
    }
}

/// Stops at the first row beyond a limit, so that the rest of a huge file is never read.
impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of rows, each a string with one character for each tile")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(text) = rows.next_element::<String>()? {
            let (row, length) = (self.0.len() + 1, text.chars().count());
            if row > MAX_SIDE as usize {
                return Err(de::Error::custom(format!("the map has more than {MAX_SIDE} rows")));
            }
            if length > MAX_SIDE as usize {
                return Err(de::Error::custom(format!(
                    "the map's row {row} has {length} tiles, but the most is {MAX_SIDE}"
                )));
            }
            self.0.push(text);
        }
        Ok(self)
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        File::of(self).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        File::deserialize(input)?.into_map().map_err(de::Error::custom)
    }
}
