//! A plain way of steering the hero, for matches with no person in them. It is no part of the rules.

use tickreel_core::{Angle, Brads, Vec2};

use crate::{
    Gospers,
    Stat::{Attack, Photosynthesis, Stomach},
    Steering,
    being::Phase,
    grid::{Place, SIDE},
    senses::Crowd,
    weights::FULL,
};

/// How far it looks, in tiles: about what a phone's screen shows.
const VIEW: i32 = 10;
/// With fewer points of attack it leeches, and runs from stalkers.
const ARMED: u8 = 20;

/// Feeds, fights and flees as the hero is built to, and buds whenever it is well fed.
pub fn autopilot(world: &Gospers) -> Steering {
    let (Some(hero), Some(slot)) = (&world.hero, world.hero_slot) else {
        return Steering::default();
    };
    let (being, stats) = (&world.beings[slot], &world.beings.genome(slot).stats);
    if being.energy > world.body(slot).energy_cap() * 9 / 10
        && world.aimed_at(Steering::BUD).is_ok()
    {
        return Steering { buttons: Steering::BUD, ..Steering::default() };
    }
    let seen = world.grid.disc(world.grid.xy(being.place), VIEW);
    let stalkers = world.stalkers().into_iter().map(|it| world.whereabouts(it) - hero.at);
    match stalkers.min_by_key(|way| way.length_squared()) {
        Some(way) if stats[Attack] < ARMED && way.within(VIEW * SIDE) => {
            let ways = [0, 32, -32, 64, -64, 96, -96].map(|turn| bearing(-way).turned(turn));
            let is_open = |way: &Brads| is_clear(world, hero.at, way.angle().times(3 * SIDE));
            return heading(ways.into_iter().find(is_open).unwrap_or(ways[0]), true, 0);
        }
        Some(way) if way.within(2 * SIDE) => return heading(bearing(way), false, Steering::STRIKE),
        _ => {}
    }

    let is_plant = stats[Photosynthesis] > stats[Stomach];
    let worth =
        |place| if is_plant { as_a_bed(world, slot, place) } else { as_a_meal(world, slot, place) };
    let rated = seen.into_iter().filter_map(|place| {
        let way = world.grid.centre(place) - hero.at;
        let score = worth(place)? - way.length() * 10 / SIDE;
        is_clear(world, hero.at, way).then_some((score, place, way))
    });
    let Some((_, goal, way)) = rated.max_by_key(|&(score, place, _)| (score, place)) else {
        // With nothing in view it roams, and turns now and then.
        return heading(Brads((world.clock / 72 * 97) as u8), true, 0);
    };

    let is_there = way.within(if is_plant { SIDE / 2 } else { SIDE * 5 / 4 });
    let is_alive = world.grid.cell(goal).guise.phase == Phase::Gosper;
    let button = if is_alive && stats[Attack] < ARMED { Steering::LEECH } else { Steering::STRIKE };
    let is_hungry = being.stomach < world.body(slot).stomach_cap() * 3 / 4;
    heading(bearing(way), !is_there, if is_there && !is_plant && is_hungry { button } else { 0 })
}

/// Coarse, so that it seldom changes and the replay stays small.
fn bearing(way: Vec2) -> Brads {
    Brads(Angle::of(way).signed_brads() as u8 & !7)
}

fn heading(aim: Brads, walks: bool, buttons: u8) -> Steering {
    let Vec2 { x, y } = aim.angle().times(if walks { 127 } else { 0 });
    Steering { walk: [x as i8, y as i8], aim, buttons }
}

fn as_a_bed(world: &Gospers, slot: usize, place: Place) -> Option<i32> {
    let is_own = place == world.beings[slot].place;
    // From elsewhere, the hero itself is among the crowd.
    let crowd = Crowd::around(world, place).at([0, 0]);
    let harvest = world.body(slot).harvest(world.sunlight(place), crowd);
    (is_own || world.grid.cell(place).is_free()).then_some(2 * harvest)
}

fn as_a_meal(world: &Gospers, slot: usize, place: Place) -> Option<i32> {
    let other = world.grid.cell(place).occupant().filter(|&other| other != slot)?;
    let (guise, is_kin) =
        (world.grid.cell(place).guise, world.beings[other].lineage == world.beings[slot].lineage);
    match guise.phase {
        Phase::Gosper if !is_kin => Some(-i32::from(guise.armed) / 4),
        Phase::Corpse if world.rot(other) < FULL * 3 / 4 => Some(40),
        Phase::Egg if !is_kin => Some(50),
        _ => None,
    }
}

fn is_clear(world: &Gospers, from: Vec2, way: Vec2) -> bool {
    let steps = way.length() * 2 / SIDE + 1;
    let mut tiles = (1..=steps).map(|step| world.grid.under(from + way.scaled(step, steps)));
    tiles.all(|place| place.is_some_and(|place| world.grid.cell(place).tile.ground.is_open()))
}
