//! What a person hears: their own doings, and the greatest of the world's news.

use alloc::vec::Vec;

use tickreel_core::{Vec2, live::Cue};

use super::is_starving;
use crate::{Action, Event, Gospers, Power, RATE, grid::SIDE};

pub(super) fn hear(game: &Gospers, events: &[Event], cues: &mut Vec<Cue>) {
    let hero = game.hero();
    let placed = |name, at: Vec2| {
        let right = hero.as_ref().map_or(0, |hero| at.x - hero.at.x);
        Cue { pan: (right * 40 / SIDE).clamp(-80, 80), ..Cue::new(name) }
    };
    for event in events {
        cues.extend(match *event {
            Event::Power { ref power, .. } => Some(Cue::new(sound_of(power))),
            Event::Refused { .. } => Some(Cue::new("refused")),
            Event::Deed { killed: true, at, .. } => Some(placed("kill", at)),
            Event::Deed { action: Action::Bud | Action::Lay, at, .. } => Some(placed("birth", at)),
            Event::Deed { action, at, .. } => Some(placed(action.name(), at)),
            Event::Hurt { from, .. } => Some(placed("hurt", from)),
            Event::HeroDied { .. } => Some(Cue::new("death")),
            // A hero has enough to listen for.
            _ if hero.is_some() => None,
            Event::Outbreak { .. } => Some(Cue::new("plague")),
            Event::Dominance { .. } => Some(Cue::new("dominance")),
            Event::Lifeless => Some(Cue::new("lifeless")),
            _ => None,
        });
    }
    if hero.is_some_and(|hero| is_starving(&hero) && hero.ticks.is_multiple_of(RATE)) {
        cues.push(Cue::new("heartbeat"));
    }
}

fn sound_of(power: &Power) -> &'static str {
    match power {
        Power::Create { .. } | Power::Copy { .. } => "create",
        Power::Remove { .. } => "remove",
        Power::Infect { .. } => "infect",
        Power::Cure { .. } => "cure",
        Power::SetTiles { .. } => "paint",
        _ => "adjust",
    }
}
