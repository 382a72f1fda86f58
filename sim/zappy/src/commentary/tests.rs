use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tickreel_core::Seat;

use super::{headline, narrate};
use crate::{
    Client, Command,
    Facing::{East, North},
    tests::Stage,
};

/// The feed of the next so many ticks.
fn feed(stage: &mut Stage, ticks: u32) -> Vec<String> {
    let mut lines = Vec::new();
    for _ in 0..ticks {
        stage.events.clear();
        stage.run(1);
        let told = stage.events.iter().filter_map(|event| narrate(&stage.game, event));
        lines.extend(told.map(|line| format!("{}: {line}", line.kind)));
    }
    lines
}

/// Two of the red team at level 2, with the stones for level 3 on their tile.
fn pair(stage: &mut Stage) -> [Seat; 2] {
    stage.put([3, 4], [0, 1, 1, 1, 0, 0, 0]);
    [(); 2].map(|()| {
        let seat = stage.join(0, [3, 4], North);
        stage.player(seat).level = 2;
        seat
    })
}

#[test]
fn a_ritual_is_told_from_its_start_to_the_win_and_chatter_is_not() {
    let mut stage = Stage::with(|config| (config.victory.players, config.victory.level) = (2, 3));
    let [caller, _] = pair(&mut stage);
    stage.send(caller, "Left;Look;Broadcast hi;Fork;Incantation");
    assert_eq!(
        feed(&mut stage, 400),
        [
            "egg: red #0 lays an egg",
            "finale: red #0 begins a level 3 ritual at 3,4",
            "lead: red is first to level 3, with #0 and #1",
            "gameover: red wins, with 2 players at level 3",
        ]
    );
    assert_eq!(headline(&stage.game).to_string(), "red 6/6 · blue 0/6");
}

#[test]
fn a_rival_who_shares_in_a_ritual_is_not_counted_in_the_callers_team() {
    let mut stage = Stage::new();
    let [elder, caller, _] = [0, 0, 1].map(|team| stage.join(team, [3, 4], North));
    stage.player(elder).level = 2;
    stage.put([3, 4], [0, 1, 0, 0, 0, 0, 0]);
    stage.send(caller, "Incantation");
    assert_eq!(feed(&mut stage, 301)[0], "rise: red #1 rises to level 2, beside rival #2");
}

#[test]
fn a_failed_ritual_says_why() {
    let spoiled = |lines: Option<&str>| {
        let mut stage = Stage::new();
        let ([caller, guest], rival) = (pair(&mut stage), stage.join(1, [3, 4], East));
        stage.send(caller, "Incantation");
        stage.run(1);
        match lines {
            Some(lines) => stage.send(rival, lines),
            None => stage.commands.push((guest, Command::Leave)),
        }
        feed(&mut stage, 300)
    };
    let fails = |why| format!("failure: red fails a level 3 ritual at 3,4: {why}");
    assert_eq!(spoiled(Some("Take sibur")), [fails("the tile is short of 1 sibur")]);
    assert_eq!(
        spoiled(Some("Eject")),
        ["push: blue #2 pushes #0 and #1".into(), fails("a push broke it up")]
    );
    assert_eq!(
        spoiled(None),
        ["leave: red #1 disconnects at level 2".into(), fails("it has 1 of 2 players")]
    );
}

#[test]
fn five_hundred_who_join_and_starve_one_by_one_take_a_few_lines() {
    let mut stage = Stage::with(|it| (it.eggs.starting, it.food.ticks) = (500, 60));
    assert_eq!(headline(&stage.game).to_string(), "Nobody has joined yet");
    let mut lines = Vec::new();
    for _ in 0..500 {
        stage.game.admit_client(0, Client::Remote, &mut stage.commands).unwrap();
        lines.extend(feed(&mut stage, 1));
    }
    lines.extend(feed(&mut stage, 700));
    assert_eq!(stage.game.population(), 0);
    assert_eq!(lines.len(), 40, "{lines:#?}");
    assert_eq!(lines[19], "join: red #255 joins (256 have joined so far)");
    assert_eq!(lines[20], "death: red #0 starves at level 1");
}

#[test]
fn those_who_come_or_go_together_share_a_line() {
    let mut stage = Stage::with(|it| (it.eggs.starting, it.food.ticks) = (200, 1));
    for team in (0..205).map(|nth| u8::from(nth >= 5)) {
        stage.game.admit_client(team, Client::Remote, &mut stage.commands).unwrap();
    }
    assert_eq!(
        feed(&mut stage, 20),
        [
            "join: red #0, #1 and 3 more join",
            "join: blue #5, #6 and 198 more join",
            "death: blue loses players in a crowd (200 have starved so far)",
        ]
    );
}

#[test]
fn endless_forks_pushes_and_broken_rituals_thin_out() {
    let mut stage = Stage::with(|config| (config.world.width, config.world.height) = (1, 1));
    let [layer, pusher, caller] = [0, 0, 1].map(|team| stage.join(team, [0, 0], North));
    stage.player(layer).level = 2;
    stage.player(pusher).level = 2;
    stage.put([0, 0], [0, 1, 0, 0, 0, 0, 0]);
    let mut lines = Vec::new();
    for _ in 0..1500 {
        stage.send(layer, "Fork");
        stage.send(pusher, "Eject");
        stage.send(caller, "Incantation");
        lines.extend(feed(&mut stage, 42));
    }
    let told = |kind| lines.iter().filter(|line| line.starts_with(kind)).count();
    assert_eq!([told("egg"), told("push"), told("fizzle"), lines.len()], [37, 22, 22, 81]);
    assert!(lines.contains(&"push: red #1 pushes #0 and #2 (1024 pushes so far)".into()));
}
