//! Together: calling, walking toward the call, laying out stones and starting the ritual.

use tickreel_core::Vec2;

use super::{
    brain::Brain,
    plan::{Plan, SQUAD, stones},
    report::{Errand, Report},
};
use crate::{Resource::Food, protocol::Request};

/// With any less, a ritual could be the end of it.
const LEAST_FOOD: u16 = 4;
/// A caller is silent through a ritual that the listener has no part in.
const BEACON_TICKS: u32 = 400;
/// How long a caller waits, beyond the time of the longest walk.
const PATIENCE: u32 = 900;
const TICKS_A_TILE: u32 = 21;

/// The last that was heard of a call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beacon {
    pub(super) caller: u32,
    pub(super) goal: u8,
    heard: u32,
    /// Where the listener stood, and the way that the sound came from. That is zero on the same tile.
    from: Vec2,
    way: Vec2,
    /// For how many steps it has come from that way.
    streak: i32,
}

impl Beacon {
    /// A caller that has long been in one direction is likely still far off.
    pub(crate) fn target(&self) -> Vec2 {
        self.from + self.way * (1 + self.streak / 3).min(3)
    }
}

impl Brain {
    pub(super) fn track_caller(&mut self, report: &Report, bearing: u8) {
        let (pose, known) = (self.memory.pose, self.live_beacon());
        let Errand::Call(goal) = report.errand else {
            return self.beacon = known.filter(|beacon| beacon.caller != report.id);
        };
        // Of two callers, all go to the one with the lower id.
        if known.is_none_or(|beacon| beacon.caller >= report.id) {
            let way = pose.toward(bearing);
            let same = known.filter(|beacon| beacon.way == way);
            let streak = same.map_or(0, |it| it.streak.min(9) + i32::from(it.from != pose.at));
            let (caller, heard, from) = (report.id, self.clock, pose.at);
            self.beacon = Some(Beacon { caller, goal, heard, from, way, streak });
        }
    }

    pub(crate) fn live_beacon(&self) -> Option<Beacon> {
        self.beacon.filter(|beacon| self.age(beacon.heard) < BEACON_TICKS)
    }

    pub(crate) fn errand(&self, plan: &Plan) -> Errand {
        let last = self.last_errand();
        // One that left to eat does not turn back at its first mouthful.
        let least = if last == Errand::Roam { 2 * LEAST_FOOD } else { LEAST_FOOD };
        if !plan.has(self.id) || self.level == 1 || self.stock[Food] < least {
            return Errand::Roam;
        }
        let is_calling = matches!(last, Errand::Call(_));
        match (self.live_beacon().filter(|it| !is_calling || it.caller < self.id), last) {
            (Some(it), _) if it.way == Vec2::ZERO && it.from == self.memory.pose.at => Errand::Here,
            (Some(_), _) => Errand::Come,
            (None, Errand::Call(goal)) if self.is_worth_waiting(goal, plan) => last,
            (None, Errand::Roam) if plan.leader() == Some(self.id) && plan.is_ready() => {
                Errand::Call(plan.goal)
            }
            _ => Errand::Roam,
        }
    }

    fn is_worth_waiting(&self, goal: u8, plan: &Plan) -> bool {
        let is_starving = |it: &Report| it.errand == Errand::Roam && it.stock[Food] < LEAST_FOOD;
        // A count of the stones holds only once everyone has had time to report what it laid down.
        let lacks_stones = self.age(self.since) > 100
            && self.age(self.since) % 100 < 20
            && self
                .memory
                .underfoot()
                .is_some_and(|spot| !spot.stock.covers(plan.missing(plan.level + 1)));
        plan.is_whole()
            && self.level < goal
            && !plan.squad.iter().any(is_starving)
            && !lacks_stones
            && self.age(self.since)
                < PATIENCE.saturating_add(self.span.saturating_mul(TICKS_A_TILE) / 2)
    }

    pub(super) fn lead(&self, goal: u8, plan: &Plan) -> Request {
        let is_there = |it: &Report| it.id == self.id || it.errand == Errand::Here;
        let called = self.said.map_or(0, |(_, then)| then);
        let all_there = plan.squad.iter().all(is_there);
        if let Some(spot) = self.memory.underfoot().filter(|spot| self.age(spot.seen) == 0)
            && all_there
            && self.level == plan.level
            && usize::from(spot.others) + 1 >= SQUAD
            && spot.stock.covers(stones(self.level, self.level + 1))
        {
            return Request::Incantation;
        }
        if self.age(called) >= if all_there { 70 } else { 7 } {
            return self.announce(Errand::Call(goal));
        }
        self.lay_out(plan)
    }

    pub(super) fn attend(&self, plan: &Plan) -> Request {
        let (pose, Some(beacon)) = (self.memory.pose, self.beacon) else { return Request::Look };
        match beacon.target() {
            target if target != pose.at => pose.step_to(target),
            _ if beacon.way == Vec2::ZERO && plan.level < beacon.goal => self.lay_out(plan),
            _ => Request::Look,
        }
    }

    /// Sets down one stone that the next ritual lacks, and otherwise eats or looks. It waits for
    /// the others to come, since stones that lie out are easily taken.
    fn lay_out(&self, plan: &Plan) -> Request {
        let Some(spot) = self.memory.underfoot().filter(|spot| self.age(spot.seen) <= 14) else {
            return Request::Look;
        };
        let lacking = stones(plan.level, (plan.level + 1).min(plan.goal)).beyond(spot.stock);
        // Only the first that holds a stone lays it, or all would lay the same one.
        let is_mine = |&(stone, count): &(_, u16)| {
            let holder = plan.squad.iter().find(|it| it.stock[stone] > 0).map(|it| it.id);
            count > 0 && holder == Some(self.id)
        };
        match lacking.counts().find(is_mine) {
            Some((stone, _)) if usize::from(spot.others) + 1 >= SQUAD => Request::Set(stone),
            _ if spot.stock[Food] > 0 => Request::Take(Food),
            _ => Request::Look,
        }
    }
}
