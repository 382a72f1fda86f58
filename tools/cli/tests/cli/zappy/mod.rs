//! Zappy's server, over real sockets. No test depends on how long anything takes.

mod abuse;
mod ai;
mod flags;
mod gui;
mod players;
#[cfg(unix)]
mod recording;

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    process::{Child, ChildStdout, Stdio},
};

use super::*;

/// One tile, which starts with one of everything and gets no more. Nobody eats.
const CELL: &str = "world = {width = 1, height = 1}\nrespawn.ticks = 0\nfood.ticks = 0\n";
const EVERYTHING: &str = "food linemate deraumere sibur mendiane phiras thystame";

/// A running server, which records to `m.replay` and ends with the test.
struct Server {
    desk: Desk,
    child: Child,
    out: BufReader<ChildStdout>,
    address: SocketAddr,
}

impl Server {
    /// With teams `a` and `b`, and a fast clock unless the flags say otherwise.
    fn start(config: &str, flags: &str) -> Self {
        let flags = format!("--seed 1 -n a b -f 5000 --config c.toml --out m.replay {flags}");
        Self::with(config, &flags, Stdio::null())
    }

    fn with(config: &str, flags: &str, input: Stdio) -> Self {
        let desk = Desk::new();
        desk.write("c.toml", config);
        let errors = fs::File::create(desk.path().join("errors")).unwrap();
        let mut command = desk.command(&format!("zappy -p 0 {flags}"));
        let mut child = command.stdin(input).stdout(Stdio::piped()).stderr(errors).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut server = Self { desk, child, out, address: ([0; 4], 0).into() };
        server.address = server.printed("Server").parse().unwrap();
        server
    }

    /// The rest of the next line that starts with this label.
    fn printed(&mut self, label: &str) -> String {
        let mut lines = (&mut self.out).lines().map(Result::unwrap);
        let found = lines.find_map(|line| Some(line.strip_prefix(label)?.trim().to_owned()));
        found.unwrap_or_else(|| panic!("no {label}: {}", self.desk.text("errors")))
    }

    fn connect(&self) -> Client {
        let socket = TcpStream::connect(self.address).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        socket.set_nodelay(true).unwrap();
        let mut client = Client(BufReader::new(socket));
        client.expect("WELCOME");
        client
    }

    /// A player that has hatched.
    fn join(&self, team: &str) -> Client {
        let mut client = self.connect();
        client.send(&format!("{team};Connect_nbr"));
        client.lines(3);
        client
    }

    /// A graphical client that has been greeted.
    fn watch(&self) -> Client {
        let mut client = self.connect();
        client.send("GRAPHIC");
        client.so_far();
        client
    }

    /// Waits for it to end well, and gives what else it printed.
    fn end(&mut self) -> String {
        let mut printed = String::new();
        self.out.read_to_string(&mut printed).unwrap();
        assert!(self.child.wait().unwrap().success(), "{}", self.desk.text("errors"));
        printed
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// In what it sends and expects, a semicolon stands for a newline.
struct Client(BufReader<TcpStream>);

impl Client {
    fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    /// All in one write.
    fn send(&mut self, lines: &str) {
        self.write(lines.replace(';', "\n") + "\n");
    }

    #[track_caller]
    fn line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line.strip_suffix('\n').expect("the connection was closed").into()
    }

    #[track_caller]
    fn lines(&mut self, count: usize) -> String {
        (0..count).map(|_| self.line()).collect::<Vec<_>>().join(";")
    }

    #[track_caller]
    fn expect(&mut self, lines: &str) {
        assert_eq!(self.lines(lines.split(';').count()), lines);
    }

    #[track_caller]
    fn check(&mut self, lines: &str, replies: &str) {
        self.send(lines);
        self.expect(replies);
    }

    /// The lines before the first that starts so.
    #[track_caller]
    fn until(&mut self, start: &str) -> Vec<String> {
        std::iter::repeat_with(|| self.line()).take_while(|line| !line.starts_with(start)).collect()
    }

    /// For a graphical client: all that has been sent to it and not yet read.
    fn so_far(&mut self) -> String {
        self.send("that is all");
        self.until("suc").join(";")
    }

    #[track_caller]
    fn expect_end(&mut self) {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "");
    }
}
