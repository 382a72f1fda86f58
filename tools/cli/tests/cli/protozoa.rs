//! Protozoa on the command line, and the recorded win of each level.

use tickreel_protozoa::internal::CAMPAIGN;

use super::*;

#[test]
fn each_level_has_a_winning_replay_of_the_level_as_it_now_is() {
    let (desk, folder) = (Desk::new(), in_project("replays/solutions"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), CAMPAIGN.len());
    for stage in CAMPAIGN {
        let name = stage.name;
        desk.write("won.replay", fs::read(folder.join(format!("{name}.replay"))).unwrap());
        let result = desk.json("inspect won.replay --json");
        assert_eq!(
            (&result["verified"], &result["seats"][0]["fate"]),
            (&true.into(), &"travelled".into())
        );
        assert!(
            desk.json("inspect won.replay --config")
                == serde_json::to_value(stage.config()).unwrap(),
            "run: tickreel match protozoa --level {name} --seed 1 --out replays/solutions/{name}.replay"
        );
    }
}

#[test]
fn a_match_is_the_same_file_again_and_from_its_own_config() {
    let desk = Desk::new();
    let result =
        desk.json("match protozoa --level First_Light --seed 4 --size 180 --out a.replay --json");
    assert_eq!((&result["level"], &result["reason"]), (&"First light".into(), &"complete".into()));
    desk.write("config.json", desk.ok("inspect a.replay --config"));
    assert!(
        desk.ok("match protozoa --config config.json --seed 4 --out b.replay")
            .contains("travelled on")
    );
    assert_eq!(desk.read("a.replay"), desk.read("b.replay"));
    assert_eq!(desk.json("inspect a.replay --tick 0")["cells"][2]["size"], 180.0);
}

#[test]
fn settings_and_seats_apply_and_idling_stops_at_its_ticks() {
    let desk = Desk::new();
    desk.write("still.toml", "[water]\ngravity = 0\n[cell]\nbase_size = 60");
    // With some seeds, food reaches the idle cell and it grows.
    let options = "--level salt --config still.toml --seats 3 --idle --ticks 90 --seed 2";
    let result = desk.json(&format!("match protozoa {options} --json"));
    assert_eq!(
        (&result["reason"], &result["ticks"], &result["reached"]),
        (&"stopped".into(), &90.into(), &false.into())
    );
    assert_eq!(result["seats"][0]["size"], 60);
    assert_eq!(result["seats"].as_array().unwrap().len(), 3);
}

#[test]
fn the_example_level_and_the_one_in_the_manual_are_won_and_the_golden_one_opens() {
    let desk = Desk::new();
    let manual = fs::read_to_string(in_project("docs/protozoa-levels.md")).unwrap();
    desk.write(
        "manual.toml",
        manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap(),
    );
    for path in ["examples/protozoa-grotto.toml", "replays/golden-files/level.toml"] {
        desk.write(path, fs::read(in_project(path)).unwrap());
    }
    for level in ["manual.toml", "examples/protozoa-grotto.toml", "replays/golden-files/level.toml"]
    {
        let result = desk.json(&format!("match protozoa --level {level} --seed 1 --json"));
        assert_eq!(result["reached"], true, "{level}");
    }
}

#[test]
fn a_mistake_is_named_and_writes_no_file() {
    let desk = Desk::new();
    desk.write("mine.toml", "map = '''\n.....\n.@.q*\n.....'''");
    desk.write("fast.toml", "water.top_speed = 9000");
    desk.fails("match protozoa --level lulaby", 2, "did you mean \"lullaby\"?");
    desk.fails("match protozoa --level tints --seats 2", 2, "this level seats 1, and not 2");
    desk.fails(
        "match protozoa --level mine.toml",
        1,
        "mine.toml: row 2, column 4 of the map has 'q'",
    );
    desk.fails("match protozoa --level gone.toml", 1, "gone.toml");
    desk.fails("match protozoa --config fast.toml", 1, "water.top_speed is 9000");
    assert_eq!(desk.files(), ["fast.toml", "mine.toml"]);
}

#[test]
fn a_levels_name_stays_text_on_the_site_and_in_the_terminal() {
    let desk = Desk::new();
    desk.write("mine.toml", "name = \"<b>\\u001b[2J\"\nmap = '''\n.....\n.@..*\n.....'''");
    assert!(!desk.ok("match protozoa --level mine.toml --out m.replay").contains('\u{1b}'));
    desk.ok("site out m.replay");
    assert!(desk.text("out/index.html").contains("&lt;b&gt;"));
}
