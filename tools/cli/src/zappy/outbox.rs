//! What is waiting to be sent to one client.

use std::{
    cell::{Cell, RefCell},
    fmt::{Display, Write},
    io, mem,
};

use tokio::{
    io::{AsyncWrite, AsyncWriteExt},
    sync::Notify,
};

/// How much may gather for a player once the system's own buffers are full.
const PLAYER_BACKLOG: usize = 256 << 10;

pub(super) struct Outbox {
    text: RefCell<String>,
    pub(super) backlog: Cell<usize>,
    is_sending: Cell<bool>,
    is_closed: Cell<bool>,
    changed: Notify,
    overflowed: Notify,
}

impl Outbox {
    pub(super) fn new() -> Self {
        Self {
            text: RefCell::default(),
            backlog: Cell::new(PLAYER_BACKLOG),
            is_sending: Cell::new(false),
            is_closed: Cell::new(false),
            changed: Notify::new(),
            overflowed: Notify::new(),
        }
    }

    pub(super) fn line(&self, line: impl Display) {
        self.lines(format_args!("{line}\n"));
    }

    /// They must end in a newline.
    pub(super) fn lines(&self, lines: impl Display) {
        let mut text = self.text.borrow_mut();
        // A burst alone is no fault of the client's: it must have failed to take what came before.
        if self.is_sending.get() && text.len() > self.backlog.get() {
            self.is_closed.set(true);
            self.overflowed.notify_one();
        }
        if !self.is_closed.get() {
            let _ = write!(text, "{lines}");
            self.changed.notify_one();
        }
    }

    /// What is in it is still sent.
    pub(super) fn close(&self) {
        self.is_closed.set(true);
        self.changed.notify_one();
    }

    /// Ends when the client has fallen too far behind.
    pub(super) async fn overflow(&self) {
        self.overflowed.notified().await;
    }

    /// Sends until it is closed and empty. Some clients take each read for whole lines, so all that
    /// has gathered goes in one write.
    pub(super) async fn drain(&self, socket: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
        if self.is_sending.get() {
            return Err(io::Error::other("an earlier write was given up in the middle of a line"));
        }
        loop {
            let text = mem::take(&mut *self.text.borrow_mut());
            if !text.is_empty() {
                self.is_sending.set(true);
                socket.write_all(text.as_bytes()).await?;
                self.is_sending.set(false);
            } else if self.is_closed.get() {
                return socket.shutdown().await;
            } else {
                self.changed.notified().await;
            }
        }
    }
}
