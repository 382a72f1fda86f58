//! The lines that passed between one client and the server, exactly, less their newlines.

#[cfg(test)]
mod tests;

use alloc::{format, string::ToString, vec::Vec};

use tickreel_core::{FeedLine, Seat};

use crate::{
    Event,
    protocol::{Reply, WELCOME},
};

const SENT: &str = "sent";
const RECEIVED: &str = "received";
/// A received line that carries someone's broadcast.
const MESSAGE: &str = "message";
/// Not a line of the protocol, but something that happened to the connection.
const NOTE: &str = "note";

pub(crate) fn recount(event: &Event, own: Seat, lines: &mut Vec<FeedLine>) {
    let mut add =
        |kind, text: &dyn ToString| lines.push(FeedLine::new(kind).plain(text.to_string()));
    match event {
        Event::Joined { seat, team_name, slots, size: [width, height], .. } if *seat == own => {
            add(RECEIVED, &WELCOME);
            add(SENT, team_name);
            add(RECEIVED, slots);
            add(RECEIVED, &format!("{width} {height}"));
        }
        Event::Sent { seat, line } if *seat == own => add(SENT, line),
        Event::Dropped { seat, lines } if *seat == own => {
            let what = if *lines == 1 { "line was" } else { "lines were" };
            add(NOTE, &format!("{lines} {what} dropped: the queue was full"));
        }
        Event::Gone { seat, starved, .. } if *seat == own => {
            let who = if *starved { "server" } else { "client" };
            add(NOTE, &format!("The {who} closed the connection"));
        }
        _ => event.replies(|seat, line| {
            if seat == own {
                add(if matches!(line, Reply::Message(..)) { MESSAGE } else { RECEIVED }, line);
            }
        }),
    }
}
