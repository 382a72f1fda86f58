//! What a cog tells its team, in sentences that a person can read too.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use crate::Zone;

/// The most enemies that a call places, so that it fits the radio on the largest board.
pub(super) const MOST_ENEMIES: usize = 3;

/// Why a cog goes to its post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Hold,
    Cover,
    Heal,
    Search,
}

impl Errand {
    const ALL: [Self; 4] = [Self::Hold, Self::Cover, Self::Heal, Self::Search];

    const fn words(self) -> &'static str {
        match self {
            Self::Hold => "I hold ",
            Self::Cover => "I take cover in ",
            Self::Heal => "I heal in ",
            Self::Search => "I search ",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) errand: Errand,
    pub(super) zone: Zone,
    pub(super) at: [i32; 2],
}

/// Such as `Enemies at 640,210 and 702,95. I hold B1 at 412,90.`
#[derive(Default)]
pub(super) struct Call {
    pub(super) enemies: Vec<[i32; 2]>,
    pub(super) plan: Option<Plan>,
}

impl Call {
    /// Any other sentence is passed over, and so is one with no full stop, which may have been cut
    /// in the middle of a number.
    pub(super) fn parse(text: &str) -> Self {
        let mut call = Self::default();
        for sentence in text.split_inclusive('.').filter_map(|s| s.trim().strip_suffix('.')) {
            let Some((what, places)) = sentence.split_once(" at ") else { continue };
            if matches!(what, "Enemy" | "Enemies") {
                call.enemies = places.split(" and ").filter_map(pair).take(MOST_ENEMIES).collect();
            } else if let Some(plan) = Errand::ALL.into_iter().find_map(|errand| {
                let zone = Zone::parse(what.strip_prefix(errand.words())?)?;
                Some(Plan { errand, zone, at: pair(places)? })
            }) {
                call.plan = Some(plan);
            }
        }
        call
    }
}

/// A call as a person in a hurry needs it: with zones for points. Any other text is left as it is.
pub(crate) fn in_zones(text: &str, zone_of: impl Fn([i32; 2]) -> Zone) -> String {
    let Call { enemies, plan: Some(plan) } = Call::parse(text) else { return text.into() };
    let mut zones = Vec::new();
    for zone in enemies.iter().map(|&at| zone_of(at).to_string()) {
        if !zones.contains(&zone) {
            zones.push(zone);
        }
    }
    let sighting = match enemies.len() {
        0 => String::new(),
        1 => format!("Enemy in {}. ", zones[0]),
        _ => format!("Enemies in {}. ", zones.join(", ")),
    };
    format!("{sighting}{}{}.", plan.errand.words(), plan.zone)
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let opening = if self.enemies.len() == 1 { "Enemy at" } else { "Enemies at" };
        for (n, [x, y]) in self.enemies.iter().enumerate() {
            write!(f, "{} {x},{y}", if n == 0 { opening } else { " and" })?;
        }
        if !self.enemies.is_empty() {
            f.write_str(". ")?;
        }
        self.plan.map_or(Ok(()), |Plan { errand, zone, at: [x, y] }| {
            write!(f, "{}{zone} at {x},{y}.", errand.words())
        })
    }
}

/// Reads `640,210`. The numbers are kept small, so that no sum of them can overflow.
pub(super) fn pair(text: &str) -> Option<[i32; 2]> {
    let (x, y) = text.split_once(',')?;
    Some([x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()])
}
