//! Gospers: its options, its files and its benchmark.

use super::*;

const SMALL: &str = "match gospers --seed 3 --size 40x30 --json";

#[test]
fn a_world_stops_at_its_last_tick_and_the_same_seed_gives_the_same_file() {
    let desk = Desk::new();
    let result = desk.json("match gospers --seed 3 --size 24x16 --json --out a.replay");
    assert_eq!((&result["ticks"], &result["reason"]), (&10_000.into(), &"stopped".into()));
    let text = desk.ok("match gospers --seed 3 --size 24X16 --out b.replay");
    assert!(text.contains("Meadows, 24 x 16, creative"), "{text}");
    assert_eq!(desk.read("a.replay"), desk.read("b.replay"));
    desk.ok("verify a.replay");

    let state = desk.json("inspect a.replay --tick 500");
    let living = state["occupants"].as_array().unwrap().iter().filter(|it| it["phase"] == "gosper");
    assert_eq!(state["gospers"], living.count());
    let [granted, sunlight, burned, wounds, wasted, decayed] =
        ["granted", "sunlight", "burned", "wounds", "wasted", "decayed"]
            .map(|key| state["ledger"][key].as_i64().unwrap());
    assert_eq!(state["stored_energy"], granted + sunlight - burned - wounds - wasted - decayed);
    let events = desk.json_lines("inspect a.replay --events");
    assert!(events.iter().any(|it| it["kind"] == "extinction" && it["name"].is_string()));
}

#[test]
fn the_default_map_is_180_by_120_and_options_choose_the_land_and_the_sky() {
    let desk = Desk::new();
    let usual = desk.json("match gospers --ticks 1 --json");
    assert_eq!([&usual["width"], &usual["height"], &usual["sky"]["day_ticks"]], [180, 120, 0]);
    let line = "match gospers --ticks 1 --json --map Desert --size SMALL --shape circle --day-night --clouds";
    let chosen = desk.json(&format!("{line} --out m.replay"));
    assert_eq!(
        [&chosen["width"], &chosen["sky"]["day_ticks"], &chosen["sky"]["clouds"]],
        [90, 1440, 35]
    );
    let map = &desk.json("inspect m.replay --config")["map"];
    assert!(map["name"] == "Desert" && map["ground"][0].as_str().unwrap().starts_with("    "));
}

#[test]
fn a_bot_steers_the_hero_until_it_dies() {
    let desk = Desk::new();
    desk.write("hungry.toml", "Mode = 'Rogue'\n[play]\nhunger = 1000\n[body]\nupkeep = 200");
    for (options, mode) in [("--mode arcade --hero Leech", "arcade"), ("", "rogue")] {
        let result = desk.json(&format!("{SMALL} --config hungry.toml --out m.replay {options}"));
        assert!(result["reason"] == "complete" && result["mode"] == mode, "{result}");
        assert!(result["hero"]["eaten"].as_u64() > Some(0) && result["hero"]["is_alive"] == false);
        desk.ok("verify m.replay");
    }
}

#[test]
fn an_exported_world_goes_on_exactly_and_an_exported_map_starts_anew() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --ticks 600 --out a.replay"));
    desk.ok("export a.replay --out half.WORLD --at 300");
    desk.ok("export a.replay --out land.map");
    desk.ok("match gospers --seed 3 --map half.WORLD --ticks 300 --out b.replay");
    let hash =
        |name: &str, tick: u32| desk.json(&format!("inspect {name} --tick {tick}"))["hash"].take();
    assert_eq!(hash("b.replay", 300), hash("a.replay", 600));
    desk.ok(&format!("{SMALL} --warm-up 300 --ticks 300 --out c.replay"));
    assert_eq!(desk.read("c.replay"), desk.read("b.replay"));

    desk.write("land.map", format!("\u{feff}{}", desk.text("land.map").replace('\n', "\r\n")));
    desk.ok("match gospers --seed 3 --map land.map --ticks 600 --out d.replay");
    assert_eq!(desk.read("d.replay"), desk.read("a.replay"));

    for name in ["a.replay", "b.replay"] {
        desk.write("config.json", desk.ok(&format!("inspect {name} --config")));
        desk.ok("match gospers --seed 3 --config config.json --ticks 300 --out e.replay");
        assert_eq!(hash("e.replay", 300), hash(name, 300));
    }
}

