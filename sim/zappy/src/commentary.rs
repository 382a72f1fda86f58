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
