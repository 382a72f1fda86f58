//! Where a player has walked and what it has seen, in a frame of its own: it starts at the origin,
//! facing what it calls north, and nothing wraps.

use alloc::vec::Vec;

use tickreel_core::Vec2;

use crate::{
    Facing, Stock,
    config::TOP_LEVEL,
    protocol::{Glimpse, Request},
};

/// Others take things, so an older sight is not worth a walk.
const KEPT_TICKS: u32 = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pose {
    pub(crate) at: Vec2,
    pub(crate) facing: Facing,
}

impl Pose {
    /// One tile toward a bearing, or a diagonal's two.
    pub(super) fn toward(self, bearing: u8) -> Vec2 {
        let (ahead, right) = (self.facing.step(), self.facing.right().step());
        let ring = [ahead, ahead - right, -right, -ahead - right];
        match usize::from(bearing) {
            place @ 1..=4 => ring[place - 1],
            place @ 5..=8 => -ring[place - 5],
            _ => Vec2::ZERO,
        }
    }

    /// The first command on the way to another tile.
    pub(crate) fn step_to(self, target: Vec2) -> Request {
        match self.facing.relative(target - self.at) {
            (1.., _) => Request::Forward,
            (_, ..0) => Request::Left,
            _ => Request::Right,
        }
    }

    /// How many commands it takes to get there.
    pub(super) fn steps_to(self, target: Vec2) -> i32 {
        self.facing.steps_to(target - self.at)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub(crate) at: Vec2,
    pub(crate) stock: Stock,
    /// Players, the viewer aside.
    pub(crate) others: u16,
    pub(crate) seen: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub(crate) pose: Pose,
    pub(crate) spots: Vec<Spot>,
    /// The pose and the time of the last `Look`.
    pub(super) looked: Option<(Pose, u32)>,
    /// Steps since the last turn.
    pub(super) run: u32,
}

impl Memory {
    pub(crate) fn underfoot(&self) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.at == self.pose.at)
    }

    pub(super) fn underfoot_mut(&mut self) -> Option<&mut Spot> {
        self.spots.iter_mut().find(|spot| spot.at == self.pose.at)
    }

    pub(super) fn see(&mut self, tiles: &[Glimpse], clock: u32) {
        let Pose { at, facing } = self.pose;
        let (ahead, level) = (facing.step(), tiles.len().isqrt() as i64 - 1);
        let is_in_view = |spot: &Spot| {
            let (row, side) = ((spot.at - at).dot(ahead), (spot.at - at).cross(ahead));
            side.abs() <= row && row <= level
        };
        self.spots.retain(|spot| clock.wrapping_sub(spot.seen) < KEPT_TICKS && !is_in_view(spot));
        self.spots.extend(facing.cone(TOP_LEVEL).zip(tiles).map(|(offset, tile)| Spot {
            at: at + offset,
            stock: tile.stock,
            others: tile.players.saturating_sub((offset == Vec2::ZERO).into()),
            seen: clock,
        }));
        self.looked = Some((self.pose, clock));
    }

    pub(super) fn forget(&mut self) {
        self.spots.clear();
        self.looked = None;
    }

    /// Takes in a command that was answered with `ok`.
    pub(super) fn follow(&mut self, request: &Request) {
        let Pose { at, facing } = &mut self.pose;
        match request {
            Request::Forward => (*at, self.run) = (*at + facing.step(), self.run.saturating_add(1)),
            Request::Left => (*facing, self.run) = (facing.left(), 0),
            Request::Right => (*facing, self.run) = (facing.right(), 0),
            _ => {}
        }
    }
}
