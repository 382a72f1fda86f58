//! A data folder that a killed server of version 0.1 left, which every version must go on from. If
//! a test fails, fix the code: the folder is never recorded again.
//!
//! Nothing here depends on the date. Its sessions may have expired, so the accounts sign in anew.

use std::time::SystemTime;

use tickreel_core::Tick;
use tickreel_deathmatch::Table;
use tickreel_gospers::Keeper;
use tickreel_protozoa::Pool;

use super::*;

/// The realm's segment that is under way.
pub(super) const FROST: &str = "tickreel-data/realms/frost-1798795622565.live";
/// The room whose match is under way, and that match's file.
pub(super) const DEATHMATCH: [&str; 2] =
    ["z1m8wwkx2py3", "tickreel-data/rooms/z1m8wwkx2py3-1798795619462.live"];

/// A desk with a copy of the folder, which seems not to have been touched since 1970.
pub(super) fn desk() -> Desk {
    let (desk, folder) = (Desk::new(), in_project("replays/golden-server"));
    let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    for entry in entries.filter(|entry| entry.file_type().is_file()) {
        let name =
            format!("tickreel-data/{}", entry.path().strip_prefix(&folder).unwrap().display());
        desk.write(&name, fs::read(entry.path()).unwrap());
        let copy = fs::File::options().write(true).open(desk.path().join(name)).unwrap();
        copy.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    desk
}

#[track_caller]
fn sign_in(server: &Server, name: &str, password: &str) -> String {
    text(&server.ok("POST sessions", "", json!({ "name": name, "password": password }))["token"])
}

fn hash_at(replay: &Replay, tick: u32) -> String {
    replay.hash(Tick(tick)).unwrap().to_string()
}

#[test]
fn its_accounts_sign_in_and_have_their_messages() {
    let desk = desk();
    let server = Server::start(&desk, "--realms none");
    let [ada, bob] = [("Ada", "correct horse"), ("Bob", "battery stäple")]
        .map(|(name, password)| sign_in(&server, name, password));
    for (token, is_new) in [(&ada, [false, true]), (&bob, [false, false])] {
        let messages = server.ok("GET messages", token, Value::Null);
        let column = |key: &str| -> Value {
            messages.as_array().unwrap().iter().map(|message| message[key].clone()).collect()
        };
        assert_eq!(column("text"), json!(["Shall we share the north?", "D’accord, à demain."]));
        assert_eq!([column("from"), column("to")], [json!(["Ada", "Bob"]), json!(["Bob", "Ada"])]);
        assert_eq!(column("sent"), json!([1_798_795_607, 1_798_795_607]));
        assert_eq!(column("is_new"), json!(is_new));
    }
}

#[test]
fn its_rooms_go_on_with_everyone_in_their_seats_and_keep_their_recordings() {
    let desk = desk();
    // A level's segment ends at once, which is when old recordings are thinned out.
    let server = Server::start(&desk, "--realms none --segment 1");
    let mut ada = Client::<Table>::guest(&server, DEATHMATCH[0], "Ada");
    assert_eq!(ada.seat().0, 5);
    let bob = Client::<Keeper>::guest(&server, "4dazjk1g8q93", "Bob");
    assert_eq!((bob.seat().0, &bob.room["game"]), (0, &json!("gospers")));
    let mut cy = Client::<Pool>::guest(&server, "6h466em19n86", "Cy");
    cy.until_game(|game| game.tick().0 > 120 + 95 && game.seats().count() == 1);

    ada.until(|it| !it.room["last"].is_null());
    let replay = server.fetch(&desk, &ada.room["last"]["replay"]);
    assert_eq!((hash_at(&replay, 92), replay.ticks().0), ("4b7f3e5f".into(), 120));
    for (file, hash) in
        [("4dazjk1g8q93-1798795607602", "a579747b"), ("6h466em19n86-1798795619147", "11a6c19f")]
    {
        let replay = server.fetch(&desk, &json!(format!("recordings/rooms/{file}.replay")));
        assert_eq!(hash_at(&replay, 120), hash);
    }
}

#[test]
fn its_realm_goes_on_with_its_owners_colony_and_its_history() {
    let desk = desk();
    let server = Server::start(&desk, "--realms frost --segment 1");
    let mut ada = Client::<Keeper>::member(&server, "frost", &sign_in(&server, "Ada", PASSWORD));
    ada.until_game(|game| game.clock() > 96 + 90);
    assert_eq!((ada.seat().0, realms::hue_of(ada.game(), "Ada")), (3, Some(123)));

    let history = || server.get("realms/frost/history").as_array().unwrap().clone();
    wait_until(|| history().iter().any(|segment| segment["began"] == 1_798_795_622));
    let [first, second] = [0, 1]
        .map(|place| server.fetch(&desk, &history().iter().nth_back(place).unwrap()["replay"]));
    assert_eq!([hash_at(&first, 96), hash_at(&second, 0)], ["a9085943"; 2]);
    assert_eq!(hash_at(&second, 90), "ed433016");
}

#[test]
fn its_hosted_matches_have_their_results_or_are_played_again_with_their_signups() {
    let desk = desk();
    let server = Server::start(&desk, "--realms none");
    let over = server.get("matches/vygf3qcn239c");
    assert_eq!([&over["state"], &over["slots"][3]["name"]], ["over", "Bob"]);
    let replay = server.fetch(&desk, &over["results"]["replay"]);
    assert_eq!(
        (json!(replay.id()), hash_at(&replay, 108)),
        (over["results"]["id"].clone(), "87ec2fec".into())
    );

    let status = || server.get("matches/84x7wt8j9p54");
    wait_until(|| status()["state"] == "over");
    let replay = server.fetch(&desk, &status()["results"]["replay"]);
    let [ada, .., last] = replay.players() else { panic!("it has eight seats") };
    assert_eq!((replay.seed(), replay.ticks().0), (4, 48));
    assert_eq!([&ada.name, &last.policy], ["Ada", "sentry"]);
    assert!(ada.policy.starts_with("prompt@"), "{}", ada.policy);
}
