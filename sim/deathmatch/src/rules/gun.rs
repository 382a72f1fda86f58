//! Aiming, the trigger, and where a shot goes.

use alloc::vec::Vec;

use tickreel_core::{Angle, PX, UNIT, Vec2};

use crate::{Alias, Buttons, Deathmatch, Event};

/// A shot that met a body.
pub(crate) struct Hit {
    pub(super) by: Alias,
    pub(super) victim: Alias,
    /// How far the shot flew.
    pub(super) distance: i32,
}

impl Deathmatch {
    /// The pull comes first, so a shot goes where the cog was aiming when it decided to fire.
    pub(crate) fn pull_triggers_and_turn(&mut self) {
        let (gun, aim) = (self.config.gun, self.config.aim);
        for cog in self.state.cogs.iter_mut().filter(|cog| cog.is_alive()) {
            if cog.is_ready_to_fire() && cog.buttons.has(Buttons::FIRE) {
                cog.windup = gun.windup_ticks;
            }
            cog.cooldown = cog.cooldown.saturating_sub(1);
            if cog.windup == 0 {
                let rate = if cog.buttons.has(Buttons::FINE) { aim.fine_turn } else { aim.turn };
                cog.aim = cog.aim.turned(cog.buttons.turn() * rate);
            }
        }
    }

    /// Fires every gun whose wind-up ends now. The hits come nearest first, and by lot between
    /// equals: that order decides who gets a frag that two shots earn.
    pub(crate) fn release_shots(&mut self, events: &mut Vec<Event>) -> Vec<Hit> {
        let mut hits = Vec::new();
        for by in Alias::ALL {
            let cooldown = self.config.gun.cooldown_ticks;
            let cog = self.cog_mut(by);
            if cog.windup == 0 {
                continue;
            }
            cog.windup -= 1;
            if cog.windup == 0 {
                cog.cooldown = cooldown;
                cog.tally.shots_fired += 1;
                hits.extend(self.shoot(by, events));
            }
        }
        if hits.len() > 1 {
            self.state.random.shuffle(&mut hits);
            sort_by_distance(&mut hits);
        }
        hits
    }

    fn shoot(&mut self, by: Alias, events: &mut Vec<Event>) -> Option<Hit> {
        let (from, aim) = (self.cog(by).pos, self.cog(by).aim.unit());
        let stray = self.state.random.bell() * self.config.gun.spread;
        let bent = aim + aim.left().scaled(stray, 256 * 1_000_000);
        let direction = bent.scaled(UNIT, bent.length());

        let hit = self.first_body(by, direction);
        let range = self.config.gun.range * PX;
        let flown = match &hit {
            Some(hit) => hit.distance,
            None => self.board.solid.cast(from, direction, range).unwrap_or(range),
        };
        let to = (from + direction.scaled(flown, UNIT)).pixel();
        events.push(Event::Shot {
            by,
            from: from.pixel(),
            to,
            hit: hit.as_ref().map(|h| h.victim),
        });
        hit
    }

    /// Where a true shot would stop if it met no body.
    pub(crate) fn end_of_line(&self, from: Vec2, aim: Angle) -> Vec2 {
        let range = self.config.gun.range * PX;
        from + aim.times(self.board.solid.cast(from, aim.unit(), range).unwrap_or(range))
    }

    fn first_body(&mut self, by: Alias, direction: Vec2) -> Option<Hit> {
        let from = self.cog(by).pos;
        let mut first: Vec<Hit> = Vec::new();
        for (victim, cog) in self.living().filter(|&(other, _)| other != by) {
            let Some(distance) = self.strikes(from, direction, cog.pos) else { continue };
            first.retain(|hit| hit.distance <= distance);
            if first.iter().all(|hit| hit.distance == distance) {
                first.push(Hit { by, victim, distance });
            }
        }
        if first.len() > 1 {
            return Some(first.swap_remove(self.state.random.below(first.len() as u32) as usize));
        }
        first.pop()
    }

    /// How far along a shot the body at `target` lies, if the corridor covers an exposed part.
    ///
    /// A body presents a line as wide as itself, square to the shot. Five points span the piece of
    /// that line that is in the corridor, and one with nothing solid before it is enough.
    fn strikes(&self, from: Vec2, direction: Vec2, target: Vec2) -> Option<i32> {
        let (half, corridor) = (self.config.body.size * PX / 2, self.config.gun.corridor * PX);
        let offset = target - from;
        let along = (direction.dot(offset) / i64::from(UNIT)) as i32;
        let aside = (direction.cross(offset) / i64::from(UNIT)) as i32;
        let (least, most) = ((-half).max(-corridor - aside), half.min(corridor - aside));
        if along <= 0 || along > self.config.gun.range * PX || least > most {
            return None;
        }
        let point = |n: i32| target + direction.left().scaled(least * (4 - n) + most * n, 4 * UNIT);
        (0..=4).any(|n| self.board.solid.is_clear(from, point(n))).then_some(along)
    }
}

/// An insertion sort, so that equals keep the order that the lot gave them.
fn sort_by_distance(hits: &mut [Hit]) {
    for next in 1..hits.len() {
        let place = hits[..next].partition_point(|hit| hit.distance <= hits[next].distance);
        hits[place..=next].rotate_right(1);
    }
}
