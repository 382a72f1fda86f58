//! Plays a mission by the list of tactics in its file. The first that applies is the one it follows.

use alloc::{format, string::String, vec::Vec};

use serde::Deserialize;
use tickreel_core::ConfigError;

use super::aims::{around, thickest};
use crate::{
    Cast, Config, RATE, Stat,
    contest::{Outlook, Sighting},
    scenario::{Act, Does},
};

/// Times are in seconds.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Tactic {
    power: String,
    aim: Aim,
    /// For the aim `at`: the first of these tiles that the power would still change.
    tiles: Vec<[i32; 2]>,
    /// For the other aims: only gospers of this side count, and only within this zone.
    side: Option<String>,
    zone: Option<[i32; 4]>,
    stat: Option<Stat>,
    /// How many the power must reach.
    least: u32,
    /// It does not apply while so many gospers count.
    enough: Option<u32>,
    after: u32,
    /// 0 for no end.
    until: u32,
    /// 0 for whenever it can.
    every: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Aim {
    #[default]
    At,
    /// Where most are together, or most of the sick, or most with under half their energy.
    Crowd,
    Sick,
    Hungry,
    /// The one with most of a stat, or with least.
    Best,
    Worst,
    /// Bright ground with nobody on it.
    Room,
}

impl Tactic {
    pub(crate) fn check(&self, config: &Config) -> Result<(), ConfigError> {
        let mut powers = config.scenario.iter().flat_map(|scenario| &scenario.powers);
        if !powers.any(|spell| spell.name.eq_ignore_ascii_case(&self.power)) {
            return Err(ConfigError(format!("there is no power called {:?}", self.power)));
        }
        config.scenario.iter().try_for_each(|it| it.check_side(self.side.as_deref()))?;
        match self.aim {
            Aim::At if self.tiles.is_empty() => return Err(ConfigError("tiles is missing".into())),
            Aim::Best | Aim::Worst if self.stat.is_none() => {
                return Err(ConfigError("stat is missing".into()));
            }
            _ => {}
        }
        let [x, y, width, height] = self.zone.unwrap_or([0, 0, 1, 1]);
        ConfigError::check("the zone's shorter side", width.min(height), 1..=1000)?;
        let mut numbers = self.tiles.iter().flatten().copied().chain([x, y, width, height]);
        numbers.try_for_each(|number| ConfigError::check("a place", number, 0..=1000))
    }

    fn is_due(&self, ticks: u32) -> bool {
        let (second, is_whole) = (ticks / RATE, ticks.is_multiple_of(RATE));
        second >= self.after
            && (self.until == 0 || second < self.until)
            && (self.every == 0 || is_whole && (second - self.after).is_multiple_of(self.every))
    }

    fn target(&self, outlook: &Outlook, act: &Act) -> Option<[i32; 2]> {
        let side = self.side.as_deref().and_then(|name| outlook.scenario.side(name));
        let mut gospers = outlook.those(|it| {
            let ([x, y], [left, top, width, height]) =
                (it.tile, self.zone.unwrap_or([0, 0, 1000, 1000]));
            side.is_none_or(|side| side == it.side)
                && (left..left + width).contains(&x)
                && (top..top + height).contains(&y)
        });
        if self.enough.is_some_and(|enough| gospers.len() as u32 >= enough) {
            return None;
        }
        let points = |it: &&Sighting| self.stat.map_or(0, |stat| it.points(stat));
        match self.aim {
            Aim::At => {
                return self.tiles.iter().copied().find(|&at| would_change(outlook, act, at));
            }
            Aim::Best => return gospers.iter().max_by_key(points).map(|it| it.tile),
            Aim::Worst => return gospers.iter().min_by_key(points).map(|it| it.tile),
            Aim::Room => return room(outlook, self.zone),
            Aim::Sick => gospers.retain(|it| it.is_sick),
            Aim::Hungry => gospers.retain(|it| it.energy < 50),
            Aim::Crowd => {}
        }
        let (middle, count) = thickest(&gospers, act.radius.into())?;
        (count as u32 >= self.least).then_some(middle)
    }
}

/// It saves up for a tactic that it cannot yet afford.
pub(super) fn follow(outlook: &Outlook, tactics: &[Tactic]) -> Option<Cast> {
    let mut due = tactics.iter().filter(|tactic| tactic.is_due(outlook.ticks()));
    let (tactic, at) = due.find_map(|tactic| {
        let (_, spell) = outlook.power(&tactic.power)?;
        let at = tactic.target(outlook, &spell.act)?;
        let is_dear = outlook.mana() < spell.cost;
        (is_dear || outlook.cast(&tactic.power, at).is_some()).then_some((tactic, at))
    })?;
    outlook.cast(&tactic.power, at)
}

fn would_change(outlook: &Outlook, act: &Act, at: [i32; 2]) -> bool {
    outlook.tile(at).is_some_and(|tile| match act.does {
        Does::Ground => {
            Some(tile.ground) != act.ground && outlook.gospers.iter().all(|it| it.tile != at)
        }
        Does::Light => u32::from(tile.light) != act.amount,
        Does::Call => outlook.beacon() != Some(at),
        _ => true,
    })
}

fn room(outlook: &Outlook, zone: Option<[i32; 4]>) -> Option<[i32; 2]> {
    let worth = |&at: &[i32; 2]| {
        let light: i32 =
            around(at, 3).filter_map(|it| outlook.tile(it)).map(|it| i32::from(it.light)).sum();
        light - 25 * outlook.gospers.iter().filter(|it| it.is_within(at, 4)).count() as i32
    };
    outlook.samples(40, zone).into_iter().filter(|&at| outlook.is_open(at)).max_by_key(worth)
}
