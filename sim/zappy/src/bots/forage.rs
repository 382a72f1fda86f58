//! Alone: eating, gathering, the first ritual and laying eggs.

use tickreel_core::Vec2;

use super::{brain::Brain, memory::Spot, plan::Plan};
use crate::{
    Resource::{self, Food, Linemate},
    config::TOP_LEVEL,
    fingerprint,
    protocol::Request,
};

/// Enough to last through a ritual, and to find more after it.
const SAFE_FOOD: u16 = 6;
/// Long enough for a newcomer to connect and be heard.
const FORK_TICKS: u32 = 150;

impl Brain {
    pub(super) fn forage(&self, plan: &Plan) -> Request {
        if self.stock[Food] >= SAFE_FOOD {
            let has_stone = self.memory.underfoot().is_some_and(|it| it.stock[Linemate] > 0);
            match self.level {
                1 if has_stone => return Request::Incantation,
                1 if self.stock[Linemate] > 0 && self.memory.underfoot().is_some() => {
                    return Request::Set(Linemate);
                }
                2.. if self.should_fork(plan) => return Request::Fork,
                _ => {}
            }
        }
        match self.best_find(plan) {
            Some((at, resource)) if at == self.memory.pose.at => Request::Take(resource),
            Some((at, _)) => self.memory.pose.step_to(at),
            None => self.explore(),
        }
    }

    /// One lays for the whole team, or they would all make up the same shortfall.
    fn should_fork(&self, plan: &Plan) -> bool {
        let layer = plan.squad.iter().filter(|it| it.level > 1).map(|it| it.id).min();
        !plan.is_whole()
            && layer == Some(self.id)
            && self.forked.is_none_or(|then| self.age(then) > FORK_TICKS)
    }

    /// What is worth the most for the walk that it takes.
    pub(crate) fn best_find(&self, plan: &Plan) -> Option<(Vec2, Resource)> {
        let worths = Resource::ALL.map(|resource| self.worth(resource, plan));
        let finds = self.memory.spots.iter().flat_map(|spot: &Spot| {
            // Stones that lie among others may be those of a ritual.
            let is_free =
                move |&(it, count): &(Resource, u16)| count > 0 && (it == Food || spot.others == 0);
            let steps = self.memory.pose.steps_to(spot.at);
            let rated = move |(it, _)| (worths[it as usize] * 100 / (steps + 1), spot.at, it);
            spot.stock.counts().filter(is_free).map(rated)
        });
        let best = finds.filter(|&(score, ..)| score >= 25).max_by_key(|&(score, ..)| score);
        best.map(|(_, at, resource)| (at, resource))
    }

    fn worth(&self, resource: Resource, plan: &Plan) -> i32 {
        let food = self.stock[Food];
        match resource {
            Food if food < SAFE_FOOD => 30,
            Food if food < plan.food + 3 => 4,
            Food => (food < 2 * plan.food).into(),
            Linemate if self.level == 1 => 10,
            _ if self.level == 1 || !plan.has(self.id) => 0,
            _ if plan.missing(plan.goal)[resource] > 0 => 8,
            _ => 2 * i32::from(plan.missing(TOP_LEVEL)[resource] > 0),
        }
    }

    fn explore(&self) -> Request {
        let pose = self.memory.pose;
        let has_seen_ahead = self.memory.looked.is_some_and(|(from, _)| {
            from.facing == pose.facing
                && (pose.at - from.at).extent() < i32::from(self.level).min(3)
        });
        // A straight line on a torus comes back to ground that has been picked over.
        let lot = fingerprint::of_number(u64::from(self.id) << 32 | u64::from(self.clock));
        match lot % 2 {
            _ if !has_seen_ahead => Request::Look,
            _ if u64::from(self.memory.run) < 4 + (lot >> 8) % 8 => Request::Forward,
            0 => Request::Left,
            _ => Request::Right,
        }
    }
}
