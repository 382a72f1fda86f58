//! The GRAPHIC protocol.

use super::*;

/// A player's orientation, as the protocol gives it, after so many turns to the right.
fn facing(gui: &mut Client, id: u32, turns: u32) -> u32 {
    gui.send(&format!("ppo {id}"));
    (gui.line().rsplit(' ').next().unwrap().parse::<u32>().unwrap() + turns - 1) % 4 + 1
}

#[test]
fn the_greeting_has_the_whole_world_in_the_references_order() {
    for (flags, mark) in [("-c 2", "#"), ("-c 2 --no-hash", "")] {
        let server = Server::start(CELL, flags);
        let _players = [server.join("b"), server.join("b")];
        let [first, second] = [0, 1].map(|id| facing(&mut server.watch(), id, 0));
        let mut gui = server.connect();
        gui.send("GRAPHIC");
        let greeting = format!(
            "msz 1 1;sgt 5000;bct 0 0 1 1 1 1 1 1 1;tna a;tna b;\
             pnw #0 0 0 {first} 1 b;pin #0 0 0 9 0 0 0 0 0 0;plv #0 1;\
             pnw #1 0 0 {second} 1 b;pin #1 0 0 9 0 0 0 0 0 0;plv #1 1;enw #0 #-1 0 0;enw #1 #-1 0 0"
        );
        assert_eq!(gui.so_far(), greeting.replace('#', mark));
    }
}

#[test]
fn every_request_is_answered() {
    let server = Server::start("respawn.ticks = 0", "-x 3 -y 2 --no-hunger");
    let (_player, mut gui, mut other) = (server.join("a"), server.watch(), server.watch());
    gui.check("msz;tna;sgt\r;plv #0;plv 0", "msz 3 2;tna a;tna b;sgt 5000;plv #0 1;plv #0 1");

    gui.send("ppo #0");
    let place = gui.line().strip_prefix("ppo #0 ").unwrap()[..3].to_owned();
    gui.check("pin 0", &format!("pin #0 {place} 9 0 0 0 0 0 0"));

    gui.send("mct");
    let map = gui.lines(6);
    gui.check("bct 0 0;bct 1 0;bct 2 0;bct 0 1;bct 1 1;bct 2 1", &map);
    let food = map.split(';').map(|tile| tile.split(' ').nth(3).unwrap().parse::<u32>().unwrap());
    assert_eq!(food.sum::<u32>(), 3);

    for bad in
        ["bct 3 0", "bct 0 -1", "bct 0", "ppo #1", "plv", "pin x", "sst 0", "sst 1e3", "msz 1"]
    {
        gui.check(bad, "sbp");
    }
    gui.check("MSZ;;Forward", "suc;suc;suc");
    gui.check("sst 250;sgt", "sgt 250;sgt 250");
    assert_eq!(other.so_far(), "sgt 250");
}

#[test]
fn every_action_is_shown_in_the_references_order() {
    let server = Server::start(CELL, "-c 1 --display-eggs true");
    let mut gui = server.watch();
    let mut player = server.join("a");
    let joined = gui.so_far();
    let [now, right] = [0, 1].map(|turns| facing(&mut gui, 0, turns));
    assert_eq!(joined, format!("pnw #0 0 0 {now} 1 a;pin #0 0 0 9 0 0 0 0 0 0;ebo #0"));

    let mut other = server.join("b");
    gui.so_far();
    let pushed = facing(&mut gui, 1, 0);
    for (line, replies, shown) in [
        ("Forward", "ok", format!("ppo #0 0 0 {now}")),
        ("Right", "ok", format!("ppo #0 0 0 {right}")),
        ("Left", "ok", format!("ppo #0 0 0 {now}")),
        ("Connect_nbr;Set sibur", "0;ko", String::new()),
        ("Take phiras", "ok", "pgt #0 5;pin #0 0 0 9 0 0 0 0 1 0;bct 0 0 1 1 1 1 1 0 1".into()),
        ("Set food", "ok", "pdr #0 0;pin #0 0 0 8 0 0 0 0 1 0;bct 0 0 2 1 1 1 1 0 1".into()),
        ("Broadcast a b", "ok", "pbc #0 a b".into()),
        ("Fork", "ok", "pfk #0;enw #2 #0 0 0".into()),
        ("Eject", "ok", format!("ppo #1 0 0 {pushed};edi #2;pex #0")),
        (
            "Incantation",
            "Elevation underway;Current level: 2",
            "pic 0 0 1 #0 #1;plv #0 2;plv #1 2;pie 0 0 1;bct 0 0 2 0 1 1 1 0 1".into(),
        ),
        ("Incantation", "ko", String::new()),
    ] {
        player.check(line, replies);
        assert_eq!(gui.so_far(), shown, "{line}");
    }
    other.until("Current level: 2");
    drop(other);
    gui.expect("pdi #1");
}

#[test]
fn meals_respawns_and_starvation_are_shown() {
    let server = Server::start("food = {at_birth = 2, ticks = 500}", "-x 1 -y 1");
    let (mut gui, mut player) = (server.watch(), server.connect());
    player.send("a;Take sibur");
    gui.until("ebo");
    gui.expect("pgt #0 3;pin #0 0 0 1 0 0 1 0 0 0;bct 0 0 1 1 1 0 1 1 1;bct 0 0 1 1 1 1 1 1 1");
    gui.expect("pin #0 0 0 0 0 0 1 0 0 0;pdi #0");
}

#[test]
fn a_ritual_that_is_robbed_ends_in_pie_0_and_one_that_is_pushed_in_nothing() {
    for (attack, told, last) in [("Take linemate", 1, "pie 0 0 0"), ("Eject", 2, "pex #1")] {
        let server = Server::start(&format!("{CELL}times.incantation = 10000"), "-f 100");
        let (mut gui, mut caller) = (server.watch(), server.join("a"));
        caller.check("Incantation", "Elevation underway");
        server.join("b").check(attack, "ok");
        gui.send("sst 100000");
        assert_eq!(caller.lines(told).rsplit(';').next(), Some("ko"));
        let shown = gui.so_far();
        assert_eq!(shown.rsplit(';').find(|line| ["pie", "pex"].contains(&&line[..3])), Some(last));
    }
}

#[test]
fn the_largest_map_is_sent_whole() {
    let server = Server::start("", "-x 256 -y 256");
    let mut gui = server.connect();
    gui.send("GRAPHIC");
    let greeting = gui.so_far();
    assert_eq!(greeting.matches("bct ").count(), 256 * 256);
    assert!(greeting.contains(";bct 255 255 "));
}

#[test]
fn it_is_told_when_time_is_up_and_can_go_on_asking() {
    let server = Server::start("", "--ticks 50");
    let (mut gui, _player) = (server.watch(), server.join("a"));
    gui.until("smg time is up, and no team has won");
    gui.check("msz", "msz 18 12");
}
