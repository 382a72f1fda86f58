//! The torus: its tiles, and how they lie to someone who stands on one.

use serde::{Serialize, Serializer};
use tickreel_core::{Random, Sink, Vec2, Wire, wire_struct};

/// A tile. `y` grows to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

wire_struct!(Place { x, y });

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

/// In the protocol's order, which counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    #[default]
    North,
    East,
    South,
    West,
}

impl Facing {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[must_use]
    pub(crate) const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    #[must_use]
    pub(crate) const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// One tile that way.
    pub(crate) const fn step(self) -> Vec2 {
        [Vec2::new(0, -1), Vec2::new(1, 0), Vec2::new(0, 1), Vec2::new(-1, 0)][self as usize]
    }

    /// How many tiles an offset lies ahead, and how many to the right.
    pub(crate) const fn relative(self, offset: Vec2) -> (i32, i32) {
        (offset.dot(self.step()) as i32, offset.dot(self.right().step()) as i32)
    }

    /// How many commands it takes to go so far.
    pub(crate) fn steps_to(self, offset: Vec2) -> i32 {
        let (ahead, right) = self.relative(offset);
        ahead.abs() + right.abs() + if ahead < 0 { 2 } else { i32::from(right != 0) }
    }

    /// The offsets of the tiles that a level sees: row by row, each from the viewer's left.
    pub(crate) fn cone(self, level: u8) -> impl Iterator<Item = Vec2> {
        let (ahead, right) = (self.step(), self.right().step());
        (0..=i32::from(level))
            .flat_map(move |row| (-row..=row).map(move |side| ahead * row + right * side))
    }

    /// The protocol's number for where something lies: 0 on the same tile, 1 ahead, and on to 8
    /// against the clock. Each sector is 45 degrees wide.
    pub(crate) fn bearing(self, offset: Vec2) -> u8 {
        let (ahead, right) = self.relative(offset);
        // This is `small < large * tan(22.5)`. The tangent is irrational, so no tile is on an edge.
        let is_slight = |small: i32, large: i32| {
            let gap = large.abs() - small.abs();
            gap > 0 && gap * gap > 2 * small * small
        };
        let row = if is_slight(ahead, right) { 1 } else { 1 - ahead.signum() };
        let column = if is_slight(right, ahead) { 1 } else { 1 + right.signum() };
        [[2, 1, 8], [3, 0, 7], [4, 5, 6]][row as usize][column as usize]
    }
}

impl Wire for Facing {
    fn write(&self, out: &mut Sink) {
        (*self as u8).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Self::ALL.get(usize::from(u8::read(input)?)).copied()
    }
}

/// The size of the world. Offsets on it are in whole tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Torus {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Torus {
    pub(crate) fn area(self) -> u32 {
        (self.width * self.height) as u32
    }

    pub(crate) fn holds(self, place: Place) -> bool {
        i32::from(place.x) < self.width && i32::from(place.y) < self.height
    }

    /// Its place in [`places`](Self::places).
    pub(crate) fn index(self, place: Place) -> usize {
        usize::from(place.y) * self.width as usize + usize::from(place.x)
    }

    /// Row by row.
    pub(crate) fn places(self) -> impl Iterator<Item = Place> {
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| Place { x: x as u8, y: y as u8 }))
    }

    pub(crate) fn anywhere(self, random: &mut Random) -> Place {
        let x = random.below(self.width as u32) as u8;
        Place { x, y: random.below(self.height as u32) as u8 }
    }

    pub(crate) fn moved(self, from: Place, by: Vec2) -> Place {
        Place {
            x: (i32::from(from.x) + by.x).rem_euclid(self.width) as u8,
            y: (i32::from(from.y) + by.y).rem_euclid(self.height) as u8,
        }
    }

    /// The shortest way. Where two are as short, it is the one that crosses no edge.
    pub(crate) fn offset(self, from: Place, to: Place) -> Vec2 {
        let shortest = |from: u8, to: u8, side: i32| {
            let direct = i32::from(to) - i32::from(from);
            if 2 * direct.abs() > side { direct - side * direct.signum() } else { direct }
        };
        Vec2::new(shortest(from.x, to.x, self.width), shortest(from.y, to.y, self.height))
    }
}
