//! The built-in AI at the far end of a socket, with a thread for each player.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    sync::atomic::{AtomicU32, Ordering},
    thread::Scope,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use tickreel_zappy::internal::{Brain, Reply, WELCOME};

use crate::{runner, terminal};

/// Far more than a `Look` at level 8 on a crowded map.
const MAX_REPLY: u64 = 16 << 20;
/// Only the team's answer is timed: a server may hold its greeting until it is told to start.
const HANDSHAKE: Duration = Duration::from_secs(30);

/// Where to play, and for whom.
pub(crate) struct Venue {
    host: String,
    port: u16,
    team: String,
    /// How many players have joined from this process.
    joined: AtomicU32,
}

impl Venue {
    pub(crate) fn new(host: &str, port: u16, team: &str) -> Self {
        Self { host: host.into(), port, team: team.into(), joined: AtomicU32::new(0) }
    }
}

pub(crate) struct Player {
    socket: BufReader<TcpStream>,
    brain: Brain,
    /// In order of joining, from 1.
    number: u32,
}

impl Player {
    pub(crate) fn join(Venue { host, port, team, joined }: &Venue) -> Result<Self> {
        let socket = TcpStream::connect((host.as_str(), *port))
            .with_context(|| format!("cannot reach a server at {host} on port {port}"))?;
        socket.set_nodelay(true)?;
        let mut socket = BufReader::new(socket);
        let not_zappy = || format!("{host} on port {port} does not answer as a Zappy server");
        ensure!(read_line(&mut socket).is_some_and(|line| line == WELCOME), not_zappy());
        socket.get_ref().set_read_timeout(Some(HANDSHAKE))?;
        socket.get_mut().write_all(format!("{team}\n").as_bytes())?;
        if Reply::parse(&read_line(&mut socket).with_context(not_zappy)?) == Some(Reply::Ko) {
            bail!("the server has no team called \"{team}\", or no free slot in it");
        }
        let size = read_line(&mut socket).and_then(|line| {
            let (width, height) = line.trim().split_once(' ')?;
            Some([width.parse().ok()?, height.parse().ok()?])
        });
        socket.get_ref().set_read_timeout(None)?;
        // Teammates in other processes draw theirs too, and seldom the same.
        let id = runner::random_seed() as u32;
        let brain = Brain::new(team, size.with_context(not_zappy)?, id);
        Ok(Self { socket, brain, number: joined.fetch_add(1, Ordering::Relaxed) + 1 })
    }

    /// Plays until the server closes the connection, and starts a player for each egg that it lays.
    pub(crate) fn play<'a>(mut self, venue: &'a Venue, scope: &'a Scope<'a, '_>) {
        let (mut level, mut fate) = (1, "the server closed the connection");
        loop {
            // All that has arrived is taken in first, so that the advice is not out of date.
            if !self.socket.buffer().contains(&b'\n')
                && let Some(request) = self.brain.advice()
            {
                // If this fails, the reason is among the lines that are still to be read.
                let _ = self.socket.get_mut().write_all(format!("{request}\n").as_bytes());
                self.brain.sent(&request);
            }
            let Some(line) = read_line(&mut self.socket) else { break };
            match Reply::parse(&line).inspect(|reply| self.brain.hear(reply)) {
                Some(Reply::Level(new)) => level = new,
                Some(Reply::Dead) => fate = "it starved",
                _ => {}
            }
            for _ in 0..self.brain.take_eggs() {
                // Another client may have been quicker to take the egg.
                scope.spawn(|| Self::join(venue).map(|chick| chick.play(venue, scope)));
            }
        }
        let _ =
            terminal::print(&format!("Player {} was at level {level} when {fate}", self.number));
    }
}

/// `None` at the end, and after a line that has none.
fn read_line(socket: &mut BufReader<TcpStream>) -> Option<String> {
    let mut line = Vec::new();
    socket.take(MAX_REPLY).read_until(b'\n', &mut line).ok()?;
    Some(String::from_utf8_lossy(line.strip_suffix(b"\n")?).trim_end_matches('\r').to_owned())
}
