use super::*;

fn with(x: i32, color: u8, size: u32, temper: &str) -> Config {
    let key =
        format!("c = {{ kind = 'cell', colour = {color}, size = {size}, temper = '{temper}' }}");
    let mut config = tank(&[(x, 10, 'c')], &key);
    config.wild.sociable = 0;
    config
}

fn gap(world: &Protozoa) -> i32 {
    (world.wild().at - world.own(A).at).length() / PX
}

/// Touches the wild cell and says yes. Gives whether they joined.
fn propose(world: &mut Protozoa) -> bool {
    world.own_mut(A).at = world.wild().at - Vec2::new(world.wild().radius + 15 * PX, 0);
    assert!(matches!(world.send(&[])[..], [Event::Offer { .. }]));
    world.send(&[(A, Command::Answer(true))]);
    world.wait(1);
    world.cells.len() == 1
}

#[test]
fn a_hunter_catches_a_weaker_cell_that_stays_but_not_one_that_swims() {
    let mut world = start(with(14, 0, 300, "hunter"));
    let mut fleeing = world.clone();
    world.wait(4);
    assert!(world.own(A).health < 90 * WHOLE);
    fleeing.push(A, -100, 0);
    fleeing.wait(3);
    assert!(fleeing.own(A).health == 100 * WHOLE && gap(&fleeing) > 160);
}

#[test]
fn a_hunter_leaves_its_own_colour_alone() {
    let mut world = start(with(13, 65, 300, "hunter"));
    world.wait(30);
    assert_eq!(world.own(A).health, 100 * WHOLE);
}

#[test]
fn a_hunter_does_not_see_through_rock() {
    let key = "c = { kind = 'cell', colour = 0, size = 300, temper = 'hunter' }";
    let mut marks: Vec<_> = wall(12, '#').split_off(1);
    marks.push((14, 10, 'c'));
    let mut world = start(tank(&marks, key));
    world.run(12);
    assert!(world.wild().voice.as_ref().unwrap().push.vector().within(30));
}

#[test]
fn a_grazer_and_an_outmatched_hunter_flee() {
    for temper in ["grazer", "hunter"] {
        let mut world = start(with(11, 0, 40, temper));
        world.wait(2);
        assert!(gap(&world) > 110, "a {temper} is {} px off", gap(&world));
    }
}

#[test]
fn a_friend_comes_to_its_own_colour_and_joins_once_the_person_says_yes() {
    let mut world = start(with(13, 55, 100, "friend"));
    assert!(matches!(world.wait(10)[..], [Event::Offer { .. }]));
    world.send(&[(A, Command::Answer(true))]);
    world.wait(1);
    assert_eq!(world.own(A).members(), 2);
}

#[test]
fn a_sleeper_stays_put_and_always_joins() {
    let mut world = start(with(13, 55, 100, "sleeper"));
    world.wait(10);
    assert_eq!(world.wild().at, tile(13, 10));
    assert!(propose(&mut world));
}

#[test]
fn other_cells_join_only_now_and_then() {
    let joins = |seed| {
        let mut config = with(30, 60, 100, "grazer");
        config.wild.sociable = 8;
        let mut world = Protozoa::start(&Setup::new::<Protozoa>(seed, Vec::new(), config)).unwrap();
        world.wait(16);
        propose(&mut world)
    };
    let joined = (0..200).filter(|&seed| joins(seed)).count();
    assert!((12..=40).contains(&joined), "{joined} of 200, where one in 8 is expected");
}

#[test]
fn sociable_wild_cells_match_colours_and_join_each_other() {
    let key = "c = { kind = 'cell', colour = 10 }\nd = { kind = 'cell', colour = 40 }";
    let mut config = tank(&[(30, 10, 'c'), (33, 10, 'd')], key);
    (config.wild.sociable, config.wild.mood_ticks) = (1, 1);
    let mut world = start(config);
    world.wait(10);
    assert_eq!((world.cells.len(), world.wild().voices()), (2, 2));
}

#[test]
fn a_wild_cell_heals_but_does_not_grow() {
    let key = "c = { kind = 'cell', colour = 10 }\nF = { kind = 'food', amount = 600 }";
    let mut world = start(tank(&[(30, 10, 'c'), (31, 10, 'F')], key));
    world.cells[0].health = WHOLE;
    world.wait(12);
    assert_eq!((world.wild().size, world.wild().health), (100 * WHOLE, 100 * WHOLE));
}

#[test]
fn in_full_health_a_grazer_only_nibbles_and_a_hunter_eats_nothing() {
    let eaten = |temper| {
        let key = format!("c = {{ kind = 'cell', colour = 10, temper = '{temper}' }}");
        let mut world = start(tank(&[(30, 10, 'c'), (31, 10, 'O')], &key));
        world.cells[0].at = tile(31, 10);
        world.wait(1);
        150 * WHOLE - world.food[0].amount
    };
    assert_eq!(["grazer", "hunter"].map(eaten), [3990, 0]);
}

#[test]
fn a_dead_cell_hatches_again_once_no_person_is_by_its_nest() {
    let mut world = start(with(11, 0, 100, "sleeper"));
    world.cells[0].health = 0;
    world.wait(30);
    assert_eq!(world.cells.len(), 1);
    world.own_mut(A).at = tile(2, 2);
    world.run(1);
    assert_eq!(world.wild().at, tile(11, 10));
}
