use serde_json::json;

use super::*;

fn keys(value: &Value) -> Vec<&str> {
    value.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn with_no_options_a_match_is_played_saved_and_tabled() {
    let desk = Desk::new();
    let out = desk.ok("match deathmatch");
    let [name] = desk.files().try_into().unwrap();
    assert!(out.contains("2,592 ticks (1:48), complete") && out.contains(&name), "{out}");
    assert_eq!(out.lines().filter(|line| line.contains("rusher")).count(), 8);
    assert!(desk.ok(&format!("verify {name}")).contains("ok, 2,592 ticks verified"));
}

#[test]
fn the_json_result_has_the_promised_keys_and_adds_up() {
    let desk = Desk::new();
    let result =
        desk.json("match deathmatch --seed 3 --blue sentry --seat 2=Sentry --name 0=Ada --json");
    assert_eq!(keys(&result)[..5], ["game", "seed", "ticks", "id", "reason"]);
    assert_eq!((&result["seed"], &result["reason"]), (&json!(3), &json!("complete")));

    let seats = result["seats"].as_array().unwrap();
    let names: Vec<_> = seats.iter().map(|seat| seat["name"].as_str().unwrap()).collect();
    assert_eq!(names[..5], ["Ada", "sentry", "sentry", "sentry", "rusher"]);
    let mut margin = 0;
    for (number, seat) in seats.iter().enumerate() {
        let count = |key: &str| seat[key].as_i64().unwrap();
        assert_eq!(
            (count("seat"), &seat["team"]),
            (number as i64, &json!(["RED", "BLUE"][number % 2]))
        );
        assert_eq!(count("net"), count("frags") - count("team_frags") - count("deaths"));
        margin += count("net") * [1, -1][number % 2];
    }
    assert_eq!((&result["margin"], &seats[7]["alias"]), (&json!(margin), &json!("BLUE-delta")));
    assert_eq!(
        seats[0]["score"],
        json!((500 + (margin * 500 / 12).clamp(-500, 500)) as f64 / 1000.0)
    );

    let again = desk.json("inspect deathmatch-3.replay --json");
    assert_eq!((&again["id"], &again["seats"]), (&result["id"], &result["seats"]));
}

#[test]
fn inspect_gives_events_orders_and_states() {
    let desk = Desk::new();
    let result = desk.json("match deathmatch --seed 1 --out a --json");
    let events = desk.json_lines("inspect a --events");
    let deaths: u64 = (0..8).map(|seat| result["seats"][seat]["deaths"].as_u64().unwrap()).sum();
    assert_eq!(events.iter().filter(|event| event["kind"] == "kill").count() as u64, deaths);
    assert_eq!(
        (&events.last().unwrap()["kind"], &events.last().unwrap()["tick"]),
        (&json!("gameover"), &json!(2592))
    );

    let orders = desk.json_lines("inspect a --orders");
    assert_eq!((orders.len(), &orders[191]["turn"]), (192, &json!(24)));
    let first = json!({
        "tick": 0, "turn": 1, "seat": 0, "source": "scripted", "intent": "move_to", "at": "C2",
        "to": null, "face": null, "say": null, "radio": null, "notes": null, "repairs": [],
    });
    assert_eq!(orders[0], first);

    let [start, end] = [0, 2592].map(|tick| desk.json(&format!("inspect a --tick {tick}")));
    assert_eq!((start["hash"].as_str().unwrap().len(), &end["margin"]), (8, &result["margin"]));
    assert_eq!(
        (&start["cogs"][0]["zone"].as_str().unwrap()[..1], &start["cogs"][1]["aim"]),
        ("A", &json!(128))
    );
    desk.fails("inspect a --tick 2593", 1, "a has no tick 2593: it ends at tick 2592");
}

#[test]
fn nothing_is_overwritten_that_the_user_did_not_name() {
    let desk = Desk::new();
    for name in ["deathmatch-1.replay", "deathmatch-1-2.html", "final.html", "final.replay"] {
        desk.write(name, "mine");
    }
    assert!(desk.ok("match deathmatch --seed 1 --open").contains("deathmatch-1-2-2.html"));
    assert!(
        desk.ok("match deathmatch --seed 1 --open --out final.replay").contains("final-2.html")
    );
    for name in ["deathmatch-1.replay", "deathmatch-1-2.html", "final.html"] {
        assert_eq!(desk.read(name), b"mine");
    }
    assert_eq!(desk.read("final.replay"), desk.read("deathmatch-1-2.replay"));
}

#[test]
fn a_refused_command_leaves_even_a_named_file_alone() {
    let desk = Desk::new();
    desk.write("out.html", "mine");
    desk.write("rules.toml", "");
    desk.fails("match deathmatch --map nowhere.toml --out out.html", 1, "cannot read nowhere.toml");
    desk.fails("export rules.toml --out out.html", 1, "is empty");
    desk.fails("match deathmatch --config rules.toml --out ./rules.toml", 1, "own input");
    assert_eq!((desk.read("out.html"), desk.read("rules.toml")), (b"mine".into(), vec![]));
    assert_eq!(desk.files(), ["out.html", "rules.toml"]);
}

#[test]
fn a_deadline_still_writes_a_whole_replay() {
    let desk = Desk::new();
    assert_eq!(desk.json("match deathmatch --deadline 0 --out a --json")["reason"], "deadline");
    desk.ok("verify a");
}

#[test]
fn a_name_stays_text_in_the_terminal_and_in_json() {
    let (desk, name) = (Desk::new(), "\u{1b}[2J\u{9b}\u{202e}\n日本");
    let played = desk.run_with("match deathmatch --out a --name", &[&format!("0={name}")]);
    for text in [played.out, desk.ok("inspect a"), desk.ok("inspect a --json")] {
        assert!(text.contains("\\u001b[2J\\u009b\\u202e") && text.contains("日本"), "{text}");
    }
    assert_eq!(desk.json("inspect a --json")["seats"][0]["name"], name);
}

#[test]
fn wrong_usage_exits_with_2_and_says_what_is_right() {
    let desk = Desk::new();
    desk.fails("match deathmach", 2, "'deathmatch'");
    desk.fails("match deathmatch --red camper", 2, "the policies are rusher, sentry");
    desk.fails("match deathmatch --seat 8=sentry", 2, "a seat from 0 to 7");
    desk.fails("match deathmatch --ticks 0", 2, "--ticks");
    desk.fails("export a --out a.txt", 2, "must end in .html");
    desk.fails("inspect a --events --orders", 2, "cannot be used with");
    assert!(desk.files().is_empty());
}

#[test]
fn bench_plays_whole_matches_and_writes_nothing() {
    let desk = Desk::new();
    let figures = desk.json("bench deathmatch --matches 1 --json");
    assert_eq!((&figures["ticks"], desk.files().len()), (&json!(2592), 0));
    desk.ok("match deathmatch --seed 1 --out a");
    assert_eq!(figures["max_replay_bytes"], desk.read("a").len());
}
