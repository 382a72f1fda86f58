//! How plants attack, and how their shots fly.

use alloc::{vec, vec::Vec};

use tickreel_core::PX;

use super::{Lawn, Plant, SIGHT, Setting, Shot, Tile, Zombie};
use crate::{Event, Weapon, genome::Kind};

/// How long a gourd is in the air.
pub(crate) const LOB_TICKS: u8 = 27;
/// Half of a zombie's width.
const GIRTH: i32 = 18 * PX;
const NEEDLE_HITS: usize = 3;
const STAGGER: u16 = 2;

impl Weapon {
    /// Of its shots, in each tick.
    pub(crate) fn velocity(&self) -> i32 {
        let speed = if self.kind == Kind::Needle { 20 * PX } else { 13 * PX };
        if self.is_backward { -speed } else { speed }
    }

    /// How far off a zombie is, if a plant on this tile can hit it.
    fn range_to(&self, zombie: &Zombie, from: Tile) -> Option<i32> {
        let gap = zombie.x - from.x();
        let ahead = match (self.is_all_round(), self.is_backward) {
            (true, _) => gap.abs(),
            (_, true) => -gap,
            _ => gap,
        };
        let is_in_lane = i32::from(zombie.lane) == i32::from(from.lane) + self.lane;
        let is_fair_game = zombie.is_open_to(self) && (self.kind != Kind::Thorn || zombie.chew > 0);
        (is_in_lane && (-GIRTH..=self.reach).contains(&ahead) && is_fair_game).then_some(ahead)
    }
}

impl Lawn {
    pub(super) fn attack(&mut self, setting: Setting, events: &mut Vec<Event>) {
        for plant in 0..self.plants.len() {
            let Plant { tile, packet, .. } = self.plants[plant];
            let mut is_busy = self.plants[plant].rests.iter().any(|&rest| rest < STAGGER);
            for (place, weapon) in (0..).zip(&setting.traits(packet).weapons) {
                let rest = self.plants[plant].rests[usize::from(place)].saturating_add(1);
                // Weapons that have waited take turns, so that their shots can be told apart.
                let is_its_turn = !is_busy || (u32::from(place) + self.ticks).is_multiple_of(8);
                let is_due = rest == weapon.period || (rest > weapon.period && is_its_turn);
                let strikes = is_due && self.strike((tile, packet, place), setting, events);
                self.plants[plant].rests[usize::from(place)] = if strikes { 0 } else { rest };
                is_busy |= strikes;
            }
        }
    }

    /// Gives whether the weapon had anyone to aim at.
    fn strike(
        &mut self,
        (from, packet, place): (Tile, u8, u8),
        setting: Setting,
        events: &mut Vec<Event>,
    ) -> bool {
        let weapon = &setting.traits(packet).weapons[usize::from(place)];
        let in_range = |(index, zombie)| Some((weapon.range_to(zombie, from)?, index));
        let Some((_, nearest)) = self.zombies.iter().enumerate().filter_map(in_range).min() else {
            return false;
        };
        let Zombie { id, lane, x, .. } = self.zombies[nearest];
        let shot = |x, marks| Shot { from, packet, weapon: place, lane, age: 0, x, marks };
        match weapon.kind {
            Kind::Pod | Kind::Needle => self.shots.push(shot(from.x(), Vec::new())),
            Kind::Gourd => self.shots.push(shot(x, vec![id])),
            Kind::Jaw => self.hit(nearest, packet, weapon, weapon.damage, setting, events),
            _ => {
                for index in 0..self.zombies.len() {
                    if weapon.range_to(&self.zombies[index], from).is_some() {
                        self.hit(index, packet, weapon, weapon.damage, setting, events);
                    }
                }
            }
        }
        true
    }

    pub(super) fn fly(&mut self, setting: Setting, events: &mut Vec<Event>) {
        let mut shots = core::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.age = shot.age.saturating_add(1);
            match setting.weapon(shot).kind {
                Kind::Gourd => self.lob(shot, setting, events),
                _ => self.streak(shot, setting, events),
            }
        });
        self.shots = shots;
    }

    /// This and the next give whether the shot flies on.
    fn streak(&mut self, shot: &mut Shot, setting: Setting, events: &mut Vec<Event>) -> bool {
        let weapon = setting.weapon(shot);
        shot.x += weapon.velocity();
        let is_met = |(_, zombie): &(usize, &Zombie)| {
            zombie.lane == shot.lane
                && (zombie.x - shot.x).abs() <= 2 * GIRTH
                && zombie.is_open_to(weapon)
                && !shot.marks.contains(&zombie.id)
        };
        let met = self.zombies.iter().enumerate().filter(is_met);
        if let Some((index, zombie)) =
            met.min_by_key(|&(index, it)| (it.x * weapon.velocity().signum(), index))
        {
            let goes_through = weapon.kind == Kind::Needle && !zombie.blocks(weapon);
            shot.marks.push(zombie.id);
            self.hit(index, shot.packet, weapon, weapon.damage, setting, events);
            if !goes_through || shot.marks.len() >= NEEDLE_HITS {
                return false;
            }
        }
        (-3 * GIRTH..SIGHT + 4 * GIRTH).contains(&shot.x)
            && (shot.x - shot.from.x()).abs() <= weapon.reach
    }

    fn lob(&mut self, shot: &mut Shot, setting: Setting, events: &mut Vec<Event>) -> bool {
        let weapon = setting.weapon(shot);
        shot.x =
            self.zombies.iter().find(|it| shot.marks.contains(&it.id)).map_or(shot.x, |it| it.x);
        if shot.age < LOB_TICKS {
            return true;
        }
        for index in 0..self.zombies.len() {
            let zombie = &self.zombies[index];
            let is_near = (zombie.x - shot.x).abs() <= setting.config.weapons.splash * PX;
            if zombie.lane == shot.lane && is_near && zombie.is_open_to(weapon) {
                let damage =
                    if shot.marks.contains(&zombie.id) { weapon.damage } else { weapon.damage / 2 };
                self.hit(index, shot.packet, weapon, damage, setting, events);
            }
        }
        false
    }

    fn hit(
        &mut self,
        index: usize,
        packet: u8,
        weapon: &Weapon,
        damage: i32,
        setting: Setting,
        events: &mut Vec<Event>,
    ) {
        let zombie = &mut self.zombies[index];
        let is_blocked = zombie.blocks(weapon);
        let damage = zombie.take_hit(weapon, damage, setting.config);
        let tally = &mut self.tallies[usize::from(packet)];
        tally.damage = tally.damage.saturating_add(damage.cast_unsigned());
        let (gene, elements) = (weapon.kind, weapon.elements);
        events.push(Event::Hit {
            zombie: zombie.foe,
            lane: zombie.lane,
            x: zombie.x / PX,
            gene,
            elements,
            damage,
            is_blocked,
        });
    }
}
