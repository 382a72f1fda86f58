use super::*;

/// Whether a shot east from (100, 300) hits a cog at `target`.
fn hits(mut stage: Stage, target: [i32; 2]) -> bool {
    stage.place(RED, [100, 300], EAST);
    stage.place(BLUE, target, NORTH);
    stage.fire(&[RED]);
    assert_eq!(stage.shot_ticks().len(), 1);
    stage.cog(BLUE).hp == 2
}

#[test]
fn a_shot_takes_five_ticks_to_wind_up_and_twelve_to_cool() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST).buttons = Buttons::FIRE;
    stage.run(40);
    assert_eq!(stage.shot_ticks(), [5, 22, 39]);
}

#[test]
fn the_aim_is_locked_from_the_pull_to_the_shot() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST).buttons = Buttons::FIRE | Buttons::TURN_LEFT;
    stage.place(BLUE, [700, 300], NORTH);
    stage.run(5);
    assert_eq!((stage.cog(RED).aim, stage.cog(BLUE).hp), (Brads(0), 2));
    stage.run(1);
    assert_eq!(stage.cog(RED).aim, Brads(5));
}

#[test]
fn a_shot_reaches_1050_px_and_only_forward() {
    assert!(hits(Stage::empty(), [1150, 300]));
    assert!(!hits(Stage::empty(), [1151, 300]));
    assert!(!hits(Stage::empty(), [80, 300]));
}

#[test]
fn the_corridor_is_eight_px_to_either_side() {
    // It need only touch the body, whose edge is 6 px from its middle.
    for (y, expected) in [(286, true), (314, true), (285, false), (315, false)] {
        assert_eq!(hits(Stage::empty(), [500, y]), expected, "at y = {y}");
    }
}

#[test]
fn a_wall_stops_a_shot() {
    assert!(!hits(Stage::with(&[[300, 250, 10, 100]], &[]), [500, 300]));
}

#[test]
fn glass_stops_a_shot_but_not_sight() {
    let mut stage = Stage::with(&[], &[[300, 250, 4, 100]]);
    stage.place(RED, [100, 300], EAST);
    stage.place(BLUE, [500, 300], NORTH);
    stage.fire(&[RED]);
    assert_eq!(
        stage.events[0].1,
        Event::Shot { by: RED, from: [100, 300], to: [300, 300], hit: None }
    );
    assert!(stage.game.senses(RED).enemies_in_sight().next().is_some());
}

#[test]
fn only_the_exposed_part_of_a_body_can_be_hit() {
    let wall_down_to = |y: i32| Stage::with(&[[480, 200, 10, y - 200]], &[]);
    // Its middle is hidden, but its lower edge shows and is in the corridor.
    assert!(hits(wall_down_to(303), [500, 300]));
    // Its lower half shows, but the corridor covers only the hidden top.
    assert!(!hits(wall_down_to(309), [500, 312]));
    assert!(hits(Stage::empty(), [500, 312]));
}

#[test]
fn a_shot_hits_the_first_body_friend_or_foe() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST);
    stage.place(BLUE, [500, 300], NORTH);
    stage.place(RED_2, [300, 310], NORTH).hp = 1;
    stage.fire(&[RED]);
    assert_eq!([stage.cog(RED_2).hp, stage.cog(BLUE).hp], [0, 3]);
    let tally = stage.cog(RED).tally;
    assert_eq!((tally.frags, tally.team_frags, tally.streak, tally.net()), (0, 1, 0, -1));
    assert_eq!(stage.game.margin(), -2);
}

#[test]
fn spread_misses_a_fifth_at_full_range_and_a_hundredth_at_half() {
    for (distance, expected) in [(1050, 785..=815), (525, 985..=995)] {
        let mut config = board(&[], &[]);
        config.clock.ticks = 1_000_000;
        let mut stage = Stage::of(config, 3);
        stage.place(RED, [100, 300], EAST).buttons = Buttons::FIRE;
        while stage.cog(RED).tally.shots_fired < 5000 {
            stage.place(BLUE, [100 + distance, 300], NORTH);
            stage.run(17);
        }
        let per_thousand = stage.cog(RED).tally.shots_hit / 5;
        assert!(expected.contains(&per_thousand), "{per_thousand} in 1000 at {distance} px");
    }
}

#[test]
fn two_cogs_can_kill_each_other_at_once() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST).hp = 1;
    stage.place(BLUE, [500, 300], WEST).hp = 1;
    stage.fire(&[RED, BLUE]);
    let tally = stage.cog(RED).tally;
    assert_eq!(tally, stage.cog(BLUE).tally);
    assert_eq!((tally.frags, tally.deaths, tally.streak, tally.longest_streak), (1, 1, 0, 1));
}

#[test]
fn of_two_killing_shots_the_nearer_takes_the_frag_and_equals_draw_lots() {
    let first_seat_wins = |seed, second_from| {
        let mut stage = Stage::of(board(&[], &[]), seed);
        stage.place(BLUE, [500, 300], NORTH).hp = 1;
        stage.game.config.gun.spread = 0;
        stage.place(RED, [400, 300], EAST);
        stage.place(RED_2, [second_from, 300], WEST);
        stage.fire(&[RED, RED_2]);
        assert_eq!(stage.cog(BLUE).tally.damage_taken, 1);
        stage.cog(RED).tally.frags
    };
    let wins = |from| (0..200).map(|seed| first_seat_wins(seed, from)).sum::<u32>();
    assert_eq!((wins(599), wins(601)), (0, 200));
    assert!((80..=120).contains(&wins(600)));
}

#[test]
fn death_cancels_a_wind_up() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST).buttons = Buttons::FIRE;
    stage.place(BLUE, [500, 300], WEST).hp = 1;
    stage.run(1);
    stage.hold(BLUE, Buttons::FIRE);
    stage.run(10);
    assert_eq!((stage.shot_ticks(), stage.cog(RED).hp), (vec![5], 3));
}
