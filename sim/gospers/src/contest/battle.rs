//! Battle: each seat's gospers claim the land around them, and the largest share wins.

use alloc::{format, vec, vec::Vec};

use tickreel_core::{ConfigError, Seat, wire_struct};

use super::{Ending, Report, Rules, Turn};
use crate::{
    Event, Gospers, RATE,
    commentary::{clock, countdown},
    grid::squared,
    scenario::Scenario,
};

/// The land is shared out this often.
const SURVEY_TICKS: u32 = 12;
/// A seat takes the lead by so many thousandths of the land, or two would keep trading it.
const MARGIN: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    /// For each seat, as of the last survey: its tiles, and those of all the open land.
    tiles: Vec<u32>,
    land: u32,
    leader: Option<Seat>,
    /// For how many ticks on end the largest share has been one that wins.
    held: u32,
}

wire_struct!(Battle { tiles, land, leader, held });

/// For each tile, row by row, the side of the nearest gosper that claims it. It is 0 if there is
/// none, or if two sides are as near.
pub(crate) fn claims(world: &Gospers, reach: i32) -> Vec<u8> {
    let (width, height) = (world.grid.width, world.grid.height);
    let count = (width * height) as usize;
    let (mut sides, mut squares) = (vec![0; count], vec![(reach * (reach + 1) + 1) as u8; count]);
    for slot in world.living().filter(|&slot| world.side_of(slot) != 0) {
        let ([x, y], side) = (world.tile_of(slot), world.side_of(slot));
        for down in (y - reach).max(0)..=(y + reach).min(height - 1) {
            for across in (x - reach).max(0)..=(x + reach).min(width - 1) {
                let (index, square) =
                    ((down * width + across) as usize, squared([across, down], [x, y]) as u8);
                if square < squares[index] {
                    (sides[index], squares[index]) = (side, square);
                } else if square == squares[index] && sides[index] != side {
                    sides[index] = 0;
                }
            }
        }
    }
    for (side, place) in sides.iter_mut().zip(world.grid.places()) {
        *side *= u8::from(world.grid.cell(place).tile.ground.is_open());
    }
    sides
}

/// How many tiles there are to share. Walls do not make it any fewer.
pub(super) fn land(world: &Gospers) -> Result<u32, ConfigError> {
    match world.config.map.tiles().iter().filter(|tile| tile.ground.is_open()).count() {
        0 => Err(ConfigError("the map has no open ground".into())),
        land => Ok(land as u32),
    }
}

impl Battle {
    pub(super) fn open(Turn { world, scenario, .. }: &mut Turn) -> Result<Self, ConfigError> {
        let land = land(world)?;
        Ok(Self { tiles: vec![0; scenario.sides.len()], land, leader: None, held: 0 })
    }

    /// In thousandths.
    fn share(&self, seat: Seat) -> u32 {
        self.tiles[seat.0 as usize] * 1000 / self.land
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.tiles.len() as u32).map(Seat)
    }

    /// The one with most land, unless another has as much.
    fn foremost(&self) -> Option<Seat> {
        let most = self.tiles.iter().max()?;
        let mut best = self.seats().filter(|seat| self.tiles[seat.0 as usize] == *most);
        best.next().filter(|_| best.next().is_none())
    }
}

impl Rules for Battle {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
        let rules = turn.scenario.battle;
        if !turn.ticks.is_multiple_of(SURVEY_TICKS) {
            return None;
        }
        let before = self.foremost();
        self.tiles.fill(0);
        for side in claims(turn.world, rules.claim).into_iter().filter(|&side| side != 0) {
            self.tiles[usize::from(side) - 1] += 1;
        }
        let winner = self.foremost();
        if let Some(seat) = winner {
            let share = self.share(seat);
            let mut others = self.seats().filter(|&other| other != seat);
            if self.leader != winner && others.all(|other| share >= self.share(other) + MARGIN) {
                self.leader = winner;
                turn.events.push(Event::Lead { seat, percent: share / 10 });
            }
        }
        let on_brink = winner.filter(|&seat| self.share(seat) >= rules.share * 10);
        let slipped = before.filter(|_| self.held > 0 && on_brink != before);
        turn.events.extend(slipped.map(|seat| Event::Reprieve { seat }));
        let held = if winner == before { self.held } else { 0 };
        self.held = on_brink.map_or(0, |_| held.saturating_add(SURVEY_TICKS));
        turn.events.extend(on_brink.filter(|_| held == 0).map(|seat| Event::Brink { seat }));
        (self.held > rules.hold_seconds * RATE || turn.is_time_up()).then_some(Ending { winner })
    }

    fn is_sound(&self, world: &Gospers, scenario: &Scenario) -> bool {
        let all = world.config.map.tiles().len() as u32;
        self.tiles.len() == scenario.sides.len()
            && self.tiles.iter().all(|&tiles| tiles <= all)
            && (1..=all).contains(&self.land)
    }

    /// The first seat's lead over the best of the rest, in percent.
    fn momentum(&self, _: &Gospers) -> i32 {
        let rival = self.seats().skip(1).map(|seat| self.share(seat)).max().unwrap_or(0);
        (self.share(Seat(0)).cast_signed() - rival.cast_signed()) / 10
    }

    fn report(&self, _: &Gospers, scenario: &Scenario, report: &mut Report) {
        let (rules, name) = (scenario.battle, |seat: Seat| &scenario.sides[seat.0 as usize].name);
        for (seat, status) in self.seats().zip(&mut report.seats) {
            status.share = Some(self.share(seat));
        }
        report.figure("left", countdown(report.left()));
        report.figure("of the land wins", format!("{}%", rules.share));
        report.winning_share = Some(rules.share);
        report.alert = self.foremost().filter(|_| self.held > 0).map(|seat| {
            let wait = (rules.hold_seconds * RATE + SURVEY_TICKS).saturating_sub(self.held);
            format!("{} wins in {}", name(seat), countdown(wait))
        });
        report.score = self.share(Seat(0));
        report.result = Some(report.winner.map_or("A draw".into(), |seat| {
            let (share, time) = (self.share(seat), clock(report.ticks));
            format!(
                "{} wins with {}.{}% of the land, in {time}",
                name(seat),
                share / 10,
                share % 10
            )
        }));
    }
}
