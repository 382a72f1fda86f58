//! Starting the server.

use super::*;

#[test]
fn it_takes_the_references_flags_and_listens_on_loopback() {
    let flags = "-x 10 -y 42 -n one two three -c 200 -f 10000 --auto-start off --display-eggs false \
                 --game_duration 900 -v --no-hunger";
    let server = Server::with("", flags, Stdio::null());
    assert_eq!(server.address.ip().to_string(), "127.0.0.1");
    server.connect().check("three;Left", "199;10 42;ok");
    wait_until(|| {
        ["#0 > Left", "#0 < ok"].iter().all(|line| server.desk.text("errors").contains(line))
    });
}

#[test]
fn wrong_flags_and_a_busy_port_are_refused_before_any_file_is_touched() {
    let server = Server::start("", "");
    let desk = Desk::new();
    desk.write("kept.replay", "precious");
    desk.write("bad.toml", "times.froward = 3");
    for (flags, status, cause) in [
        ("-x 257", 2, "1..=256"),
        ("-c 0", 2, "1..=1000"),
        ("-f 0", 2, "1..=100000"),
        ("-n a a", 2, "another team has that name"),
        ("-n a GRAPHIC", 2, "graphical client"),
        ("-n a --bots b", 2, "\"b\", which is not one of the teams"),
        ("--display-eggs perhaps", 2, "perhaps"),
        ("--host example", 2, "IP address"),
        ("--config bad.toml", 1, "did you mean \"times.forward\""),
        (&format!("-p {}", server.address.port()), 1, "is in use"),
        (&format!("--watch {}", server.address.port()), 1, "choose another with --watch"),
    ] {
        desk.fails(&format!("zappy -p 0 --out kept.replay {flags}"), status, cause);
    }
    assert_eq!((desk.text("kept.replay"), desk.files().len()), ("precious".into(), 2));
}

#[cfg(unix)]
#[test]
fn without_auto_start_the_greeting_waits_for_enter() {
    let (mut keyboard, terminal) = pseudo_terminal();
    let server = Server::with("", "--auto-start off", terminal.into());
    let socket = TcpStream::connect(server.address).unwrap();
    socket.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    assert!(socket.peek(&mut [0]).is_err());
    keyboard.write_all(b"/start\n").unwrap();
    socket.set_read_timeout(None).unwrap();
    Client(BufReader::new(socket)).check("red", "WELCOME;5;18 12");
}
