//! Follows a route with the four direction buttons.

use alloc::vec::Vec;

use tickreel_core::{Angle, PX, Random, Vec2};

use super::Nav;
use crate::{
    Buttons, Cog,
    config::Body,
    map::Blocks,
    senses::{Figure, Senses},
};

/// A bend may be cut when the cog is this near to it.
const CUT_BEND: i32 = 6 * PX;
/// A cog is held up after this many ticks without getting nearer. Turning about takes fewer.
const PATIENCE: u32 = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Progress {
    #[default]
    Moving,
    Arrived,
    NoRoute,
}

#[derive(Default)]
pub(super) struct Walker {
    /// The goal that the route was planned for.
    planned_for: Option<Vec2>,
    /// Last first.
    route: Vec<Vec2>,
    /// Where it is heading now: the route's next point, or one on the way to it.
    stop: Vec2,
    pub(super) progress: Progress,
    /// How near it has been to `stop`, and for how long that has not improved.
    nearest: i32,
    held_up: u32,
    last_pos: Vec2,
    /// A point that takes it around whatever held it up, and the ticks left to get there.
    dodge: (Vec2, u32),
    /// Ticks left of giving way.
    waiting: u32,
}

impl Walker {
    /// A goal that has moved by no more than `slack` keeps its route.
    pub(super) fn walk(
        &mut self,
        goal: Vec2,
        slack: i32,
        senses: Senses,
        nav: &Nav,
        random: &mut Random,
    ) -> Buttons {
        if self.waiting > 0 {
            self.waiting -= 1;
            return Buttons::NONE;
        }
        if self.dodge.1 > 0 {
            let buttons = steer(senses.me, self.dodge.0, senses.config.body);
            if buttons != Buttons::NONE {
                self.dodge.1 -= 1;
                return buttons;
            }
            self.dodge.1 = 0;
        }
        if self.planned_for.is_none_or(|planned| (planned - goal).extent() > slack) {
            self.plan(goal, senses, nav, random.bits());
        }
        if self.progress != Progress::Moving {
            return Buttons::NONE;
        }
        let buttons = self.follow(senses);
        if self.progress == Progress::Moving && self.is_held_up(senses.me.pos) {
            return self.get_free(senses, random);
        }
        buttons
    }

    /// Stands still for now, and finds its way anew when it next walks.
    pub(super) fn halt(&mut self) -> Buttons {
        (self.planned_for, self.dodge.1, self.waiting) = (None, 0, 0);
        Buttons::NONE
    }

    /// The point to look at to see where it is going.
    pub(super) fn ahead(&self, pos: Vec2) -> Option<Vec2> {
        self.route.iter().rev().copied().find(|&point| (point - pos).extent() > 24 * PX)
    }

    fn plan(&mut self, goal: Vec2, Senses { me, board, .. }: Senses, nav: &Nav, lot: u32) {
        self.planned_for = Some(goal);
        self.route =
            nav.route(board, me.pos, nav.walkable(board, goal, me.pos), lot).unwrap_or_default();
        self.progress = Progress::NoRoute;
        if let Some(&bend) = self.route.last() {
            self.progress = Progress::Moving;
            self.head_for(bend, me.pos, &board.obstacles);
        }
    }

    fn follow(&mut self, Senses { me, board, config, .. }: Senses) -> Buttons {
        let buttons = steer(me, self.stop, config.body);
        let is_near = (self.stop - me.pos).extent() <= CUT_BEND;
        if !is_near && buttons != Buttons::NONE {
            return buttons;
        }
        let at_bend = self.route.last() == Some(&self.stop);
        let onward = self.route.iter().rev().nth(usize::from(at_bend)).copied();
        let may_cut = onward.is_some_and(|onward| board.obstacles.is_clear(me.pos, onward));
        if !may_cut && buttons != Buttons::NONE {
            return buttons;
        }

        if at_bend {
            self.route.pop();
        }
        match onward {
            Some(bend) => self.head_for(bend, me.pos, &board.obstacles),
            None => self.progress = Progress::Arrived,
        }
        steer(me, self.stop, config.body)
    }

    /// Buttons give eight directions, so a leg is walked as a diagonal and a straight. This takes
    /// whichever order is clear, over half the leg if neither is, and so on. Few changes of
    /// direction also keep the replay small.
    fn head_for(&mut self, bend: Vec2, pos: Vec2, obstacles: &Blocks) {
        let mut to = bend;
        self.stop = loop {
            let leg = to - pos;
            let slant = leg.x.abs().min(leg.y.abs());
            let diagonal = Vec2::new(leg.x.signum(), leg.y.signum()) * slant;
            let is_clear_by = |knee| obstacles.is_clear(pos, knee) && obstacles.is_clear(knee, to);
            if leg.extent() <= 4 * CUT_BEND || is_clear_by(pos + diagonal) {
                break to;
            }
            if leg.extent() - slant > 2 * CUT_BEND && is_clear_by(to - diagonal) {
                break to - diagonal;
            }
            to = pos + leg / 2;
        };
        (self.nearest, self.held_up) = (i32::MAX, 0);
    }

