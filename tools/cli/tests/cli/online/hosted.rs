//! `tickreel host` and `tickreel join`

use super::*;
use crate::provider::{KEY, Provider};

const STRATEGY: &str = "Stay together by the western crates, and never chase anybody at all.";

/// Gives the match's id, and each slot's token.
fn host(desk: &Desk, server: &Server, options: &str) -> (String, Vec<String>) {
    let hosted = desk.json(&format!("host {} --json --no-wait --seed 4 {options}", server.address));
    let tokens = hosted["slots"].as_array().unwrap().iter().map(|slot| text(&slot["token"]));
    (text(&hosted["id"]), tokens.collect())
}

fn join(server: &Server, slot: usize, token: &str) -> String {
    format!("join http://{} --slot {slot} --token {token}", server.address)
}

/// A player's own computer, which has no key.
fn player(variable: &str, value: &str) -> Desk {
    let mut desk = Desk::new();
    desk.set(variable, value);
    desk
}

#[test]
fn the_server_calls_the_model_for_a_player_with_no_key_and_shows_it_only_observations() {
    let provider = Provider::sound();
    let desk = provider.desk();
    let server = Server::start(&desk, "--realms none --model openai:m");
    let (id, tokens) = host(&desk, &server, "--ticks 216");
    let scripted = player("PLAYER_SCRIPTED", "Sentry");
    for slot in [0, 1, 2, 4, 5, 6, 7] {
        let seat =
            scripted.json(&format!("{} --no-wait --json", join(&server, slot, &tokens[slot])));
        assert_eq!(seat["team"], ["RED", "BLUE"][slot % 2]);
    }
    assert_eq!(server.get(&format!("matches/{id}"))["state"], "waiting");

    let mut ada = player("PLAYER_PROMPT", STRATEGY);
    ada.set("PLAYER_POLICY_LABEL", "Ada");
    let results = ada.json(&format!("{} --json --out mine.replay", join(&server, 3, &tokens[3])));
    let seat = &results["seats"][3];
    assert_eq!(
        (&seat["name"], &seat["calls"], &seat["fallbacks"]),
        (&json!("Ada"), &json!(2), &json!(0))
    );
    ada.ok("verify mine.replay");
    let requests = provider.take();
    assert!(
        requests.len() == 2 && requests.iter().all(|request| request.system().contains(STRATEGY))
    );
    // At the start every enemy is out of sight.
    assert_eq!(requests[0].observation()["you"], "BLUE-beta");
    assert!(!requests[0].observation()["contacts"].to_string().contains("RED-"));

    let told = server.get(&format!("matches/{id}")).to_string() + &ada.unpacked("mine.replay");
    assert!(![STRATEGY, KEY, &tokens[0]].iter().any(|secret| told.contains(secret)));
    let stem = text(&server.get(&format!("matches/{id}"))["results"]["replay"])
        .replace("recordings", "tickreel-data");
    assert_eq!(desk.read(&stem), ada.read("mine.replay"));
    assert_eq!(
        desk.text(&stem.replace(".replay", ".json")).parse::<Value>().unwrap()["id"],
        results["id"]
    );
    ada.fails(&join(&server, 3, &tokens[3]), 1, "started already");
}

#[test]
fn all_matches_share_the_servers_rate() {
    let provider = Provider::sound();
    let desk = provider.desk();
    let server = Server::start(&desk, "--realms none --model openai:m --rate 600");
    let matches = [(); 2].map(|()| host(&desk, &server, "--ticks 108"));
    for slot in 0..8 {
        for (_, tokens) in &matches {
            let signup = json!({ "slot": slot, "token": tokens[slot], "prompt": STRATEGY });
            server.ok("POST join", "", signup);
        }
    }
    wait_until(|| {
        matches.iter().all(|(id, _)| server.get(&format!("matches/{id}"))["state"] == "over")
    });
    // With a queue for each match, the sixteen would be spread over 0.7 s and not 1.5.
    let requests = provider.take();
    assert!(requests[15].at - requests[0].at > Duration::from_secs(1));
}

