use tickreel_core::{Brads, Vec2};

use super::*;
use crate::{Cause, HeroStatus, Mode, Stat::*, Steering, grid::SIDE as TILE};

const EAST: [i8; 2] = [127, 0];

/// With the hero in the middle of tile 20, 20.
fn arena(kind: &str, change: impl FnOnce(&mut Config)) -> Pen {
    let mut pen = Pen::with(|config| {
        (config.mode, config.hero.kind) = (Mode::Arcade, kind.into());
        change(config);
    });
    let (world, slot) = (&mut pen.world, 0);
    let place = world.grid.place([20, 20]).unwrap();
    world.relocate(slot, place);
    world.hero.as_mut().unwrap().at = world.grid.centre(place);
    pen
}

fn steer(pen: &mut Pen, walk: [i8; 2], buttons: u8, ticks: u32) -> HeroStatus {
    pen.step([Command::Steer(Steering { walk, aim: Brads(0), buttons })]);
    pen.run(ticks - 1);
    pen.world.hero().unwrap()
}

#[test]
fn the_hero_runs_off_the_grid_as_fast_in_every_direction() {
    let [straight, slanted] = [EAST, [127, -127]].map(|walk| {
        let mut pen = arena("hunter", |_| {});
        let from = pen.world.hero().unwrap().at;
        steer(&mut pen, walk, 0, 10).at - from
    });
    assert!(straight.y == 0 && straight.x % TILE != 0 && straight.x > 2 * TILE);
    assert!((slanted.length() - straight.x).abs() < TILE / 50);
}

#[test]
fn the_hero_slips_between_gospers_but_not_through_rock() {
    let mut pen = arena("hunter", |_| {});
    for y in 0..40 {
        pen.add([22, y], &[], &[]);
        pen.world.set_tile(pen.world.grid.place([26, y]).unwrap(), Ground::Rock.tile());
    }
    let at = steer(&mut pen, EAST, 0, 60).at;
    assert_eq!((at.x / TILE, pen.world.population()), (25, 41));
    let slid = steer(&mut pen, [127, 127], 0, 10).at;
    assert!(slid.x / TILE == 25 && slid.y > at.y + TILE);
}

#[test]
fn a_strike_kills_then_eats_and_both_score() {
    let mut pen = arena("hunter", |_| {});
    let prey = pen.add([21, 20], &[], &[]);
    assert_eq!(pen.world.hero().unwrap().target, Some((Vec2::new(43, 41) * (TILE / 2), "attack")));
    let hero = steer(&mut pen, [0, 0], Steering::STRIKE, 60);
    assert!(!pen.has(prey) && hero.kills == 1 && hero.eaten > 40);
    assert_eq!(hero.score, hero.eaten + 10);
}

#[test]
fn a_strike_takes_a_meal_before_it_picks_a_fight() {
    let mut pen = arena("scavenger", |_| {});
    let dying = pen.add([19, 20], &[], &[]);
    pen.world.ledger.removed += 50_000;
    pen.world.beings.edit(pen.slot(dying)).energy = 0;
    pen.add([21, 20], &[], &[]);
    pen.run(1);
    assert_eq!(pen.world.hero().unwrap().target.map(|target| target.1), Some("eat"));
}

#[test]
fn the_hero_cannot_farm_its_own_young() {
    let mut pen = arena("hunter", |_| {});
    steer(&mut pen, [0, 0], Steering::LAY, 1);
    steer(&mut pen, [0, 0], Steering::BUD, 20);
    let hero = steer(&mut pen, [0, 0], Steering::STRIKE | Steering::LEECH, 30);
    let struck = steer(&mut pen, [0, 0], Steering::STRIKE, 30);
    assert_eq!(
        (hero.children, struck.kills, pen.world.ledger.wounds, pen.world.grid.eggs),
        (2, 0, 0, 1)
    );
}

#[test]
fn a_deed_that_cannot_be_done_is_refused_once_for_each_press() {
    let mut pen = arena("hunter", |_| {});
    steer(&mut pen, [0, 0], Steering::LEECH, 20);
    let hero = steer(&mut pen, [0, 0], Steering::LAY, 100);
    steer(&mut pen, [0, 0], Steering::BUD, 20);
    let refused =
        |event: &Event| if let Event::Refused { why } = *event { Some(why) } else { None };
    let whys: Vec<_> = pen.events.iter().filter_map(refused).collect();
    assert_eq!(
        (whys, hero.children),
        (vec!["nothing within reach", "too little energy for a child"], 3)
    );
}

#[test]
fn the_hero_outlives_any_lifespan_but_not_its_growing_hunger() {
    let mut pen = arena("plant", |config| (config.mode, config.play.hunger) = (Mode::Rogue, 1000));
    let ticks = pen.run_until(|pen| pen.world.is_over());
    assert!(ticks > 2200, "{ticks}");
    let died = Event::HeroDied { cause: Cause::Starved, ticks, score: ticks / 24 };
    assert!(pen.events.contains(&died));
}

#[test]
fn the_armed_stalk_the_hero_and_more_are_sent_as_time_goes_on() {
    let mut pen = arena("plant", |_| {});
    let [armed, meek, distant] = [([30, 20], 30), ([10, 20], 20), ([20, 36], 30)]
        .map(|(at, attack)| pen.add(at, &[(Attack, attack)], &[]));
    pen.run_until(|pen| pen.events.iter().any(|event| matches!(event, Event::Hurt { .. })));
    assert_eq!([armed, meek, distant].map(|id| pen.xy(id)), [[21, 20], [10, 20], [20, 36]]);

    let mut pen = arena("plant", |config| {
        (config.play.stalker_ticks, config.play.harm, config.combat.thorns) = (100, 0, [0, 0]);
        (config.body.upkeep, config.pace.fight_effort, config.body.lifespan) = (0, 0, [9000; 2]);
    });
    let stalkers = [1400, 1400].map(|ticks| (pen.run(ticks), pen.world.population() - 1).1);
    assert_eq!(stalkers, [1, 2]);
}
