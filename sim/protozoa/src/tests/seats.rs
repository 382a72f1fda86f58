use super::*;

fn reach_goal(world: &mut Protozoa, seat: Seat) -> Vec<Event> {
    world.own_mut(seat).at = world.goal() + Vec2::px(-20, 20);
    world.send(&[])
}

#[test]
fn seats_join_and_leave_by_command() {
    let mut world = start(Config { starters: Vec::new(), ..tank(&[], "") });
    world.wait(5);
    assert!(world.cells.is_empty() && !world.is_over());
    world.send(&[(C, Command::Join { size: 250 }), (C, Command::Join { size: 900 })]);
    assert_eq!((world.cells.len(), world.own(C).size), (1, 250 * WHOLE));
    world.send(&[(A, Command::Join { size: 0 }), (C, Command::Leave)]);
    assert_eq!((world.seats().collect::<Vec<_>>(), world.own(A).size), (vec![A], 100 * WHOLE));
}

#[test]
fn a_level_limits_its_seats_and_the_size_that_is_brought_in() {
    let mut config = tank(&[], "");
    (config.level.seats, config.level.largest) = (2, 180);
    let mut world = start(config);
    let join = Command::Join { size: u32::MAX };
    world.send(&[(B, join), (C, join), (Seat(u32::MAX), join)]);
    assert_eq!((world.cells.len(), world.own(B).size), (2, 180 * WHOLE));
}

#[test]
fn a_seat_that_is_not_in_the_water_can_do_nothing_else() {
    let (mut world, mut twin) = (empty(), empty());
    let all = [
        Command::Leave,
        Command::Split,
        Command::Travel,
        Command::Color(3),
        Command::Push(Push(9, 9)),
    ];
    world.send(&all.map(|command| (B, command)));
    twin.send(&[]);
    assert_eq!((&world.cells, &world.swimmers), (&twin.cells, &twin.swimmers));
}

#[test]
fn one_who_reaches_the_goal_may_stay_and_travel_on_later_but_not_before() {
    let mut world = empty();
    world.send(&[(A, Command::Travel)]);
    assert!(matches!(reach_goal(&mut world, A)[..], [Event::Reached { seat: A, .. }]));
    world.push(A, -100, 50);
    assert!(world.wait(60).is_empty() && world.goal() == tile(39, 0));
    world.send(&[(A, Command::Travel)]);
    assert_eq!((world.swimmers[0].fate, world.swimmers[0].went_with), (Fate::Travelled, 100));
}

#[test]
fn the_goal_is_still_there_for_the_next_to_come() {
    let mut world = people(&[100, 100]);
    reach_goal(&mut world, A);
    world.send(&[(A, Command::Travel)]);
    assert!(matches!(reach_goal(&mut world, B)[..], [Event::Reached { seat: B, .. }]));
}

#[test]
fn a_whole_team_reaches_the_goal_and_each_travels_with_a_share() {
    let mut world = team(&[100, 300]);
    assert_eq!(reach_goal(&mut world, A).len(), 2);
    world.send(&[(A, Command::Travel), (B, Command::Travel)]);
    assert_eq!([0, 1].map(|seat| world.swimmers[seat].went_with), [200, 200]);
}

#[test]
fn a_moving_goal_glides_along_its_stops_and_back_for_ever() {
    let mut world = start(tank(&[(30, 0, '1'), (30, 9, '2')], ""));
    let mut stops = vec![world.goal()];
    for _ in 0..3000 {
        let before = world.goal();
        world.send(&[]);
        assert!((world.goal() - before).within(2 * PX) && world.goal() != before);
        stops.extend(world.tick.0.is_multiple_of(200).then(|| world.goal()));
    }
    let [start, corner, end] = [tile(39, 0), tile(30, 0), tile(30, 9)];
    assert_eq!(stops[..6], [start, corner, end, corner, start, corner]);
}

#[test]
fn the_match_ends_two_seconds_after_the_last_has_gone_unless_it_persists() {
    for persists in [false, true] {
        let mut config = tank(&[], "");
        config.goal.persists = persists;
        let mut world = start(config);
        world.own_mut(A).health = 0;
        world.run(59);
        assert!(!world.is_over());
        assert_eq!(world.send(&[]).contains(&Event::Over), !persists);
        assert_eq!(world.is_over(), !persists);
    }
}

#[test]
fn nothing_quickens_or_runs_out_with_time() {
    let play = |first_tick| {
        let mut world = start(tank(&[(14, 10, 'x'), (12, 10, 'O')], ""));
        world.tick.0 = first_tick;
        world.push(A, 60, 0);
        world.wait(5);
        (world.own(A).at, world.own(A).health / (5 * WHOLE))
    };
    assert_eq!(play(0), play(512 * 10_000));
}
