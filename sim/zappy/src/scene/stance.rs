//! Where each player is drawn: on its way between tiles, and apart from those that share one.
//!
//! A command takes effect at the end of its time, so a step is drawn while it is under way, and
//! arrives exactly when the rules say so.

use alloc::vec::Vec;

use tickreel_core::{Angle, Vec2, View};

use super::{
    SIDE, centre,
    frame::{WHOLE, between, eased, lately},
    land, part,
};
use crate::{Event, Facing, Place, Zappy, protocol::Request, trantorian::Trantorian};

const SHOVE_TICKS: i32 = 6;
const HATCH_TICKS: u32 = 12;
/// More than this many on a tile stand in a spiral, and not in a ring.
const MOST_IN_A_RING: i32 = 9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub(crate) at: Vec2,
    pub(crate) heading: Angle,
    /// Of its body.
    pub(crate) radius: i32,
    /// How far it is through the command that is under way.
    pub(crate) progress: i32,
    pub(crate) is_shoved: bool,
    /// Whether it is on its way over an edge of the world.
    pub(crate) is_crossing: bool,
}

/// The way from one tile to the next, or no way at all.
#[derive(Clone, Copy)]
struct Leg {
    from: Place,
    step: Vec2,
    done: i32,
}

pub(super) fn of_all(world: &Zappy, view: &View<Zappy>) -> Vec<Stance> {
    let (mut stances, mut legs): (Vec<_>, Vec<_>) =
        world.players.iter().map(|player| alone(world, player, view.look.lag)).unzip();
    for (gone, event) in lately(view.recent, view.tick, view.look, SHOVE_TICKS) {
        let Event::Ejected { at, facing, victims, .. } = event else { continue };
        for index in victims.iter().filter_map(|&seat| world.index_of(seat)) {
            if world.players[index].at == world.torus.moved(*at, facing.step()) {
                legs[index] = Leg { from: *at, step: facing.step(), done: eased(gone) };
                stances[index].is_shoved = true;
            }
        }
    }

    // A walker counts partly on each of its two tiles, so that the others make room smoothly.
    // Each claim is a tile, a player, and which end of the player's leg it is.
    let mut claims = Vec::with_capacity(2 * legs.len());
    for (index, leg) in (0..).zip(&legs) {
        for (end, tile) in [(0, leg.from), (1, world.torus.moved(leg.from, leg.step))] {
            if end == 0 || leg.done > 0 {
                claims.push((world.torus.index(tile) as u32) << 16 | index << 1 | end);
            }
        }
    }
    claims.sort_unstable();
    let owner = |claim: u32| usize::from(claim as u16 >> 1);
    let weight = |claim: u32| {
        let done = legs[owner(claim)].done;
        if claim & 1 == 1 { done } else { WHOLE - done }
    };
    let mut scales = alloc::vec![0; legs.len()];
    for sharers in claims.chunk_by(|a, b| a >> 16 == b >> 16) {
        let (total, mut before) = (sharers.iter().map(|&claim| weight(claim)).sum(), 0);
        for &claim in sharers {
            let (index, own) = (owner(claim), weight(claim));
            let (offset, scale) = room(before + own / 2, total);
            stances[index].at += offset.scaled(own, WHOLE);
            scales[index] += scale * own / WHOLE;
            before += own;
        }
    }

    let size = land(world).size();
    for ((stance, leg), scale) in stances.iter_mut().zip(legs).zip(scales) {
        let start = centre(leg.from);
        let at = stance.at + between(start, start + leg.step * SIDE, leg.done);
        stance.is_crossing = leg.done > 0 && !land(world).contains(start + leg.step * SIDE);
        let wrapped = Vec2::new(at.x.rem_euclid(size.x), at.y.rem_euclid(size.y));
        stance.at = if stance.is_crossing { wrapped } else { at };
        stance.radius = stance.radius * scale / WHOLE;
    }
    stances
}

fn alone(world: &Zappy, player: &Trantorian, lag: u8) -> (Stance, Leg) {
    let request = player.queue.first().filter(|_| player.busy_for > 0 && !player.is_frozen);
    let progress = request.map_or(0, |request| {
        let ticks = request.ticks(&world.config.times).max(1);
        let spent = ticks.saturating_sub(player.busy_for).cast_signed() * WHOLE - i32::from(lag);
        spent.max(0) / ticks.cast_signed()
    });
    let mut leg = Leg { from: player.at, step: player.facing.step(), done: 0 };
    let (mut heading, turn) = (heading(player.facing), Angle((progress * 64) as u16));
    match request {
        Some(Request::Forward) => leg.done = progress,
        Some(Request::Left) => heading = heading + turn,
        Some(Request::Right) => heading = heading - turn,
        _ => {}
    }
    let age = world.tick.since(player.born).min(HATCH_TICKS).cast_signed();
    let radius = part(22 + i32::from(player.level)) * (12 + age) / (12 + HATCH_TICKS as i32);
    (
        Stance { at: Vec2::ZERO, heading, radius, progress, is_shoved: false, is_crossing: false },
        leg,
    )
}

pub(super) fn heading(facing: Facing) -> Angle {
    Angle::of(facing.step())
}

/// Where on a tile someone stands who is so far along a crowd, and how much it shrinks to fit.
fn room(along: i32, crowd: i32) -> (Vec2, i32) {
    let others = (crowd - WHOLE).max(0);
    if crowd > MOST_IN_A_RING * WHOLE {
        let turn = Angle((along / WHOLE * 25_033) as u16);
        let far = part(46) * (along * 1024 / crowd * 64).isqrt() / WHOLE;
        return (turn.times(far), (WHOLE * 23 / crowd.isqrt()).min(118));
    }
    let far = (part(23) * others / WHOLE).min(part(19) + part(4) * others / WHOLE).min(part(46));
    let turn =
        Angle::degrees(240) - Angle((i64::from(along) * 65_536 / i64::from(crowd.max(1))) as u16);
    (turn.times(far), (WHOLE - others / 4).max(204 - others / 24).min(WHOLE))
}
