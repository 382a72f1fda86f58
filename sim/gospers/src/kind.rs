//! The rough designs that founders are made from. Nothing after a gosper's making reads them.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{
    ConfigError,
    internal::{refuse, words::capital},
};

use crate::{
    Genome, MAX_POINTS, Rgb,
    Stat::{self, *},
    genome::Scramble,
    stat::Stats,
    weights::{WEIGHTS, Weights},
};

const MAX_KINDS: usize = 32;
const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Kind {
    pub name: String,
    /// Red, green and blue.
    pub(crate) color: [u8; 3],
    /// How many there are at the start, for each 1,000 open tiles.
    pub founders: u32,
    /// Points. Any that are left in the bank are spread evenly.
    pub(crate) stats: BTreeMap<Stat, u8>,
    /// Weights by name, from -127 to 127. The rest are 0.
    pub(crate) weights: BTreeMap<String, i8>,
}

impl Kind {
    /// `own` are weights, which come after the instincts that all kinds share.
    pub(crate) fn new(
        name: &str,
        color: [u8; 3],
        founders: u32,
        stats: &[(Stat, u8)],
        own: &[&[(&str, i8)]],
    ) -> Self {
        let weights = INSTINCTS.iter().chain(own.iter().copied().flatten());
        let mut kind = Self {
            name: name.into(),
            color,
            founders,
            stats: BTreeMap::new(),
            weights: BTreeMap::new(),
        };
        // One at a time, since collecting would bring in a sort that nothing else needs.
        kind.stats.extend(stats.iter().copied());
        kind.weights.extend(weights.map(|&(name, weight)| (name.into(), weight)));
        kind
    }

    pub(crate) fn genome(&self, bank: u32) -> Genome {
        let mut stats = Stats::default();
        self.stats.iter().for_each(|(&stat, &points)| stats[stat] = points);
        stats.fit(bank);
        let mut weights = Weights([0; WEIGHTS]);
        for (weight, name) in weights.0.iter_mut().zip(Weights::names()) {
            *weight = self.weights.get(&name).copied().unwrap_or(0);
        }
        let (color, scramble) = (Rgb(self.color), Scramble::Nothing);
        Genome { color, stats, scramble, side: 0, gun: None, weights }
    }

    /// Its name, with a capital.
    pub(crate) fn title(&self) -> String {
        capital(&self.name)
    }

    /// What one of the default kinds is like, in a few words.
    pub(crate) fn hint(&self) -> &'static str {
        match self.name.as_str() {
            "plant" => "Lives on light, and needs room",
            "scavenger" => "Sniffs out corpses and eggs",
            "hunter" => "Kills what it eats",
            "leech" => "Drains the living",
            _ => "",
        }
    }

    fn check(&self, bank: u32) -> Result<(), ConfigError> {
        if !(1..=MAX_NAME_CHARS).contains(&self.name.chars().count()) {
            return refuse(format!("its name must have from 1 to {MAX_NAME_CHARS} characters"));
        }
        ConfigError::check("founders", self.founders, 0..=500)?;
        for (stat, &points) in &self.stats {
            ConfigError::check(stat.words().0, points, 0..=MAX_POINTS.into())?;
        }
        let spent: u32 = self.stats.values().copied().map(u32::from).sum();
        if spent > bank {
            return refuse(format!("its stats spend {spent} points, but the bank has {bank}"));
        }
        let names: Vec<String> = Weights::names().collect();
        match self.weights.keys().find(|name| !names.contains(name)) {
            Some(name) => refuse(format!("there is no weight called {name:?}")),
            None => Ok(()),
        }
    }
}

pub(crate) fn check(kinds: &[Kind], bank: u32) -> Result<(), ConfigError> {
    ConfigError::check("the number of kinds", kinds.len() as i64, 1..=MAX_KINDS as i64)?;
    for (place, kind) in kinds.iter().enumerate() {
        let about =
            |what: &str| ConfigError(format!("kind {}, {:?}: {what}", place + 1, kind.name));
        kind.check(bank).map_err(|error| about(&error.0))?;
        if kinds[..place].iter().any(|earlier| earlier.name == kind.name) {
            return Err(about("an earlier kind has that name"));
        }
    }
    Ok(())
}

/// Breed when well fed, and otherwise leave the neighbours alone. A kind's own weights come after.
const INSTINCTS: &[(&str, i8)] = &[
    ("bud.urge", 10),
    ("bud.energy", 70),
    ("lay.energy", 70),
    ("attack.urge", -60),
    ("leech.urge", -60),
    ("give.urge", -60),
    ("eat.kin", -90),
    ("taste.urge", 90),
    ("taste.rot", -70),
];

const PROWLING: &[(&str, i8)] = &[
    ("move.urge", 5),
    ("move.fullness", -50),
    ("move.lure", 35),
    ("move.ahead", 8),
    ("bud.urge", -10),
    ("bud.energy", 120),
    ("lay.urge", -5),
    ("lay.energy", 120),
];

pub(crate) fn defaults() -> Vec<Kind> {
    let kind = Kind::new;
    vec![
        kind(
            "plant",
            [80, 205, 130],
            130,
            &[(Photosynthesis, 80), (Defence, 15), (Lifespan, 15), (Maturity, 15)],
            &[&[("rest.urge", 20), ("move.urge", -20), ("move.crowd", 40), ("eat.urge", -100)]],
        ),
        kind(
            "scavenger",
            [240, 190, 60],
            5,
            &[
                (Stomach, 70),
                (MoveSpeed, 35),
                (Smell, 25),
                (Lifespan, 20),
                (Sight, 10),
                (Taste, 10),
            ],
            &[
                PROWLING,
                &[("eat.urge", 40), ("eat.corpse", 50), ("lure.corpse", 100), ("lure.egg", 60)],
            ],
        ),
        kind(
            "hunter",
            [235, 70, 70],
            5,
            &[(Stomach, 60), (Attack, 55), (MoveSpeed, 25), (ActionSpeed, 15), (Sight, 15)],
            &[
                PROWLING,
                &[
                    ("attack.urge", -20),
                    ("attack.leafy", 90),
                    ("attack.kin", -30),
                    ("attack.fullness", -120),
                ],
                &[("eat.urge", 40), ("eat.corpse", 80), ("lure.corpse", 80), ("lure.leafy", 40)],
            ],
        ),
        kind(
            "leech",
            [170, 100, 240],
            4,
            &[(Stomach, 70), (ActionSpeed, 30), (MoveSpeed, 20), (Defence, 20), (Smell, 15)],
            &[
                PROWLING,
                &[("leech.urge", -10), ("leech.leafy", 90), ("leech.kin", -30), ("lure.leafy", 50)],
            ],
        ),
    ]
}
