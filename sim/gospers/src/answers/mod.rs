//! Answers to the questions that panels ask.
//!
//! Energy is in whole units, and times are of the world's clock.

mod dossier;
mod past;
mod status;

use alloc::{string::String, vec::Vec};

use serde::{Serialize, Serializer};
use tickreel_core::{
    PX, Seat, Vec2,
    internal::questions::{json, small, topic_and_numbers},
};

pub use self::status::Status;
use crate::{Gospers, Rgb, Stat, TILE, grid::SIDE, map::Ground, scenario::Spell, sky::NOON};

/// Shows pairs as an object.
struct Object<K, V>(Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl Gospers {
    pub(crate) fn answer_to(&self, question: &str) -> Option<String> {
        let (topic, numbers) = topic_and_numbers(question)?;
        match (topic, &numbers[..]) {
            ("status", []) => json(&self.status()),
            ("catalogue", []) => json(&self.catalogue()),
            ("pick", &[x, y, reach]) => {
                json(&self.pick(Vec2::px(small(x), small(y)), small(reach))?)
            }
            ("tile", &[x, y]) => json(&self.tile([small(x), small(y)])?),
            ("gosper", &[id]) => json(&self.dossier(self.beings.find(id.try_into().ok()?)?)),
            ("home", &[seat]) => json(&self.home(Seat(seat.try_into().ok()?))?),
            ("history", []) => json(&self.history()),
            ("lineages", []) => json(&self.lineages()),
            ("map", []) => Some(self.map_file()),
            ("world", []) => Some(self.world_file(None)),
            ("world", &[id]) => Some(self.world_file(Some(id.try_into().ok()?))),
            _ => None,
        }
    }

    fn catalogue(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Catalogue<'a> {
            tile: i32,
            bank: u32,
            stats: Vec<StatEntry>,
            kinds: Vec<KindEntry<'a>>,
            grounds: Vec<Levels>,
            /// Those that cost mana.
            powers: &'a [Spell],
        }
        #[derive(Serialize)]
        struct StatEntry {
            name: Stat,
            title: &'static str,
            hint: &'static str,
        }
        #[derive(Serialize)]
        struct KindEntry<'a> {
            name: &'a str,
            title: String,
            hint: &'static str,
            color: Rgb,
        }
        #[derive(Serialize)]
        struct Levels {
            name: Ground,
            open: bool,
            light: u8,
            difficulty: u8,
            advantage: u8,
        }

        let stat = |&name: &Stat| StatEntry { name, title: name.words().0, hint: name.words().1 };
        let kinds = self.config.kinds.iter().map(|kind| KindEntry {
            name: &kind.name,
            title: kind.title(),
            hint: kind.hint(),
            color: Rgb(kind.color),
        });
        let ground = |&name: &Ground| {
            let [light, difficulty, advantage] = name.tile().levels();
            Levels { name, open: name.is_open(), light, difficulty, advantage }
        };
        Catalogue {
            tile: TILE,
            bank: self.config.body.bank,
            stats: Stat::ALL.iter().map(stat).collect(),
            kinds: kinds.collect(),
            powers: self.config.scenario.as_ref().map_or(&[], |scenario| &scenario.powers),
            grounds: Ground::ALL.iter().map(ground).collect(),
        }
    }

    /// `reach` is in pixels. Whoever is on the tile itself is always within it.
    fn pick(&self, point: Vec2, reach: i32) -> Option<impl Serialize> {
        #[derive(Serialize)]
        struct Pick {
            tile: [i32; 2],
            id: Option<u32>,
        }

        let under = self.grid.under(point)?;
        let (tile, reach) = (self.grid.xy(under), reach.clamp(0, 8 * TILE) * PX);
        let near = self.grid.disc(tile, reach / SIDE + 2).into_iter();
        let found = near.filter_map(|place| self.grid.cell(place).occupant()).map(|slot| {
            let distance = (self.whereabouts(slot) - point).length();
            (distance, self.beings[slot].place, self.beings[slot].id)
        });
        let within = found.filter(|&(distance, place, _)| distance <= reach || place == under);
        Some(Pick { tile, id: within.min().map(|(_, _, id)| id) })
    }

    fn tile(&self, [x, y]: [i32; 2]) -> Option<impl Serialize> {
        #[derive(Serialize)]
        struct Answer {
            x: i32,
            y: i32,
            ground: Ground,
            open: bool,
            light: u8,
            difficulty: u8,
            advantage: u8,
            sunlight: i32,
            occupant: Option<u32>,
        }

        let place = self.grid.place([x, y])?;
        let cell = self.grid.cell(place);
        let (ground, [light, difficulty, advantage]) = (cell.tile.ground, cell.tile.levels());
        Some(Answer {
            x,
            y,
            ground,
            open: ground.is_open(),
            light,
            difficulty,
            advantage,
            sunlight: self.sunlight(place) * 100 / NOON,
            occupant: cell.occupant().map(|slot| self.beings[slot].id),
        })
    }
}
