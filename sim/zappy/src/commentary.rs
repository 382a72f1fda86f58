//! Events in plain words.

use tickreel_core::FeedLine;

use crate::{Event, Zappy};

pub(crate) fn narrate(game: &Zappy, event: &Event) -> Option<FeedLine> {
    match *event {
        Event::Over { winner: Some(team) } => {
            Some(FeedLine::new("gameover").plain(game.team_name(team)).plain(" wins"))
        }
        _ => None,
    }
}

/// The start of a client's text.
pub(crate) fn excerpt(text: &str, most_chars: usize) -> alloc::string::String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => alloc::format!("{}…", &text[..end]),
        None => text.into(),
    }
}