#[test]
fn an_absent_seat_plays_rusher_and_a_signup_outlives_a_kill() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    let (id, tokens) = host(&desk, &server, "--map pool");
    player("PLAYER_SCRIPTED", "squad").ok(&format!("{} --no-wait", join(&server, 6, &tokens[6])));
    drop(server);
    let database = database(&desk);
    database.execute("UPDATE hosted SET starts = starts - 600", []).unwrap();

    let server = Server::start(&desk, "--realms none");
    let status = || server.get(&format!("matches/{id}"));
    wait_until(|| status()["state"] == "over");
    let local = desk.json("match deathmatch --seed 4 --map pool --seat 6=squad --json");
    assert_eq!(
        (&status()["results"]["id"], &status()["results"]["seats"]),
        (&local["id"], &local["seats"])
    );
}

#[test]
fn a_server_with_no_key_says_so_and_a_prompt_falls_back_at_once() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    let (_, tokens) = host(&desk, &server, "--ticks 108");
    for (slot, token) in tokens.iter().enumerate().skip(1) {
        desk.ok(&format!("{} --no-wait", join(&server, slot, token)));
    }
    let Ran { status, out, err } =
        player("PLAYER_PROMPT", STRATEGY).run(&join(&server, 0, &tokens[0]));
    assert!(status == 0 && err.contains("the server has no key"), "{err}");
    assert!(out.contains("1 fell back") && out.contains("Replay  http://"), "{out}");
}

#[test]
fn hosting_needs_the_servers_key_and_joining_needs_the_slots_own_token() {
    let desk = Desk::new();
    desk.write("tickreel-data/host.key", from_powershell("the operator's own \n"));
    let server = Server::start(&desk, "--realms none");
    let (_, tokens) = host(&desk, &server, "");
    let line = format!("host {} --no-wait", server.address);
    player("TICKREEL_HOST_KEY", "the operator's own").ok(&line);
    player("TICKREEL_HOST_KEY", "a guess").fails(&line, 1, "not this server's key");
    Desk::new().fails(&line, 1, "no key");
    desk.fails(&format!("{line} --map ../mine.toml"), 1, "choose from pool, arena");
    desk.fails(&format!("{line} --ticks 0"), 1, "from 1 to 30000");
    assert!(
        desk.ok(&line)
            .starts_with(&format!("tickreel join http://{}/ --slot 0 --token ", server.address))
    );

    desk.fails(&join(&server, 1, &tokens[0]), 1, "not a token for slot 1");
    desk.fails(&join(&server, 8, &tokens[0]), 2, "--slot");
    player("PLAYER_SCRIPTED", "exec:ls").fails(
        &join(&server, 0, &tokens[0]),
        2,
        "cannot name a program",
    );
    let program = json!({ "slot": 0, "token": tokens[0], "scripted": "exec:ls" });
    server.refuses("POST join", "", program, 400, "cannot name a program");
    let misspelt = json!({ "slot": 0, "token": tokens[0], "promt": STRATEGY });
    server.refuses("POST join", "", misspelt, 400, "unknown field `promt`");
    let line = join(&server, 0, &tokens[0]);
    drop(server);
    desk.fails(&line, 1, "cannot reach");
}

#[test]
fn a_match_that_a_kill_cuts_short_is_played_again() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    let (id, _) = host(&desk, &server, "--wait 0 --paced --ticks 96");
    let status = |server: &Server| server.get(&format!("matches/{id}"));
    wait_until(|| status(&server)["state"] == "playing");
    drop(server);
    let server = Server::start(&desk, "--realms none");
    wait_until(|| status(&server)["state"] == "over");
    assert_eq!(server.fetch(&desk, &status(&server)["results"]["replay"]).ticks().0, 96);
}
