use alloc::{format, vec::Vec};

use serde_json::{Value, json};
use tickreel_core::Spectacle;

use crate::{
    Command,
    Facing::{East, North},
    tests::Stage,
};

fn ask(stage: &Stage, question: &str) -> Value {
    serde_json::from_str(&stage.game.answer(question)).unwrap()
}

#[test]
fn a_player_starves_exactly_when_its_dossier_says() {
    let mut stage = Stage::with(|config| config.food.ticks = 9);
    assert_eq!(ask(&stage, "player 0"), json!({"state": "unborn"}));
    stage.join(1, [2, 3], East);
    stage.run(20);
    stage.run(ask(&stage, "player 0")["life"].as_u64().unwrap() as u32 - 1);
    let last = ask(&stage, "player 0");
    assert_eq!([&last["life"], &last["is_hungry"]], [&json!(1), &json!(true)]);
    stage.run(1);
    let dossier = ask(&stage, "player 0");
    assert_eq!([&dossier["starved"], &dossier["tick"]], [&json!(true), &json!(90)]);
    assert_eq!(ask(&stage, "teams")[1]["departed"][0]["state"], "starved");
}

#[test]
fn a_dossier_sets_the_next_ritual_beside_the_tile() {
    let mut stage = Stage::new();
    let seats = [(); 3].map(|()| stage.join(0, [2, 3], North));
    seats[..2].iter().for_each(|&seat| stage.player(seat).level = 4);
    stage.put([2, 3], [0, 0, 0, 65_535, 0, 0, 0]);
    stage.send(seats[0], &format!("Fork;Broadcast {}", "é".repeat(4000)));
    stage.run(2);
    let dossier = ask(&stage, "player 0");
    let needs = &dossier["needs"];
    let counts = [&needs["players"], &needs["present"], &needs["stones"]["sibur"]];
    assert_eq!(counts, [4, 2, 2]);
    assert_eq!(needs["ground"]["sibur"], 65_535);
    assert_eq!(dossier["queue"], json!(["Fork", format!("Broadcast {}…", "é".repeat(30))]));
    assert_eq!([&dossier["busy_for"], &dossier["life"]], [&json!(40), &Value::Null]);
    assert_eq!(dossier["neighbours"], json!([2, 1]));
    assert_eq!(ask(&stage, "tile 2 3")["heads"], 3);
}

#[test]
fn each_of_those_who_share_a_tile_can_be_picked() {
    let mut stage = Stage::new();
    for _ in 0..6 {
        stage.join(0, [4, 4], North);
    }
    for seat in 0..6 {
        let point = ask(&stage, &format!("point {seat}"));
        assert_eq!(ask(&stage, &format!("pick {} {} 5", point[0], point[1]))["seat"], seat);
    }
    assert_eq!(ask(&stage, "pick 100 10 5"), json!({"seat": null, "tile": [1, 0]}));
    assert_eq!(ask(&stage, "pick -1 640 5"), json!({"seat": null, "tile": null}));
}

#[test]
fn a_long_list_keeps_the_best_and_old_departures_are_forgotten() {
    let mut stage = Stage::with(|config| config.eggs.starting = 100);
    let seats: Vec<_> = (0..100).map(|_| stage.join(0, [0, 0], North)).collect();
    stage.player(seats[99]).level = 3;
    let living = &ask(&stage, "teams")[0]["living"];
    assert_eq!([&living[0]["seat"], &living[22]["seat"], &living[23]["seat"]], [0, 22, 99]);
    assert!(living[24].is_null());
    stage.commands.extend(seats.iter().map(|&seat| (seat, Command::Leave)));
    stage.run(1);
    assert_eq!(ask(&stage, "player 0")["state"], "forgotten");
    assert_eq!(ask(&stage, "player 99")["starved"], false);
}

#[test]
fn nonsense_gets_null_and_far_points_pick_nothing() {
    let mut stage = Stage::new();
    stage.join(0, [9, 9], North);
    for question in ["", "player", "player -1", "player x", "tile 10 0", "tile 256 0", "point 7"] {
        assert_eq!(stage.game.answer(question), "null", "{question}");
    }
    let far = ask(&stage, &format!("pick {} {} -9", i64::MAX, i64::MIN));
    assert_eq!(far, json!({"seat": null, "tile": null}));
}
