//! Flies the ship: it keeps moving, steers clear of shots, and fires at the nearest gunner.

use alloc::vec::Vec;

use tickreel_core::{Angle, Brads, Vec2};

use crate::{RATE, Steering, contest::Outlook, grid::SIDE};

/// A shot is noticed once it has flown for so long: a quarter of a second, as a person would.
const REACTION_TICKS: u32 = 6;
/// How far ahead it foresees, taking each shot to fly straight.
const FORESIGHT: i32 = 12;
/// How far it likes to be from the nearest gunner.
const STANDOFF: i32 = 6 * SIDE;

/// `None` if it goes on as before.
pub(super) fn fly(outlook: &Outlook) -> Option<Steering> {
    let ship = outlook.ship()?;
    let speed = outlook.scenario.voyage.speed * SIDE / RATE as i32;
    let mut shots = outlook.shots();
    shots.retain(|&(_, _, age)| age >= REACTION_TICKS);
    let nearest =
        |points: Vec<Vec2>| points.into_iter().min_by_key(|&at| (at - ship.at).length_squared());
    let gunner = nearest(outlook.gospers.iter().filter(|it| it.is_foe).map(|it| it.at).collect());
    let part = nearest(outlook.parts()).filter(|_| ship.hull < outlook.scenario.voyage.hull);
    let middle = Vec2::new(outlook.size()[0], outlook.size()[1]) * (SIDE / 2);

    let danger = |way: Vec2| -> i32 {
        let closest = |&(at, velocity, _): &(Vec2, Vec2, u32)| {
            let gap =
                |tick| (at + velocity * tick - ship.at - way.scaled(speed * tick, 127)).length();
            (1..=FORESIGHT).map(gap).min().unwrap_or(0)
        };
        shots.iter().map(|shot| (SIDE * 5 / 4 - closest(shot)).max(0)).sum()
    };
    let cost = |way: Vec2| {
        let then = ship.at + way.scaled(speed * 6, 127);
        let errand = match (part, gunner) {
            (Some(part), _) => (part - then).length(),
            (_, Some(gunner)) => ((gunner - then).length() - STANDOFF).abs() / 2,
            _ => 0,
        };
        let swerve = (way.scaled(speed, 127) - ship.velocity).length();
        8 * danger(way) + errand + swerve / 2 + (middle - then).length() / 4
    };
    let ways = (0..8).map(|eighth| Brads(eighth * 32).angle().times(127));
    let way = ways.min_by_key(|&way| cost(way))?;

    let target = gunner.or_else(|| nearest(outlook.gospers.iter().map(|it| it.at).collect()));
    // Coarse, so that it seldom changes and the replay stays small.
    let aim = target.map_or(ship.steering.aim, |at| {
        Brads((Angle::of(at - ship.at).signed_brads() + 1) as u8 & !1)
    });
    let dash = if danger(way) > SIDE * 3 / 4 { Steering::DASH } else { 0 };
    let steering =
        Steering { walk: [way.x as i8, way.y as i8], aim, buttons: Steering::FIRE | dash };
    (steering != ship.steering).then_some(steering)
}
