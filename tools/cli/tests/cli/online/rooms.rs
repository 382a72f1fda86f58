//! Rooms: their seats, their matches, and what they refuse.

use tickreel_core::{Seat, Tick};
use tickreel_deathmatch::{Alias, Buttons, Command as Press, Deathmatch, Table};
use tickreel_gospers::{
    Keeper,
    internal::{Cast, Command as Power},
};
use tickreel_protozoa::{
    Pool,
    internal::{Command as Swim, Push},
};

use super::*;

fn server(desk: &Desk) -> Server {
    Server::start(desk, "--realms none")
}

fn commands<G: tickreel_core::Game>(replay: &Replay, seat: u32) -> Vec<G::Command> {
    let of_tick = |tick| {
        let mut commands = Vec::new();
        replay.commands::<G>(Tick(tick), &mut commands).unwrap();
        commands.into_iter().filter(|(by, _)| by.0 == seat).map(|(_, command)| command)
    };
    (1..=replay.ticks().0).flat_map(of_tick).collect()
}

#[test]
fn players_latecomers_watchers_and_the_recording_all_have_one_deathmatch() {
    let desk = Desk::new();
    let server = server(&desk);
    let room = server.open_room(json!({ "game": "deathmatch", "seconds": 5, "map": "Pool" }));
    let [mut ada, mut bob] =
        ["Ada", "Bob"].map(|name| Client::<Table>::guest(&server, &room, name));
    assert_eq!((ada.seat(), bob.seat()), (Seat(0), Seat(1)));
    bob.say(json!({ "type": "start" }));
    bob.is_refused("Only the first");
    bob.say(json!({ "type": "sit", "seat": 0 }));
    bob.is_refused("not free");
    ada.say(json!({ "type": "start" }));
    ada.until_game(|game| game.tick().0 > 10);

    ada.command(Press::Press(Buttons::DOWN));
    // Only the first of these is a bot on her side.
    for seat in [4, 5, 1, 99] {
        ada.say(
            json!({ "type": "advise", "seat": seat, "text": r#"{"intent": "hold", "at": "A1"}"# }),
        );
    }
    let mut cy = Client::<Table>::guest(&server, &room, "Cy");
    let mut watcher = Client::<Table>::follower(&server, &room);
    let (_, streamed) = server.ask(&format!("GET /live/{room}.replay"));
    let ends = [&mut ada, &mut bob, &mut cy, &mut watcher].map(Client::sees_it_out);
    assert!(ends.iter().all(|end| *end == ends[0]) && ends[0]["tick"] == 120);

    let replay = server.fetch(&desk, &ends[0]["replay"]);
    assert_eq!(Replay::open(&streamed).unwrap().id(), replay.id());
    let names: Vec<_> = replay.players().iter().map(|player| &*player.name).collect();
    assert_eq!(names[..3], ["Ada", "Bob", "squad-casual"]);
    assert!(desk.unpacked("kept.replay").contains(r#""seat":2,"name":"Cy""#));
    assert_eq!(commands::<Deathmatch>(&replay, 0), [Press::Press(Buttons::DOWN)]);
    assert_eq!(commands::<Deathmatch>(&replay, 1), []);
    let orders = desk.json_lines("inspect kept.replay --orders");
    let advised = orders.iter().filter(|order| order["source"] == "human" && order["at"] == "A1");
    assert_eq!(advised.map(|order| order["seat"].clone()).collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn a_seat_is_its_keys_alone_and_a_bot_has_it_meanwhile() {
    let desk = Desk::new();
    let server = server(&desk);
    let room = server.open_room(json!({ "game": "deathmatch" }));
    let [mut ada, bob] = ["Ada", "Bob"].map(|name| Client::<Table>::guest(&server, &room, name));
    ada.say(json!({ "type": "start" }));
    ada.until_game(|game| game.tick().0 > 5);
    let start = ada.game().cog(Alias::ALL[1]).pos;
    drop(bob);
    ada.until_game(|game| game.cog(Alias::ALL[1]).pos != start);
    ada.until(|it| it.room["seats"][1]["is_away"] == true);

    let hello = json!({ "key": "the key of another", "name": "Bob", "plays": true });
    assert_eq!(Client::<Table>::hello(&server, &room, hello).seat(), Seat(2));
    let mut bob = Client::<Table>::guest(&server, &room, "Bob");
    assert_eq!(bob.seat(), Seat(1));
    let _again = Client::<Table>::guest(&server, &room, "Bob");
    bob.is_dismissed("another window");

    let mut watcher = Client::<Table>::follower(&server, &room);
    watcher.command(Press::Press(Buttons::DOWN));
    watcher.until_game(|game| game.tick().0 > ada.game().tick().0 + 48);
    assert_eq!(watcher.game().cog(Alias::ALL[0]).buttons, Buttons::NONE);
}

#[test]
fn a_battle_takes_casts_and_no_powers_of_a_god() {
    let desk = Desk::new();
    let server = server(&desk);
    let room = server.open_room(json!({ "game": "gospers", "sides": 3, "seconds": 5 }));
    let [mut ada, mut bob] =
        ["Ada", "Bob"].map(|name| Client::<Keeper>::guest(&server, &room, name));
    ada.say(json!({ "type": "start" }));
    bob.until_game(|_| true);
    let cast = Power::Cast(Cast { power: 0, x: 30, y: 20 });
    bob.command(cast.clone());
    ada.command(Power::Hold);
    ada.is_dismissed("not a player's to give");
    let replay = server.fetch(&desk, &bob.sees_it_out()["replay"]);
    let [_, own, bots] = [0, 1, 2].map(|seat| commands::<tickreel_gospers::Gospers>(&replay, seat));
    assert!(own == [cast] && !bots.is_empty());
}

#[test]
fn a_level_lists_its_players_and_takes_no_more_than_it_seats() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none --segment 1");
    let playing = || server.get("levels")[0]["playing"].clone();
    assert_eq!(
        (server.get("levels")[0]["name"].clone(), playing()),
        ("tide-pools".into(), 0.into())
    );
    let guest = |number| Client::<Pool>::guest(&server, "tide-pools", &format!("Guest {number}"));
    let mut guests: Vec<_> = (0..9).map(guest).collect();
    guests[8].is_refused("All 8 seats are taken");
    wait_until(|| playing() == 8);

    guests[3].say(json!({ "type": "leave" }));
    guests[0].until_game(|game| game.seats().count() == 7 && game.seats().any(|seat| seat.0 == 7));
    guests[8].say(json!({ "type": "sit" }));
    guests[8].until_game(|game| game.seats().count() == 8);
    assert_eq!(guests[8].seat(), Seat(3));
    // It goes on across segments.
    guests[0].command(Swim::Push(Push(50, 0)));
    guests[0].until_game(|game| game.tick().0 > 100);
    guests[0].command(Swim::Join { size: 1000 });
    guests[0].is_dismissed("not a player's to give");
}

#[test]
fn a_room_that_cannot_be_had_is_refused_in_words() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none --rooms 2");
    desk.write("mine.toml", "");
    for (options, cause) in [
        (json!({ "game": "chess" }), "unknown variant `chess`"),
        (json!({ "game": "deathmatch", "map": "mine.toml" }), "choose from pool, arena"),
        (json!({ "game": "deathmatch", "seconds": 601 }), "from 5 to 600"),
        (json!({ "game": "gospers", "sides": 9 }), "from 2 to 4"),
        (json!({ "game": "gospers", "colour": 1 }), "unknown field `colour`"),
        (json!({ "game": "protozoa", "level": "first-light" }), "choose from tide-pools"),
    ] {
        server.refuses("POST rooms", "", options, 400, cause);
    }
    let deathmatch = json!({ "game": "deathmatch" });
    server.refuses("POST rooms", "", json!({ "game": "x".repeat(9000) }), 413, "8 KiB");
    (0..2).for_each(|_| drop(server.open_room(deathmatch.clone())));
    server.refuses("POST rooms", "", deathmatch, 503, "limit of 2 rooms");
    let watch = |n| Client::<Pool>::hello(&server, "salt", json!({ "key": format!("{n:>16}") }));
    let mut watchers: Vec<_> = (0..65).map(watch).collect();
    watchers[64].is_dismissed("it takes 64");
    assert_eq!(Client::<Pool>::guest(&server, "salt", "Ada").seat(), Seat(0));
    Client::<Table>::guest(&server, "nowhere", "Ada").is_dismissed("no such room");
    Client::<Pool>::hello(&server, "salt", json!({ "key": "short" })).is_dismissed("at least 16");
}

#[test]
fn only_the_servers_own_pages_may_call_it() {
    let desk = Desk::new();
    let server =
        Server::start(&desk, "--realms none --origin HTTPS://Play.Example.org/online.html");
    let upgrade = |host: &str, origin: &str| {
        use tungstenite::client::IntoClientRequest;
        let mut request =
            format!("ws://{host}/api/rooms/salt/socket").into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        tungstenite::client(request, TcpStream::connect(&server.address).unwrap()).is_ok()
    };
    let own = &*server.address;
    assert!(upgrade(own, &format!("http://{own}")) && upgrade(own, "https://play.example.org"));
    for origin in ["http://127.0.0.1:1", "https://example.org", "http://play.example.org", "null"] {
        assert!(!upgrade(own, origin), "{origin}");
    }
    // A stranger's name that has been pointed at this address.
    assert!(!upgrade("rebound.example", "http://rebound.example"));
    let (status, answer) =
        server.call_with("POST rooms", "Origin: https://example.org\r\n", json!({}));
    assert!(status == 403 && text(&answer["error"]).contains("--origin https://example.org"));
    assert!(!server.ask("GET /api/levels").0.contains("allow-origin"));
}

#[test]
fn behind_a_proxy_each_client_has_its_own_limits_and_cannot_choose_its_address() {
    let desk = Desk::new();
    for (options, other) in [("--behind-proxy", 201), ("", 429)] {
        let server = Server::start(&desk, &format!("--realms none --data data{other} {options}"));
        let open = |claimed: u32, address: &str| {
            let header = format!("X-Forwarded-For: 198.51.100.{claimed}, {address}\r\n");
            server.call_with("POST rooms", &header, json!({ "game": "deathmatch" })).0
        };
        assert!((0..10).all(|claimed| open(claimed, "192.0.2.1") == 201));
        assert_eq!([open(10, "192.0.2.1"), open(10, "192.0.2.2")], [429, other]);
    }
}
