//! Defends the colony: lightning for knots of zombies, and guards in the way of the rest.

use super::aims::{around, thickest};
use crate::{Cast, contest::Outlook, grid::squared};

/// A zombie this near to a colonist must be dealt with now, and one this near soon.
const UPON: i32 = 3;
const COMING: i32 = 13;

pub(super) fn defend(outlook: &Outlook) -> Option<Cast> {
    let colonists = outlook.those(|it| it.is_friend && !it.is_armed);
    let (guards, zombies) =
        (outlook.those(|it| it.is_friend && it.is_armed), outlook.those(|it| it.is_foe));
    let pairs = zombies.iter().flat_map(|zombie| colonists.iter().map(|it| (zombie.tile, it.tile)));
    let threat = pairs.min_by_key(|&(zombie, colonist)| squared(zombie, colonist));
    let distance = threat.map_or(i32::MAX, |(zombie, colonist)| squared(zombie, colonist).isqrt());

    // A pack that is still at the edge has more to come.
    let is_entering = distance > COMING;
    if let Some((middle, count)) = thickest(&zombies, outlook.radius("lightning"))
        && !is_entering
        && count >= if distance <= UPON { 4 } else { 6 }
    {
        return outlook.cast("lightning", middle);
    }
    let hurt = outlook.those(|it| it.is_friend && it.energy < 50);
    if let Some((middle, 3..)) = thickest(&hurt, outlook.radius("heal")) {
        return outlook.cast("heal", middle);
    }
    let (zombie, colonist) = threat.filter(|_| distance <= COMING)?;
    // It keeps mana in hand, unless a pack is close and outnumbers the guards three to one.
    let spare = outlook.power("lightning").map_or(0, |(_, spell)| 3 * spell.cost);
    let near = guards.iter().filter(|guard| guard.is_within(zombie, 7)).count();
    let pack = zombies.iter().filter(|it| it.is_within(zombie, 6)).count();
    if outlook.mana() < spare && (3 * near >= pack || distance > 2 * UPON) {
        return None;
    }
    let post =
        [0, 1].map(|axis| colonist[axis] + (zombie[axis] - colonist[axis]) * 2 / distance.max(2));
    let is_free =
        |&at: &[i32; 2]| outlook.is_open(at) && outlook.gospers.iter().all(|it| it.tile != at);
    outlook.cast("guard", around(post, 2).filter(is_free).min_by_key(|&at| squared(at, post))?)
}
