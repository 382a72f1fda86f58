//! Each side's colour, friends and foes. They follow from the config, and in Realm from the hues.

use alloc::vec::Vec;

use crate::{Config, Rgb};

/// Its sets have a bit for each side's number.
#[derive(Clone, Copy, Default)]
pub(crate) struct Banner {
    pub(super) color: Rgb,
    pub(super) friends: u64,
    pub(super) foes: u64,
}

impl Banner {
    /// By the side's number, so the wild's comes first. They are on team 0.
    pub(crate) fn of_teams(config: &Config) -> Vec<Self> {
        let count = config.scenario.as_ref().map_or(0, |scenario| scenario.sides.len()) as u8;
        let team = |number| config.side(number).map_or(0, |side| side.team);
        let banner = |number| {
            let color = config.side(number).map_or(Rgb::default(), |side| Rgb(side.color));
            let mut banner = Self { color, ..Self::default() };
            for other in (0..=count).filter(|&other| team(number) != 0 && team(other) != 0) {
                banner.add(other, team(number) == team(other));
            }
            banner
        };
        (0..=count).map(banner).collect()
    }

    pub(super) fn add(&mut self, other: u8, is_friend: bool) {
        *if is_friend { &mut self.friends } else { &mut self.foes } |= 1 << other;
    }
}
