//! What people hear: slow chords, stray notes over them, and their own doings.
//!
//! The music keeps one pace from the first tick to the last.

use alloc::vec::Vec;

use tickreel_core::{PX, Seat, Vec2, internal::noise::scatter, live::Cue};

use crate::{Event, Protozoa, RATE, Who, pond::TILE};

const CHORDS: [&str; 4] = ["chord0", "chord1", "chord2", "chord3"];
const NOTES: [&str; 7] = ["note0", "note1", "note2", "note3", "note4", "note5", "note6"];
const BAR: u32 = 8 * RATE;
const BEAT: u32 = RATE;
/// Nothing further off is heard.
const EARSHOT: i32 = 14 * TILE;

pub(super) fn hear(game: &Protozoa, people: &[Seat], events: &[Event], cues: &mut Vec<Cue>) {
    let since = game.tick.0 - 1;
    let luck = |key| scatter(since.cast_signed(), game.config.level.tint.into(), key) as usize;
    if since.is_multiple_of(BAR) {
        // Every other bar comes home, so the music never seems to be going anywhere.
        let chord = if since.is_multiple_of(2 * BAR) { 0 } else { 1 + luck(0) % 3 };
        cues.push(Cue::new(CHORDS[chord]));
    } else if since.is_multiple_of(BEAT) && luck(1).is_multiple_of(3) {
        let pan = (luck(2) % 141) as i32 - 70;
        cues.push(Cue::placed(NOTES[luck(3) % NOTES.len()], 55, pan));
    }

    let own = people.iter().find_map(|&seat| game.cell_of(seat));
    let is_own = |who: &Who| people.iter().any(|&seat| who.seats.has(seat));
    let placed = |name, at: Vec2| {
        let offset = at - own?.at;
        let volume = 100 - offset.length() / (EARSHOT / 100);
        (volume > 0).then(|| Cue::placed(name, volume, (offset.x / PX / 6).clamp(-80, 80)))
    };
    for event in events {
        cues.extend(match event {
            Event::Meal { cell } if is_own(cell) => Some(Cue::new(NOTES[luck(4) % NOTES.len()])),
            Event::Offer { cells } if cells.iter().any(is_own) => Some(Cue::new("offer")),
            Event::Refusal { by, to } if is_own(by) || is_own(to) => Some(Cue::new("refusal")),
            Event::Merger { whole, .. } if is_own(whole) => Some(Cue::new("merger")),
            Event::Split { rest, leaver } if is_own(rest) || is_own(leaver) => {
                Some(Cue::new("split"))
            }
            Event::Death { cell, .. } if is_own(cell) => Some(Cue::new("death")),
            Event::Death { cell, .. } => placed("dissolve", cell.at),
            Event::Splash { at, .. } => placed("splash", *at),
            Event::Lit { at } => placed("fuse", *at),
            Event::Blast { at } => placed("blast", *at),
            Event::Pressed { at } => placed("plate", *at),
            Event::Door { is_open: true, .. } => Some(Cue::new("door")),
            Event::Reached { seat, .. } if people.contains(seat) => Some(Cue::new("goal")),
            _ => None,
        });
    }
    let is_stung = people.iter().any(|&seat| game.cell_of(seat).is_some_and(|cell| cell.sting > 0));
    cues.extend((is_stung && since.is_multiple_of(12)).then(|| Cue::new("ache")));
}
