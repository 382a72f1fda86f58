use alloc::{
    format,
    string::{String, ToString},
};

use tickreel_core::{PX, Random};

use super::*;
use crate::{
    bots::Policy,
    map::Map,
    observation::Outcome,
    order::{Intent, Place},
};

fn result(stage: &Stage, alias: Alias) -> Outcome {
    stage.observe(alias).your_last_order.unwrap().result
}

#[track_caller]
fn assert_near(stage: &Stage, alias: Alias, point: [i32; 2], pixels: i32) {
    let gap = stage.cog(alias).pos - Vec2::pixel_centre(point);
    assert!(gap.within(pixels * PX), "{alias} is at {:?}, not {point:?}", stage.at(alias));
}

/// RED-alpha alone at (200, 300), aiming east, some ticks after being given this order.
fn after(mut stage: Stage, reply: &str, ticks: u32) -> Stage {
    stage.place(RED, [200, 300], EAST);
    stage.run(1);
    stage.order(RED, reply);
    stage.run(ticks);
    stage
}

/// Whether RED-alpha's driver pulls the trigger at once, in the situation that `arrange` makes.
fn pulls(mut stage: Stage, arrange: impl FnOnce(&mut Stage)) -> bool {
    stage.place(RED, [100, 300], EAST);
    arrange(&mut stage);
    stage.run(1);
    stage.order(RED, r#"{"intent": "hold"}"#);
    stage.run(1);
    stage.cog(RED).buttons.has(Buttons::FIRE)
}

fn enemy_at(at: [i32; 2]) -> impl FnOnce(&mut Stage) {
    move |stage| _ = stage.place(BLUE, at, NORTH)
}

#[test]
fn move_to_finds_the_way_out_of_a_dead_end_and_aims_along_it() {
    let cup = [[300, 200, 20, 200], [150, 200, 150, 20], [150, 380, 150, 20]];
    let order = r#"{"intent": "move_to", "to": [500, 300]}"#;
    let mut stage = after(Stage::with(&cup, &[]), order, 25);
    assert_eq!(result(&stage, RED), Outcome::Moving);
    assert!(stage.cog(RED).velocity.dot(stage.cog(RED).aim.unit()) > 0);
    stage.run(200);
    assert_near(&stage, RED, [500, 300], 3);
    assert_eq!((result(&stage, RED), stage.cog(RED).buttons), (Outcome::Arrived, Buttons::NONE));
}

#[test]
fn move_to_with_a_face_looks_there_all_the_way() {
    let stage =
        after(Stage::empty(), r#"{"intent": "move_to", "to": [200, 600], "face": [200, 0]}"#, 40);
    assert_eq!((result(&stage, RED), stage.cog(RED).aim), (Outcome::Moving, Brads(NORTH)));
}

#[test]
fn a_cog_threads_a_door_barely_wider_than_itself() {
    let walls = [[400, 0, 20, 100], [400, 116, 20, 543]];
    let stage = after(Stage::with(&walls, &[]), r#"{"intent": "move_to", "to": [600, 400]}"#, 300);
    assert_near(&stage, RED, [600, 400], 3);
}

#[test]
fn a_goal_inside_a_wall_means_the_nearest_place_outside() {
    let stage = after(
        Stage::with(&[[400, 200, 100, 200]], &[]),
        r#"{"intent": "move_to", "to": [490, 300]}"#,
        250,
    );
    assert_near(&stage, RED, [508, 300], 3);
}

#[test]
fn a_goal_that_is_walled_off_is_no_route() {
    let stage =
        after(Stage::with(&[[400, 0, 20, 659]], &[]), r#"{"intent": "hunt", "at": "D2"}"#, 20);
    assert_eq!((result(&stage, RED), stage.at(RED)), (Outcome::NoRoute, [200, 300]));
}

#[test]
fn hold_stops_and_faces_its_point_or_else_the_centre() {
    for (face, aim) in [(r#", "face": [0, 100]"#, WEST), ("", 192)] {
        let stage =
            after(Stage::empty(), &format!(r#"{{"intent": "hold", "to": [617, 100]{face}}}"#), 240);
        assert_near(&stage, RED, [617, 100], 3);
        assert_eq!((result(&stage, RED), stage.cog(RED).aim), (Outcome::Holding, Brads(aim)));
    }
}

#[test]
fn hunt_arrives_and_sweeps_about_the_way_it_came() {
    let mut stage = after(Stage::empty(), r#"{"intent": "hunt", "to": [200, 100]}"#, 100);
    let aims = (0..200).map(|_| {
        stage.run(1);
        stage.cog(RED).aim.0
    });
    let aims: Vec<u8> = aims.collect();
    let (least, most) = (aims.iter().min().unwrap(), aims.iter().max().unwrap());
    assert!(most - least == 64 && least.midpoint(*most).abs_diff(NORTH) <= 1, "{least} to {most}");
    assert_near(&stage, RED, [200, 100], 3);
}

#[test]
fn hunt_goes_to_where_a_contact_was_last_seen_and_not_where_it_is() {
    let mut stage = Stage::empty();
    stage.place(BLUE, [600, 300], EAST);
    let mut stage = after(stage, r#"{"intent": "hunt", "at": "BLUE-alpha"}"#, 0);
    stage.place(BLUE, [20, 640], EAST);
    stage.run(30);
    assert_eq!(result(&stage, RED), Outcome::Chasing);
    stage.run(140);
    assert_near(&stage, RED, [600, 300], 3);
}

#[test]
fn flank_takes_the_quiet_wing_in_the_column_halfway() {
    for (enemy, wing) in [([400, 150], "C3"), ([400, 480], "C1")] {
        let mut stage = Stage::empty();
        stage.place(BLUE, enemy, EAST);
        let mut stage = after(stage, r#"{"intent": "hold"}"#, 1);
        (stage.game.cog_mut(BLUE).hp, stage.game.cog_mut(BLUE).respawn_at) = (0, Tick(9999));
        let mut zones = Vec::new();
        for tick in 0..400 {
            // Repeating the order must not send it back to the waypoint.
            if tick % 108 == 0 {
                stage.order(RED, r#"{"intent": "flank", "to": [1000, 330]}"#);
            }
            stage.run(1);
            zones.push(stage.game.board.zone(stage.cog(RED).pos).to_string());
        }
        assert!(zones.iter().any(|zone| zone == wing), "never in {wing}");
        assert_near(&stage, RED, [1000, 330], 3);
    }
}

#[test]
fn retreat_goes_home_and_fires_only_within_300_px_of_it() {
    let mut stage = Stage::empty();
    stage.place(RED, [600, 330], EAST);
    stage.place(BLUE, [800, 330], NORTH);
    stage.order(RED, r#"{"intent": "retreat"}"#);
    while stage.cog(RED).windup == 0 {
        stage.run(1);
    }
    assert!((350..=356).contains(&stage.at(RED)[0]), "first fired at {:?}", stage.at(RED));
    stage.run(45);
    stage.game.cog_mut(BLUE).respawn_at = Tick(9999);
    stage.run(100);
    assert_near(&stage, RED, [56, 329], 3);
    assert_eq!(stage.cog(RED).aim, Brads(EAST));
}

#[test]
fn regroup_goes_to_the_middle_of_the_living_teammates() {
    let mut stage = Stage::empty();
    stage.place(RED_2, [400, 100], EAST);
    stage.place(Alias::ALL[4], [600, 100], EAST);
    let stage = after(stage, r#"{"intent": "regroup"}"#, 150);
    assert_near(&stage, RED, [500, 100], 3);
    assert_eq!(result(&stage, RED), Outcome::Holding);
}

#[test]
fn two_cogs_that_meet_head_on_get_past_each_other() {
    for seed in 0..40 {
        let mut stage = Stage::of(board(&[[300, 0, 200, 280], [300, 320, 200, 339]], &[]), seed);
        stage.place(RED, [200, 300], EAST);
        stage.place(RED_2, [600, 300], WEST);
        stage.order(RED, r#"{"intent": "move_to", "to": [700, 300]}"#);
        stage.order(RED_2, r#"{"intent": "move_to", "to": [150, 300]}"#);
        stage.run(330);
        assert_near(&stage, RED, [700, 300], 3);
        assert_near(&stage, RED_2, [150, 300], 3);
    }
}

#[test]
fn on_every_map_a_cog_walks_anywhere_without_sticking() {
    for (seed, name) in (0..).zip(Map::names()) {
        let mut config = Config { map: Map::named(name).unwrap(), ..Config::default() };
        config.clock.ticks = 100_000;
        let (mut stage, mut random) = (Stage::of(config, seed), Random::new(seed, 0));
        stage.place(RED, stage.cog(RED).pos.pixel(), EAST);
        for _ in 0..40 {
            let to = [random.between(0, 1234), random.between(0, 658)];
            stage.order(RED, &format!(r#"{{"intent": "move_to", "to": {to:?}}}"#));
            for second in 0.. {
                let before = stage.cog(RED).pos;
                stage.run(24);
                if result(&stage, RED) == Outcome::Arrived {
                    break;
                }
                let moved = !(stage.cog(RED).pos - before).within(PX);
                assert!(
                    moved && second < 40,
                    "stuck on {name} at {:?} going to {to:?}",
                    stage.at(RED)
                );
            }
            let is_free = stage.game.board.obstacles.at(Vec2::pixel_centre(to)).is_none();
            assert_near(&stage, RED, to, if is_free { 4 } else { 80 });
        }
    }
}

#[test]
fn an_enemy_in_sight_overrides_the_facing_and_is_led() {
    let mut stage = Stage::empty();
    stage.place(BLUE, [900, 40], NORTH).buttons = Buttons::DOWN;
    let stage = after(stage, r#"{"intent": "hold", "face": [200, 0]}"#, 70);
    assert_eq!(stage.cog(BLUE).tally.deaths, 1);
}

#[test]
fn the_trigger_needs_a_ready_gun_and_a_living_enemy_in_range() {
    assert!(pulls(Stage::empty(), enemy_at([1150, 300])));
    assert!(!pulls(Stage::empty(), enemy_at([1151, 300])));
    assert!(!pulls(Stage::empty(), |stage| {
        stage.place(BLUE, [500, 300], NORTH);
        stage.game.cog_mut(RED).cooldown = 2;
    }));
    assert!(!pulls(Stage::empty(), |stage| stage.game.cog_mut(BLUE).pos = Vec2::px(500, 300)));
}

#[test]
fn the_trigger_needs_the_corridor_on_the_enemy_or_the_nearest_brad() {
    assert!(pulls(Stage::empty(), enemy_at([300, 314])));
    assert!(!pulls(Stage::empty(), enemy_at([300, 315])));
    // With no corridor, half a brad at 1,000 px is wider than a body: 12.3 px.
    let narrow = || {
        let mut stage = Stage::empty();
        stage.game.config.gun.corridor = 0;
        stage
    };
    assert!(pulls(narrow(), enemy_at([1100, 312])));
    assert!(!pulls(narrow(), enemy_at([1100, 313])));
}

#[test]
fn the_trigger_needs_sight_this_tick_and_a_clear_line() {
    assert!(!pulls(Stage::with(&[], &[[300, 200, 4, 200]]), enemy_at([500, 300])));
    assert!(!pulls(Stage::with(&[[300, 200, 4, 200]], &[]), enemy_at([500, 300])));
    assert!(!pulls(Stage::empty(), |stage| {
        stage.place(BLUE, [500, 300], NORTH);
        stage.run(1);
        stage.place(BLUE, [100, 600], NORTH);
    }));
}

#[test]
fn the_trigger_waits_for_a_teammate_to_leave_the_corridor() {
    for (mate, expected) in [([300, 314], false), ([300, 315], true), ([80, 300], true)] {
        let pulled = pulls(Stage::empty(), |stage| {
            stage.place(BLUE, [500, 300], NORTH);
            stage.place(RED_2, mate, NORTH);
        });
        assert_eq!(pulled, expected, "with a teammate at {mate:?}");
    }
}

#[test]
fn the_result_tells_of_firing_death_and_return() {
    let mut stage = Stage::empty();
    stage.place(BLUE, [500, 300], WEST);
    let mut stage = after(stage, r#"{"intent": "hold"}"#, 2);
    assert_eq!(result(&stage, RED), Outcome::Firing);
    stage.game.cog_mut(RED).hp = 1;
    stage.fire(&[BLUE]);
    assert_eq!(result(&stage, RED), Outcome::Dead);
    stage.run(60);
    assert_eq!(result(&stage, RED), Outcome::Respawned);
}

#[test]
fn at_wins_over_to_unless_it_cannot_be_resolved() {
    let stage = after(Stage::empty(), r#"{"intent": "move_to", "at": "B3", "to": [300, 50]}"#, 150);
    assert_eq!(stage.observe(RED).you_at.zone.to_string(), "B3");

    // An enemy that has not been seen cannot be named.
    let mut stage = Stage::empty();
    stage.place(BLUE, [20, 640], EAST);
    let stage = after(stage, r#"{"intent": "move_to", "at": "BLUE-alpha", "to": [300, 50]}"#, 150);
    assert_near(&stage, RED, [300, 50], 3);
    assert_eq!(result(&stage, RED), Outcome::UnknownTarget);
}

#[test]
fn no_order_on_the_first_turn_means_rushers() {
    let mut stage = Stage::empty();
    stage.place(RED, [200, 300], EAST);
    let task = stage.order(RED, "Let me think.").task;
    assert_eq!((task.intent, task.at.unwrap().to_string()), (Intent::MoveTo, "C2".into()));
}

/// What a policy tells RED-alpha, at (400, 500) and aiming east, as "intent place".
fn decision(policy: Policy, arrange: impl FnOnce(&mut Stage)) -> String {
    let mut stage = Stage::empty();
    stage.place(RED, [400, 500], EAST);
    arrange(&mut stage);
    stage.run(1);
    let draft = policy.decide(&stage.observe(RED));
    match draft.at.or(draft.to).unwrap() {
        Place::Name(name) => format!("{} {name}", draft.intent.unwrap()),
        Place::Point(point) => format!("{} {point:?}", draft.intent.unwrap()),
    }
}

#[test]
fn rusher_follows_its_four_rules_in_order() {
    let rusher = |arrange: fn(&mut Stage)| decision(Policy::Rusher, arrange);
    assert_eq!(rusher(|_| {}), "move_to C2");
    assert_eq!(rusher(|stage| _ = stage.place(BLUE, [921, 500], EAST)), "move_to D3");
    assert_eq!(rusher(|stage| stage.place(RED, [400, 500], EAST).hp = 1), "move_to medkit-1");
    assert_eq!(rusher(|stage| stage.place(RED, [230, 600], EAST).hp = 1), "move_to C2");
    let hurt_and_near = |stage: &mut Stage| {
        stage.game.cog_mut(RED).hp = 1;
        stage.place(BLUE, [920, 500], EAST);
    };
    assert_eq!(rusher(hurt_and_near), "hunt BLUE-alpha");
    let dead = |stage: &mut Stage| {
        (stage.game.cog_mut(RED).hp, stage.game.cog_mut(RED).respawn_at) = (0, Tick(48));
    };
    assert_eq!(rusher(dead), "hold [56, 329]");
}

#[test]
fn sentry_holds_a_post_in_its_own_half_and_hunts_within_260_px() {
    assert_eq!(decision(Policy::Sentry, enemy_at([661, 500])), "hold [457, 165]");
    assert_eq!(decision(Policy::Sentry, enemy_at([660, 500])), "hunt BLUE-alpha");
}
