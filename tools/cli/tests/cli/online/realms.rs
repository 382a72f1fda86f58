//! Realms: whose colony is whose, and their history.

use tickreel_core::{Reason, Tick};
use tickreel_gospers::{Gospers, Keeper, internal::Command as Power};

use super::*;

pub(super) fn hue_of(game: &Gospers, name: &str) -> Option<u16> {
    game.colonies().iter().find(|colony| colony.name == name).map(|colony| colony.hue)
}

#[test]
fn the_realms_run_with_nobody_there_and_keep_a_bounded_history_that_joins_up() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--segment 1 --history 3");
    let realms = server.get("realms");
    let names: Vec<_> = realms.as_array().unwrap().iter().map(|realm| &realm["name"]).collect();
    assert_eq!(names, ["verdance", "shoals", "frost", "cinders"]);
    wait_until(|| server.get("realms")[3]["tick"].as_u64() > Some(5 * 24));
    assert_eq!(server.get("realms")[3]["leaderboard"].as_array().unwrap().len(), 3);

    wait_until(|| server.get("realms/cinders/history").as_array().unwrap().len() == 3);
    let history = server.get("realms/cinders/history");
    let files =
        [1, 0].map(|place| server.ask(&format!("GET /{}", text(&history[place]["replay"]))).1);
    let [older, newer] = files.each_ref().map(|bytes| Replay::open(bytes).unwrap());
    assert_eq!((older.ticks(), older.hash(Tick(24))), (Tick(24), newer.hash(Tick(0))));
    desk.write("segment.replay", &files[1]);
    desk.ok("verify segment.replay");
    desk.ok("export segment.replay --out segment.png");
    let watched = Replay::open(&server.ask("GET /live/cinders.replay").1).unwrap();
    assert_eq!((watched.ticks(), watched.reason()), (Tick(24), Some(Reason::Stopped)));
    server.refuses("GET realms/narnia/history", "", Value::Null, 404, "no such realm");
}

#[test]
fn a_colony_is_its_accounts_alone_and_outlasts_a_visit_but_not_the_account() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms frost");
    let [ada, bob] = ["Ada", "Bob"].map(|name| server.sign_up(name));
    Client::<Keeper>::guest(&server, "frost", "Ada").is_refused("Sign in");
    Client::<Keeper>::member(&server, "frost", "a token that was made up")
        .is_dismissed("signed out");
    let [mut first, mut second] =
        [&ada, &bob].map(|it| Client::<Keeper>::member(&server, "frost", it));
    first.command(Power::Dye(123));
    second.until_game(|game| hue_of(game, "Ada") == Some(123));
    assert_ne!(hue_of(second.game(), "Bob"), Some(123));

    server.ok("POST messages", &ada, json!({ "to": "Bob", "text": "a secret pact" }));
    second.until(|it| it.mail == 1);
    assert!(!is_anywhere_in(&desk.path().join("tickreel-data/realms"), "a secret pact"));
    let seat = first.seat();
    first.command(Power::Enter { owner: 2, name: "Bob".into() });
    first.is_dismissed("not a player's to give");
    assert_eq!(first.mail, 0);

    let mut first = Client::<Keeper>::member(&server, "frost", &ada);
    first.until_game(|game| hue_of(game, "Ada") == Some(123));
    assert_eq!(first.seat(), seat);
    server.ok("DELETE account", &ada, json!({ "password": PASSWORD }));
    first.is_dismissed("signed out");
    second.until_game(|game| hue_of(game, "Ada").is_none());
    server.ok("DELETE sessions", &bob, Value::Null);
    second.is_dismissed("signed out");
}
