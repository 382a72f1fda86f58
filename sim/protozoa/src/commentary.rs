//! Events in plain words. What wild cells do among themselves is left out.

use alloc::{format, string::String, vec::Vec};

use tickreel_core::{FeedLine, Seat, internal::words::level_opening};

use crate::{Cause, Event, Fate, Protozoa, Who, hue};

pub(crate) const TONE: &str = "swimmer";

pub fn seat_name(seat: Seat) -> String {
    format!("P{}", seat.0 + 1)
}

/// As in "a red hunter".
pub(crate) fn stranger(who: &Who) -> String {
    let color = hue::name(who.color);
    let article = if color.starts_with('o') { "an" } else { "a" };
    format!("{article} {color} {}", who.temper.map_or("cell", |temper| temper.name()))
}

trait Naming {
    fn seat(self, seat: Seat) -> Self;
    fn cell(self, who: &Who) -> Self;
}

impl Naming for FeedLine {
    fn seat(self, seat: Seat) -> Self {
        self.toned(TONE, seat_name(seat))
    }

    fn cell(self, who: &Who) -> Self {
        if !who.seats.is_empty() {
            return self.toned(TONE, who.seats.iter().map(seat_name).collect::<Vec<_>>().join("+"));
        }
        let words = stranger(who);
        let words = if self.spans.is_empty() { words.replacen('a', "A", 1) } else { words };
        self.plain(words)
    }
}

pub(crate) fn opening(world: &Protozoa) -> FeedLine {
    let level = &world.config.level;
    level_opening(&level.name, &level.about)
}

pub(crate) fn narrate(world: &Protozoa, event: &Event) -> Option<FeedLine> {
    let line = FeedLine::new;
    let has_people = |cells: &[&Who]| cells.iter().any(|who| !who.seats.is_empty());
    Some(match event {
        Event::Joined { seat, .. } => line("join").seat(*seat).plain(" slips into the water"),
        Event::Gone { seat, fate: Fate::Left, .. } => line("leave").seat(*seat).plain(" leaves"),
        Event::Gone { seat, size, .. } => {
            line("leave").seat(*seat).plain(format!(" travels on, at size {size}"))
        }
        Event::Refusal { by, to } if has_people(&[by, to]) => {
            line("refusal").cell(by).plain(" will not join ").cell(to)
        }
        Event::Merger { cells: [a, b], whole } if has_people(&[whole]) => {
            let (a, b) = if a.seats.is_empty() { (b, a) } else { (a, b) };
            line("merger").cell(a).plain(" joins ").cell(b).plain(format!(": size {}", whole.size))
        }
        Event::Split { leaver, rest } => {
            line("split").cell(leaver).plain(" parts from ").cell(rest)
        }
        Event::Death { cell, cause, by } if has_people(&[cell]) => {
            let line = line("death").cell(cell);
            match (cause, by) {
                (_, Some(by)) => line.plain(" is absorbed by ").cell(by),
                (Cause::Bomb, _) => line.plain(" is caught in a blast"),
                _ => line.plain(" dissolves on the spikes"),
            }
        }
        Event::Death { cell, by: Some(by), .. } if has_people(&[by]) => {
            line("win").cell(by).plain(" absorbs ").cell(cell)
        }
        Event::Crumbled { .. } => line("way").plain("Brittle rock crumbles"),
        Event::Door { is_open: true, .. } => line("way").plain("A door opens"),
        Event::Door { is_open: false, .. } => line("shut").plain("A door shuts"),
        Event::Reached { seat, .. } => line("goal").seat(*seat).plain(" reaches the light"),
        Event::Over => headline(world).of_kind("gameover"),
        _ => return None,
    })
}

pub(crate) fn headline(world: &Protozoa) -> FeedLine {
    let is_reached = world.swimmers.iter().any(|swimmer| swimmer.has_reached);
    let state = match world.seats().next().and_then(|seat| world.cell_of(seat)) {
        _ if is_reached => "the light is reached".into(),
        Some(cell) => format!("size {}", cell.who().size),
        None => "the light is not reached".into(),
    };
    FeedLine::new("headline").plain(format!("{}: {state}", world.config.level.name))
}
