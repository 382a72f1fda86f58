//! The built-in AI, in each of the three places where it runs.

use super::*;

#[test]
fn a_match_ends_in_victory_and_the_server_plays_the_very_same_one() {
    let desk = Desk::new();
    let played = desk.json("match zappy --seed 3 --out m.replay --json");
    let winner =
        played["teams"].as_array().unwrap().iter().find(|it| it["name"] == played["winner"]);
    assert_eq!((&played["reason"], &winner.unwrap()["levels"][7]), (&"complete".into(), &6.into()));
    desk.ok("verify m.replay");

    // The frequency is in the header, and so in the id.
    let fast = desk.json("match zappy --seed 3 -f 100000 --out f.replay --json");
    let served = desk.json("zappy -p 0 --seed 3 -f 100000 --bots red blue --out s.replay --json");
    assert_eq!((&served["id"], &served["ticks"]), (&fast["id"], &played["ticks"]));
}

#[test]
fn a_match_that_nobody_can_win_still_ends() {
    let desk = Desk::new();
    desk.write("famine.toml", "respawn = {food = 0, ticks = 0}\nfood.at_birth = 2");
    let starved = desk.json("match zappy --seed 1 --config famine.toml --json");
    assert!(starved["winner"].is_null() && starved["teams"][0]["starved"] == 6);
    assert_eq!(desk.json("match zappy --seed 1 --ticks 50 --json")["reason"], "stopped");
}

#[test]
fn as_a_client_it_forks_a_team_from_one_egg_and_wins() {
    // A busy machine must not starve it.
    let mut server = Server::start("", "-c 1 -f 4000 --no-hunger");
    let line = format!("zappy-ai -p {} -n b -h 127.0.0.1", server.address.port());
    let Ran { status, out, err } = server.desk.run(&line);
    assert!(status == 0 && err.contains("1 player joined b"), "{err}");
    assert!(out.matches("at level 8").count() >= 6 && out.contains("Player 6 was"), "{out}");
    assert!(server.end().contains("b wins"));
    server.desk.ok("verify m.replay");
}

#[test]
fn on_the_server_it_beats_a_client_that_does_nothing() {
    let mut server = Server::start("", "--bots b -f 100000 --no-hunger");
    let mut idler = server.connect();
    idler.send("a");
    assert!(std::io::read_to_string(idler.0).unwrap().contains(", b:"));
    assert!(server.end().contains("b wins"));
}

#[test]
fn the_client_says_why_it_cannot_play() {
    let server = Server::start("", "");
    let (desk, port) = (Desk::new(), server.address.port());
    desk.fails(&format!("zappy-ai -p {port} -n c"), 1, "no team called \"c\"");
    desk.fails(&format!("zappy-ai -p {port} -n GRAPHIC"), 2, "graphical client");

    let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("zappy-ai -p {} -n a", other.local_addr().unwrap().port());
    thread::scope(|scope| {
        scope.spawn(|| other.accept().unwrap().0.write_all(b"220 mail\r\n"));
        desk.fails(&line, 1, "does not answer as a Zappy server");
    });
}
