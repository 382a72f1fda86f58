//! How a mode with a goal stands. It holds nothing that a player may not know.

use alloc::{string::String, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::{Seat, Vec2};

use super::{RealmStatus, muster::side_of_seat};
use crate::{Gospers, RATE, Rgb, commentary::grouped};

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// A mission's, or else the mode's.
    pub(crate) title: String,
    pub(crate) brief: String,
    /// How long it has been played for, and the limit on that, if there is one.
    pub ticks: u32,
    pub limit: Option<u32>,
    /// The weightiest first.
    pub figures: Vec<Figure>,
    pub goals: Vec<GoalStatus>,
    pub seats: Vec<SeatStatus>,
    pub(crate) most_mana: u32,
    /// In Battle, the percent of the land that wins.
    pub(crate) winning_share: Option<u32>,
    pub ship: Option<ShipStatus>,
    pub realm: Option<RealmStatus>,
    /// Something that needs attention now, in a few words.
    pub(crate) alert: Option<String>,
    /// Seat 0's. Higher is better.
    pub score: u32,
    pub(crate) is_over: bool,
    pub winner: Option<Seat>,
    /// Once it is over.
    pub result: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// Reads on from the text.
    pub name: &'static str,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GoalStatus {
    pub text: String,
    /// How it stands, as in "12 of 30".
    pub progress: String,
    pub is_met: bool,
    /// Whether the mission is lost as soon as it is not met.
    pub is_must: bool,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SeatStatus {
    /// Its side's name and colour, and how many of that side are alive.
    pub side: String,
    pub(crate) color: Rgb,
    pub gospers: u32,
    pub(crate) mana: u32,
    pub spent: u32,
    /// In Battle and Realm, its thousandths of the land. A vacant seat has none, and no name.
    pub share: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShipStatus {
    /// On the board.
    pub at: Vec2,
    pub(crate) hull: u32,
    pub(crate) most_hull: u32,
    /// In percent of the wait for the next dash.
    pub(crate) dash: u32,
    pub(crate) multiplier: u32,
    /// How the gunners now shoot, in words.
    pub pattern: String,
}

impl Report {
    pub(super) fn figure(&mut self, name: &'static str, text: String) {
        self.figures.push(Figure { name, text });
    }

    pub(super) fn count(&mut self, count: u32, [one, many]: [&'static str; 2]) {
        self.figure(if count == 1 { one } else { many }, grouped(count));
    }

    /// The ticks that are left.
    pub(crate) fn left(&self) -> u32 {
        self.limit.unwrap_or(0).saturating_sub(self.ticks)
    }
}

impl Gospers {
    /// `None` in a mode with no goal.
    pub fn report(&self) -> Option<Report> {
        let (contest, scenario) = (self.contest.as_ref()?, self.config.scenario.as_ref()?);
        let mut counts = vec![0; scenario.sides.len() + 1];
        self.living().for_each(|slot| counts[usize::from(self.side_of(slot))] += 1);
        let seats = (0..).map(Seat).zip(&contest.purses).zip(&scenario.sides);
        let seats = seats.map(|((seat, purse), side)| SeatStatus {
            side: side.name.clone(),
            color: self.color_of(side_of_seat(seat)),
            gospers: if self.voyage().is_some() {
                0
            } else {
                counts[usize::from(side_of_seat(seat))]
            },
            mana: self.mana(seat),
            spent: purse.spent,
            share: None,
        });
        let mut report = Report {
            title: self.config.mode.title().into(),
            brief: scenario.brief.clone(),
            ticks: self.played(),
            limit: (scenario.seconds > 0).then_some(scenario.seconds * RATE),
            figures: Vec::new(),
            goals: Vec::new(),
            seats: seats.collect(),
            most_mana: scenario.mana.most,
            winning_share: None,
            ship: None,
            realm: None,
            alert: None,
            score: 0,
            is_over: contest.ending.is_some(),
            winner: contest.ending.and_then(|ending| ending.winner),
            result: None,
        };
        contest.play.rules().report(self, scenario, &mut report);
        report.result.take_if(|_| !report.is_over);
        Some(report)
    }
}
