//! What a person hears. A sound gives away nothing that the picture does not.

use alloc::vec::Vec;

use tickreel_core::{Game, PX, UNIT, Vec2, live::Cue};

use crate::{Alias, Deathmatch, Event, scene::Followed};

/// The last seconds of a match are counted aloud.
const COUNTED_SECONDS: u32 = 5;

/// `eye` is whether left and right are the cog's, and not the board's.
pub(super) fn hear(
    game: &Deathmatch,
    us: Followed,
    eye: bool,
    events: &[Event],
    cues: &mut Vec<Cue>,
) {
    let is_ours = |alias: Alias| alias.team() == us.team;
    let placed = |name, at| placed(game, us, eye, name, Vec2::pixel_centre(at));
    let is_seen = |at| us.sees(game, Vec2::pixel_centre(at));
    for event in events {
        cues.extend(match *event {
            Event::Shot { by, .. } if us.cog == Some(by) => Some(Cue::new("fire")),
            Event::Shot { by, from, .. } if us.includes(by) || is_seen(from) => {
                Some(placed("shot", from))
            }
            Event::Hit { victim, .. } if us.cog == Some(victim) => Some(Cue::new("hurt")),
            Event::Hit { by, .. } if us.cog == Some(by) => Some(Cue::new("hit")),
            Event::Kill { victim, .. } if us.cog == Some(victim) => Some(Cue::new("death")),
            Event::Kill { victim, at, .. } if is_ours(victim) => Some(placed("loss", at)),
            Event::Kill { by, .. } if us.includes(by) => Some(Cue::new("frag")),
            Event::Kill { .. } => Some(Cue::placed("frag", 35, 0)),
            Event::Medkit { by, at, .. } if us.includes(by) => Some(placed("medkit", at)),
            Event::Respawn { cog, .. } if us.cog == Some(cog) => Some(Cue::new("respawn")),
            Event::GameOver { .. } => Some(Cue::new(match game.lead(us.team) {
                1.. => "win",
                0 => "draw",
                _ => "lose",
            })),
            _ => None,
        });
    }
    let (clock, me) = (game.config.clock, us.cog.map(|alias| game.cog(alias)));
    if me.is_some_and(|cog| cog.windup > 0 && cog.windup + 1 == game.config.gun.windup_ticks) {
        cues.push(Cue::new("windup"));
    }
    let left = clock.ticks - game.tick().0;
    if !game.is_over()
        && left <= COUNTED_SECONDS * clock.ticks_per_second
        && left.is_multiple_of(clock.ticks_per_second)
    {
        cues.push(Cue::new("count"));
    }
}

fn placed(game: &Deathmatch, us: Followed, eye: bool, name: &'static str, at: Vec2) -> Cue {
    let me = us.cog.map(|alias| game.cog(alias));
    let offset = at - me.map_or(game.board.centre(), |cog| cog.pos);
    let right = match me {
        Some(cog) if eye => -(cog.aim.unit().cross(offset) / i64::from(UNIT)) as i32,
        _ => offset.x,
    };
    let volume = (80 - offset.length() / (14 * PX)).max(25);
    Cue::placed(name, volume, (right / (4 * PX)).clamp(-80, 80))
}
