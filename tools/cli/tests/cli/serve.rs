//! `tickreel serve`

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
};

use super::*;

/// A running server, which ends with the test.
struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(desk: &Desk, more: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tickreel"));
        command.current_dir(desk.path()).args(["serve", "--port", "0"]).args(more);
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Self { child, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        assert!(line.starts_with("http://127.0.0.1:"), "{line}");
        server.address = line.trim_end().trim_start_matches("http://").replace('/', "");
        server
    }

    /// The answer's head and its body.
    fn ask(&self, request: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            .unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let body = answer.split_off(answer.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap(), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn it_serves_what_site_writes_with_types_and_cors() {
    let desk = Desk::new();
    desk.ok("match deathmatch --ticks 5 --out mine.replay");
    let server = Server::start(&desk, &["mine.replay"]);
    assert_eq!(desk.files(), ["mine.replay"]);
    desk.ok("site out mine.replay");

    for (address, file, media_type) in [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/replay.html?src=x&t=5", "replay.html", "text/html; charset=utf-8"),
        ("/style.css", "style.css", "text/css"),
        ("/icon.svg", "icon.svg", "image/svg+xml"),
        ("/tickreel.js", "tickreel.js", "text/javascript"),
        ("/replays/mine.js", "replays/mine.js", "text/javascript"),
        ("/replays/mine.replay", "replays/mine.replay", "application/octet-stream"),
    ] {
        let (head, body) = server.ask(&format!("GET {address}"));
        assert!(head.starts_with("HTTP/1.1 200"), "{head}");
        assert!(head.contains(&format!("content-type: {media_type}")), "{head}");
        assert!(head.contains("access-control-allow-origin: *"), "{head}");
        assert!(body == desk.read(&format!("out/{file}")), "{address}");

        let (head, nothing) = server.ask(&format!("HEAD {address}"));
        assert!(head.contains(&format!("content-length: {}\r", body.len())), "{head}");
        assert!(nothing.is_empty());
    }
}

#[test]
fn it_answers_a_health_check_and_gives_out_nothing_from_the_disk() {
    let desk = Desk::new();
    desk.write("notes.txt", "private");
    let server = Server::start(&desk, &["--host", "localhost"]);
    let (head, body) = server.ask("GET /healthz");
    assert!(head.starts_with("HTTP/1.1 200") && body == b"ok\n", "{head}");
    for address in ["/notes.txt", "/replays/../notes.txt", "/replays/"] {
        let (head, _) = server.ask(&format!("GET {address}"));
        assert!(head.starts_with("HTTP/1.1 404") && head.contains("allow-origin: *"), "{head}");
    }
    assert!(server.ask("POST /").0.starts_with("HTTP/1.1 405"));
}

#[test]
fn it_says_why_it_cannot_start() {
    let desk = Desk::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    desk.fails(&format!("serve --port {port}"), 1, &format!("port {port} is in use"));
    desk.fails("serve --port 0 missing", 1, "cannot read missing");
    desk.fails("serve --host my-laptop", 2, "give an IP address");
}
