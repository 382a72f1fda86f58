//! The AI protocol.

use super::*;

#[test]
fn the_handshake_counts_the_slots_that_are_left_and_refuses_with_ko() {
    let server = Server::start("", "-x 200 -y 13 -c 2 --no-hunger");
    let [mut first, mut second, mut third] = [(); 3].map(|()| server.connect());
    first.check("A;;c", "ko;ko;ko");
    first.send("a");
    // Some clients take both lines from one read.
    assert_eq!(first.0.fill_buf().unwrap(), b"1\n200 13\n");
    second.check("\u{feff}a\r", "0;200 13");
    third.check("a;b", "ko;1;200 13");
    let errors = server.desk.text("errors");
    assert!(errors.contains("\"A\" is not one of the teams") && errors.contains("a has no slot"));
}

#[test]
fn every_command_gets_the_references_bytes() {
    let server = Server::start(CELL, "-c 2");
    let mut player = server.join("a");
    player.check("Forward;Right;Left;Connect_nbr;Fork;Connect_nbr;Eject", "ok;ok;ok;1;ok;2;ko");
    player.check("Look", &format!("[{} ]", [&*format!(" player {EVERYTHING}"); 4].join(",")));
    player.check("Take sibur;Take sibur;Set food;Set phiras;Take gold;Take", "ok;ko;ok;ko;ko;ko");
    player.check(
        "Inventory",
        "[ food 8, linemate 0, deraumere 0, sibur 1, mendiane 0, phiras 0, thystame 0 ]",
    );
    player.check("look;;Dance;Broadcast;Left", "ko;ko;ko;ko;ok");
    player.check("Incantation;Incantation", "Elevation underway;Current level: 2;ko");
}

#[test]
fn others_hear_broadcasts_are_pushed_and_share_in_rituals() {
    let server = Server::start(CELL, "");
    let [mut one, mut other] = ["a", "b"].map(|team| server.join(team));
    one.check(
        "Broadcast two  words, \"é\"\r;Incantation",
        "ok;Elevation underway;Current level: 2",
    );
    other.expect("message 0, two  words, \"é\";Elevation underway;Current level: 2");

    // Four quarter turns bring the push from each of the four sides.
    let mut sides: Vec<_> =
        (0..4).map(|_| (one.check("Right;Eject", "ok;ok"), other.line()).1).collect();
    sides.sort();
    assert_eq!(sides, ["eject: 1", "eject: 3", "eject: 5", "eject: 7"]);
}

#[test]
fn lines_may_be_split_joined_and_sent_with_the_teams_name() {
    let server = Server::start(CELL, "");
    let mut player = server.connect();
    // The last cut is inside a character.
    for piece in b"a|\nLe|f|t\r|\nRight\nBroadcast \xc3|\xa9\nConnect_nbr\n".split(|&it| it == b'|')
    {
        player.write(piece);
        thread::sleep(Duration::from_millis(5));
    }
    player.expect("5;1 1;ok;ok;ok;5");
}

#[test]
fn the_queue_holds_ten_and_drops_the_rest_in_silence() {
    let server = Server::start(CELL, "");
    let mut player = server.join("a");
    player.check(&["Left"; 25].join(";"), &["ok"; 10].join(";"));
    player.check("Connect_nbr", "5");

    // The same holds for lines that come one by one, here while a ritual holds the queue up.
    let mut gui = server.watch();
    gui.check("sst 2", "sgt 2");
    player.check("Incantation", "Elevation underway");
    (0..12).for_each(|_| player.send("Left"));
    let dropped =
        || server.desk.run("inspect m.replay --events").out.matches("\"dropped\"").count();
    wait_until(|| dropped() > 1);
    gui.send("sst 5000");
    player.expect(&format!("Current level: 2;{}", ["ok"; 10].join(";")));
    player.check("Connect_nbr", "5");
    assert!(server.desk.text("errors").contains("player #0 sent a line to a full queue"));
}

#[test]
fn a_starved_player_is_told_so_and_closed_even_while_it_sends() {
    let server = Server::start("", "");
    let mut player = server.join("a");
    while (player.send("Left"), player.line()).1 == "ok" {}
    player.expect_end();
    server.connect().check("a", "4;18 12");
    wait_until(|| server.desk.run("inspect m.replay --events").out.contains("\"line\":\"dead\""));
}

#[test]
fn a_win_closes_the_players_and_the_server_ends_when_the_last_gui_has_gone() {
    let mut server = Server::start(&format!("{CELL}victory = {{players = 1, level = 2}}"), "");
    let (mut gui, mut winner) = (server.watch(), server.join("b"));
    winner.check("Incantation", "Elevation underway;Current level: 2");
    winner.expect_end();
    assert_eq!(gui.so_far().rsplit(';').next(), Some("seg b"));

    let mut late = server.connect();
    late.check("a", "ko");
    late.send("GRAPHIC");
    assert!(late.so_far().ends_with(";seg b"));
    server.desk.ok("verify m.replay");
    drop((gui, late));
    assert!(server.end().contains("b wins"));
}
