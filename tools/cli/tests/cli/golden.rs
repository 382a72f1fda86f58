//! Files that every version must open. If one fails, fix the code: they are never re-recorded.

use std::collections::BTreeSet;

use tickreel_core::{
    Seat, Tick, Verdict,
    live::{Guest, Hands, Host, Rehearsal},
    verify,
};
use tickreel_garden::internal::Genome;

use super::*;

fn golden_replays() -> impl Iterator<Item = (String, Replay)> {
    let paths = fs::read_dir(in_project("replays/golden")).unwrap().map(|it| it.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "replay")).map(|path| {
        let replay = Replay::open(&fs::read(&path).unwrap()).unwrap();
        (path.file_stem().unwrap().display().to_string(), replay)
    })
}

/// A later version may add keys, at any depth.
#[track_caller]
fn assert_holds(found: &Value, known: &Value, place: &str) {
    match (found, known) {
        (Value::Object(_), Value::Object(known)) => {
            for (key, known) in known {
                assert_holds(&found[key], known, &format!("{place}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(known)) if found.len() == known.len() => {
            for (index, (found, known)) in found.iter().zip(known).enumerate() {
                assert_holds(found, known, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(found, known, "{place}"),
    }
}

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
        assert_holds(&found, known, name);
    }
}

#[test]
fn each_mode_of_gospers_has_a_golden_replay() {
    let mode =
        |replay: Replay| Some(replay.setup::<tickreel_gospers::Gospers>().ok()?.config.mode.name());
    let recorded: BTreeSet<_> = golden_replays().filter_map(|(_, replay)| mode(replay)).collect();
    let all = tickreel_gospers::internal::Mode::ALL.iter().map(|mode| mode.name());
    assert_eq!(recorded, all.collect());
}

/// A replay is also a saved game, and a reader's way in.
#[test]
fn golden_games_of_people_can_be_resumed_and_taken_over() {
    fn play_on<H: Host>(name: &str, replay: &Replay) {
        let (last, guest) = (replay.ticks(), Guest::new(Seat(0), "Ada", false));
        let middle = Tick(last.0 / 2);
        for (from, rehearsal) in [
            (last, Rehearsal::<H>::resume(replay.clone())),
            (middle, Rehearsal::<H>::take_over(replay.clone(), middle, &guest)),
        ] {
            let mut live = rehearsal.unwrap().advance(u32::MAX / 2).unwrap().unwrap();
            for _ in 0..10 {
                live.proceed();
                live.step(Hands::default(), &mut Vec::new()).unwrap();
            }
            let sequel = Replay::open(&live.replay(0)).unwrap();
            assert_eq!(sequel.hash(from), replay.hash(from), "{name}");
            assert_eq!(sequel.ticks().since(from), 10, "{name}");
            assert_eq!(verify::<H::Game>(&sequel), Ok(Verdict::Verified), "{name}");
        }
    }

    let replays: BTreeMap<_, _> = golden_replays().collect();
    for (name, play_on) in [
        ("deathmatch-cog", play_on::<tickreel_deathmatch::Table> as fn(&str, &Replay)),
        ("deathmatch-commander", play_on::<tickreel_deathmatch::Table>),
        ("gospers-powers", play_on::<tickreel_gospers::Keeper>),
        ("zappy-arcade", play_on::<tickreel_zappy::Camp>),
        ("protozoa-arcade", play_on::<tickreel_protozoa::Pool>),
        ("garden-arcade", play_on::<tickreel_garden::Allotment>),
    ] {
        play_on(name, &replays[name]);
    }
}

#[test]
fn each_golden_map_level_and_settings_file_means_what_it_did() {
    let (desk, folder) = (Desk::new(), in_project("replays/golden-files"));
    let expected: BTreeMap<String, Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(expected.len() >= 9);
    for (name, known) in expected {
        desk.write(&name, fs::read(folder.join(&name)).unwrap());
        let options = known["options"].as_str().unwrap();
        desk.ok(&format!("match {options} {name} --seed 1 --ticks 1 --out m.replay"));
        assert_holds(&desk.json("inspect m.replay --config"), &known["config"], &name);
    }
}

#[test]
fn each_golden_code_grows_the_plant_that_it_did() {
    let codes = fs::read(in_project("replays/golden-files/codes.json")).unwrap();
    let codes: BTreeMap<String, Value> = serde_json::from_slice(&codes).unwrap();
    assert!(codes.len() >= 22);
    for (code, genes) in codes {
        assert_eq!(serde_json::to_value(Genome::from_code(&code).unwrap()).unwrap(), genes);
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
        assert_holds(found, &known, &known["name"].to_string());
    }
}
