//! What a replay records: who comes, who goes, and every line in between.

use serde::Serialize;
use tickreel_core::{Sink, Wire};

use crate::protocol::Request;

/// A player's seat is its id in the protocol. Seats are dealt in order, and never used again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Hatches one of a team's eggs. It must come from the first seat that has not been used.
    Join {
        team: u8,
        client: Client,
    },
    Leave,
    Send(Request),
    /// So many lines came while the queue was full. A flood thus takes no room in a replay.
    Overflow(u32),
    /// Ends the match with no winner. No line of the protocol leads to it.
    Concede,
}

/// Who plays a seat. This is for spectators: no rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Client {
    /// A program at the other end of a socket.
    Remote,
    Builtin,
    Person,
}

impl Wire for Client {
    fn write(&self, out: &mut Sink) {
        (*self as u8).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        [Self::Remote, Self::Builtin, Self::Person].get(usize::from(u8::read(input)?)).copied()
    }
}

/// The bytes below this start a [`Request`].
const JOIN: u8 = 32;
const LEAVE: u8 = 33;
const OVERFLOW: u8 = 34;
const CONCEDE: u8 = 35;

impl Wire for Command {
    fn write(&self, out: &mut Sink) {
        match self {
            Self::Send(request) => request.write(out),
            Self::Join { team, client } => out.put(&[JOIN, *team, *client as u8]),
            Self::Leave => LEAVE.write(out),
            Self::Overflow(lines) => {
                OVERFLOW.write(out);
                lines.write(out);
            }
            Self::Concede => CONCEDE.write(out),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        if *input.first()? < JOIN {
            return Request::read(input).map(Self::Send);
        }
        Some(match u8::read(input)? {
            JOIN => Self::Join { team: u8::read(input)?, client: Client::read(input)? },
            LEAVE => Self::Leave,
            OVERFLOW => Self::Overflow(u32::read(input)?),
            CONCEDE => Self::Concede,
            _ => return None,
        })
    }
}
