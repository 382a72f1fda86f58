//! One client, from `WELCOME` to its end.

use std::{cell::RefCell, io, rc::Rc, time::Duration};

use tickreel_zappy::internal::WELCOME;
use tokio::{
    io::{AsyncRead, AsyncReadExt},
    net::TcpStream,
    task::yield_now,
    time::{Instant, sleep, sleep_until, timeout, timeout_at},
};

use super::{
    hub::{Hub, Role},
    lines::Lines,
    outbox::Outbox,
};
use crate::terminal;

/// Long enough for a person at a terminal.
const HANDSHAKE: Duration = Duration::from_secs(300);
/// To close a socket with input unread would reset it, and the client might lose its last lines.
const LINGER: Duration = Duration::from_secs(1);
const BYTES_A_SECOND: u64 = 8 << 20;
/// What a line costs to handle, beyond its bytes.
const LINE_BYTES: usize = 32;

pub(super) async fn serve(mut socket: TcpStream, hub: &RefCell<Hub>) {
    // Replies are small, and a client waits for each.
    let _ = socket.set_nodelay(true);
    let (mut reader, mut writer) = socket.split();
    let (outbox, mut role) = (Rc::new(Outbox::new()), None);
    outbox.line(WELCOME);
    let (mut is_polite, mut is_deaf) = (false, false);
    tokio::select! {
        sent = outbox.drain(&mut writer) => is_polite = sent.is_ok(),
        () = outbox.overflow() => is_deaf = true,
        _ = listen(&mut reader, hub, &outbox, &mut role) => {}
    }
    if is_deaf {
        warn_of_deafness(role);
    }
    if let Some(role) = role {
        hub.borrow_mut().leave(role, &outbox);
    }
    outbox.close();
    if is_polite {
        let _ = timeout(LINGER, tokio::io::copy(&mut reader, &mut tokio::io::sink())).await;
    } else {
        // One that has only closed its own half can still take the answers so far.
        let _ = timeout(LINGER, outbox.drain(&mut writer)).await;
    }
}

fn warn_of_deafness(role: Option<Role>) {
    let who = match role {
        Some(Role::Player(seat)) => format!("player #{}", seat.0),
        Some(Role::Viewer) => "a GUI".into(),
        None => "a client".into(),
    };
    let warning = format!("{who} was dropped for not reading what it is sent");
    terminal::warn_once("deaf".into(), &warning);
}

async fn listen(
    reader: &mut (impl AsyncRead + Unpin),
    hub: &RefCell<Hub>,
    outbox: &Rc<Outbox>,
    role: &mut Option<Role>,
) -> io::Result<()> {
    let (mut buffer, mut lines) = ([0; 4096], Lines::default());
    let (deadline, mut allowance) = (Instant::now() + HANDSHAKE, Allowance(Instant::now()));
    loop {
        let read = reader.read(&mut buffer);
        let count = if role.is_some() { read.await } else { timeout_at(deadline, read).await? }?;
        if count == 0 {
            return Ok(());
        }
        let mut input = &buffer[..count];
        while let Some(line) = lines.next(&mut input) {
            while hub.borrow().is_swamped() {
                sleep(Duration::from_millis(1)).await;
            }
            let mut answered = 0;
            match *role {
                None => *role = hub.borrow_mut().admit(line, outbox),
                Some(Role::Player(seat)) => hub.borrow_mut().hear_player(seat, line),
                Some(Role::Viewer) => answered = hub.borrow_mut().hear_viewer(line, outbox),
            }
            allowance.spend(LINE_BYTES + answered).await;
        }
        allowance.spend(count).await;
        if count == buffer.len() {
            yield_now().await;
        }
    }
}

/// Limits the work that one client can cause. It holds the time up to which that is paid for.
struct Allowance(Instant);

impl Allowance {
    async fn spend(&mut self, bytes: usize) {
        const CREDIT: Duration = Duration::from_millis(20);
        let now = Instant::now();
        self.0 =
            self.0.max(now) + Duration::from_nanos(bytes as u64 * 1_000_000_000 / BYTES_A_SECOND);
        if self.0 > now + CREDIT {
            sleep_until(self.0 - CREDIT / 2).await;
        }
    }
}
