//! What flies: the ship's bolts, and the gunners' shots.

use alloc::vec::Vec;

use tickreel_core::{Angle, Vec2, wire_struct};

use super::{Part, Voyage, clutch::Stock};
use crate::{
    Event, Gospers,
    contest::Turn,
    grid::{SIDE, tile_at},
    gun::Gun,
};

const BOLT_SPEED: i32 = SIDE * 5 / 4;
const BOLT_TICKS: u32 = 11;
/// How near a bolt must pass to a gosper's middle.
const BOLT_REACH: i32 = SIDE * 3 / 5;
/// How near a shot must pass to the ship's middle to hit it.
const HIT: i32 = SIDE * 9 / 20;
/// The eggs that a hit earns. A close miss earns one.
const HIT_EGGS: usize = 3;
/// A gunner holds its fire for so long after it hatches.
const FLEDGING_TICKS: u32 = 10;
const MOST_MULTIPLIER: u32 = 8;
/// Every so many gunners, one leaves a spare part.
const KILLS_TO_A_PART: u32 = 12;
pub(super) const MOST_SHOTS: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bolt {
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    /// How many ticks it has flown for.
    pub(crate) age: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub(crate) at: Vec2,
    /// An [`Angle`].
    heading: u16,
    pub(crate) age: u32,
    pub(crate) stock: Stock,
    /// The closest that it has come to the ship.
    miss: i32,
}

wire_struct!(Bolt { at, velocity, age });
wire_struct!(Shot { at, heading, age, stock, miss });

impl Bolt {
    pub(super) fn new(from: Vec2, aim: Angle) -> Self {
        Self { at: from, velocity: aim.times(BOLT_SPEED), age: 0 }
    }
}

impl Shot {
    pub(crate) fn velocity(&self) -> Vec2 {
        Angle(self.heading).times(self.stock.gun.speed())
    }
}

impl Gospers {
    /// The ticks until a gunner's next volley. Each has a beat of its own.
    pub(crate) fn ticks_to_volley(&self, slot: usize, gun: Gun) -> u32 {
        let (age, reload) = (self.beings[slot].age(self.clock), gun.reload());
        FLEDGING_TICKS
            .checked_sub(age)
            .unwrap_or_else(|| (reload - (age - FLEDGING_TICKS) % reload) % reload)
    }
}

impl Voyage {
    pub(super) fn volley(&mut self, slot: usize, gun: Gun, turn: &mut Turn) {
        let (world, ship) = (&*turn.world, &self.ship);
        let from = world.whereabouts(slot);
        let is_ready = world.ticks_to_volley(slot, gun) == 0 && self.shots.len() + 5 <= MOST_SHOTS;
        if !is_ready || !(ship.at - from).within(gun.range()) {
            return;
        }
        let flight = (ship.at - from).length() / gun.speed();
        let aim = Angle::of(ship.at + ship.velocity.scaled(flight * gun.lead(), 100) - from);
        let stock = Stock { gun, generation: world.beings[slot].generation };
        for nth in 0..gun.shots() {
            let aside = (2 * nth + 1 - gun.shots()) * gun.spread() / 2;
            let heading = aim.0.wrapping_add(aside as u16);
            self.shots.push(Shot { at: from, heading, age: 0, stock, miss: i32::MAX });
        }
        turn.events.push(Event::Volley { from });
    }

    pub(super) fn move_shots(&mut self, turn: &mut Turn) {
        let (Self { ship, shots, clutch, multiplier, .. }, rules) = (self, turn.scenario.voyage);
        shots.retain_mut(|shot| {
            let (gun, from) = (shot.stock.gun, shot.at - (ship.at - ship.velocity));
            shot.at += shot.velocity();
            shot.heading = shot.heading.wrapping_add(gun.curve() as u16);
            shot.age = shot.age.saturating_add(1);
            let gap = closest([from, shot.at - ship.at]);
            shot.miss = shot.miss.min(gap);
            let hits = ship.is_exposed() && gap <= HIT;
            // It flies on a little beyond the range at which it is fired.
            let is_spent = shot.age >= (gun.range() * 5 / 4 / gun.speed()).cast_unsigned();
            match (rules.selection, hits) {
                (true, true) => clutch.lay(shot.stock, HIT_EGGS),
                (true, false) if is_spent => clutch.judge(shot.stock, shot.miss),
                _ => {}
            }
            if hits {
                ship.suffer(rules.harm);
                *multiplier = 1;
                turn.events.push(Event::ShipHit { at: ship.at, hull: ship.hull });
            }
            !hits && !is_spent
        });
    }

    /// A bolt goes through wild gospers, and stops at a gunner.
    pub(super) fn move_bolts(&mut self, turn: &mut Turn) {
        for mut bolt in core::mem::take(&mut self.bolts) {
            let (from, world) = (bolt.at, &*turn.world);
            (bolt.at, bolt.age) = (from + bolt.velocity, bolt.age.saturating_add(1));
            let is_struck = |&slot: &usize| {
                let at = world.whereabouts(slot);
                // What it goes through is struck only in the tick in which it draws level.
                let is_level =
                    (at - from).dot(bolt.velocity) >= 0 && (at - bolt.at).dot(bolt.velocity) < 0;
                (is_level || world.beings.genome(slot).gun.is_some())
                    && closest([from - at, bolt.at - at]) <= BOLT_REACH
            };
            let struck: Vec<usize> =
                world.living_near(tile_at(bolt.at), 3).filter(is_struck).collect();
            let stops = struck.iter().any(|&slot| world.beings.genome(slot).gun.is_some());
            struck.into_iter().for_each(|slot| self.strike(slot, turn));
            self.bolts.extend((!stops && bolt.age < BOLT_TICKS).then_some(bolt));
        }
    }

    fn strike(&mut self, slot: usize, Turn { world, scenario, events, .. }: &mut Turn) {
        let (rules, at, gun) =
            (scenario.voyage, world.whereabouts(slot), world.beings.genome(slot).gun);
        if !world.wound(slot, rules.bolt * 1000, events) {
            return;
        }
        let points =
            self.multiplier * if gun.is_some() { rules.gunner_points } else { rules.wild_points };
        self.score = self.score.saturating_add(points);
        events.push(Event::Downed { at, points, is_gunner: gun.is_some() });
        if gun.is_none() {
            return;
        }
        self.gunners_downed = self.gunners_downed.saturating_add(1);
        self.multiplier = (self.multiplier + 1).min(MOST_MULTIPLIER);
        if self.gunners_downed.is_multiple_of(KILLS_TO_A_PART) {
            self.parts.push(Part { at, age: 0 });
        }
    }

    pub(super) fn is_fire_sound(&self, is_near: impl Fn(Vec2) -> bool) -> bool {
        (1..=MOST_MULTIPLIER).contains(&self.multiplier)
            && self.shots.iter().all(|shot| is_near(shot.at))
            && self.bolts.iter().all(|it| is_near(it.at) && it.velocity.within(2 * BOLT_SPEED))
    }
}

/// How close the straight way between two points comes to the origin.
fn closest([from, to]: [Vec2; 2]) -> i32 {
    let way = to - from;
    if from.dot(way) >= 0 || to.dot(way) <= 0 {
        return from.length().min(to.length());
    }
    (from.cross(way).abs() / i64::from(way.length().max(1))) as i32
}
