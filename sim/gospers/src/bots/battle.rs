//! Contends for the land: it settles while there is room, and then makes room.

use super::{
    Skill,
    aims::{around, thickest},
};
use crate::{Cast, contest::Outlook, grid::squared};

/// How far around a site it judges the land.
const VIEW: i32 = 5;
/// A site with less free light around it than this is not worth settling.
const WORTH_SETTLING: i32 = 230;

pub(super) fn contend(outlook: &Outlook, skill: Skill) -> Option<Cast> {
    let (own, rivals) =
        (outlook.those(|it| it.is_friend), outlook.those(|it| it.is_foe && !it.is_armed));
    let raiders = outlook.those(|it| it.is_foe && it.is_armed);
    if let Some((middle, 2..)) = thickest(&raiders, outlook.radius("lightning"))
        && skill == Skill::Hard
        && own.iter().any(|it| it.is_within(middle, 4))
    {
        return outlook.cast("lightning", middle);
    }
    // Only an outbreak that is still small can be stopped.
    let sick = outlook.those(|it| it.is_friend && it.is_sick);
    if let Some((middle, count @ 3..)) = thickest(&sick, outlook.radius("cure"))
        && skill == Skill::Hard
        && 3 * count >= 2 * sick.len()
    {
        return outlook.cast("cure", middle);
    }
    let looks = if skill == Skill::Easy { 4 } else { 40 };
    if let Some((site, worth)) = best_site(outlook, looks, None)
        && (worth >= WORTH_SETTLING || own.is_empty())
    {
        return outlook.cast("settlers", site);
    }

    // It makes up its mind for ten seconds at a time, so that it can save up.
    let is_plague_time = skill != Skill::Easy && outlook.ticks() / 240 % 4 == 3;
    if is_plague_time && !rivals.iter().any(|it| it.is_sick) {
        return outlook.cast("plague", thickest(&rivals, 4)?.0);
    }
    let mut dice = outlook.dice();
    let camps = (0..looks).filter_map(|_| dice.pick(&own)).map(|it| it.tile);
    let nearness = |&at: &[i32; 2]| rivals.iter().map(|it| squared(it.tile, at)).min();
    let camp = camps.min_by_key(nearness).filter(|_| !rivals.is_empty())?;
    let has_room =
        around(camp, 2).any(|at| outlook.is_open(at) && own.iter().all(|it| it.tile != at));
    outlook.cast("raiders", camp).filter(|_| has_room)
}

/// Of some that are drawn by lot, the one with most unclaimed light around it.
pub(super) fn best_site(
    outlook: &Outlook,
    looks: u32,
    zone: Option<[i32; 4]>,
) -> Option<([i32; 2], i32)> {
    let (claims, [width, _]) = (outlook.claims(), outlook.size());
    let free_light = |[x, y]: [i32; 2]| {
        let tile = outlook.tile([x, y]).filter(|tile| tile.ground.is_open())?;
        (claims[(y * width + x) as usize] == 0).then_some(i32::from(tile.light))
    };
    let is_clear = |at| {
        !outlook.gospers.iter().any(|it| it.is_foe && it.is_within(at, outlook.scenario.mana.near))
    };
    let sites = outlook
        .samples(looks, zone)
        .into_iter()
        .filter(|&at| free_light(at).is_some() && is_clear(at));
    sites
        .map(|at| (at, around(at, VIEW).filter_map(free_light).sum()))
        .max_by_key(|&(_, worth)| worth)
}
