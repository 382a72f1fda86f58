//! What a person hears: their own doings, their team's call and the rivals' rituals.

use alloc::vec::Vec;

use tickreel_core::live::Cue;

use super::{PACE, situation::Situation};
use crate::{Event, Outcome, Place, Resource::Food};

pub(super) fn hear(now: &Situation, events: &[Event], cues: &mut Vec<Cue>) {
    let me = now.me;
    let placed = |name, at: Place| Cue::placed(name, 100, (now.offset(at).x * 20).clamp(-90, 90));
    for event in events {
        cues.extend(match event {
            Event::Moved { seat, from, at, .. } if *seat == me.seat && from != at => {
                Some(Cue::new("step"))
            }
            Event::Took { seat, resource, .. } if *seat == me.seat => {
                Some(Cue::new(if *resource == Food { "food" } else { "stone" }))
            }
            Event::Set { at, .. } if *at == me.at => Some(Cue::new("set")),
            Event::Ejected { at, victims, .. } if *at == me.at || victims.contains(&me.seat) => {
                Some(Cue::new("push"))
            }
            Event::Ritual { members, .. } if members.contains(&me.seat) => Some(Cue::new("ritual")),
            Event::Ritual { team, at, level: 2.., .. } if *team != me.team => {
                Some(placed("alarm", *at))
            }
            Event::RitualEnded { members, outcome, .. } if members.contains(&me.seat) => {
                Some(Cue::new(if *outcome == Outcome::Risen { "rise" } else { "fizzle" }))
            }
            Event::Over { winner } => {
                Some(Cue::new(if *winner == Some(me.team) { "victory" } else { "defeat" }))
            }
            _ => None,
        });
    }
    if now.game.tick.0.is_multiple_of(PACE) && !me.is_frozen {
        let call = now.caller.filter(|caller| caller.at != me.at);
        cues.extend(now.is_hungry().then(|| Cue::new("heartbeat")));
        cues.extend(call.map(|caller| placed("call", caller.at)));
    }
}
