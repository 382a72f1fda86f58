//! The files that people type, in the forms that they are saved in.

use serde_json::json;

use super::*;

/// The whole config of a short match that is played with these options.
fn config_with(desk: &Desk, options: &str) -> Value {
    desk.ok(&format!("match deathmatch --seed 1 --ticks 12 --out a {options}"));
    desk.json("inspect a --config")
}

#[test]
fn a_config_reads_the_same_however_it_was_saved() {
    let desk = Desk::new();
    let plain = "map = \"depot\"\n[body]\ntop_speed = 600\n";
    desk.write("c", plain);
    let expected = config_with(&desk, "--config c");
    assert_eq!(
        (&expected["body"]["top_speed"], &expected["body"]["size"]),
        (&json!(600), &json!(12))
    );
    assert_eq!(expected["map"]["name"], "depot");

    let forms: [Vec<u8>; 5] = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        "MAP = \"Depot\"\nBody.Top-Speed = 600".into(),
        "\u{feff}{\"Map\": \"DEPOT\",\r\n\"body\": {\"topSpeed\": 600.0}}".into(),
        from_powershell(plain),
        expected.to_string().into(),
    ];
    for form in forms {
        desk.write("c", form);
        assert_eq!(config_with(&desk, "--config c"), expected);
    }
}

#[test]
fn each_games_files_read_the_same_from_powershell_and_under_any_name() {
    let desk = Desk::new();
    let from = |path: &str| fs::read_to_string(in_project(path)).unwrap();
    let golden = |name: &str| from(&format!("replays/golden-files/{name}"));
    for (line, extension, text, place, value) in [
        (
            "deathmatch --map",
            "toml",
            from("examples/crossfire.toml"),
            "/map/name",
            json!("crossfire"),
        ),
        ("gospers --config", "toml", from("examples/gospers.toml"), "/kinds/1/name", json!("owl")),
        ("gospers --map", "map", golden("painted.map"), "/map/name", json!("Tundra")),
        ("gospers --level", "toml", golden("gospers-mission.toml"), "/scenario/seconds", json!(90)),
        ("zappy --config", "toml", from("examples/zappy-sprint.toml"), "/victory/level", json!(4)),
        ("protozoa --config", "toml", "[Water]\nGravity = 7\n".into(), "/water/gravity", json!(7)),
        ("protozoa --level", "toml", golden("level.toml"), "/level/largest", json!(150)),
        ("garden --level 1 --config", "toml", "TOOLS.Swap = 2\n".into(), "/tools/swap", json!(2)),
        ("garden --level", "toml", golden("lawn.toml"), "/level/sun", json!(250)),
        (
            "garden --save",
            "garden",
            golden("veteran.garden"),
            "/nursery/won/0",
            json!("first-shoots"),
        ),
    ] {
        let odd = format!("Écrit à la main.{}", extension.to_uppercase());
        let files =
            [(format!("a.{extension}"), text.clone().into()), (odd, from_powershell(&text))];
        let [plain, odd] = files.map(|(name, bytes)| {
            desk.write(&name, bytes);
            let ran = desk.run_with(&format!("match --seed 1 --ticks 1 --out m {line}"), &[&name]);
            assert_eq!(ran.status, 0, "{line}: {}", ran.err);
            desk.json("inspect m --config")
        });
        assert!(plain == odd, "{line}");
        assert_eq!(odd.pointer(place), Some(&value), "{line}");
    }
}

#[test]
fn spaces_around_a_word_are_no_part_of_it() {
    let desk = Desk::new();
    desk.write("c", "mode = 'arcade'\nhero.kind = ' leech '");
    desk.ok("match gospers --size 40x30 --ticks 1 --config c --out a");
    assert_eq!(desk.json("inspect a --config")["hero"]["kind"], "leech");
    desk.write("c", "name = 'Café '\nwalls = [[120, 200, 20, 259]]");
    assert_eq!(config_with(&desk, "--map c")["map"]["name"], "Café");
}

