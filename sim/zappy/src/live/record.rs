//! How the person has done, for their list of games, best scores and statistics.

use alloc::{format, vec};

use tickreel_core::{Seat, live::Record};

use crate::{Event, Outcome, Place, Resource::Food, Zappy};

const FOOD_POINTS: u32 = 5;
const STONE_POINTS: u32 = 25;
const LEVEL_POINTS: u32 = 100;
const WRECK_POINTS: u32 = 150;
/// So that it does not pay to put victory off.
const PAID_WRECKS: u32 = 3;
const PAID_STONES: u32 = 30;
const PAID_FOOD: u32 = 100;
const VICTORY_POINTS: u32 = 1000;
/// A victory also gets a point for every two ticks by which it comes before this one.
const PAR_TICKS: u32 = 10_000;

/// The person's own doings.
#[derive(Clone, Copy, Default)]
pub(super) struct Feats {
    food: u32,
    stones: u32,
    levels: u32,
    wrecks: u32,
    /// Where they have just pushed, since the ritual that this breaks is the next event.
    pushed: Option<Place>,
}

impl Feats {
    pub(super) fn count(&mut self, event: &Event, me: Seat, my_team: u8) {
        match event {
            Event::Took { seat, resource: Food, .. } if *seat == me => self.food += 1,
            Event::Took { seat, .. } if *seat == me => self.stones += 1,
            Event::Ejected { seat, at, .. } => self.pushed = (*seat == me).then_some(*at),
            Event::RitualEnded { outcome: Outcome::Risen, members, .. } => {
                self.levels += u32::from(members.contains(&me));
            }
            Event::RitualEnded { outcome: Outcome::Ejected, team, at, .. } => {
                self.wrecks += u32::from(*team != my_team && self.pushed == Some(*at));
            }
            _ => {}
        }
    }

    pub(super) fn wrecks(&self) -> u32 {
        self.wrecks
    }

    pub(super) fn score(&self, game: &Zappy, team: u8) -> u32 {
        let victory = VICTORY_POINTS + PAR_TICKS.saturating_sub(game.tick.0) / 2;
        FOOD_POINTS * self.food.min(PAID_FOOD)
            + STONE_POINTS * self.stones.min(PAID_STONES)
            + LEVEL_POINTS * self.levels
            + WRECK_POINTS * self.wrecks.min(PAID_WRECKS)
            + if game.winner == Some(team) { victory } else { 0 }
    }

    /// `level` is the person's last.
    pub(super) fn record(&self, game: &Zappy, team: u8, level: u8, is_alive: bool) -> Record {
        let (score, has_won) = (self.score(game, team), game.winner == Some(team));
        let result = match game.winner {
            _ if has_won => "Your team won".into(),
            Some(rival) => format!("Beaten by {}, at level {level}", game.team_name(rival)),
            None if !is_alive => format!("Starved at level {level}"),
            None => format!("At level {level}"),
        };
        // The names are stored, so they must not change.
        let counts = vec![
            ("wins", has_won.into()),
            ("food found", self.food),
            ("stones found", self.stones),
            ("levels gained", self.levels),
            ("rituals wrecked", self.wrecks),
        ];
        Record::new(score.cast_signed(), format!("{result}, with {score} points"), counts)
    }
}
