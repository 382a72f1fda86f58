//! Ways of choosing a tile that several bots share.

use alloc::vec::Vec;

use crate::{
    contest::{Outlook, Sighting},
    grid::squared,
};

/// The tile of the gosper with most of the others within a radius, and how many that is.
pub(super) fn thickest(gospers: &[Sighting], radius: i32) -> Option<([i32; 2], usize)> {
    // A fair sample of a large crowd will do.
    let middles = gospers.iter().step_by(gospers.len() / 60 + 1);
    let crowd =
        |middle: &Sighting| gospers.iter().filter(|it| it.is_within(middle.tile, radius)).count();
    middles.map(|middle| (middle.tile, crowd(middle))).max_by_key(|&(_, count)| count)
}

/// The tiles within a radius, whether on the map or not.
pub(super) fn around([x, y]: [i32; 2], radius: i32) -> impl Iterator<Item = [i32; 2]> {
    let square = (-radius..=radius)
        .flat_map(move |down| (-radius..=radius).map(move |right| [x + right, y + down]));
    square.filter(move |&at| squared(at, [x, y]) <= radius * (radius + 1))
}

impl Outlook<'_> {
    pub(super) fn those(&self, is_wanted: impl Fn(&Sighting) -> bool) -> Vec<Sighting> {
        self.gospers.iter().copied().filter(is_wanted).collect()
    }

    /// Whether it is known to be open ground.
    pub(super) fn is_open(&self, at: [i32; 2]) -> bool {
        self.tile(at).is_some_and(|tile| tile.ground.is_open())
    }

    /// A power's radius; 0 if there is no such power.
    pub(super) fn radius(&self, power: &str) -> i32 {
        self.power(power).map_or(0, |(_, spell)| spell.act.radius.into())
    }

    /// So many tiles drawn by lot from within `[x, y, width, height]`, or else from the whole map.
    pub(super) fn samples(&self, count: u32, zone: Option<[i32; 4]>) -> Vec<[i32; 2]> {
        let (mut dice, [width, height]) = (self.dice(), self.size());
        let [x, y, width, height] = zone.unwrap_or([0, 0, width, height]);
        (0..count)
            .map(|_| [x + dice.between(0, width - 1), y + dice.between(0, height - 1)])
            .collect()
    }
}
