//! A realm's commentary. With 32 colonies at work, only what changes the leaderboard or an alliance is told.

use alloc::format;

use tickreel_core::{FeedLine, Seat};

use super::RealmStatus;
use crate::{Event, Gospers, contest::tidings::unheard_by, scenario::Does};

/// A line names no more colonies than this in one list.
const MOST_NAMED: usize = 3;

pub(in crate::contest) fn headline(realm: &RealmStatus, world: &Gospers) -> FeedLine {
    let mut line = FeedLine::new("headline");
    for (place, colony) in realm.colonies.iter().take(MOST_NAMED).enumerate() {
        line = if place > 0 { line.plain(", ") } else { line };
        line = named(line, world, colony.seat).plain(format!(" {}%", colony.share / 10));
    }
    match realm.colonies.len() {
        0 => line.plain("No colonies"),
        1..=MOST_NAMED => line,
        count => line.plain(format!(" and {} more", count - MOST_NAMED)),
    }
}

pub(in crate::contest) fn narrate(world: &Gospers, event: &Event) -> Option<FeedLine> {
    // A colony that has left within the same tick is no news.
    let by = |kind, seat| world.owner(seat).map(|_| named(FeedLine::new(kind), world, seat));
    Some(match event {
        Event::Entered { seat, name } => {
            let tone = world.colony_tone(*seat).unwrap_or("power");
            FeedLine::new("entry").toned(tone, name).plain(" enters the realm")
        }
        Event::Left { name, .. } => {
            FeedLine::new("exit").toned("power", name).plain(" leaves the realm")
        }
        Event::Founded { seat, kin } if !kin.is_empty() => {
            listed(by("alliance", *seat)?, " settles as kin of ", world, kin)
        }
        Event::Dyed { seat, joined, left, .. } => {
            let line = by("alliance", *seat)?.plain(" changes colour");
            let joins = if left.is_empty() { " and joins " } else { ", joins " };
            let breaks = if joined.is_empty() { " and breaks with " } else { ", and breaks with " };
            listed(listed(line, joins, world, joined), breaks, world, left)
        }
        Event::Lead { seat, percent } => {
            by("dominance", *seat)?.plain(format!(" takes the lead, with {percent}% of the land"))
        }
        Event::Cast { seat, cast, .. } => {
            let spell = world.spell(cast.power).filter(|it| it.act.does == Does::Infect)?;
            unheard_by(*seat, by("plague", *seat)?.plain(format!(" uses {}", spell.name)))
        }
        _ => return None,
    })
}

fn named(line: FeedLine, world: &Gospers, seat: Seat) -> FeedLine {
    let (tone, name) = (world.colony_tone(seat), world.colony_name(seat));
    line.toned(tone.unwrap_or("power"), name.unwrap_or("a colony that has left"))
}

/// With no seats, it adds nothing.
fn listed(mut line: FeedLine, lead_in: &str, world: &Gospers, seats: &[Seat]) -> FeedLine {
    for (place, &seat) in seats.iter().take(MOST_NAMED).enumerate() {
        let joint = match place {
            0 => lead_in,
            _ if place + 1 == seats.len() => " and ",
            _ => ", ",
        };
        line = named(line.plain(joint), world, seat);
    }
    match seats.len().saturating_sub(MOST_NAMED) {
        0 => line,
        more => line.plain(format!(" and {more} more")),
    }
}