#[test]
fn a_file_in_another_encoding_is_refused_with_the_line_at_fault() {
    let desk = Desk::new();
    let windows_1252 = b"map = 'pool'\r\n\r\n# \xe9t\xe9\r\n";
    let added_to_by_powershell = b"map = 'pool'\n#\0\r\0\n\0";
    for (bytes, line) in [(&windows_1252[..], 3), (added_to_by_powershell, 2)] {
        desk.write("c", bytes);
        let cause = format!("c is not text in UTF-8 at line {line}: save it as UTF-8");
        desk.fails("match deathmatch --config c", 1, &cause);
    }
}

#[test]
fn a_bad_config_is_refused_with_the_key_and_the_cure() {
    let desk = Desk::new();
    for (text, cause) in [
        ("[gun]\nrnage = 5", r#"c: unknown key "gun.rnage": did you mean "gun.range"?"#),
        ("[helth]\nhits = 5", r#"did you mean "health"?"#),
        ("hits = 5", r#"did you mean "health.hits"?"#),
        ("zeal = 5", "and the choices here are clock, body,"),
        ("walls = []", "this is a map: give it with --map"),
        ("gun = 5", r#""gun" is a section, not a value: it has range"#),
        ("[health]\nhits = 0", "c: health.hits is 0, but must be from 1 to 10"),
        (
            "[gun]\nrange = \"far\"",
            "gun.range: invalid type: string \"far\", expected a whole number",
        ),
        ("[gun]\nrange = 5\nRange = 6", r#""gun.range" is set twice"#),
        ("map = \"arina\"", r#"did you mean "arena"?"#),
        ("[map]\nwals = []", r#"did you mean "walls"?"#),
        ("[gun\n", "c is not valid TOML"),
        ("{\"gun\": }", "c is not valid JSON"),
        ("\0\u{1}", "c is not text"),
        ("#".repeat((1 << 20) + 1).as_str(), "over the limit of 1 MiB"),
    ] {
        desk.write("c", text);
        desk.fails("match deathmatch --config c", 1, cause);
    }
    assert_eq!(desk.files(), ["c"]);
}

#[test]
fn a_map_file_travels_inside_the_replay() {
    let desk = Desk::new();
    desk.write(
        "Yard.JSON",
        "\u{feff}{\"Symmetry\": \"Mirror\",\r\n\"WALLS\": [[120, 200, 20, 259]]}",
    );
    let map = config_with(&desk, "--map Yard.JSON")["map"].take();
    assert_eq!((&map["name"], &map["walls"][1]), (&json!("Yard"), &json!([1095, 200, 20, 259])));
    desk.write("Yard.JSON", r#"{"walls": []}"#);
    desk.ok("verify a");
    desk.fails("match deathmatch --map Yard.JSON", 1, "Yard.JSON: the spawns can see each other");
}

#[test]
fn the_examples_play() {
    let desk = Desk::new();
    for (option, file) in [("--map", "crossfire.toml"), ("--config", "instagib.toml")] {
        desk.write(file, fs::read(in_project("examples").join(file)).unwrap());
        let result = desk.json(&format!("match deathmatch --seed 1 --json {option} {file}"));
        assert!(result["seats"][0]["deaths"].as_u64().unwrap() > 0 && result["map"] != "arena");
    }
}

#[test]
fn the_rules_page_lists_every_setting_with_its_default() {
    let desk = Desk::new();
    desk.ok("match deathmatch --out a");
    let (config, page) = (desk.json("inspect a --config"), in_project("docs/deathmatch.md"));
    let page = fs::read_to_string(page).unwrap();
    for (section, settings) in config.as_object().unwrap().iter().filter(|(name, _)| *name != "map")
    {
        for (key, default) in settings.as_object().unwrap() {
            let row = format!("| `{section}.{key}` | {default} |");
            assert!(page.contains(&row), "docs/deathmatch.md lacks {row}");
        }
    }
}
