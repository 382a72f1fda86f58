//! Who will rise together, and what they need. Teammates hear the same reports, so each works out
//! the same plan for itself.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::report::Report;
use crate::{
    Resource::Food,
    Stock,
    config::{ELEVATION, TOP_LEVEL},
};

pub(crate) const SQUAD: usize = 6;
/// Where width and height add up to more, meeting takes so long that it is done only once.
const WIDE: u32 = 70;

pub(crate) struct Plan {
    /// Highest level first. It is short of six while no six can reach the top together.
    pub(crate) squad: Vec<Report>,
    /// The lowest level in it, and the one that its next meeting is for.
    pub(crate) level: u8,
    pub(crate) goal: u8,
    /// What each should carry to that meeting.
    pub(crate) food: u16,
    /// The stones that it holds.
    pub(crate) pooled: Stock,
}

impl Plan {
    /// `span` is the world's width and height together.
    pub(super) fn new(mut team: Vec<Report>, span: u32) -> Self {
        team.sort_unstable_by_key(|member| (Reverse(member.level), member.id));
        let squad = match team.windows(SQUAD).find(|squad| can_finish(squad)) {
            Some(squad) => squad.to_vec(),
            None => team[team.len().saturating_sub(SQUAD - 1)..].to_vec(),
        };
        let level = squad.last().map_or(2, |lowest| lowest.level.max(2));
        let goal = if span > WIDE { TOP_LEVEL } else { ((level + 2) & !1).min(TOP_LEVEL) };
        // Five meals for two rituals, some for the walk, and some to spare.
        let food = u16::from(goal - level) * 5 / 2 + (span / 6).min(100) as u16 + 5;
        let mut pooled = squad.iter().fold(Stock::default(), |sum, member| sum.plus(member.stock));
        pooled[Food] = 0;
        Self { squad, level, goal, food, pooled }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.squad.len() == SQUAD
    }

    pub(crate) fn has(&self, id: u32) -> bool {
        self.squad.iter().any(|member| member.id == id)
    }

    /// One of the lowest level, since it must start their ritual.
    pub(crate) fn leader(&self) -> Option<u32> {
        self.squad.iter().find(|member| member.level == self.level).map(|member| member.id)
    }

    /// The stones still to be found for the rituals up to a level.
    pub(crate) fn missing(&self, goal: u8) -> Stock {
        stones(self.level, goal).beyond(self.pooled)
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.is_whole()
            && self.level < TOP_LEVEL
            && self.missing(self.goal).is_empty()
            && self.squad.iter().all(|it| it.level > 1 && it.stock[Food] >= self.food)
    }
}

/// For the rituals that lead from one level to another.
pub(crate) fn stones(from: u8, to: u8) -> Stock {
    let rites = (from..to).map(|level| ELEVATION[usize::from(level) - 1].stock());
    rites.fold(Stock::default(), Stock::plus)
}

/// Whether the lowest are always enough for a ritual, as they catch up with the rest.
fn can_finish(squad: &[Report]) -> bool {
    (1..TOP_LEVEL).zip(ELEVATION).all(|(level, rite)| {
        let rising = squad.iter().filter(|member| member.level <= level).count() as u32;
        rising == 0 || rising >= rite.players
    })
}
