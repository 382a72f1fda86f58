//! Reads a map's characters.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::{
    ConfigError, Rect, Vec2,
    internal::{Checked, refuse},
};

use super::{
    Bar, Barrier, SIDES, Tile, Tiles, centre_of,
    limits::{MOST_BARRIER_TILES, MOST_FIXTURES, MOST_TILES},
};
use crate::{
    Level,
    level::{Letter, Thing, Toward},
};

const SMALL_FOOD: u32 = 30;
const LARGE_FOOD: u32 = 150;

pub(super) struct Drawing<'a> {
    size: Vec2,
    marks: Vec<char>,
    key: &'a [Letter],
}

impl<'a> Drawing<'a> {
    pub(super) fn new(level: &'a Level) -> Checked<Self> {
        let width = level.map.first().map_or(0, |row| row.chars().count());
        let height = level.map.len();
        ConfigError::check("the map's width", width as i64, 3..=MOST_TILES.x.into())?;
        ConfigError::check("the map's height", height as i64, 3..=MOST_TILES.y.into())?;
        let lengths = level.map.iter().map(|row| row.chars().count());
        if let Some((length, row)) = lengths.zip(1..).find(|&(length, _)| length != width) {
            return refuse(format!(
                "row {row} of the map has {length} tiles, but the first has {width}"
            ));
        }
        let marks = level.map.iter().flat_map(|row| row.chars()).collect();
        Ok(Self { size: Vec2::new(width as i32, height as i32), marks, key: &level.key })
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Vec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Vec2::new(x, y)))
    }

    fn mark(&self, tile: Vec2) -> char {
        self.marks[(tile.y * self.size.x + tile.x) as usize]
    }

    pub(super) fn all(&self, mark: char) -> impl Iterator<Item = Vec2> {
        self.places().filter(move |&tile| self.mark(tile) == mark)
    }

    pub(super) fn only(&self, mark: char, what: &str) -> Checked<Vec2> {
        let mut all = self.all(mark);
        match (all.next(), all.next()) {
            (Some(tile), None) => Ok(centre_of(tile)),
            (None, _) => refuse(format!("the map has no {what}: mark it with {mark}")),
            (_, Some(tile)) => {
                refuse(format!("there is a second {what} ({mark}) at {}", place(tile)))
            }
        }
    }

    pub(super) fn goal(&self) -> Checked<Vec<Vec2>> {
        let mut stops = vec![self.only('*', "goal")?];
        for digit in ('1'..='9').filter(|digit| self.marks.contains(digit)) {
            stops.push(self.only(digit, "stop of the goal")?);
        }
        Ok(stops)
    }

    pub(super) fn thing(&self, tile: Vec2) -> Checked<Option<Thing>> {
        Ok(Some(match self.mark(tile) {
            '#' | '.' | ' ' | '~' | ':' | '%' | '@' | '*' | 'x' | 'b' | '1'..='9' => {
                return Ok(None);
            }
            'o' => Thing::Food { amount: SMALL_FOOD },
            'O' => Thing::Food { amount: LARGE_FOOD },
            '<' => Thing::waves(Toward::Left),
            '>' => Thing::waves(Toward::Right),
            '^' => Thing::waves(Toward::Up),
            'v' => Thing::waves(Toward::Down),
            mark => match self.key.iter().find(|entry| entry.letter == mark) {
                Some(entry) => entry.is.clone(),
                None => {
                    return refuse(format!(
                        "{} has {mark:?}, which is not in the key",
                        place(tile)
                    ));
                }
            },
        }))
    }

    pub(super) fn tiles(&self) -> Checked<(Tiles, Vec<Barrier>)> {
        let plain = |mark: &char| match mark {
            '#' => Tile::Rock,
            ':' => Tile::Brine,
            'x' => Tile::Spikes,
            _ => Tile::Water,
        };
        let mut tiles = Tiles { size: self.size, all: self.marks.iter().map(plain).collect() };
        let mut barriers = Vec::new();
        for first in self.places() {
            let mark = self.mark(first);
            let kind = match self.thing(first)? {
                _ if tiles.get(first) != Tile::Water => continue,
                Some(Thing::Veil { color }) => Bar::Veil(color),
                Some(Thing::Door) => Bar::Door(mark),
                None if mark == '%' => Bar::Brittle,
                _ => continue,
            };
            let own = Tile::Barrier(barriers.len() as u8);
            let members = flood(first, |tile| {
                let index = tiles.index(tile).filter(|&at| self.marks[at] == mark);
                index.is_some_and(|index| core::mem::replace(&mut tiles.all[index], own) != own)
            });
            if barriers.len() == MOST_FIXTURES || members.len() > MOST_BARRIER_TILES {
                return refuse(format!(
                    "{} is over the limit of {MOST_FIXTURES} veils, doors and brittle walls, of \
                     {MOST_BARRIER_TILES} tiles each",
                    place(first)
                ));
            }
            barriers.push(Barrier { kind, pieces: pieces(&members, &tiles) });
        }
        Ok((tiles, barriers))
    }
}

/// A barrier's tiles are joined to each other, and its ends to any rock that they point at.
fn pieces(members: &[Vec2], tiles: &Tiles) -> Vec<Rect> {
    let mut pieces = Vec::new();
    for &tile in members {
        let is_own = |side: Vec2| tiles.get(tile + side) == tiles.get(tile);
        let is_alone = !SIDES.into_iter().any(is_own);
        let piece = |side: Vec2| Rect::spanning(centre_of(tile), centre_of(tile + side));
        for (place, side) in SIDES.into_iter().enumerate() {
            let is_end = tiles.get(tile + side) == Tile::Rock && (is_alone || is_own(-side));
            pieces.extend((is_end || (place < 2 && is_own(side))).then(|| piece(side)));
        }
        pieces.extend(pieces.is_empty().then(|| piece(Vec2::ZERO)));
    }
    pieces
}

/// All that can be reached from `first` by sides. `enter` must refuse a tile the second time.
pub(super) fn flood(first: Vec2, mut enter: impl FnMut(Vec2) -> bool) -> Vec<Vec2> {
    let (mut found, mut next) = (Vec::from_iter(enter(first).then_some(first)), 0);
    while let Some(&tile) = found.get(next) {
        found.extend(SIDES.into_iter().map(|side| tile + side).filter(|&tile| enter(tile)));
        next += 1;
    }
    found
}

pub(super) fn place(tile: Vec2) -> String {
    format!("row {}, column {} of the map", tile.y + 1, tile.x + 1)
}
