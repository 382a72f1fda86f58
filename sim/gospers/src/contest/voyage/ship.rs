//! The ship: it flies over any ground, and can dash through fire.

use tickreel_core::{Rect, Vec2, wire_struct};

use crate::{Event, RATE, Steering, contest::Turn, grid::SIDE};

/// How long a dash lasts, and how long it is from one to the next.
const DASH_TICKS: u32 = 6;
pub(super) const DASH_REST: u32 = 2 * RATE;
/// No further shot hurts it for so long after one has.
const GRACE_TICKS: u32 = 14;
const RELOAD_TICKS: u32 = 4;
/// Faster than the quickest dash, on the board in a tick.
pub(super) const FASTEST: i32 = 3 * SIDE;

/// Its timers count down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ship {
    pub(crate) at: Vec2,
    /// On the board, in a tick.
    pub(crate) velocity: Vec2,
    pub(crate) steering: Steering,
    pub(crate) hull: u32,
    reload: u32,
    /// Until it can dash again.
    pub(crate) winded: u32,
    pub(crate) grace: u32,
}

wire_struct!(Ship { at, velocity, steering, hull, reload, winded, grace });

impl Ship {
    pub(super) fn new(at: Vec2, hull: u32) -> Self {
        let (velocity, steering) = (Vec2::ZERO, Steering::default());
        Self { at, velocity, steering, hull, reload: 0, winded: 0, grace: 0 }
    }

    pub(crate) fn is_dashing(&self) -> bool {
        self.winded > DASH_REST - DASH_TICKS
    }

    pub(super) fn is_exposed(&self) -> bool {
        self.grace == 0 && !self.is_dashing()
    }

    pub(super) fn suffer(&mut self, harm: u32) {
        (self.hull, self.grace) = (self.hull.saturating_sub(harm), GRACE_TICKS);
    }

    /// Gives whether it fires.
    pub(super) fn fly(&mut self, turn: &mut Turn) -> bool {
        for timer in [&mut self.reload, &mut self.winded, &mut self.grace] {
            *timer = timer.saturating_sub(1);
        }
        let Steering { walk, aim, buttons } = self.steering;
        let speed = turn.scenario.voyage.speed * SIDE / RATE as i32;
        let push = Vec2::new(walk[0].into(), walk[1].into());
        if buttons & Steering::DASH != 0 && self.winded == 0 {
            let way = if push == Vec2::ZERO { aim.angle().times(127) } else { push };
            (self.velocity, self.winded) = (way.scaled(3 * speed, way.length()), DASH_REST);
            turn.events.push(Event::Dash);
        } else if !self.is_dashing() {
            // It has a little weight. The rounding lets it come to a full stop.
            let wish = push.scaled(speed, push.length().max(127));
            self.velocity = wish + (self.velocity - wish) * 3 / 5;
        }
        let size = Vec2::new(turn.world.grid.width, turn.world.grid.height) * SIDE;
        let next =
            Rect { min: Vec2::ZERO, max: size }.grown(-SIDE / 2).nearest(self.at + self.velocity);
        (self.velocity, self.at) = (next - self.at, next);

        let fires = buttons & Steering::FIRE != 0 && self.reload == 0;
        if fires {
            self.reload = RELOAD_TICKS;
        }
        fires
    }
}
