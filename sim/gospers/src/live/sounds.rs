//! What a person hears: their own doings, and the greatest of the world's news.

use alloc::vec::Vec;

use tickreel_core::{Vec2, live::Cue};

use super::{is_starving, table::Table};
use crate::{Action, Event, Gospers, Power, RATE, grid::SIDE, scenario::Does};

pub(super) fn hear(game: &Gospers, table: &Table, events: &[Event], cues: &mut Vec<Cue>) {
    let hero = game.hero();
    let placed = |name, at: Vec2| {
        let right = game.helm().map_or(0, |helm| at.x - helm.x);
        Cue::placed(name, 100, (right * 40 / SIDE).clamp(-80, 80))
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
            Event::Volley { from } => Some(Cue::placed("volley", 50, placed("volley", from).pan)),
            Event::Downed { at, is_gunner, .. } => {
                Some(placed(if is_gunner { "kill" } else { "pop" }, at))
            }
            _ if game.contest.is_some() => of_contest(game, table, event),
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

fn of_contest(game: &Gospers, table: &Table, event: &Event) -> Option<Cue> {
    let is_own = |seat| table.people.iter().any(|person| person.seat == seat);
    Some(Cue::new(match *event {
        // A realm has too many others at work.
        Event::Cast { seat, .. } if game.realm().is_some() && !is_own(seat) => return None,
        Event::Dyed { seat, .. } if is_own(seat) => "adjust",
        Event::Cast { seat, cast, .. } => {
            let name = match game.spell(cast.power)?.act.does {
                Does::Create | Does::Copy => "create",
                Does::Smite => "smite",
                Does::Infect => "infect",
                Does::Feed | Does::Cure => "cure",
                Does::Call => "call",
                _ => "paint",
            };
            return Some(Cue::placed(name, if is_own(seat) { 100 } else { 35 }, 0));
        }
        Event::Denied { seat, .. } if is_own(seat) => "refused",
        Event::Goal { .. } | Event::Lead { .. } | Event::Brink { .. } => "dominance",
        Event::Wave { .. } => "wave",
        Event::Fallen { .. } | Event::ShipHit { .. } => "hurt",
        Event::Breach { .. } => "remove",
        Event::Sighted { .. } => "sighted",
        Event::Wounded { .. } => "attack",
        Event::Bolt => "bolt",
        Event::Dash => "dash",
        Event::Repaired { .. } => "give",
        Event::Ended { .. } if game.contest.as_ref()?.ending?.winner.is_some_and(is_own) => {
            "victory"
        }
        Event::Ended { .. } => "death",
        _ => return None,
    }))
}
