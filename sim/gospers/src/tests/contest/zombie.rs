use super::*;
use crate::{RATE, Rgb, map::Ground};

fn calm(scenario: &mut Scenario) {
    rich(scenario);
    scenario.zombie.first_seconds = 600;
}

#[test]
fn the_colony_neither_breeds_nor_ages() {
    let mut pen = Pen::playing(Mode::Zombie, calm);
    pen.run(3000);
    assert_eq!((pen.count(1), pen.world.births, pen.world.deaths), (24, 0, 0));
}

#[test]
fn waves_grow_until_the_green_colony_has_become_red_zombies() {
    let mut pen = Pen::playing(Mode::Zombie, |it| it.zombie.wave_seconds = 6);
    let color = |pen: &Pen, side| pen.world.beings.genome(pen.world.members(side)[0]).color;
    let Rgb([red, green, _]) = color(&pen, 1);
    assert!(green > 2 * red);
    pen.run_until(|pen| pen.world.is_over());
    let Rgb([red, green, _]) = color(&pen, 2);
    assert!(red > 2 * green);

    let feed = pen.feed();
    let waves: Vec<_> = feed.iter().filter(|line| line.starts_with("wave")).take(2).collect();
    assert_eq!(waves, ["wave: Wave 1: 8 zombies", "wave: Wave 2: 11 zombies"]);
    assert!(pen.events.iter().any(|event| matches!(event, Event::Risen { .. })));
    assert!(feed.last().unwrap().starts_with("gameover: The colony fell after 0:"));
    assert_eq!((pen.count(1), pen.report().score), (0, pen.world.clock / RATE));
}

#[test]
fn a_guard_beats_a_zombie_and_harms_no_colonist() {
    let mut pen = Pen::playing(Mode::Zombie, calm);
    let zombie = pen.enlist("zombie", 2, [2, 20]);
    pen.cast("Guard", [12, 20]);
    pen.run_until(|pen| !pen.is_alive(zombie));
    pen.run(200);
    assert_eq!([pen.count(1), pen.count(3)], [24, 1]);
}

#[test]
fn zombies_go_through_a_gap_in_a_wall_and_gnaw_through_one_with_none() {
    for has_gap in [true, false] {
        let mut pen = Pen::playing(Mode::Zombie, calm);
        let wall = (0..40).filter(|&y| !has_gap || y != 24).map(|y| pen.casting("Wall", [8, y]));
        pen.step(wall.collect::<Vec<_>>());
        let zombie = pen.enlist("zombie", 2, [3, 20]);
        pen.run_until(|pen| pen.xy(zombie)[0] > 8);
        let rock =
            |&y: &i32| pen.ask(&alloc::format!("tile 8 {y}"))["ground"] == Ground::Rock.name();
        assert_eq!((0..40).filter(rock).count(), 39);
        assert_eq!(pen.events.iter().any(|it| matches!(it, Event::Breach { .. })), !has_gap);
    }
}

#[test]
fn a_call_draws_guards_and_leaves_colonists() {
    let mut pen = Pen::playing(Mode::Zombie, calm);
    let (guard, colony) = (pen.enlist("guard", 3, [3, 3]), pen.world.members(1));
    let places = |pen: &Pen| colony.iter().map(|&slot| pen.world.tile_of(slot)).collect::<Vec<_>>();
    let before = places(&pen);
    assert_eq!(pen.cast("Call", [14, 3]), None);
    assert!(pen.run_until(|pen| pen.xy(guard)[0] >= 13) < 10 * RATE);
    assert_eq!(places(&pen), before);
}
