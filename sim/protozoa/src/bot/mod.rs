//! A player that works any level out from its picture, and has only a person's commands.
//!
//! It remembers nothing, so it can take up a match at any tick.

mod chart;
mod plan;

use alloc::vec::Vec;

use tickreel_core::{Seat, Vec2};

use self::plan::{Plan, Planner};
use crate::{Command, Protozoa, Push, cell::Cell, hue, world::Stage};

/// It acts once in so many ticks: five times a second.
const BEAT: u32 = 6;

/// Adds what a seat does next, to reach the goal and travel on.
pub fn solve(world: &Protozoa, seat: Seat, commands: &mut Vec<(Seat, Command)>) {
    let Some(cell) = awake(world, seat) else { return };
    if world.swimmer(seat).is_some_and(|swimmer| swimmer.has_reached) {
        return commands.push((seat, Command::Travel));
    }
    act(world, seat, cell, Planner::new(world, cell).reach(world.goal()), commands);
}

/// Adds what a seat does next, to keep a person company: it follows, joins and helps to push.
pub fn accompany(world: &Protozoa, seat: Seat, person: Seat, commands: &mut Vec<(Seat, Command)>) {
    let Some(cell) = awake(world, seat) else { return };
    let (Some(theirs), Some(lead)) = (world.cell_of(person), world.swimmer(person)) else {
        return commands.push((seat, Command::Leave));
    };
    let plan = if theirs.id == cell.id {
        let partner = world.offer_to(cell).map(|(_, other)| other.id);
        Plan { push: lead.push, wish: Some(lead.wish), partner, splits: false }
    } else {
        let plan = Planner::new(world, cell).follow(theirs);
        Plan { wish: Some(hue::coarse(theirs.hue)), partner: Some(theirs.id), ..plan }
    };
    act(world, seat, cell, plan, commands);
}

fn awake(world: &Protozoa, seat: Seat) -> Option<&Cell> {
    world.cell_of(seat).filter(|_| (world.tick.0 + seat.0).is_multiple_of(BEAT))
}

/// Sends only what would change something.
fn act(world: &Protozoa, seat: Seat, cell: &Cell, plan: Plan, commands: &mut Vec<(Seat, Command)>) {
    let Some(swimmer) = world.swimmer(seat) else { return };
    let mut send = |command| commands.push((seat, command));
    if let Some((offer, other)) = world.offer_to(cell)
        && offer.stage == Stage::Offered
        && !offer.ayes.has(seat)
    {
        send(Command::Answer(plan.partner == Some(other.id)));
    }
    let is_new = |push: Push| !(push.vector() - swimmer.push.vector()).within(4);
    if is_new(plan.push) || (plan.push.vector() == Vec2::ZERO && plan.push != swimmer.push) {
        send(Command::Push(plan.push));
    }
    if let Some(wish) = plan.wish.filter(|&wish| wish != swimmer.wish) {
        send(Command::Color(wish));
    }
    if plan.splits {
        send(Command::Split);
    }
}