#[test]
fn a_repeated_world_has_so_many_times_the_land_and_the_life() {
    let desk = Desk::new();
    let [one, six] = ["1x1", "3x2"].map(|copies| {
        desk.ok(&format!("{SMALL} --warm-up 100 --repeat {copies} --ticks 50 --out m.replay"));
        desk.json("inspect m.replay --tick 0")
    });
    let figures = |state: &Value| {
        ["width", "height", "gospers", "stored_energy"].map(|key| state[key].as_u64().unwrap())
    };
    let [width, height, gospers, energy] = figures(&one);
    assert_eq!(figures(&six), [3 * width, 2 * height, 6 * gospers, 6 * energy]);
    desk.fails(
        &format!("{SMALL} --repeat 26x1"),
        2,
        "--repeat: the longer side of the copies is 1040",
    );
    desk.fails(&format!("{SMALL} --repeat 0x1"), 2, "--repeat: ");
}

#[test]
fn the_example_of_a_kind_of_ones_own_lives() {
    let desk = Desk::new();
    desk.write("own.toml", fs::read(in_project("examples/gospers.toml")).unwrap());
    let result = desk.json(&format!("{SMALL} --config own.toml --mode arcade --ticks 1"));
    assert_eq!(result["hero"]["is_alive"], true);
    let result = desk.json(&format!("{SMALL} --config own.toml --ticks 1500"));
    assert!(result["births"].as_u64() > Some(300) && result["sky"]["clouds"] == 50, "{result}");
}

#[test]
fn what_is_wrong_is_named_and_no_file_is_left() {
    let desk = Desk::new();
    let map = |rows: Vec<String>| {
        serde_json::json!({ "format": 1, "name": "M", "ground": rows }).to_string()
    };
    desk.write("wide.map", map(vec![".".repeat(1001); 16]));
    desk.write("vast.map", map(vec![".".repeat(600); 600]));
    desk.write("ragged.map", map([vec![".".repeat(16); 16], vec![".".repeat(20)]].concat()));
    desk.write("huge.world", " ".repeat(16 << 20));
    desk.write("typo.toml", "[body]\nupkep = 1");
    desk.write("high.toml", "[light]\nharvest = [0, 99999]");
    let before = desk.files();
    for (options, status, cause) in [
        ("--map wide.map", 1, "wide.map: the map's row 1 has 1001 tiles"),
        ("--map vast.map", 1, "has 360000 tiles, but the most is 250000"),
        ("--map ragged.map", 1, "row 17"),
        ("--map huge.world", 1, "over the limit of 15 MiB"),
        ("--map medows", 1, "did you mean \"meadows\"?"),
        ("--config wide.map", 1, "this is a map: give it with --map"),
        ("--config typo.toml", 1, "did you mean \"body.upkeep\"?"),
        ("--config high.toml", 1, "high.toml: light.harvest is 99999"),
        ("--size 5x500", 2, "width is 5"),
        ("--mode creativ", 2, "did you mean \"creative\"?"),
        ("--hero hunter", 2, "--hero is for --mode arcade"),
        ("--mode rogue --hero dragon", 2, "choose from plant, scavenger, hunter, leech"),
    ] {
        desk.fails(&format!("match gospers {options}"), status, cause);
    }
    assert_eq!(desk.files(), before);

    desk.ok(&format!("{SMALL} --ticks 1 --out g.replay"));
    desk.ok("match deathmatch --ticks 1 --out d.replay");
    desk.fails("match gospers --map g.replay", 1, "g.replay is a replay");
    desk.fails("export d.replay --out d.world", 1, "Deathmatch, which has no .world files");
    desk.fails("export g.replay --out g.png --pov 0 --eye", 2, "has no first-person view");
    desk.fails("inspect g.replay --briefing", 1, "no model plays Gospers");
    desk.fails("inspect g.replay --transcript 0", 1, "has no transcripts");
}

#[test]
fn bench_counts_gospers_and_decisions_and_ends_the_same_on_two_threads() {
    let desk = Desk::new();
    let [one, two] = [1, 2].map(|threads| {
        desk.json(&format!("bench gospers --warm-up 300 --ticks 200 --json --threads {threads}"))
    });
    for key in ["last_hash", "gosper_ticks", "decisions"] {
        assert_eq!(one[key], two[key], "{key}");
    }
    let [gospers, decisions] =
        ["gosper_ticks", "decisions"].map(|key| one[key].as_u64().unwrap() / 200);
    assert!(
        (2000..8000).contains(&gospers) && (gospers / 40..gospers / 8).contains(&decisions),
        "{one}"
    );
}
