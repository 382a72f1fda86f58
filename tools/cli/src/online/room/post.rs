//! What passes between a room and its members' sockets.

use axum::{body::Bytes, extract::ws::Utf8Bytes};
use serde::Deserialize;
use serde_json::json;
use tickreel_core::Seat;
use tokio::sync::mpsc::Sender;

/// Each socket has its own number.
pub(in crate::online) type Line = u64;

pub(in crate::online) enum Letter {
    Arrival(Box<Arrival>),
    Wish(Line, Wish),
    /// A [`Dispatch`](tickreel_core::internal::Dispatch), not yet read.
    Commands(Line, Bytes),
    Lost(Line),
}

pub(in crate::online) struct Arrival {
    pub(in crate::online) link: Link,
    /// Who it is: the digest of a guest's key, or an account's id.
    pub(in crate::online) identity: String,
    pub(in crate::online) name: String,
    /// 0 for a guest.
    pub(in crate::online) account: u32,
    pub(in crate::online) plays: bool,
    /// Whether to be sent the match even with no seat.
    pub(in crate::online) follows: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(in crate::online) enum Wish {
    /// With no seat named, in any.
    Sit {
        seat: Option<Seat>,
    },
    Stand,
    Start,
    Rename {
        name: String,
    },
    Advise {
        seat: Seat,
        text: String,
    },
    /// For a new snapshot.
    Resync,
    /// For good, so that the seat is not kept.
    Leave,
}

pub(in crate::online) enum Parcel {
    Text(Utf8Bytes),
    Replay(Bytes),
    /// The last, with why there is no point in coming straight back.
    Dismissal(String),
}

impl Parcel {
    pub(in crate::online) fn refusal(why: &str) -> Self {
        Self::Text(json!({ "type": "refused", "why": why }).to_string().into())
    }
}

/// The room's end of a socket, which closes when this is dropped.
pub(in crate::online) struct Link {
    pub(in crate::online) line: Line,
    pub(in crate::online) outbox: Sender<Parcel>,
}
