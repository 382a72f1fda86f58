//! The one thing that the person should do next.

use alloc::{format, string::String, vec::Vec};

use serde::Serialize;

use super::{pilot::Pilot, situation::Situation};
use crate::{Facing, Place, Resource::Food, Stock, protocol::Request};

/// So much food will be picked up on the way to anything else.
const NEARLY_FED: u16 = 3;
/// With less, a raid is not advised.
const RAID_FOOD: u16 = 7;
/// By the protocol's bearings, from 1, for someone who faces north.
const COMPASS: [&str; 8] =
    ["north", "north-west", "west", "south-west", "south", "south-east", "east", "north-east"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Eat,
    Gather,
    Join,
    /// Press the ritual's button.
    Offer,
    Wait,
    Rise,
    Cheer,
    /// Go to a rival's ritual.
    Raid,
    Push,
    Roam,
}

#[derive(Serialize)]
pub(super) struct Task {
    pub(super) kind: Kind,
    text: String,
    /// Where to go for it.
    pub(super) at: Option<Place>,
}

impl Task {
    pub(super) fn of(now: &Situation, pilot: &Pilot) -> Self {
        let Situation { me, outlook, .. } = now;
        if me.is_frozen {
            let is_own = now.game.rituals.iter().any(|it| it.caller == me.seat);
            let how =
                if is_own || me.level > 1 { "" } else { "A neighbour's ritual took you in. " };
            return Self::here(Kind::Rise, format!("{how}Rising to level {}…", me.level + 1));
        }
        // The team's reports are out of date for that moment, so any advice would be too.
        if pilot.has_just_risen(now) {
            return Self::here(Kind::Cheer, format!("Level {}!", me.level));
        }
        if me.queue.first() == Some(&Request::Fork) {
            return Self::here(Kind::Wait, "Laying an egg, since the team is short of six…");
        }
        if now.rival_rituals().any(|it| it.at == me.at) {
            return Self::here(Kind::Push, "Press Push to wreck their ritual!");
        }
        if now.is_hungry() {
            return Self::eat(now, "You are starving. Get to food!");
        }
        let quarry = now.quarry();
        if let Some(ritual) = quarry.filter(|it| now.is_decisive(it)) {
            let text = "The rivals are about to win. Run over and wreck their ritual!".into();
            return Self { kind: Kind::Raid, text, at: Some(ritual.at) };
        }
        if me.level == 1 {
            return Self::first_ritual(now);
        }
        if let Some(caller) = now.caller {
            return Self::answer(now, caller.at, pilot.is_offering());
        }
        let (sought, short) = (now.sought(), outlook.food.saturating_sub(now.food()));
        if let Some(ritual) = quarry.filter(|_| now.food() >= RAID_FOOD) {
            let text = "The rivals are in a ritual. Run over and wreck it!".into();
            Self { kind: Kind::Raid, text, at: Some(ritual.at) }
        } else if !sought.is_empty() && short <= NEARLY_FED {
            Self::gather(now, sought, format!("Find the team {}", listed(sought)))
        } else if short > 0 {
            Self::eat(now, format!("Pick up {short} more food to last through the rituals"))
        } else {
            let text = match outlook.unready {
                _ if !outlook.is_whole => "The team is short of six, and is laying eggs".into(),
                0 => "Everyone is ready. Listen for the call".into(),
                1 => "One teammate is not ready. Stock up, or rest to pass the time".into(),
                many => {
                    format!("{many} teammates are not ready. Stock up, or rest to pass the time")
                }
            };
            let stone = now.nearest(|it| outlook.missing_in_all[it] > 0);
            let food = || now.nearest(|it| it == Food).filter(|_| now.has_room_for_food());
            Self { kind: Kind::Roam, text, at: stone.or_else(food) }
        }
    }

    fn first_ritual(now: &Situation) -> Self {
        match now.altar() {
            Some(altar) if now.me.inventory.covers(altar.lacks) => {
                Self::here(Kind::Offer, "Press Ritual to rise to level 2")
            }
            _ => Self::gather(
                now,
                now.sought(),
                format!("Pick up {} from a gold tile", listed(now.sought())),
            ),
        }
    }

    fn answer(now: &Situation, at: Place, is_offering: bool) -> Self {
        if !now.outlook.attends {
            return Self::eat(now, "The team is calling, but eat first: rituals are long");
        }
        let Some(altar) = now.altar() else {
            let bearing = usize::from(Facing::North.bearing(now.offset(at)));
            let way = COMPASS[bearing.saturating_sub(1)];
            let text = format!("The team is calling from the {way}. Join it!");
            return Self { kind: Kind::Join, text, at: Some(at) };
        };
        match altar.expected.saturating_sub(altar.present) {
            _ if !is_offering => {
                Self::here(Kind::Offer, "The team meets here. Press Ritual to offer your stones")
            }
            0 => Self::here(Kind::Wait, "Stay here: the stones are being laid"),
            more => Self::here(Kind::Wait, format!("Stay here: {more} more on the way")),
        }
    }

    fn here(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), at: None }
    }

    fn eat(now: &Situation, text: impl Into<String>) -> Self {
        Self { kind: Kind::Eat, text: text.into(), at: now.nearest(|it| it == Food) }
    }

    fn gather(now: &Situation, sought: Stock, text: String) -> Self {
        Self { kind: Kind::Gather, text, at: now.nearest(|it| sought[it] > 0) }
    }
}

/// Such as "a sibur and 2 phiras". The panels show a longer list.
fn listed(stones: Stock) -> String {
    let counts = || stones.counts().filter(|&(_, count)| count > 0);
    let words: Vec<String> = counts()
        .map(|(it, count)| match count {
            1 => format!("a {}", it.name()),
            _ => format!("{count} {}", it.name()),
        })
        .collect();
    match words.len() {
        0..=2 => words.join(" and "),
        _ => format!("{} more stones", counts().map(|(_, count)| u32::from(count)).sum::<u32>()),
    }
}
