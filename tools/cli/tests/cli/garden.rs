//! Garden on the command line.

use super::*;

#[test]
fn a_match_shows_its_breeding_and_is_the_same_file_again_from_its_own_config() {
    let desk = Desk::new();
    let result = desk.json("match garden --level Flowerpots --seed 4 --out a.replay --json");
    assert_eq!((&result["won"], &result["reason"]), (&true.into(), &"complete".into()));
    let events = desk.json_lines("inspect a.replay --events");
    let spent: u64 = events.iter().filter_map(|event| event["quarters"].as_u64()).sum();
    let [before, after] = [0, result["ticks"].as_u64().unwrap()].map(|tick| {
        desk.json(&format!("inspect a.replay --tick {tick}"))["nursery"]["quarters"]
            .as_u64()
            .unwrap()
    });
    assert!(spent > 0 && before - spent == after);

    desk.write("config.json", desk.ok("inspect a.replay --config"));
    assert!(
        desk.ok("match garden --config config.json --seed 4 --out b.replay")
            .contains("the garden holds")
    );
    assert_eq!(desk.read("a.replay"), desk.read("b.replay"));
}

#[test]
fn a_save_from_a_replay_carries_the_campaign_on_as_the_bot_would() {
    let desk = Desk::new();
    desk.ok("match garden --level 1 --seed 2 --out first.replay");
    desk.ok("export first.replay --out mine.garden");
    desk.write(
        "typed.garden",
        format!("\u{feff}{}", desk.text("mine.garden").replace('\n', "\r\n")),
    );
    desk.ok("match garden --level 2 --seed 2 --save typed.garden --out a.replay");
    desk.ok("match garden --level 2 --seed 2 --out b.replay");
    assert_eq!(desk.read("a.replay"), desk.read("b.replay"));
    let starters = desk.json("match garden --level harvest --no-breeding --seed 2 --json");
    assert_eq!((&starters["won"], starters["tray"].as_array().unwrap().len()), (&false.into(), 3));
}

#[test]
fn the_example_and_the_manuals_level_are_won_and_the_golden_files_open_whole() {
    let desk = Desk::new();
    let block = |page: &str| {
        let manual = fs::read_to_string(in_project(page)).unwrap();
        manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap().to_owned()
    };
    desk.write("manual.toml", block("docs/garden-files.md"));
    desk.write("settings.toml", block("docs/garden.md"));
    desk.write("example.toml", fs::read(in_project("examples/garden-gauntlet.toml")).unwrap());
    for level in ["manual.toml --config settings.toml", "example.toml"] {
        assert_eq!(
            desk.json(&format!("match garden --level {level} --seed 1 --json"))["won"],
            true,
            "{level}"
        );
    }

    for name in ["lawn.toml", "veteran.garden"] {
        desk.write(name, fs::read(in_project("replays/golden-files").join(name)).unwrap());
    }
    desk.ok("match garden --level lawn.toml --save veteran.garden --ticks 1 --out m.replay");
    let (config, save) = (desk.json("inspect m.replay --config"), desk.text("veteran.garden"));
    assert_eq!(config["nursery"], save.parse::<Value>().unwrap()["nursery"]);
    assert_eq!(config["level"]["waves"][2]["zombies"][2], serde_json::json!([6, "imp"]));
}

#[test]
fn a_mistake_is_named_and_writes_no_file() {
    let desk = Desk::new();
    let save = fs::read_to_string(in_project("replays/golden-files/veteran.garden")).unwrap();
    desk.write("bad.garden", save.replacen("pod", "jaw", 1));
    desk.write("mine.toml", "waves = ['5s: 2 ghouls']");
    desk.write("free.toml", "prices.pod = 0");
    desk.fails("match garden --level harvist", 2, "did you mean \"harvest\"?");
    desk.fails("match garden --level 13", 2, "there is no level 13: they run from 1 to 12");
    desk.fails("match garden --level mine.toml", 1, "mine.toml: wave 1: there is no zombie");
    desk.fails("match garden --save bad.garden", 1, "bad.garden: this save is damaged");
    desk.fails("match garden --config free.toml", 1, "prices.pod is 0");
    assert_eq!(desk.files(), ["bad.garden", "free.toml", "mine.toml"]);
}

#[test]
fn a_levels_name_stays_text_on_the_site_and_in_the_terminal() {
    let desk = Desk::new();
    desk.write("mine.toml", "name = \"<b>\\u001b[2J\"\nwaves = ['1s: imp']");
    assert!(!desk.ok("match garden --level mine.toml --out m.replay").contains('\u{1b}'));
    desk.ok("site out m.replay");
    assert!(desk.text("out/index.html").contains("&lt;b&gt;"));
}
