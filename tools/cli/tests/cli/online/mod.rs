//! Online play, as a client sees it.

mod accounts;
mod client;
mod faults;
mod golden;
mod hosted;
mod limits;
mod realms;
mod rooms;

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Stdio},
};

use serde_json::json;

use self::client::Client;
use super::*;

const PASSWORD: &str = "correct horse";

/// A running server. It is killed, with no chance to tidy up, when this is dropped.
pub(crate) struct Server {
    child: Child,
    address: String,
}

impl Server {
    pub(crate) fn start(desk: &Desk, options: &str) -> Self {
        Self::of(desk.command(&format!("serve --port 0 {options}")))
    }

    fn of(mut command: Command) -> Self {
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Self { child, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        assert!(line.starts_with("http://127.0.0.1:"), "{line}");
        server.address = line.trim_end().trim_start_matches("http://").replace('/', "");
        server
    }

    /// The answer's head and its body.
    pub(crate) fn ask(&self, request: &str) -> (String, Vec<u8>) {
        self.ask_with(request, "", "")
    }

    fn ask_with(&self, request: &str, headers: &str, body: &str) -> (String, Vec<u8>) {
        let (head, mut rest) = self.begin(request, headers, body);
        let mut body = Vec::new();
        if head.contains("transfer-encoding: chunked") {
            while read_chunk(&mut rest, &mut body) > 0 {}
        } else {
            // A server that has not read all of a request resets the connection after its answer.
            let _ = rest.read_to_end(&mut body);
        }
        (head, body)
    }

    /// The answer's head, and the connection that its body will come on.
    fn begin(&self, request: &str, headers: &str, body: &str) -> (String, BufReader<TcpStream>) {
        let (mut stream, host) = (TcpStream::connect(&self.address).unwrap(), &self.address);
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let length = body.len();
        let head =
            format!("Host: {host}\r\nConnection: close\r\n{headers}Content-Length: {length}");
        stream.write_all(format!("{request} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let (mut rest, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert!(rest.read_line(&mut head).unwrap() > 0, "{request}: {head}");
        }
        (head, rest)
    }

    /// The status, and the JSON. `route` is as in "GET realms".
    fn call(&self, route: &str, token: &str, body: Value) -> (u16, Value) {
        self.call_with(route, &format!("Authorization: Bearer {token}\r\n"), body)
    }

    fn call_with(&self, route: &str, headers: &str, body: Value) -> (u16, Value) {
        let (head, body) = self.ask_with(&route.replace(' ', " /api/"), headers, &body.to_string());
        (head[9..12].parse().unwrap(), serde_json::from_slice(&body).unwrap_or_default())
    }

    #[track_caller]
    fn ok(&self, route: &str, token: &str, body: Value) -> Value {
        let (status, answer) = self.call(route, token, body);
        assert!(status < 300, "{route}: {status} {answer}");
        answer
    }

    #[track_caller]
    fn get(&self, path: &str) -> Value {
        self.ok(&format!("GET {path}"), "", Value::Null)
    }

    #[track_caller]
    fn refuses(&self, route: &str, token: &str, body: Value, status: u16, cause: &str) {
        let (given, answer) = self.call(route, token, body);
        assert!(
            given == status && text(&answer["error"]).contains(cause),
            "{route}: {given} {answer}"
        );
    }

    /// Gives the token.
    #[track_caller]
    pub(crate) fn sign_up(&self, name: &str) -> String {
        text(&self.ok("POST accounts", "", json!({ "name": name, "password": PASSWORD }))["token"])
    }

    #[track_caller]
    fn open_room(&self, options: Value) -> String {
        text(&self.ok("POST rooms", "", options)["id"])
    }

    /// Saves a recording as `kept.replay`, which must verify.
    #[track_caller]
    fn fetch(&self, desk: &Desk, address: &Value) -> Replay {
        desk.write("kept.replay", self.ask(&format!("GET /{}", text(address))).1);
        desk.ok("verify kept.replay");
        Replay::open(&desk.read("kept.replay")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Adds one chunk of HTTP's to a body, and gives its size. The last is empty.
fn read_chunk(from: &mut impl BufRead, body: &mut Vec<u8>) -> usize {
    let mut line = String::new();
    from.read_line(&mut line).unwrap();
    let size = usize::from_str_radix(line.trim_end(), 16).unwrap();
    let mut chunk = vec![0; size + 2];
    from.read_exact(&mut chunk).unwrap();
    body.extend(chunk.strip_suffix(b"\r\n").unwrap());
    size
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn database(desk: &Desk) -> rusqlite::Connection {
    rusqlite::Connection::open(desk.path().join("tickreel-data/tickreel.db")).unwrap()
}

/// Whether any file under a folder has these words in it.
fn is_anywhere_in(folder: &Path, words: &str) -> bool {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten();
    let mut contents = files.filter_map(|file| fs::read(file.path()).ok());
    contents.any(|bytes| bytes.windows(words.len()).any(|run| run == words.as_bytes()))
}
