//! The kinds that the modes with goals make their gospers from.

use alloc::{vec, vec::Vec};

use crate::{
    Kind, MAX_POINTS,
    Stat::{self, *},
};

/// Stands where it is until its side's manner or a call moves it.
const STEADY: &[(&str, i8)] = &[("rest.urge", 20), ("move.urge", -30), ("eat.urge", -100)];
const ROAMING: &[(&str, i8)] =
    &[("rest.urge", -10), ("move.urge", 10), ("move.ahead", 22), ("eat.urge", -100)];
/// Walks by fits and starts. It takes a dull sense of touch, whose blur is what makes it waver.
const AMBLING: &[(&str, i8)] = &[
    ("move.urge", -10),
    ("move.ahead", 16),
    ("move.advantage", 12),
    ("move.light", 12),
    ("rest.crowd", 100),
    ("eat.urge", -100),
];
const SPREADING: &[(&str, i8)] = &[
    ("rest.urge", 20),
    ("move.urge", -30),
    ("move.crowd", 40),
    ("eat.urge", -100),
    ("bud.urge", 35),
    ("lay.urge", -100),
    ("nest.shade", -20),
];

/// Their colours show only in the wild: a side's gospers wear the side's.
pub(crate) fn bestiary() -> Vec<Kind> {
    let (green, red, blue, sand) = ([70, 215, 90], [225, 45, 45], [80, 160, 255], [215, 185, 130]);
    vec![
        built("colonist", green, &[(Photosynthesis, 70), (EnergyCap, 45), (Sight, 15)], STEADY),
        built("settler", green, &[(Photosynthesis, 80), (Maturity, 50), (Lifespan, 30)], SPREADING),
        built("pilgrim", sand, &[(MoveSpeed, 35), (EnergyCap, 20), (Sight, 20)], STEADY),
        built(
            "guard",
            blue,
            &[
                (Attack, 55),
                (Defence, 25),
                (MoveSpeed, 35),
                (EnergyCap, 25),
                (ActionSpeed, 18),
                (Sight, 12),
            ],
            STEADY,
        ),
        built(
            "raider",
            red,
            &[(Attack, 70), (MoveSpeed, 50), (ActionSpeed, 55), (Sight, 15)],
            STEADY,
        ),
        built("zombie", red, &[(Attack, 36), (MoveSpeed, 15)], ROAMING),
        built(
            "runner",
            red,
            &[(Attack, 28), (MoveSpeed, 75), (ActionSpeed, 40), (Sight, 25)],
            ROAMING,
        ),
        built("brute", red, &[(Attack, 70), (Defence, 40), (EnergyCap, 90)], ROAMING),
        built("watcher", blue, &[(Sight, 60), (Hearing, 45), (Lifespan, 40)], STEADY),
        built(
            "hound",
            blue,
            &[(Attack, 60), (MoveSpeed, 55), (ActionSpeed, 65), (Smell, 20)],
            ROAMING,
        ),
        built(
            "quarry",
            red,
            &[(EnergyCap, 100), (MoveSpeed, 62), (Hearing, 20), (Sight, 18)],
            AMBLING,
        ),
        built(
            "wanderer",
            sand,
            &[(MoveSpeed, 45), (EnergyCap, 21), (Hearing, 20), (Sight, 14), (Taste, 100)],
            AMBLING,
        ),
        built(
            "gunner",
            red,
            &[(Attack, 40), (MoveSpeed, 55), (EnergyCap, 55), (Sight, 50)],
            AMBLING,
        ),
    ]
}

/// The points that are left go where they change neither its looks nor its fights.
fn built(name: &str, color: [u8; 3], stats: &[(Stat, u8)], weights: &[(&str, i8)]) -> Kind {
    const BANK: u8 = 200;
    let mut kind = Kind::new(name, color, 0, stats, &[weights]);
    let mut spare = BANK - stats.iter().map(|&(_, points)| points).sum::<u8>();
    for stat in [Touch, Fertility] {
        let points = spare.min(MAX_POINTS);
        kind.stats.insert(stat, points);
        spare -= points;
    }
    kind
}