    fn is_held_up(&mut self, pos: Vec2) -> bool {
        let left = self.stop - pos;
        let distance = left.x.abs() + left.y.abs();
        self.held_up = match (distance < self.nearest, pos == self.last_pos) {
            (true, _) => 0,
            (false, false) => self.held_up + 1,
            // Not moving at all leaves no doubt.
            (false, true) => self.held_up + PATIENCE / 2,
        };
        (self.nearest, self.last_pos) = (self.nearest.min(distance), pos);
        self.held_up >= PATIENCE
    }

    /// Another body is usually the cause. If it is standing on the goal, beside it will do.
    fn get_free(&mut self, senses: Senses, random: &mut Random) -> Buttons {
        let (pos, body) = (senses.me.pos, senses.config.body);
        let goal = self.route.first().copied().unwrap_or(pos);
        if self.route.len() == 1 && (goal - pos).extent() <= 2 * body.size * PX {
            self.progress = Progress::Arrived;
            return Buttons::NONE;
        }
        self.halt();
        // If two that are both on the move both step aside, they may do it in step for ever.
        let has_right_of_way = |mate: Figure| {
            mate.alias < senses.alias
                && (mate.pos - pos).extent() <= berth(body)
                && senses.teammate(mate.alias).is_some_and(|cog| cog.buttons.push() != (0, 0))
        };
        if senses.living_teammates().any(has_right_of_way) && random.below(4) > 0 {
            self.waiting = 18;
            return Buttons::NONE;
        }
        // A step in any direction, now and then, undoes a knot that reason does not.
        let anywhere = Angle(random.bits() as u16).times(2 * body.size * PX);
        let way = way_past(self.stop - pos, senses, random).filter(|_| random.below(4) > 0);
        let point = way.unwrap_or(pos + anywhere);
        self.dodge = (point, 16 + random.below(12));
        steer(senses.me, point, body)
    }
}

/// How near two bodies' middles are when one is in the other's way.
fn berth(body: Body) -> i32 {
    (body.size + 4) * PX
}

/// A point just beyond the body that is in the way, on the side with room to pass.
fn way_past(heading: Vec2, senses: Senses, random: &mut Random) -> Option<Vec2> {
    let (pos, berth) = (senses.me.pos, berth(senses.config.body));
    let bodies = senses.living_teammates().chain(senses.enemies_in_sight()).map(|cog| cog.pos);
    let (other, forward) =
        bodies.filter(|&other| (other - pos).extent() <= berth).find_map(|other| {
            let Vec2 { x, y } = other - pos;
            let forward =
                if x.abs() > y.abs() { Vec2::new(x.signum(), 0) } else { Vec2::new(0, y.signum()) };
            (forward.dot(heading) > 0).then_some((other, forward))
        })?;

    // Two cogs that meet each take the side that they are on already, and so different ones. A
    // little chance breaks a dead heat, and any pattern that would repeat for ever.
    let lean = forward.left().dot(pos - other) + i64::from(random.between(-2 * PX, 2 * PX));
    let near_side = if lean > 0 { forward.left() } else { -forward.left() };
    let [near, far] =
        [near_side, -near_side].map(|side| senses.board.obstacles.slide(other, side * berth));
    let room = |beside: Vec2| (beside - other).extent().min(senses.config.body.size * PX + PX);
    Some(if room(near) >= room(far) { near } else { far } + forward * berth)
}

/// Pushes toward `to` on each axis, letting go in time for friction to stop the cog there.
#[inline]
fn steer(me: &Cog, to: Vec2, body: Body) -> Buttons {
    // Half a step at top speed is as exact as letting go can be.
    let tolerance = (body.top_speed / 2 + PX / 8) * (256 - body.friction);
    let axis = |gap: i32, speed: i32| {
        // Both sides are multiplied through, to spare a division: coasting goes v × f / (256 − f).
        let left = gap * (256 - body.friction) - speed * body.friction;
        if left * gap.signum() > tolerance { gap } else { 0 }
    };
    Buttons::toward(axis(to.x - me.pos.x, me.velocity.x), axis(to.y - me.pos.y, me.velocity.y))
}
