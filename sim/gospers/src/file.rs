//! Maps and worlds as files, to keep and to share.
//!
//! A world's file is a whole config, whose `life` holds a saved state.

use alloc::{format, string::String, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use tickreel_core::{ConfigError, Game, Sink, internal::refuse, replay::MAX_CHUNK_BYTES};

use crate::{Config, Genome, Gospers, Mode, map::Map};

/// A world must fit in a replay's header.
pub const MAX_FILE_BYTES: usize = MAX_CHUNK_BYTES - (1 << 20);
/// The most that a world's life may inflate to: a gosper on every tile of the largest map.
const MAX_LIFE_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldFile<C> {
    game: String,
    /// The rules version that it was saved under.
    rules: u32,
    config: C,
}

impl Config {
    /// Reads the text of a map's file or a world's. The mode is Creative. An error stands alone, and
    /// does not name the file.
    pub fn from_file(text: &str) -> Result<Self, ConfigError> {
        #[derive(Deserialize)]
        struct Keys {
            game: Option<String>,
            rules: Option<u32>,
            config: Option<IgnoredAny>,
        }

        if text.len() > MAX_FILE_BYTES {
            return refuse(format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20));
        }
        let text = &tidied(text.trim_start_matches('\u{feff}').trim_start());
        if text.starts_with("TICKREEL") {
            return refuse("this is a replay, not a map or a world");
        } else if !text.starts_with('{') {
            return refuse("this is neither a map nor a world: both are JSON objects");
        }
        let Keys { game, rules, config } = parse(text)?;
        if config.is_none() {
            return parse(text).map(Self::new);
        } else if game.as_deref() != Some(Gospers::NAME) {
            return refuse("this is not a world of Gospers");
        } else if rules > Some(Gospers::RULES) {
            return refuse("this world was saved by a newer Tickreel");
        }
        let WorldFile::<Self> { config, .. } = parse(text)?;
        config.check()?;
        Ok(config)
    }
}

impl Gospers {
    /// The tiles as they now are.
    pub(crate) fn map(&self) -> Map {
        let tiles = self.grid.places().map(|place| self.grid.cell(place).tile).collect();
        let map = &self.config.map;
        // Only a map that has been walled in all over can be refused.
        Map::from_tiles(map.name(), map.width(), tiles).unwrap_or_else(|_| map.clone())
    }

    /// A config that goes on from this very state, in Creative. A hero is a gosper like any other
    /// there, and so are a side's.
    pub fn saved(&self) -> Config {
        let mut world = self.clone();
        let mut config = Config {
            mode: Mode::Creative,
            sky: self.sky,
            map: self.map(),
            scenario: None,
            ..(*self.config).clone()
        };
        config.hero.gosper = None;
        (world.config, world.hero, world.hero_slot) = (Arc::new(config), None, None);
        world.contest = None;
        for (slot, _) in self.beings.iter().filter(|&(slot, _)| self.side_of(slot) != 0) {
            let wild = Genome { side: 0, gun: None, ..self.beings.genome(slot).clone() };
            world.beings.set_genome(slot, wild);
        }
        let mut state = Sink::default();
        world.write_state(&mut state);
        let life = Some(BASE64_STANDARD.encode(compress_to_vec(state.bytes(), 6)));
        Config { life, ..Arc::unwrap_or_clone(world.config) }
    }

    /// The text of a map's file.
    pub fn map_file(&self) -> String {
        text_of(&self.map())
    }

    /// The text of a world's file. It may name the gosper that Arcade and Rogue will take over.
    pub fn world_file(&self, hero: Option<u32>) -> String {
        let mut config = self.saved();
        config.hero.gosper = hero;
        text_of(&WorldFile { game: Self::NAME.into(), rules: Self::RULES, config })
    }

    /// An empty world, with the life of a saved one in it. The config's sky comes before its own.
    pub(crate) fn revived(&self, life: &str) -> Result<Self, ConfigError> {
        let packed = BASE64_STANDARD.decode(life).ok();
        let state = packed.and_then(|it| decompress_to_vec_with_limit(&it, MAX_LIFE_BYTES).ok());
        let world = state.and_then(|state| self.read_state(&state, false));
        let world = world.filter(|it| it.hero.is_none());
        let why = "the world's life is damaged, or does not fit its map";
        let mut world = world.ok_or(ConfigError(why.into()))?;
        world.sky = self.sky;
        world.daylight = world.daylight();
        Ok(world)
    }
}

/// With keys in small letters, and plain spaces for those that come of pasting from a page. It works
/// on the text, so that an error still has its line and column.
fn tidied(json: &str) -> String {
    let mut json = json.replace('\u{a0}', " ");
    let mut start = 0;
    while let Some(length) = json[start..].find('"') {
        let (word, rest) = json[start..].split_at_mut(length);
        if rest[1..].trim_start().starts_with(':') && word.chars().all(char::is_alphabetic) {
            word.make_ascii_lowercase();
        }
        start += length + 1;
    }
    json
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ConfigError> {
    serde_json::from_slice(text.as_bytes()).map_err(|error| {
        let advice = ": JSON needs straight double quotes, and no comma after the last of a list";
        ConfigError(format!("{error}{}", if error.is_syntax() { advice } else { "" }))
    })
}

fn text_of(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("these types have only text for keys") + "\n"
}
