//! Hunts the quarry: watchers to find it, and then hounds and lightning.

use super::aims::around;
use crate::{Cast, RATE, contest::Outlook, grid::squared};

/// For so long after a sighting, it looks about there.
const WARM_TICKS: u32 = 8 * RATE;

pub(super) fn pursue(outlook: &Outlook) -> Option<Cast> {
    match outlook.gospers.iter().find(|it| it.is_foe) {
        Some(quarry) => strike(outlook, quarry.tile, quarry.walking),
        None => search(outlook),
    }
}

fn strike(outlook: &Outlook, [x, y]: [i32; 2], [right, down]: [i32; 2]) -> Option<Cast> {
    let has_hounds =
        outlook.gospers.iter().any(|it| it.is_friend && it.is_armed && it.is_within([x, y], 6));
    let ahead = [x + 3 * right, y + 3 * down];
    let ambush = around([x, y], 3).filter(|&at| outlook.sees(at) && outlook.is_open(at));
    match ambush.min_by_key(|&at| squared(at, ahead)) {
        Some(at) if !has_hounds && outlook.ticks() / WARM_TICKS % 2 == 1 => {
            outlook.cast("hounds", at)
        }
        _ => outlook.cast("lightning", [x, y]),
    }
}

fn search(outlook: &Outlook) -> Option<Cast> {
    let warm = outlook.last_seen().filter(|&(_, ago)| ago < WARM_TICKS).map(|(at, _)| at);
    // A watcher is no use unless there is mana left to strike with.
    if outlook.mana() < if warm.is_some() { 45 } else { 60 } {
        return None;
    }
    let watchers = outlook.those(|it| it.is_friend);
    let room = |at| watchers.iter().map(|it| squared(it.tile, at)).min().unwrap_or(400).min(400);
    let promise = |&at: &[i32; 2]| {
        let heard = outlook.sounds().iter().any(|&sound| squared(sound, at) < 16);
        let unknown = if outlook.tile(at).is_none() { 120 } else { 0 };
        let lead = warm.map_or(0, |last| 4 * squared(last, at));
        room(at) + unknown + 300 * i32::from(heard) - lead
    };
    let [width, height] = outlook.size();
    let mut sites = outlook.samples(150, Some([4, 4, width - 8, height - 8]));
    sites.retain(|&at| !outlook.sees(at) && (outlook.is_open(at) || outlook.tile(at).is_none()));
    outlook.cast("watcher", sites.into_iter().max_by_key(promise)?)
}
