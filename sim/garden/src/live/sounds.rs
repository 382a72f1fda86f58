//! What the person hears of each event.

use tickreel_core::live::Cue;

use crate::{Event, Foe, genome::Kind};

pub(super) fn cue(event: &Event) -> Option<Cue> {
    // Two that are alike in one frame are heard as one, so there are few places to come from.
    let placed = |name, x: i32| Cue::placed(name, 100, (x / 300 - 1).clamp(-1, 1) * 45);
    Some(match *event {
        Event::Deed(ref deed) => Cue::new(if deed.inputs.is_empty() { "bought" } else { "bred" }),
        Event::Refused { .. } => Cue::new("refused"),
        Event::Planted { .. } => Cue::new("planted"),
        Event::Dug { .. } | Event::Composted { .. } | Event::Surfaced { .. } => Cue::new("dug"),
        Event::Sun { .. } => Cue::new("sun"),
        Event::Wave { is_huge, .. } => Cue::new(if is_huge { "huge" } else { "wave" }),
        Event::Hit { x, is_blocked: true, .. } | Event::Hit { x, zombie: Foe::Knight, .. } => {
            placed("clang", x)
        }
        Event::Hit { x, gene: Kind::Gourd | Kind::Jaw, .. } => placed("thud", x),
        Event::Hit { x, gene: Kind::Pod | Kind::Needle, .. } => placed("splat", x),
        Event::Felled { x, .. } => placed("felled", x),
        Event::Bitten { zombie: Foe::Ogre, .. } => Cue::new("thud"),
        Event::Bitten { .. } => Cue::new("bite"),
        Event::Eaten { .. } => Cue::new("eaten"),
        Event::Barrow { .. } => Cue::new("barrow"),
        Event::Decided { is_won } => Cue::new(if is_won { "won" } else { "lost" }),
        _ => return None,
    })
}
