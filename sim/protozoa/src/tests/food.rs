use super::*;

const FEAST: &str = "F = { kind = 'food', amount = 600 }";

fn beside(mark: char, key: &str) -> Protozoa {
    let mut world = start(tank(&[(11, 10, mark)], key));
    world.own_mut(A).at = tile(11, 10);
    world
}

#[test]
fn food_heals_quickly_and_only_then_grows_a_cell_slowly() {
    let mut world = beside('F', FEAST);
    world.own_mut(A).health = 28 * WHOLE;
    world.wait(2);
    assert_eq!(world.vitals(A), (100 * WHOLE, 100 * WHOLE));
    world.wait(2);
    assert_eq!(world.vitals(A), (108_640, 108_640));
}

#[test]
fn food_shrinks_as_it_is_eaten_until_it_is_gone() {
    let mut world = beside('O', "");
    let mut radii = vec![world.food[0].radius()];
    for _ in 0..5 {
        world.wait(1);
        radii.push(world.food[0].radius());
    }
    assert!(radii.is_sorted_by(|a, b| a > b) && radii[5] == 0, "{radii:?}");
    assert_eq!((world.cells.len(), world.bits_of_food()), (1, 0));
}

#[test]
fn food_that_is_not_touched_is_not_eaten() {
    let mut world = start(tank(&[(12, 10, 'O')], ""));
    world.wait(10);
    assert_eq!((world.food[0].amount, world.own(A).size), (150 * WHOLE, 100 * WHOLE));
}

#[test]
fn touching_more_food_is_no_quicker() {
    let (mut one, mut two) =
        (beside('F', FEAST), start(tank(&[(11, 10, 'F'), (12, 10, 'F')], FEAST)));
    two.own_mut(A).at = tile(11, 10) + Vec2::new(TILE / 2, 0);
    one.wait(3);
    two.wait(3);
    assert!(two.food.iter().all(|food| food.amount < 600 * WHOLE));
    assert_eq!(two.vitals(A), one.vitals(A));
}

#[test]
fn a_cell_carries_what_it_is_eating() {
    let mut world = beside('O', "");
    world.push(A, 100, 0);
    world.wait(3);
    assert!(world.own(A).at.x > tile(17, 10).x);
    assert!((world.food[0].at - world.own(A).at).within(world.own(A).radius));
}

#[test]
fn eating_grows_a_cell_no_further_than_the_level_allows() {
    let mut config = tank(&[(10, 11, 'F')], FEAST);
    config.level.largest = 120;
    let mut world = start(config);
    world.wait(20);
    assert_eq!(world.vitals(A), (120 * WHOLE, 120 * WHOLE));
}

#[test]
fn eaten_food_grows_back_at_its_patch() {
    let mut world = beside('o', "");
    world.push(A, 100, 0);
    world.wait(30);
    assert_eq!(world.food[0].amount, 0);
    world.wait(5);
    assert_eq!(world.food[0].amount, 30 * WHOLE);
    assert!((world.food[0].at - tile(11, 10)).within(TILE / 4));
}
