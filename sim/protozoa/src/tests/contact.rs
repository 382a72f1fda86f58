use super::*;
use crate::Cause;

const YES: Command = Command::Answer(true);
const NO: Command = Command::Answer(false);

fn offers(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Offer { .. })).count()
}

/// Two who press against each other.
fn wrestling(sizes: [u32; 2], colors: [u8; 2]) -> Protozoa {
    let mut world = people(&sizes);
    (world.swimmers[0].push, world.swimmers[1].push) = (Push(30, 0), Push(-30, 0));
    world.dye(A, colors[0]);
    world.dye(B, colors[1]);
    world
}

#[test]
fn different_colours_drain_each_other_and_the_larger_drains_more() {
    let mut world = wrestling([100, 400], [30, 41]);
    assert_eq!(offers(&world.wait(1)), 0);
    assert_eq!([A, B].map(|seat| world.own(seat).health), [78_040, 389_020]);
}

#[test]
fn draining_stops_for_one_who_runs_away() {
    let mut world = wrestling([100, 100], [0, 100]);
    world.wait(1);
    world.push(A, -100, 0);
    world.wait(1);
    let escaped = world.vitals(A);
    world.wait(1);
    assert!(escaped.1 < 90 * WHOLE && world.vitals(A) == escaped);
}

#[test]
fn the_loser_becomes_food_which_the_winner_eats() {
    let mut world = wrestling([100, 400], [0, 100]);
    let mut events = Vec::new();
    while world.cell_of(A).is_some() {
        events = world.send(&[]);
    }
    assert!(
        matches!(events[..], [Event::Death { cause: Cause::Drained, by: Some(by), .. }] if by.seats.has(B))
    );
    assert_eq!(world.swimmers[0].fate, Fate::Died);
    let remains: i32 = world.food.iter().map(|food| food.amount).sum();
    assert!((79_990..=80_000).contains(&remains), "{remains}");
    assert!(world.own(B).health < 360 * WHOLE);
    world.wait(4);
    assert!(world.own(B).health > 390 * WHOLE);
}

#[test]
fn equals_die_in_the_same_tick() {
    let mut world = wrestling([100, 100], [0, 100]);
    while world.cells.len() == 2 {
        world.send(&[]);
    }
    assert!(world.cells.is_empty());
}

#[test]
fn similar_colours_get_one_offer_and_do_no_harm() {
    let mut world = wrestling([100, 100], [30, 40]);
    assert_eq!(offers(&world.wait(20)), 1);
    assert_eq!([A, B].map(|seat| world.own(seat).health), [100 * WHOLE; 2]);
}

#[test]
fn both_must_say_yes() {
    let mut world = wrestling([100, 150], [60, 60]);
    world.send(&[(A, YES), (B, YES)]);
    world.send(&[(A, YES), (A, YES)]);
    world.wait(5);
    assert_eq!(
        world.cells.len(),
        2,
        "a yes before the offer, or twice from one, counts for nothing"
    );
    world.send(&[(B, YES)]);
    assert_eq!(world.cells.len(), 1);
}

#[test]
fn every_person_in_a_team_must_say_yes() {
    let mut world = people(&[100, 100, 100]);
    world.merge([1, 2], &mut Vec::new());
    world.push(A, 20, 0);
    world.wait(1);
    world.send(&[(A, YES), (B, YES)]);
    assert_eq!(world.cells.len(), 2);
    world.send(&[(C, YES)]);
    assert_eq!(world.own(A).members(), 3);
}

#[test]
fn two_who_agree_after_drifting_apart_are_drawn_together_unless_one_thinks_better() {
    let mut world = people(&[100, 100]);
    world.push(A, -50, 0);
    world.wait(3);
    assert!(!world.own(A).is_near(world.own(B), 3 * TILE));
    world.send(&[(A, YES), (B, YES)]);
    let mut regretted = world.clone();
    regretted.send(&[(A, NO)]);
    assert_eq!([world, regretted].map(|mut it| (it.wait(2), it.cells.len()).1), [1, 2]);
}

#[test]
fn an_offer_ends_when_the_colours_part() {
    let mut world = wrestling([100, 100], [60, 60]);
    world.run(1);
    world.send(&[(A, YES), (B, Command::Color(0))]);
    world.wait(1);
    world.send(&[(B, YES)]);
    assert!(world.meetings.is_empty() && world.cells.len() == 2);
    assert!(world.own(A).health < 100 * WHOLE);
}

#[test]
fn after_a_refusal_they_only_block_each_other_whatever_their_colours() {
    let mut world = wrestling([100, 100], [60, 60]);
    world.run(1);
    world.send(&[(A, YES), (B, NO)]);
    world.send(&[(A, YES), (B, YES)]);
    assert_eq!(offers(&world.wait(10)), 0);
    world.send(&[(B, Command::Color(0))]);
    world.wait(10);
    assert_eq!([A, B].map(|seat| world.own(seat).health), [100 * WHOLE; 2]);
    let gap = (world.own(B).at.x - world.own(A).at.x) / PX;
    assert!((30..=33).contains(&gap), "they are {gap} px apart, and each has a radius of 16");
}

#[test]
fn a_refusal_is_forgotten_only_after_a_while_apart() {
    let offers_after = |ticks| {
        let mut world = people(&[100, 100]);
        world.run(1);
        world.send(&[(B, NO)]);
        let beside = world.own(A).at;
        world.own_mut(A).at = tile(2, 2);
        world.run(ticks);
        world.own_mut(A).at = beside;
        offers(&world.wait(1))
    };
    assert_eq!([149, 150].map(offers_after), [0, 1]);
}

#[test]
fn a_cell_has_one_offer_at_a_time() {
    let mut world = people(&[100, 100, 100]);
    assert_eq!(offers(&world.wait(1)), 1);
    assert_eq!(offers(&world.send(&[(B, NO)])), 1);
}

#[test]
fn a_full_team_gets_no_offer() {
    let mut config = Config { starters: vec![100; 2], ..tank(&[], "") };
    config.cell.most_members = 1;
    let mut world = start(config);
    world.own_mut(B).at = world.own(A).at + Vec2::px(30, 0);
    assert_eq!(offers(&world.wait(1)), 0);
}
