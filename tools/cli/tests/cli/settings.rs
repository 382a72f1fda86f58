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

    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 5] = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        "MAP = \"Depot\"\nBody.Top-Speed = 600".into(),
        "\u{feff}{\"Map\": \"DEPOT\",\r\n\"body\": {\"topSpeed\": 600.0}}".into(),
        utf16,
        expected.to_string().into(),
    ];
    for form in forms {
        desk.write("c", form);
        assert_eq!(config_with(&desk, "--config c"), expected);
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
