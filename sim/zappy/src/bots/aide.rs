//! A brain that looks over a person's shoulder. It says what the team wants of them, and keeps up
//! the reports without which the team would not count them in.

use super::{Brain, plan::stones, report::Errand};
use crate::{Resource::Food, Stock, config::TOP_LEVEL, protocol::Request};

/// A report stops a walk for a moment, so small news waits this long for a pause.
const WALKING_TICKS: u32 = 110;
/// How often a person who calls the team says so, at rest.
const CALLING_TICKS: u32 = 14;

/// What one player makes of its team's reports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    /// The level that the next meeting is for.
    pub(crate) goal: u8,
    /// What each should carry to it.
    pub(crate) food: u16,
    /// The stones that it takes.
    pub(crate) needs: Stock,
    /// Those that the team has yet to find for it, and for all the rituals that are left.
    pub(crate) missing: Stock,
    pub(crate) missing_in_all: Stock,
    /// How many of the others have too little food for it, or have yet to rise once.
    pub(crate) unready: usize,
    /// Whether six can reach the top together.
    pub(crate) is_whole: bool,
    /// The id of whoever is calling, which may be this player, and the level that the call is for.
    pub(crate) call: Option<(u32, u8)>,
    /// Whether it has told the team, or is about to, that it will attend.
    pub(crate) attends: bool,
}

impl Brain {
    pub(crate) fn outlook(&self) -> Outlook {
        let plan = self.plan();
        let errand = self.errand(&plan);
        let call = match errand {
            Errand::Call(goal) => Some((self.id, goal)),
            _ => self.live_beacon().filter(|_| plan.has(self.id)).map(|it| (it.caller, it.goal)),
        };
        let others = plan.squad.iter().filter(|it| it.id != self.id);
        Outlook {
            goal: plan.goal,
            food: plan.food,
            needs: stones(plan.level, plan.goal),
            missing: plan.missing(plan.goal),
            missing_in_all: plan.missing(TOP_LEVEL),
            unready: others.filter(|it| it.level == 1 || it.stock[Food] < plan.food).count(),
            is_whole: plan.is_whole(),
            call,
            attends: errand != Errand::Roam,
        }
    }

    /// Whether a report must come before all else: a team calls its meeting off if one of the six
    /// seems to have missed a ritual.
    pub(crate) fn has_risen(&self) -> bool {
        self.said.is_some_and(|(said, _)| said.level != self.level)
    }

    /// A count, a report or an egg that is due. The person chooses all else.
    pub(crate) fn chore(&self, is_walking: bool) -> Option<Request> {
        if let due @ Some(Request::Inventory | Request::Fork) = self.advice() {
            return due;
        }
        let plan = self.plan();
        let errand = self.errand(&plan);
        let silence = self.said.map_or(u32::MAX, |(_, then)| self.age(then));
        let is_calling = matches!(errand, Errand::Call(_)) && silence >= CALLING_TICKS;
        // Those who wait must hear at once that one of the six has walked off.
        let has_left = self.last_errand() == Errand::Here && errand != Errand::Here;
        let may_speak = !is_walking || has_left || silence > WALKING_TICKS;
        (may_speak && (is_calling || self.has_news(errand, &plan))).then(|| self.announce(errand))
    }

    /// Counts a tick in which nothing was sent. Left to itself, a brain has none.
    pub(super) fn idle(&mut self) {
        self.clock = self.clock.wrapping_add(1);
    }
}
