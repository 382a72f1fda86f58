//! A socket to a room, which plays the match again as a browser does.

use std::time::Instant;

use tickreel_core::{
    Game, Seat, Sink, Tick, Wire,
    internal::{Dispatch, Mirror, Visitor},
};
use tungstenite::{Message, WebSocket};

use super::*;

pub(super) struct Client<H: Visitor> {
    pub(super) socket: WebSocket<TcpStream>,
    /// The room's latest status.
    pub(super) room: Value,
    pub(super) mirror: Option<Mirror<H>>,
    pub(super) refusals: Vec<String>,
    pub(super) mail: u32,
    /// Once the socket has closed: why, if the server said.
    pub(super) end: Option<String>,
}

impl<H: Visitor> Client<H> {
    /// The same name is the same person.
    pub(super) fn guest(server: &Server, room: &str, name: &str) -> Self {
        Self::hello(
            server,
            room,
            json!({ "key": format!("{name:_<16}"), "name": name, "plays": true }),
        )
    }

    pub(super) fn member(server: &Server, realm: &str, token: &str) -> Self {
        Self::hello(server, realm, json!({ "key": token, "token": token, "plays": true }))
    }

    pub(super) fn follower(server: &Server, room: &str) -> Self {
        Self::hello(server, room, json!({ "key": "someone who watches", "follows": true }))
    }

    /// Waits for the room's status, or for the end.
    pub(super) fn hello(server: &Server, room: &str, mut hello: Value) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let url = format!("ws://{}/api/rooms/{room}/socket", server.address);
        let (socket, _) = tungstenite::client(url, stream).unwrap();
        let mut client = Self {
            socket,
            room: Value::Null,
            mirror: None,
            refusals: Vec::new(),
            mail: 0,
            end: None,
        };
        (hello["type"], hello["protocol"]) = ("hello".into(), 1.into());
        client.say(hello);
        client.until(|it| !it.room.is_null() || it.end.is_some());
        client
    }

    pub(super) fn say(&mut self, message: Value) {
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    pub(super) fn command(&mut self, command: <H::Game as Game>::Command) {
        let mut bytes = Sink::default();
        Dispatch { tick: Tick(0), commands: vec![command] }.write(&mut bytes);
        let _ = self.socket.send(Message::binary(bytes.bytes().to_vec()));
    }

    pub(super) fn seat(&self) -> Seat {
        serde_json::from_value(self.room["seat"].clone()).unwrap()
    }

    pub(super) fn game(&self) -> &H::Game {
        self.mirror.as_ref().unwrap().known()
    }

    #[track_caller]
    pub(super) fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            assert_eq!(self.end, None, "the socket has closed");
            assert!(start.elapsed().as_secs() < 60, "it never happened: {}", self.room);
            self.read();
        }
    }

    #[track_caller]
    pub(super) fn until_game(&mut self, is_so: impl Fn(&H::Game) -> bool) {
        self.until(|it| it.mirror.is_some() && is_so(it.game()));
    }

    #[track_caller]
    pub(super) fn is_dismissed(&mut self, cause: &str) {
        self.until(|it| it.end.is_some());
        assert!(self.end.as_ref().unwrap().contains(cause), "{:?}", self.end);
    }

    #[track_caller]
    pub(super) fn is_refused(&mut self, cause: &str) {
        self.until(|it| !it.refusals.is_empty());
        let why = self.refusals.remove(0);
        assert!(why.contains(cause), "{why}");
    }

    /// Waits for the match to end, and checks that this copy ended as the server's did.
    #[track_caller]
    pub(super) fn sees_it_out(&mut self) -> Value {
        self.until(|it| !it.room["last"].is_null());
        let (last, (tick, hash)) = (&self.room["last"], self.mirror.as_ref().unwrap().checked());
        assert_eq!((&last["tick"], &last["hash"]), (&json!(tick), &json!(hash)));
        last.clone()
    }

    fn read(&mut self) {
        match self.socket.read() {
            Ok(Message::Binary(bytes)) => {
                let seat = serde_json::from_value(self.room["seat"].clone()).unwrap_or(Seat(0));
                match &mut self.mirror {
                    Some(mirror) => mirror.receive(&bytes).unwrap(),
                    None => self.mirror = Some(Mirror::new(&bytes, seat).unwrap()),
                }
                let mirror = self.mirror.as_mut().unwrap();
                mirror.catch_up();
                assert_eq!(mirror.flaw(), None);
            }
            Ok(Message::Text(json)) => {
                let message: Value = json.parse().unwrap();
                match &*text(&message["type"]) {
                    "ping" => self.say(json!({ "type": "pong", "nonce": message["nonce"] })),
                    "room" => self.room = message,
                    "mail" => self.mail += 1,
                    "refused" => self.refusals.push(text(&message["why"])),
                    "dismissed" => self.end = Some(text(&message["why"])),
                    other => panic!("the server sent a message of the type {other}"),
                }
            }
            _ => self.end = Some(String::new()),
        }
    }
}
