//! Where a being is between two ticks, and how it holds itself.

use tickreel_core::{Brads, UNIT, Vec2, scene::Color};

use crate::{
    being::{Action, Being},
    grid::SIDE,
    scene::{Frame, window::part},
    stat::Stats,
};

pub(in crate::scene) struct Pose<'a> {
    pub(crate) being: &'a Being,
    pub(crate) stats: &'a Stats,
    pub(crate) at: Vec2,
    pub(crate) radius: i32,
    pub(crate) color: Color,
    /// The way that it faces, 100 long.
    pub(crate) ahead: Vec2,
    /// From it to the middle of what it acts on.
    pub(crate) target: Vec2,
    pub(crate) action: Action,
    /// Of its action, in percent.
    pub(crate) progress: i32,
    /// How fresh its last wound is, from 100 down to 0.
    pub(crate) pain: i32,
    /// A time for idle motion, in 256ths of a tick and different for each being; `None` for calm.
    beat: Option<u32>,
}

impl<'a> Pose<'a> {
    pub(in crate::scene) fn of(frame: &Frame<'a>, slot: usize) -> Self {
        let (world, being) = (frame.world, &frame.world.beings[slot]);
        let [right, down] = being.facing.step();
        let aching = being.hurts_until.saturating_sub(world.clock);
        let since_wound = world.config.senses.pain_ticks.saturating_sub(aching).min(10) as i32;
        let own_time = (frame.time as u32).wrapping_add(being.id.wrapping_mul(0x9e37_79b1));
        Self {
            being,
            stats: &world.beings.genome(slot).stats,
            at: position(frame, being),
            radius: radius(being),
            color: frame.color_of(slot),
            ahead: Vec2::new(right, down) * if being.facing.is_diagonal() { 71 } else { 100 },
            target: Vec2::new(right, down) * SIDE,
            action: being.task.action,
            progress: progress(frame, being) * 100 / WHOLE,
            pain: if aching > 0 { 100 - 10 * since_wound } else { 0 },
            beat: (!frame.look.calm).then_some(own_time),
        }
    }

    /// Whether it flashes with a wound that it has just had.
    pub(super) fn is_flushed(&self) -> bool {
        self.pain > 70 && self.beat.is_some()
    }

    /// How far it is through a cycle that lasts so many ticks, from 0 to 255.
    pub(super) fn cycle(&self, ticks: u32) -> u8 {
        self.beat.map_or(0, |beat| (beat / ticks) as u8)
    }

    /// Swings between `-most` and `most` once in so many ticks.
    pub(super) fn sway(&self, ticks: u32, most: i32) -> i32 {
        Brads(self.cycle(ticks)).unit().y * most / UNIT
    }
}

const WHOLE: i32 = 1024;

#[inline]
fn progress(frame: &Frame, being: &Being) -> i32 {
    let length = i64::from(being.task.ends.saturating_sub(being.task.began).max(1));
    let gone = frame.time - 256 * i64::from(being.task.began);
    (gone * i64::from(WHOLE / 256) / length).clamp(0, WHOLE.into()) as i32
}

/// The rules give a mover its new tile at once. In the picture it glides there.
#[inline]
pub(in crate::scene) fn position(frame: &Frame, being: &Being) -> Vec2 {
    // Each stands a little off the middle of its tile, so that a crowd is not in ranks and files.
    let stray = |bits: u32| (bits % 16) as i32 * part(1) - part(8);
    let luck = being.id.wrapping_mul(0x9e37_79b1);
    let centre =
        frame.world.grid.centre(being.place) + Vec2::new(stray(luck >> 28), stray(luck >> 20));
    if being.task.action != Action::Move || !being.is_alive() {
        return centre;
    }
    let [right, down] = being.facing.step();
    centre - Vec2::new(right, down) * ((WHOLE - progress(frame, being)) * (SIDE / WHOLE))
}

/// It grows with its energy, by steps, so that most of a picture is the same from tick to tick.
#[inline]
pub(super) fn radius(being: &Being) -> i32 {
    (part(21) + being.energy.max(0).isqrt() / 28 * part(2)).min(part(48))
}
