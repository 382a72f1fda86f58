use alloc::string::{String, ToString};

use tickreel_core::Reason;

use tickreel_core::Spectacle;

use super::*;
use crate::{Tally, Team};

fn feed(stage: &Stage) -> Vec<String> {
    stage
        .events
        .iter()
        .filter_map(|(_, event)| Some(stage.game.narrate(event)?.to_string()))
        .collect()
}

#[test]
fn three_hits_kill_and_every_counter_follows() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST).buttons = Buttons::FIRE;
    stage.place(BLUE, [500, 300], NORTH);
    stage.run(38);
    assert_eq!(stage.cog(BLUE).hp, 1);
    stage.run(18);
    let (frags, streak, longest_streak) = (1, 1, 1);
    let shots = Tally { shots_fired: 4, shots_hit: 3, damage_dealt: 3, ..Tally::default() };
    assert_eq!(stage.cog(RED).tally, Tally { frags, streak, longest_streak, ..shots });
    assert_eq!(stage.cog(BLUE).tally, Tally { deaths: 1, damage_taken: 3, ..Tally::default() });
    assert_eq!(feed(&stage), ["RED-alpha killed BLUE-alpha in C2", "RED takes the lead"]);
}

#[test]
fn a_cog_returns_to_its_pocket_after_48_ticks() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 100], EAST);
    stage.place(BLUE, [500, 100], NORTH).hp = 1;
    stage.fire(&[RED]);
    stage.run(47);
    assert!(!stage.cog(BLUE).is_alive());
    stage.run(1);
    assert_eq!((stage.cog(BLUE).hp, stage.cog(BLUE).aim), (3, Brads(WEST)));
    assert!(stage.game.board.pocket(Team::Blue).contains(stage.cog(BLUE).pos));
}

#[test]
fn a_cog_waits_rather_than_respawn_inside_another() {
    let mut config = board(&[], &[]);
    config.map.blue_spawn = [1100, 300, 40, 40];
    let mut stage = Stage::of(config, 1);
    for (alias, spot) in
        Team::Red.members().into_iter().zip([[10, 10], [30, 10], [10, 30], [30, 30]])
    {
        stage.place(alias, [1100 + spot[0], 300 + spot[1]], EAST);
    }
    stage.game.cog_mut(BLUE).respawn_at = Tick(1);
    stage.run(5);
    assert!(!stage.cog(BLUE).is_alive());
    stage.place(RED, [300, 300], EAST);
    stage.run(1);
    assert_eq!((stage.cog(BLUE).hp, stage.at(BLUE)), (3, [1110, 310]));
}

#[test]
fn a_med_kit_heals_only_the_hurt_and_is_back_in_30_seconds() {
    let mut stage = Stage::empty();
    stage.place(RED, [600, 600], EAST);
    stage.run(5);
    assert_eq!(stage.cog(RED).tally.medkits, 0);
    stage.game.cog_mut(RED).hp = 1;
    stage.run(1);
    assert_eq!((stage.cog(RED).hp, stage.cog(RED).tally.medkits), (3, 1));
    stage.game.cog_mut(RED).hp = 2;
    stage.run(30 * 24 - 1);
    assert_eq!(stage.cog(RED).hp, 2);
    stage.run(1);
    assert_eq!(stage.cog(RED).hp, 3);
}

#[test]
fn a_contested_med_kit_goes_to_the_nearer() {
    let mut stage = Stage::empty();
    stage.place(RED, [591, 600], EAST).hp = 1;
    stage.place(BLUE, [606, 600], EAST).hp = 1;
    stage.run(1);
    assert_eq!([stage.cog(RED).hp, stage.cog(BLUE).hp], [1, 3]);
}

#[test]
fn a_streak_is_announced_from_three_and_ends_with_death() {
    let mut stage = Stage::empty();
    stage.place(RED, [100, 300], EAST).hp = 1;
    for _ in 0..3 {
        stage.place(BLUE, [140, 300], WEST).hp = 1;
        stage.fire(&[RED]);
        stage.run(12);
    }
    assert_eq!(feed(&stage).last().unwrap(), "RED-alpha has 3 kills in a row");
    stage.place(BLUE, [140, 300], WEST);
    stage.fire(&[BLUE]);
    assert_eq!((stage.cog(RED).tally.streak, stage.cog(RED).tally.longest_streak), (0, 3));
}

#[test]
fn scores_follow_the_margin_and_sum_to_one() {
    let players = vec![Player::new("a", "b"); 8];
    for (red_frags, blue_frags, expected) in
        [(0, 0, 500), (1, 0, 541), (0, 1, 459), (7, 2, 708), (12, 0, 1000), (0, 40, 0)]
    {
        let mut stage = Stage::empty();
        stage.game.cog_mut(RED_2).tally.frags = red_frags;
        stage.game.cog_mut(BLUE).tally.frags = blue_frags;
        let seats = stage.game.scoreboard(&players, Some(Reason::Complete)).seats;
        let scores: Vec<i64> = seats.iter().map(|seat| seat.score.0).collect();
        assert_eq!(scores, [expected, 1000 - expected].repeat(4));
    }
}

#[test]
fn a_match_ends_after_24_turns_of_108_ticks() {
    let mut stage = Stage::empty();
    stage.run(2591);
    assert!(!stage.game.is_over());
    assert_eq!(stage.observe(RED).turn, 24);
    stage.run(2);
    assert_eq!((stage.game.is_over(), stage.game.tick()), (true, Tick(2592)));
    assert_eq!(feed(&stage), ["The match is a draw"]);
}
