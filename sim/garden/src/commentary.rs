//! Events in plain words. Shots, bites and sun are left out.

use alloc::{format, string::String, vec::Vec};

use tickreel_core::{FeedLine, internal::words::level_opening};

use crate::{
    Event, Foe, Garden,
    lab::{Deed, Origin, Specimen, Tool},
    name_of,
};

const PLANT: &str = "plant";
const ZOMBIE: &str = "zombie";

pub(crate) fn opening(garden: &Garden) -> FeedLine {
    let level = &garden.config.level;
    level_opening(&level.name, &level.about)
}

/// As in "5 knights".
pub(crate) fn counted(count: u32, foe: Foe) -> String {
    if count == 1 { format!("1 {foe}") } else { format!("{count} {}", foe.plural()) }
}

fn listing<'a>(line: FeedLine, plants: impl Iterator<Item = &'a Specimen>) -> FeedLine {
    plants.enumerate().fold(line, |line, (place, plant)| {
        if place > 0 { line.plain(" and ") } else { line }.toned(PLANT, format!("{plant}"))
    })
}

/// What came of a deed: its outputs, less a donor.
pub(crate) fn offspring(deed: &Deed) -> impl Iterator<Item = &Specimen> {
    deed.outputs.iter().take(deed.tool.map_or(1, Tool::offspring))
}

fn deed(deed: &Deed) -> FeedLine {
    let line = match (deed.tool, deed.outputs.first()) {
        (Some(tool), None) => FeedLine::new("shop").plain(format!("Bought {}", tool.title())),
        (None, Some(plant)) => {
            let verb = if plant.origin == Origin::Code { "Grew from a code: " } else { "Bought " };
            listing(FeedLine::new("shop").plain(verb), offspring(deed))
        }
        (tool, _) => {
            let line =
                FeedLine::new("breed").plain(tool.map(|tool| tool.title()).unwrap_or_default());
            let line = if deed.inputs.is_empty() {
                line
            } else {
                listing(line.plain(" on "), deed.inputs.iter())
            };
            listing(line.plain(" makes "), offspring(deed))
        }
    };
    line.plain(format!(", for {}", deed.cost))
}

pub(crate) fn narrate(garden: &Garden, event: &Event) -> Option<FeedLine> {
    let line = FeedLine::new;
    let battle = garden.battle();
    Some(match event {
        Event::Deed(done) => deed(done),
        Event::Composted { plant, genome } => {
            line("compost").plain("Composted ").toned(PLANT, format!("{} {plant}", name_of(genome)))
        }
        Event::Tried { genome, zombie } => line("trial")
            .plain("Trying ")
            .toned(PLANT, name_of(genome))
            .plain(" on ")
            .toned(ZOMBIE, zombie.plural()),
        Event::Begun => line("begin").plain("The battle begins"),
        &Event::Wave { number, is_huge, .. } => {
            let waves = &garden.config.level.waves;
            let groups: Vec<_> = waves
                .get(number as usize - 1)?
                .zombies
                .iter()
                .map(|&(count, foe)| counted(count, foe))
                .collect();
            let (kind, title) = match (number as usize == waves.len(), is_huge) {
                (true, _) => ("huge", "The last wave".into()),
                (_, true) => ("huge", "A huge wave".into()),
                _ => ("wave", format!("Wave {number}")),
            };
            line(kind).plain(format!("{title}: {}", groups.join(", ")))
        }
        Event::Felled { zombie: Foe::Ogre, .. } if battle.is_some() => {
            line("felled").plain("An ").toned(ZOMBIE, "ogre").plain(" falls")
        }
        Event::Eaten { tile, packet } if battle.is_some() => {
            let name = name_of(&garden.packets.get(usize::from(*packet))?.genome);
            line("eaten")
                .toned(PLANT, name)
                .plain(format!(" is lost in lane {}", lane(garden, tile.lane)))
        }
        Event::Barrow { lane: at } => {
            line("barrow").plain(format!("The barrow clears lane {}", lane(garden, *at)))
        }
        Event::Decided { .. } => headline(garden).of_kind("gameover"),
        _ => return None,
    })
}

/// As people count them.
fn lane(garden: &Garden, lane: u8) -> u8 {
    lane.saturating_sub(garden.config.level.lanes().start) + 1
}

pub(crate) fn headline(garden: &Garden) -> FeedLine {
    FeedLine::new("headline").plain(format!("{}: {}", garden.config.level.name, state(garden)))
}

pub(crate) fn state(garden: &Garden) -> String {
    match garden.battle().map(|battle| (battle.is_won, battle.waves)) {
        None => format!("in the lab, with {}", garden.nursery.purse()),
        Some((Some(true), _)) => "the garden holds".into(),
        Some((Some(false), _)) => "the zombies get in".into(),
        Some((None, 0)) => "the zombies are coming".into(),
        Some((None, wave)) => format!("wave {wave} of {}", garden.config.level.waves.len()),
    }
}
