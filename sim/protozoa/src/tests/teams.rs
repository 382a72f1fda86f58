use super::*;
use crate::Temper;

const FRIEND: &str = "f = { kind = 'cell', colour = 54, size = 100, temper = 'friend' }";

/// A team of one person and so many computer cells.
fn with_friends(count: i32) -> Protozoa {
    let marks: Vec<_> = (0..count).map(|n| (12 + 2 * n, 10, 'f')).collect();
    let mut world = start(tank(&marks, FRIEND));
    world.unite();
    world
}

#[test]
fn sizes_and_healths_add() {
    let mut world = people(&[100, 250]);
    world.own_mut(B).health = 40 * WHOLE;
    world.unite();
    assert_eq!(world.vitals(A), (350 * WHOLE, 140 * WHOLE));
    assert_eq!(world.own(A).id, world.own(B).id);
}

#[test]
fn sizes_add_only_up_to_the_limit() {
    assert_eq!(team(&[700, 600]).vitals(A), (1000 * WHOLE, 1000 * WHOLE));
}

#[test]
fn a_healthy_team_of_x_loses_one_xth_and_the_leaver_has_it() {
    let mut world = team(&[100, 200, 300]);
    world.send(&[(C, Command::Split)]);
    assert_eq!(world.vitals(A), (400 * WHOLE, 400 * WHOLE));
    assert_eq!(world.vitals(C), (200 * WHOLE, 200 * WHOLE));
    assert_eq!((world.own(A).members(), world.own(C).members()), (2, 1));
}

#[test]
fn a_hurt_team_keeps_its_health_and_the_leaver_has_one_xth_of_that_as_its_size() {
    let mut world = team(&[100, 200, 300]);
    world.own_mut(A).health = 330 * WHOLE;
    world.send(&[(A, Command::Split)]);
    assert_eq!(world.vitals(B), (400 * WHOLE, 330 * WHOLE));
    assert_eq!(world.vitals(A), (110 * WHOLE, 110 * WHOLE));
}

#[test]
fn the_leavers_share_is_of_the_health_before_it_is_cut_to_fit() {
    let mut world = team(&[100, 200, 300]);
    world.own_mut(A).health = 450 * WHOLE;
    world.send(&[(A, Command::Split)]);
    assert_eq!(world.vitals(B), (400 * WHOLE, 400 * WHOLE));
    assert_eq!(world.vitals(A), (150 * WHOLE, 150 * WHOLE));
}

#[test]
fn leaving_the_game_costs_the_team_the_same_and_leaves_no_cell() {
    let mut world = team(&[100, 200, 300]);
    world.send(&[(B, Command::Leave)]);
    assert_eq!((world.cells.len(), world.vitals(A)), (1, (400 * WHOLE, 400 * WHOLE)));
}

#[test]
fn after_a_split_each_colour_drifts_to_its_own_and_they_do_not_fight() {
    let mut world = team(&[100, 100, 100]);
    world.send(&[(A, Command::Color(0)), (B, Command::Color(50)), (C, Command::Color(100))]);
    world.wait(2);
    world.send(&[(A, Command::Split)]);
    assert_eq!([A, B].map(|seat| world.own(seat).who().color), [49, 51]);
    let events = world.wait(4);
    assert_eq!([A, B].map(|seat| world.own(seat).who().color), [0, 75]);
    assert!(events.is_empty() && world.own(A).health == 100 * WHOLE, "{events:?}");
    assert!(!world.own(A).is_near(world.own(B), -2 * PX), "they have come apart");
}

#[test]
fn one_who_is_alone_cannot_split() {
    let mut world = empty();
    assert!(world.send(&[(A, Command::Split)]).is_empty());
    assert_eq!((world.cells.len(), world.own(A).size), (1, 100 * WHOLE));
}

#[test]
fn a_team_has_one_voice_as_strong_as_the_cells_that_it_stands_for() {
    let mut world = with_friends(3);
    assert_eq!((world.own(A).voices(), world.own(A).members()), (3, 4));
    world.send(&[(A, Command::Push(Push(0, 40))), (A, Command::Color(94))]);
    world.wait(2);
    assert_eq!(world.own(A).voice.as_ref().unwrap().push, Push(0, 30));
    assert_eq!(world.whole_push(world.own(A)), Vec2::new(0, 40 + 3 * 30));
    assert_eq!(world.own(A).hue, hue::fine(64), "(94 + 3 × 54) / 4");
}

#[test]
fn a_voice_leans_toward_food_when_its_team_is_hurt() {
    let mut world = start(tank(&[(12, 10, 'f'), (10, 8, 'O')], FRIEND));
    world.unite();
    world.wait(1);
    assert_eq!(world.own(A).speed, Vec2::ZERO);
    world.own_mut(A).health = 100 * WHOLE;
    world.wait(8);
    assert_eq!(world.own(A).health, world.own(A).size);
}

#[test]
fn a_voice_counts_in_x_and_goes_back_to_being_wild_after_a_split() {
    let mut world = with_friends(3);
    world.send(&[(A, Command::Split)]);
    assert_eq!((world.vitals(A), world.own(A).voices()), ((100 * WHOLE, 100 * WHOLE), 0));
    let wild = world.wild();
    assert_eq!((wild.size, wild.voices(), wild.temper()), (300 * WHOLE, 3, Some(Temper::Friend)));
    world.push(A, -100, 0);
    let from = world.wild().at;
    world.wait(5);
    assert!(world.wild().at.x > from.x, "it makes for its nest, and not where the person pushes");
}

#[test]
fn a_voice_has_the_gentlest_temper_of_its_cells() {
    let key = format!("{FRIEND}\ns = {{ kind = 'cell', colour = 60, temper = 'sleeper' }}");
    let mut world = start(tank(&[(12, 10, 'f'), (14, 10, 's'), (16, 10, 'f')], &key));
    world.unite();
    world.send(&[(A, Command::Split)]);
    assert_eq!(world.wild().temper(), Some(Temper::Sleeper));
}

#[test]
fn a_voice_stays_with_the_people_who_stay() {
    let mut world = start(Config { starters: vec![100; 2], ..tank(&[(12, 10, 'f')], FRIEND) });
    world.unite();
    world.send(&[(B, Command::Split)]);
    assert_eq!([A, B].map(|seat| world.own(seat).voices()), [1, 0]);
}
