//! A gunner's way of shooting: six genes, which its descendants inherit a little changed.

use alloc::{format, string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{Random, wire_struct};

use crate::{RATE, grid::SIDE};

/// Each gene runs from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gun(pub(crate) [u8; 6]);

wire_struct!(Gun { 0 });

const SHOTS: usize = 0;
const SPREAD: usize = 1;
const SPEED: usize = 2;
const LEAD: usize = 3;
const CURVE: usize = 4;
const RANGE: usize = 5;

/// What the genes of some guns come to, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pattern {
    /// In each volley, in tenths.
    pub shots: i32,
    /// The degrees between two shots.
    pub spread: i32,
    /// In tenths of a tile a second.
    pub speed: i32,
    /// How much of the ship's motion it aims ahead by, in percent.
    pub lead: i32,
    /// The degrees that a shot turns in a second, whichever way.
    pub curve: i32,
    /// In tenths of a tile.
    pub range: i32,
}

impl Gun {
    /// A poor one: it fires a slow shot or two, at about where the ship is.
    pub(crate) fn founder(random: &mut Random) -> Self {
        let spans = [[0, 70], [60, 200], [10, 70], [0, 50], [30, 225], [40, 120]];
        Self(spans.map(|[least, most]| random.between(least, most) as u8))
    }

    pub(crate) fn mutated(self, step: i32, random: &mut Random) -> Self {
        Self(self.0.map(|gene| (i32::from(gene) + random.between(-step, step)).clamp(0, 255) as u8))
    }

    pub(crate) fn shots(self) -> i32 {
        1 + i32::from(self.0[SHOTS]) * 5 / 256
    }

    /// Between two shots, in 65,536ths of a turn.
    pub(crate) fn spread(self) -> i32 {
        self.gene(SPREAD, 700, 5000)
    }

    /// On the board, in a tick.
    pub(crate) fn speed(self) -> i32 {
        self.gene(SPEED, 5 * SIDE, 13 * SIDE) / RATE as i32
    }

    /// In percent.
    pub(crate) fn lead(self) -> i32 {
        self.gene(LEAD, 0, 130)
    }

    /// To the left, in 65,536ths of a turn each tick.
    pub(crate) fn curve(self) -> i32 {
        self.gene(CURVE, -300, 300)
    }

    /// On the board.
    pub(crate) fn range(self) -> i32 {
        self.gene(RANGE, 7 * SIDE, 14 * SIDE)
    }

    /// The ticks between volleys. More shots, faster ones and longer ones all take time.
    pub(crate) fn reload(self) -> u32 {
        let percent = 100 + self.gene(SPEED, 0, 35) + self.gene(RANGE, 0, 25);
        ((30 + 9 * self.shots()) * percent / 100).cast_unsigned()
    }

    fn gene(self, which: usize, at_least: i32, at_most: i32) -> i32 {
        at_least + (at_most - at_least) * i32::from(self.0[which]) / 255
    }
}

impl Pattern {
    pub(crate) fn of(guns: impl ExactSizeIterator<Item = Gun> + Clone) -> Self {
        let count = guns.len().max(1) as i32;
        let mean = |value: fn(Gun) -> i32| guns.clone().map(value).sum::<i32>() / count;
        Self {
            shots: mean(|gun| gun.shots() * 10),
            spread: mean(Gun::spread) * 360 / 65_536,
            speed: mean(Gun::speed) * RATE as i32 * 10 / SIDE,
            lead: mean(Gun::lead),
            curve: mean(|gun| gun.curve().abs()) * RATE as i32 * 360 / 65_536,
            range: mean(Gun::range) * 10 / SIDE,
        }
    }

    /// As in "fast, narrow fans of 3, aimed ahead".
    pub(crate) fn words(self) -> String {
        let shots = (self.shots + 5) / 10;
        let traits = [
            (self.speed < 75, "slow"),
            (self.speed >= 100, "fast"),
            (self.range >= 120, "long"),
            (self.curve >= 22, "curving"),
            (shots > 1 && self.spread <= 11, "narrow"),
            (shots > 1 && self.spread >= 20, "wide"),
        ];
        let traits: Vec<&str> = traits.iter().filter(|(is_so, _)| *is_so).map(|it| it.1).collect();
        let noun = match shots {
            ..=1 => "single shots".into(),
            2 => "pairs".into(),
            _ => format!("fans of {shots}"),
        };
        let aim = match self.lead {
            ..35 => "aimed straight",
            35..75 => "aimed a little ahead",
            _ => "aimed well ahead",
        };
        format!("{} {noun}, {aim}", traits.join(", ")).trim_start().into()
    }
}
