//! The lines that go over a socket, less their newlines. Nothing here does any I/O.

mod gui;
mod reply;
mod request;
mod text;

pub(crate) use self::reply::Glimpse;
pub use self::{gui::Gui, reply::Reply, request::Request, text::Text};

/// What a server says first.
pub const WELCOME: &str = "WELCOME";
/// What a graphical client gives for its team.
pub const GRAPHIC: &str = "GRAPHIC";
/// The longest line that a client may send, in bytes.
pub const MAX_LINE: usize = 8192;
