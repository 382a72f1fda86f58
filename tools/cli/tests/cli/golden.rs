//! Replays that every version must play. If one fails, fix the code: they are never re-recorded.

use super::*;

#[test]
fn every_golden_replay_verifies_to_its_known_result() {
    let (desk, folder) = (Desk::new(), in_project("replays/golden"));
    let expected: Value =
        fs::read_to_string(folder.join("expected.json")).unwrap().parse().unwrap();
    let expected = expected.as_object().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), expected.len() + 1, "one is not listed");

    for (name, known) in expected {
        desk.write(name, fs::read(folder.join(name)).unwrap());
        desk.ok(&format!("verify {name}"));
        let mut found = desk.json(&format!("inspect {name} --json"));
        found["hash"] =
            desk.json(&format!("inspect {name} --tick {}", known["ticks"]))["hash"].take();
        for (key, value) in known.as_object().unwrap() {
            assert_eq!(&found[key], value, "{key} of {name}");
        }
    }
}

#[test]
fn the_golden_world_and_map_open_whole() {
    let desk = Desk::new();
    let open = |name: &str| {
        desk.write(name, fs::read(in_project("replays/golden-files").join(name)).unwrap());
        desk.ok(&format!("match gospers --seed 1 --ticks 1 --map {name} --out m.replay"));
        desk.json("inspect m.replay --tick 0")
    };
    let world = open("evolved.world");
    let counts = ["clock", "gospers", "births", "lineages"].map(|key| world[key].clone());
    assert_eq!(counts, [6000, 246, 1451, 4]);

    open("painted.map");
    assert_eq!(
        desk.json("inspect m.replay --config")["map"],
        desk.text("painted.map").parse::<Value>().unwrap()
    );
}

#[test]
fn the_golden_league_is_found_whole_and_rated_as_it_was() {
    let (desk, folder) = (Desk::new(), in_project("replays/golden-league"));
    for entry in fs::read_dir(folder.join("replays")).unwrap().map(Result::unwrap) {
        let name = format!("out/replays/{}", entry.file_name().display());
        desk.write(&name, fs::read(entry.path()).unwrap());
        desk.ok(&format!("verify {name}"));
    }
    let file = folder.join("league.toml");
    let found = desk.run_with("league --out out --no-play --json", &[file.to_str().unwrap()]).out;
    let known = fs::read_to_string(folder.join("standings.json")).unwrap();
    let [found, known] =
        [found, known].map(|text| serde_json::from_str::<Vec<Value>>(&text).unwrap());
    assert_eq!(found.len(), known.len());
    for (found, known) in found.iter().zip(known) {
        for (key, value) in known.as_object().unwrap() {
            assert_eq!(&found[key], value, "{key} of {}", known["name"]);
        }
    }
}
