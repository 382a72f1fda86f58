//! Keeps a colony of a modest size in a realm, and picks fights only with its equals and betters.

use super::{Skill, aims::thickest, battle::best_site};
use crate::{
    Cast, Colony, RATE, RealmStatus,
    contest::{Outlook, Sighting},
    grid::squared,
};

/// It attacks in one stretch of so many ticks out of `LULL`, and leaves the rest of the mana unused.
const STRETCH: u32 = 10 * RATE;
const LULL: u32 = 8;
/// How near a rival must be for raiders to find it.
const RAID: i32 = 8;

pub(super) fn tend(outlook: &Outlook, skill: Skill) -> Option<Cast> {
    let realm = outlook.realm()?;
    let colony = realm.colonies.iter().find(|colony| colony.seat == outlook.seat())?;
    let own = outlook.those(|it| is_of(it, colony));
    let wants_room = colony.room < realm.land * ambition(skill) / 1000;
    defend(outlook, skill, &own)
        .or_else(|| {
            (wants_room || colony.is_small).then(|| settle(outlook, &realm, colony, &own))?
        })
        .or_else(|| attack(outlook, skill, &realm, colony, &own))
}

/// The room that it is content with, for each 1,000 tiles of land.
fn ambition(skill: Skill) -> u32 {
    match skill {
        Skill::Idle | Skill::Easy => 12,
        Skill::Normal => 18,
        Skill::Hard => 24,
    }
}

fn is_of(gosper: &Sighting, colony: &Colony) -> bool {
    u32::from(gosper.side) == colony.seat.0 + 1
}

fn defend(outlook: &Outlook, skill: Skill, own: &[Sighting]) -> Option<Cast> {
    if skill != Skill::Hard {
        return None;
    }
    let is_near = |at| own.iter().any(|it| it.is_within(at, 4));
    let raiders = outlook.those(|it| it.is_foe && it.is_armed && is_near(it.tile));
    let (middle, _) = thickest(&raiders, outlook.radius("lightning")).filter(|it| it.1 >= 2)?;
    outlook.cast("lightning", middle)
}

/// Near its own if it can, so that the rest of the land stays open.
fn settle(
    outlook: &Outlook,
    realm: &RealmStatus,
    colony: &Colony,
    own: &[Sighting],
) -> Option<Cast> {
    let home = outlook.dice().pick(own).filter(|_| !colony.is_small);
    let zone = home.map(|Sighting { tile: [x, y], .. }| [x - 6, y - 6, 13, 13]);
    let site = best_site(outlook, 20, zone).map(|(site, _)| site).or_else(|| {
        // With no clear ground it lands on the leader, who can best spare it.
        let leader = realm.colonies.first().filter(|_| colony.is_small)?;
        Some(thickest(&outlook.those(|it| is_of(it, leader)), 3)?.0)
    })?;
    outlook.cast("settlers", site)
}

fn attack(
    outlook: &Outlook,
    skill: Skill,
    realm: &RealmStatus,
    colony: &Colony,
    own: &[Sighting],
) -> Option<Cast> {
    let stretch = outlook.ticks() / STRETCH + 3 * colony.seat.0;
    if !stretch.is_multiple_of(LULL) || colony.is_small {
        return None;
    }
    let is_foe = |it: &&Colony| it.seat != colony.seat && !colony.kin.contains(&it.seat);
    let rival = realm.colonies.iter().find(is_foe).filter(|it| it.share >= colony.share)?;
    let theirs = outlook.those(|it| is_of(it, rival));
    let is_far_ahead = rival.share >= 2 * colony.share;
    if skill != Skill::Easy && is_far_ahead && (stretch / LULL).is_multiple_of(4) {
        let is_well = theirs.iter().all(|it| !it.is_sick);
        return outlook.cast("plague", thickest(&theirs, 4)?.0).filter(|_| is_well);
    }
    let mut dice = outlook.dice();
    let mut camps = (0..20).filter_map(|_| dice.pick(own)).map(|it| it.tile);
    let camp = camps.find(|&at| theirs.iter().any(|it| squared(it.tile, at) <= RAID * RAID))?;
    outlook.cast("raiders", camp)
}
