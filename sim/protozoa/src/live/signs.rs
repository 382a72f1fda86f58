//! Which words are on show: a sign that was near, for long enough to read, or a hint.

use tickreel_core::{Tick, Vec2};

use crate::{
    Protozoa, RATE,
    cell::Cell,
    hue,
    pond::{Bar, TILE},
};

const REACH: i32 = 5 * TILE;
/// How long a sign shows before the next may take its place, and how long after it is left behind.
const READING: u32 = 4 * RATE;
const LINGERING: u32 = 6 * RATE;
const STUCK_AT_VEIL: &str =
    "A team's colour is its average, and yours cannot reach this veil's. You could split.";

#[derive(Clone, Copy, Default)]
pub(super) struct Signs {
    /// Its place among the signs, when it was first shown, and when it was last near.
    shown: Option<(usize, Tick, Tick)>,
}

impl Signs {
    /// `places` are the people's.
    pub(super) fn pass(&mut self, game: &Protozoa, places: impl Iterator<Item = Vec2>) {
        let signs = game.pond.signs.iter().enumerate();
        let gaps =
            places.flat_map(|at| signs.clone().map(move |(n, sign)| ((sign.0 - at).length(), n)));
        let nearest = gaps.filter(|&(gap, _)| gap <= REACH).min().map(|(_, sign)| sign);
        let now = game.tick;
        self.shown = match (self.shown, nearest) {
            (Some((sign, since, _)), Some(near)) if near == sign => Some((sign, since, now)),
            (Some((_, since, _)), _) if now.since(since) < READING => self.shown,
            (_, Some(near)) => Some((near, now, now)),
            (shown, None) => shown.filter(|&(_, _, last)| now.since(last) < LINGERING),
        };
    }

    pub(super) fn words<'a>(
        self,
        game: &'a Protozoa,
        mut cells: impl Iterator<Item = &'a Cell>,
    ) -> Option<&'a str> {
        let sign = self.shown.map(|(sign, ..)| game.pond.signs[sign].1.as_str());
        cells.any(|cell| is_stuck_at_veil(game, cell)).then_some(STUCK_AT_VEIL).or(sign)
    }
}

fn is_stuck_at_veil(game: &Protozoa, cell: &Cell) -> bool {
    let pond = &game.pond;
    pond.barriers_near(cell.at, cell.radius + TILE / 2).any(|place| {
        matches!(pond.barriers[place].kind, Bar::Veil(own) if !game.can_match(cell, hue::fine(own)))
    })
}
