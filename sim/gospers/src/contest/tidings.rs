//! The commentary of the modes with goals.

use alloc::format;

use tickreel_core::{FeedLine, Seat, Unaware};

use super::{Report, realm};
use crate::{
    Event, Gospers, Mode,
    commentary::counted,
    scenario::{Does, Scenario},
};

/// The names in the palette of the colours that Battle's seats have.
const SEAT_TONES: [&str; 4] = ["blue", "orange", "pink", "lemon"];

pub(crate) fn tone(world: &Gospers, seat: Seat) -> &'static str {
    let tone = SEAT_TONES.get(seat.0 as usize).filter(|_| world.config.mode == Mode::Battle);
    tone.copied().or(world.colony_tone(seat)).unwrap_or("power")
}

/// What the commentary calls a seat.
pub(crate) fn name<'a>(world: &Gospers, scenario: &'a Scenario, seat: Seat) -> &'a str {
    match world.config.mode {
        Mode::Battle => scenario.sides.get(seat.0 as usize).map_or("Nobody", |side| &side.name),
        Mode::Zombie => "The defender",
        Mode::Hunt => "The hunter",
        Mode::Voyage => "The ship",
        _ => "The player",
    }
}

pub(crate) fn opening(report: &Report) -> FeedLine {
    FeedLine::new("gamestart").toned("life", &report.title).plain(format!(". {}", report.brief))
}

pub(crate) fn headline(world: &Gospers, report: &Report) -> FeedLine {
    if let Some(status) = &report.realm {
        return realm::tidings::headline(status, world);
    }
    let mut line = FeedLine::new("headline");
    if let Some(result) = &report.result {
        return line.toned(report.winner.map_or("power", |seat| tone(world, seat)), result);
    }
    for (seat, status) in (0..).map(Seat).zip(&report.seats) {
        if let Some(share) = status.share {
            line = line
                .toned(tone(world, seat), format!("{} {}%", status.side, share / 10))
                .plain(", ");
        }
    }
    let first = &report.figures[0];
    line.plain(format!("{} {}", first.text, first.name))
}

pub(crate) fn narrate(world: &Gospers, scenario: &Scenario, event: &Event) -> Option<FeedLine> {
    if world.realm().is_some() && !matches!(event, Event::Happened { .. }) {
        return realm::tidings::narrate(world, event);
    }
    let line = FeedLine::new;
    let by = |kind, seat| line(kind).toned(tone(world, seat), name(world, scenario, seat));
    Some(match event {
        Event::Cast { seat, cast, count } => {
            let spell = world.spell(cast.power)?;
            let deed = match spell.act.does {
                // A stroke of the brush is many commands.
                Does::Ground | Does::Light => return None,
                Does::Smite if *count == 0 => format!(" misses with {}", spell.name),
                Does::Smite => {
                    format!(" strikes {} with {}", counted(*count, "gosper"), spell.name)
                }
                // With nobody to play against, these would only crowd out the story.
                _ if world.config.mode != Mode::Battle => return None,
                _ => format!(" uses {}", spell.name),
            };
            let kind = if spell.act.does == Does::Infect { "plague" } else { "power" };
            unheard_by(*seat, by(kind, *seat).plain(deed))
        }
        Event::Denied { seat, why } => by("refusal", *seat).plain(format!(" is refused: {why}")),
        Event::Happened { event } => {
            let says = &scenario.events.get(*event)?.says;
            (!says.is_empty()).then(|| line("tidings").plain(says))?
        }
        Event::Goal { goal } => line("goal")
            .toned("life", "Goal met")
            .plain(format!(": {}", scenario.goals.get(*goal)?.text)),
        Event::Wave { wave, zombies } => line("wave")
            .toned("death", format!("Wave {wave}"))
            .plain(format!(": {}", counted(*zombies, "zombie"))),
        Event::Fallen { left: 0 } => return None,
        Event::Fallen { left } => {
            let kind = if *left < 4 || left.is_multiple_of(5) { "losses" } else { "loss" };
            line(kind).plain("The colony is down to ").toned("life", format!("{left}"))
        }
        Event::Sighted { .. } => line("sighting").toned("death", "The quarry").plain(" is sighted"),
        Event::Wounded { percent_left, .. } => line("strike")
            .toned("death", "The quarry")
            .plain(format!(" is hit, and has {percent_left}% left")),
        Event::Lead { seat, percent } => {
            by("dominance", *seat).plain(format!(" takes the lead, with {percent}% of the land"))
        }
        Event::Brink { seat } => {
            let rules = scenario.battle;
            by("goal", *seat).plain(format!(
                " has {}% of the land, and wins by holding it for {} seconds",
                rules.share, rules.hold_seconds
            ))
        }
        Event::Reprieve { seat } => by("loss", *seat).plain(" falls below the winning share"),
        Event::ShipHit { hull: hull @ 1.., .. } => {
            by("strike", Seat(0)).plain(format!(" is hit, and has {hull} hull left"))
        }
        Event::Repaired { hull, .. } => {
            by("repair", Seat(0)).plain(format!(" is mended to {hull} hull"))
        }
        Event::Pattern { generation, pattern } => line("pattern")
            .toned("plague", format!("Generation {generation}"))
            .plain(format!(" of gunners fires {}", pattern.words())),
        Event::Ended { result } => {
            let winner = world.contest.as_ref()?.ending?.winner;
            line("gameover").toned(winner.map_or("power", |seat| tone(world, seat)), result)
        }
        // The news of lineages would drown the rest.
        _ => return None,
    })
}

/// Nobody needs to be told what they have just done.
pub(super) fn unheard_by(seat: Seat, line: FeedLine) -> FeedLine {
    line.hidden_from(Unaware(1 << seat.0))
}
