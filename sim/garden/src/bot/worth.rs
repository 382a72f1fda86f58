//! Rough measures of what a plant is good for, which the breeder and the planter share.

use crate::{Config, Foe, Traits, Weapon, genome::Kind, traits::damage_a_minute};

/// What some weapons take off zombies of one kind in a minute of a battle. A short reach is used
/// for less of the time, and a weapon that hits many is worth more.
pub(super) fn firepower<'a>(
    weapons: impl Iterator<Item = &'a Weapon> + Clone,
    foe: Foe,
    config: &Config,
) -> i64 {
    let weight = |weapon: &Weapon| match (weapon.kind, foe == Foe::Imp) {
        (Kind::Needle, false) => 150,
        (Kind::Gourd, false) => 130,
        (Kind::Needle | Kind::Gourd, true) => 200,
        (Kind::Puff, false) => 110,
        (Kind::Puff, true) => 300,
        (Kind::Jaw, false) => 35,
        (Kind::Bramble, _) => 40,
        (Kind::Jaw | Kind::Thorn, _) => 15,
        _ => 100,
    };
    let useful = weapons.clone().filter(|weapon| weapon.can_hurt(foe));
    let pace = |weapon: &Weapon| 1000 * i64::from(weapon.damage) / i64::from(weapon.period) + 1;
    let (weighed, plain) = useful.clone().fold((0, 0), |(weighed, plain), weapon| {
        // What an imp has no health for is wasted.
        let spared = if foe == Foe::Imp { 6000 / weapon.damage.max(60) } else { 100 };
        (weighed + pace(weapon) * weight(weapon) * i64::from(spared) / 100, plain + pace(weapon))
    });
    let chill =
        if useful.clone().any(|it| it.elements.frost && weight(it) >= 100) { 150 } else { 100 };
    i64::from(damage_a_minute(weapons, foe, config)) * weighed / plain.max(1) * chill / 10_000
}

/// How much biting it takes to eat a plant.
pub(super) fn staying_power(traits: &Traits) -> i64 {
    i64::from(traits.health + 10 * traits.healing) * 100 / i64::from(100 - traits.guard)
}
