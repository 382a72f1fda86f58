//! A level laid out for play: all that no step changes.

mod drawing;
mod layout;
mod limits;
mod rock;

use alloc::{string::String, vec::Vec};

use tickreel_core::{Angle, PX, Rect, Tick, UNIT, Vec2, internal::plane::square_of};

pub(crate) use self::rock::Rock;
use crate::{RATE, Temper};

/// The side of one character of a map.
pub const TILE: i32 = 40 * PX;
/// Half the thickness of a veil or a door, and of brittle rock.
const THIN: i32 = 5 * PX;
const THICK: i32 = 16 * PX;
/// How fast a wave's crest travels, in a tick.
const CREST_SPEED: i32 = 3 * PX;

pub(crate) const SIDES: [Vec2; 4] =
    [Vec2::new(1, 0), Vec2::new(0, 1), Vec2::new(-1, 0), Vec2::new(0, -1)];

pub(crate) struct Pond {
    pub(crate) tiles: Tiles,
    pub(crate) rock: Rock,
    /// The height of the water's surface, above which is air.
    pub(crate) surface: Option<i32>,
    pub(crate) start: Vec2,
    /// The goal goes along these and back. Never empty.
    pub(crate) goal: Vec<Vec2>,
    pub(crate) barriers: Vec<Barrier>,
    pub(crate) plates: Vec<Plate>,
    pub(crate) generators: Vec<Generator>,
    pub(crate) bombs: Vec<Vec2>,
    pub(crate) nests: Vec<Nest>,
    /// Where food grows, and how much.
    pub(crate) patches: Vec<(Vec2, i32)>,
    pub(crate) signs: Vec<(Vec2, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Water,
    Rock,
    Brine,
    Spikes,
    /// With its place among the barriers.
    Barrier(u8),
}

pub(crate) struct Tiles {
    /// In tiles.
    pub(crate) size: Vec2,
    all: Vec<Tile>,
}

/// Tiles of one letter that touch, which let some cells through, or all of them at some times.
pub(crate) struct Barrier {
    pub(crate) kind: Bar,
    /// Its middle line, as pieces that are each upright or level.
    pub(crate) pieces: Vec<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bar {
    Veil(u8),
    /// With its letter.
    Door(char),
    Brittle,
}

pub(crate) struct Plate {
    pub(crate) at: Vec2,
    pub(crate) opens: char,
    pub(crate) size: i32,
    pub(crate) stays: bool,
}

pub(crate) struct Generator {
    pub(crate) at: Vec2,
    /// One of [`SIDES`].
    pub(crate) way: Vec2,
    pub(crate) beam: Rect,
    pub(crate) strength: i32,
    /// In ticks; 0 for a steady current.
    pub(crate) period: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Nest {
    pub(crate) at: Vec2,
    pub(crate) hue: u8,
    pub(crate) size: i32,
    pub(crate) temper: Temper,
}

pub(crate) fn tile_of(at: Vec2) -> Vec2 {
    square_of(at, TILE)
}

pub(crate) fn centre_of(tile: Vec2) -> Vec2 {
    tile * TILE + Vec2::new(TILE / 2, TILE / 2)
}

/// The tiles that touch an area, row by row.
pub(crate) fn tiles_in(area: Rect) -> impl Iterator<Item = Vec2> {
    let (first, last) = (tile_of(area.min), tile_of(area.max));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Vec2::new(x, y)))
}

pub(crate) fn square(centre: Vec2, reach: i32) -> Rect {
    Rect::around(centre, Vec2::new(reach, reach))
}

impl Tiles {
    /// All that is off the map is rock.
    pub(crate) fn get(&self, tile: Vec2) -> Tile {
        self.index(tile).map_or(Tile::Rock, |index| self.all[index])
    }

    fn index(&self, Vec2 { x, y }: Vec2) -> Option<usize> {
        let is_inside = (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y);
        is_inside.then(|| (y * self.size.x + x) as usize)
    }
}

impl Barrier {
    pub(crate) fn thickness(&self) -> i32 {
        if self.kind == Bar::Brittle { THICK } else { THIN }
    }

    pub(crate) fn nearest(&self, to: Vec2) -> Vec2 {
        let points = self.pieces.iter().map(|piece| piece.nearest(to));
        points.min_by_key(|&point| (point - to).length_squared()).unwrap_or(to)
    }

    pub(crate) fn centre(&self) -> Vec2 {
        self.pieces[self.pieces.len() / 2].centre()
    }
}

impl Generator {
    /// How hard it pushes at some distance along its beam, in percent of a full push.
    pub(crate) fn swell(&self, along: i32, tick: Tick) -> i32 {
        if self.period == 0 {
            return self.strength;
        }
        let phase = (tick.0.cast_signed() - along / CREST_SPEED).rem_euclid(self.period);
        let rise = -Angle((phase * 65_536 / self.period) as u16).unit().y;
        self.strength * rise.max(0) / UNIT
    }

    /// How far along the beam the newest crest is, and how far apart crests are, at a time in
    /// 256ths of a tick.
    pub(crate) fn crests(&self, time: i64) -> (i32, i32) {
        let length = i64::from(self.period * CREST_SPEED);
        let along = time * i64::from(CREST_SPEED) / 256 - length / 4;
        (along.rem_euclid(length) as i32, length as i32)
    }
}

impl Pond {
    pub(crate) fn bounds(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.tiles.size * TILE }
    }

    pub(crate) fn is_dry(&self, at: Vec2) -> bool {
        self.surface.is_some_and(|surface| at.y < surface)
    }

    /// What the generators do at a place, in percent of a full push.
    pub(crate) fn flow(&self, at: Vec2, tick: Tick) -> Vec2 {
        let reaching = self.generators.iter().filter(|one| one.beam.contains(at));
        reaching.fold(Vec2::ZERO, |sum, one| {
            sum + one.way * one.swell((at - one.at).dot(one.way) as i32, tick)
        })
    }

    /// The places of the barriers that may be within `reach`. One may be given more than once.
    pub(crate) fn barriers_near(&self, at: Vec2, reach: i32) -> impl Iterator<Item = usize> {
        // A barrier reaches on into the rock at its ends.
        tiles_in(square(at, reach + TILE / 2)).filter_map(|tile| match self.tiles.get(tile) {
            Tile::Barrier(place) => Some(place.into()),
            _ => None,
        })
    }

    /// The middles of the spikes whose tiles are within `reach`.
    pub(crate) fn spikes_near(&self, at: Vec2, reach: i32) -> impl Iterator<Item = Vec2> {
        let tiles = tiles_in(square(at, reach));
        tiles.filter(|&tile| self.tiles.get(tile) == Tile::Spikes).map(centre_of)
    }

    /// Where the goal is at a time in 256ths of a tick, given its speed in pixels a second.
    pub(crate) fn goal_at(&self, time: i64, speed: i32) -> Vec2 {
        let legs = || self.goal.windows(2).map(|ends| (ends[0], ends[1] - ends[0]));
        let whole: i64 = legs().map(|(_, leg)| i64::from(leg.length())).sum();
        let gone = (time * i64::from(speed) / i64::from(RATE)).rem_euclid((2 * whole).max(1));
        let mut left = gone.min(2 * whole - gone) as i32;
        for (from, leg) in legs() {
            if left <= leg.length() {
                return from + leg.scaled(left, leg.length());
            }
            left -= leg.length();
        }
        self.goal[0]
    }
}
