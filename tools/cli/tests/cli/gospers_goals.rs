//! Gospers' modes with goals: their options, their results and their missions.

use tickreel_gospers::internal::Mission;

use super::*;

#[test]
fn each_mission_has_a_winning_replay_of_the_mission_as_it_now_is() {
    let (desk, folder) = (Desk::new(), in_project("replays/missions"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), Mission::names().count());
    for name in Mission::names() {
        desk.write("won.replay", fs::read(folder.join(format!("{name}.replay"))).unwrap());
        let result = desk.json("inspect won.replay --json");
        assert!(result["verified"] == true && result["contest"]["winner"] == 0, "{name}");
        assert!(
            desk.json("inspect won.replay --config")
                == serde_json::to_value(Mission::built_in(name).unwrap().config).unwrap(),
            "run: tickreel match gospers --level {name} --seed 1 --out replays/missions/{name}.replay"
        );
    }
}

#[test]
fn bots_play_each_mode_to_its_end_and_its_own_config_gives_the_same_match() {
    let desk = Desk::new();
    for (mode, bots) in
        [("zombie", "easy"), ("hunt", "hard"), ("battle", "hard,idle,Easy"), ("voyage", "idle")]
    {
        let line = format!("match gospers --seed 2 --bots {bots}");
        let text = desk.ok(&format!("{line} --mode {mode} --size 32x24 --out a.replay"));
        let result = desk.json("inspect a.replay --json");
        assert!(result["reason"] == "complete" && result["verified"] == true, "{mode}");
        assert!(text.contains(result["contest"]["result"].as_str().unwrap()), "{text}");
        assert_eq!(result["contest"]["seats"].as_array().unwrap().len(), bots.split(',').count());

        desk.write("same.json", desk.ok("inspect a.replay --config"));
        desk.ok(&format!("{line} --config same.json --out b.replay"));
        assert_eq!(desk.read("a.replay"), desk.read("b.replay"), "{mode}");
    }
}

#[test]
fn bots_enter_a_realm_and_play_until_it_is_stopped() {
    let desk = Desk::new();
    let line = "match gospers --seed 2 --ticks 600 --bots hard,easy,idle";
    let text = desk.ok(&format!("{line} --mode realm --size 48x32 --out a.replay"));
    assert!(text.contains("3 colonies") && text.contains("Bot 3 has 0.0% of the land"), "{text}");
    let result = desk.json("inspect a.replay --json");
    assert!(result["reason"] == "stopped" && result["verified"] == true);
    assert!(result["contest"]["realm"]["colonies"][1]["share"].as_u64() > Some(0));

    desk.write("same.json", desk.ok("inspect a.replay --config"));
    desk.ok(&format!("{line} --config same.json --out b.replay"));
    assert_eq!(desk.read("a.replay"), desk.read("b.replay"));

    desk.write("kin.toml", "[scenario.realm]\nkin_degrees = 181");
    desk.fails("match gospers --mode realm --config kin.toml", 1, "realm.kin_degrees is 181");
}

#[test]
fn a_config_changes_a_modes_own_settings_and_a_voyage_takes_a_saved_world() {
    let desk = Desk::new();
    desk.write("small.toml", "mode = 'zombie'\n[scenario.zombie]\ncolonists = 5");
    let result = desk.json("match gospers --config small.toml --seed 1 --ticks 1 --json");
    assert_eq!(result["gospers"], 5);

    desk.ok("match gospers --level wolves --seed 1 --ticks 600 --out a.replay");
    desk.write("wolves.json", desk.ok("inspect a.replay --config"));
    desk.ok("match gospers --config wolves.json --seed 1 --ticks 600 --out b.replay");
    assert_eq!(desk.read("a.replay"), desk.read("b.replay"));

    let before = desk.json("match gospers --size 40x30 --seed 1 --ticks 300 --json --out c.replay");
    desk.ok("export c.replay --out mine.world");
    desk.ok("match gospers --mode voyage --map mine.world --seed 1 --ticks 50 --out v.replay");
    let start = desk.json("inspect v.replay --tick 0");
    assert_eq!([&start["clock"], &start["gospers"]], [&before["clock"], &before["gospers"]]);
}

#[test]
fn the_golden_mission_opens_whole() {
    let desk = Desk::new();
    desk.write(
        "m.toml",
        fs::read(in_project("replays/golden-files/gospers-mission.toml")).unwrap(),
    );
    desk.ok("match gospers --level m.toml --seed 1 --ticks 1 --out m.replay");
    desk.write(
        "known.replay",
        fs::read(in_project("replays/golden/gospers-mission.replay")).unwrap(),
    );
    let [found, known] =
        ["m", "known"].map(|name| desk.json(&format!("inspect {name}.replay --config")));
    for key in ["sides", "powers", "events", "goals", "musts", "mana", "seconds"] {
        assert_eq!(found["scenario"][key], known["scenario"][key], "{key}");
    }
    assert_eq!(found["map"], known["map"]);
}

#[test]
fn what_is_wrong_is_named_and_no_file_is_left() {
    let desk = Desk::new();
    desk.write("bare.toml", "title = \"Bare\"");
    desk.write("cheap.toml", "[scenario.mana]\nmost = 10");
    desk.write("typo.toml", "[scenario.zombie]\ncolonist = 3");
    let before = desk.files();
    for (options, status, cause) in [
        ("--level first-gardn", 2, "did you mean \"first-garden\"?"),
        ("--level bare.toml", 1, "bare.toml: map is missing"),
        ("--level first-garden --mode hunt", 2, "--level is for --mode mission"),
        ("--mode mission --map desert", 2, "a mission has its own map"),
        ("--mode battle --bots hard", 2, "Battle takes from 2 to 4 --bots"),
        ("--mode hunt --bots hard,easy", 2, "only Battle and Realm take more than one"),
        ("--bots hard", 2, "--bots is for --mode mission"),
        ("--mode zombie --bots hrad", 2, "did you mean \"hard\"?"),
        ("--mode zombie --warm-up 10", 2, "--warm-up and --repeat are for"),
        ("--mode zombie --config cheap.toml", 1, "cheap.toml: power 1: cost is 25"),
        ("--mode zombie --config typo.toml", 1, "did you mean \"scenario.zombie.colonists\"?"),
    ] {
        desk.fails(&format!("match gospers {options}"), status, cause);
    }
    assert_eq!(desk.files(), before);
}
