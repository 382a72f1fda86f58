//! One client's faults harm no other.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

#[test]
fn an_endless_line_or_a_flood_of_lines_holds_nobody_up_and_takes_no_room() {
    let server = Server::start(CELL, "");
    let floods = [
        (server.connect(), "x"),
        (server.join("b"), "x"),
        (server.join("b"), "?\n"),
        (server.watch(), "mct\n"),
    ];
    let (mut honest, is_done) = (server.join("a"), &AtomicBool::new(false));
    thread::scope(|scope| {
        for (client, piece) in floods {
            let (mut socket, mut answers) = (client.0.get_ref().try_clone().unwrap(), client.0);
            scope.spawn(move || std::io::copy(&mut answers, &mut std::io::sink()));
            scope.spawn(move || {
                socket.set_write_timeout(Some(Duration::from_millis(50))).unwrap();
                while !is_done.load(Ordering::Relaxed) {
                    let _ = socket.write_all(piece.repeat(30_000).as_bytes());
                }
                socket.shutdown(std::net::Shutdown::Both)
            });
        }
        let replies: Vec<_> = (0..300).map(|_| (honest.send("Left"), honest.line()).1).collect();
        is_done.store(true, Ordering::Relaxed);
        assert_eq!(replies, ["ok"; 300]);
    });
    let replay = Replay::open(&server.desk.read("m.replay")).unwrap();
    assert!(server.desk.read("m.replay").len() < 2000 + 20 * replay.ticks().0 as usize);
}

#[test]
fn a_line_that_is_too_long_or_not_text_gets_ko_and_is_relayed_to_nobody() {
    let server = Server::start(CELL, "");
    let ([mut rude, mut other], mut gui) =
        (["a", "b"].map(|team| server.join(team)), server.watch());
    let longest = "x".repeat(8192 - "Broadcast ".len());
    rude.write(format!("Broadcast {longest}x\nBroadcast {}\n", longest.repeat(40)));
    rude.write(b"Broadcast \xff\xfe\nBroadcast a\0b\n\xc3\n");
    rude.check(&format!("Broadcast {longest}\r"), "ko;ko;ko;ko;ko;ok");
    other.expect(&format!("message 0, {longest}"));
    gui.write(b"\xff\n");
    gui.expect(&format!("pbc #0 {longest};suc"));
    let mut stranger = server.connect();
    stranger.write(b"\x1b[2J\xff\n");
    stranger.expect("ko");
    assert!(server.desk.text("errors").contains("\\u001b[2J"));
}

#[test]
fn a_player_or_gui_that_never_reads_is_dropped_and_the_rest_miss_nothing() {
    let server = Server::start(&format!("{CELL}times.broadcast = 1"), "");
    let (_deaf_player, mut deaf_gui) = (server.join("b"), server.watch());
    let (mut speaker, mut listener, mut gui) = (server.join("a"), server.join("a"), server.watch());
    let text = "y".repeat(8000);
    // Well past what the system and the server will hold for a graphical client.
    let mut gone = Vec::new();
    for _ in 0..300 {
        speaker.check(&[&*format!("Broadcast {text}"); 10].join(";"), &["ok"; 10].join(";"));
        (0..10).for_each(|_| listener.expect(&format!("message 0, {text}")));
        (0..10).for_each(|_| gone.extend(gui.until("pbc #1")));
    }
    assert_eq!(gone, ["pdi #0"]);
    let mut rest = Vec::new();
    let _ = deaf_gui.0.read_to_end(&mut rest);
    assert!(rest.len() < 3000 * text.len());
    assert!(server.desk.text("errors").contains("dropped for not reading"));
}

#[test]
fn a_client_that_vanishes_mid_ritual_leaves_the_others_their_result() {
    let rites = "{players = 2, stones = [1, 0, 0, 0, 0, 0]},".repeat(7);
    for (others, result) in [(2, "Current level: 2"), (1, "ko")] {
        let config = format!("{CELL}times.incantation = 10000\nelevation = [{rites}]");
        let server = Server::start(&config, "-f 100");
        let (mut caller, mut gui) = (server.join("a"), server.watch());
        let guests: Vec<_> = (0..others).map(|_| server.join("b")).collect();
        caller.send("Incantation");
        gui.until("pic");
        // With its line unread, this resets the connection.
        drop(caller);
        gui.expect("pdi #0");
        gui.send("sst 100000");
        for mut guest in guests {
            guest.check("Left", &format!("Elevation underway;{result};ok"));
        }
    }
}

#[test]
fn many_long_broadcasts_at_once_are_all_recorded() {
    let server = Server::start(&format!("{CELL}times.broadcast = 10000"), "-c 20 -f 4");
    let mut players: Vec<_> = (0..20).map(|_| server.connect()).collect();
    let lines = [&*format!("Broadcast {}", "z".repeat(8000)); 10].join(";");
    players.iter_mut().for_each(|player| player.send(&format!("a;{lines}")));
    wait_until(|| {
        server.desk.run("inspect m.replay --events").out.matches("\"sent\"").count() == 200
    });
    assert_eq!(server.desk.text("errors"), "");
}

#[test]
fn the_33rd_gui_is_refused() {
    let server = Server::start(CELL, "");
    let _guis: Vec<_> = (0..32).map(|_| server.watch()).collect();
    server.connect().check("GRAPHIC", "ko");
}
