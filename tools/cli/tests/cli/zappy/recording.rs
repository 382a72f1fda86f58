//! The replay of a server's game, however the server ends.

use rustix::process::{Pid, Signal, kill_process};

use super::*;

impl Server {
    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn recorded_ticks(&self) -> u32 {
        Replay::open(&self.desk.read("m.replay")).unwrap().ticks().0
    }
}

#[test]
fn ctrl_c_or_kill_closes_the_replay_which_has_every_line_that_went_over_the_socket() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut server = Server::start("", "--no-hunger");
        let (mut player, mut gui) = (server.connect(), server.watch());
        let mut lines = vec!["WELCOME".to_owned()];
        for (line, replies) in
            [("a", 2), ("Look", 1), ("Take food", 1), ("Dance!", 1), ("Inventory", 1)]
        {
            player.send(line);
            lines.push(line.into());
            lines.extend((0..replies).map(|_| player.line()));
        }
        server.signal(signal);
        player.expect_end();
        gui.until("smg the server is stopping");
        gui.expect_end();
        drop((player, gui));
        assert!(server.end().contains("stopped"));

        server.desk.ok("verify m.replay");
        let transcript = server.desk.json_lines("inspect m.replay --transcript 0");
        assert_eq!(
            transcript.iter().map(|line| line["text"].as_str().unwrap()).collect::<Vec<_>>(),
            lines
        );
    }
}

#[test]
fn kill_9_leaves_it_readable_even_with_a_slow_clock() {
    let mut server = Server::start("", "-f 10");
    assert_eq!(server.recorded_ticks(), 0);
    let mut player = server.join("a");
    player.check("Forward", "ok");
    wait_until(|| server.recorded_ticks() >= 8);
    server.signal(Signal::KILL);
    server.child.wait().unwrap();
    server.desk.fails("verify m.replay", 1, "cut off");
    assert!(server.desk.ok("inspect m.replay --events").contains("\"kind\":\"moved\""));
}

#[test]
fn the_clock_stops_while_no_player_is_connected_even_with_a_gui_and_built_in_rivals() {
    let server = Server::start("", "--bots b");
    let mut gui = server.watch();
    let is_still = || {
        let before = server.desk.read("m.replay");
        thread::sleep(Duration::from_millis(700));
        server.desk.read("m.replay") == before
    };
    assert!(is_still() && server.recorded_ticks() == 0);

    drop(server.join("a"));
    gui.until("pdi #0");
    let events = || server.desk.json_lines("inspect m.replay --events");
    wait_until(|| events().iter().any(|event| event["kind"] == "gone"));
    let gone = events().into_iter().find(|event| event["kind"] == "gone").unwrap();
    assert!(is_still() && gone["tick"] == server.recorded_ticks());

    let _player = server.join("a");
    wait_until(|| u64::from(server.recorded_ticks()) > gone["tick"].as_u64().unwrap());
}

#[test]
fn a_watcher_is_sent_the_very_file_and_the_page_outlasts_the_match() {
    let mut server = Server::start("", "--watch 0 --ticks 300");
    let address = server.printed("Watch").replace("http://", "").replace('/', "");
    let get = |path: &str| {
        let mut socket = TcpStream::connect(&address).unwrap();
        write!(socket, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        socket
    };
    let (mut watcher, mut answer) = (get("/live.replay"), Vec::new());
    let _player = server.join("a");
    watcher.read_to_end(&mut answer).unwrap();
    server.desk.ok("verify m.replay");
    assert!(answer.ends_with(&server.desk.read("m.replay")));
    assert!(std::io::read_to_string(get("/")).unwrap().contains("<tickreel-player"));
    server.signal(Signal::INT);
    assert!(server.end().contains("300 ticks"));
}

#[test]
fn a_server_that_nobody_joined_leaves_no_file_of_its_own_naming() {
    let mut server = Server::with("", "--seed 4", Stdio::null());
    assert!(server.desk.files().contains(&"zappy-4.replay".into()));
    server.signal(Signal::INT);
    server.end();
    assert_eq!(server.desk.files(), ["c.toml", "errors"]);
}

#[test]
fn an_earlier_replay_is_replaced_only_once_someone_plays() {
    let earlier = Desk::new();
    earlier.ok("match zappy --seed 1 --out old.replay");
    let (bytes, path) = (earlier.read("old.replay"), earlier.path().join("old.replay"));
    for is_played in [false, true] {
        let mut server = Server::start("", &format!("--out {}", path.display()));
        drop((server.watch(), is_played.then(|| server.join("a"))));
        server.signal(Signal::INT);
        server.end();
        earlier.ok("verify old.replay");
        assert_eq!(earlier.read("old.replay") == bytes, !is_played);
        assert_eq!(server.desk.text("errors").contains("is as it was"), !is_played);
    }
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn the_game_goes_on_when_its_replay_cannot_be_written() {
    let desk = Desk::new();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" zappy --seed 1 -p 0 -f 100000 --bots red blue --out m.replay";
    let mut shell = Command::new("sh");
    let ran = shell
        .args(["-c", script])
        .arg(cargo_bin!("tickreel"))
        .current_dir(desk.path())
        .output()
        .unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(out.contains(" wins") && err.contains("cannot write m.replay"), "{out}{err}");
    assert_eq!(ran.status.code(), Some(1));
    desk.fails("verify m.replay", 1, "cut off");
}
