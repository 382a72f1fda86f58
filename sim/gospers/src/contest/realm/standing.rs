//! A realm's leaderboard, and the figures that go with it.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use serde::Serialize;
use tickreel_core::{Seat, Vec2};

use super::Realm;
use crate::{Gospers, RATE, Report, Rgb, commentary::counted, contest::muster::side_of_seat};

/// Its gospers and its share are counted twice a second.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Colony {
    pub seat: Seat,
    /// Whoever entered it gave this number. It is 0 for a computer's.
    pub owner: u32,
    pub name: String,
    /// In degrees.
    pub hue: u16,
    pub color: Rgb,
    /// The other colonies of a like colour.
    pub(crate) kin: Vec<Seat>,
    pub gospers: u32,
    /// With so many gospers it stops breeding.
    pub(crate) room: u32,
    /// Whether it has so few that it may settle anywhere.
    pub(crate) is_small: bool,
    /// In thousandths of the land: now, and the most since it entered.
    pub share: u32,
    pub(crate) best_share: u32,
    pub(crate) mana: u32,
    /// Until it has, a change of colour is free.
    pub(crate) has_cast: bool,
    pub(crate) dye_cost: u32,
    /// Since it entered, and since its last command.
    pub(crate) age_ticks: u32,
    pub idle_ticks: u32,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RealmStatus {
    /// Best first.
    pub colonies: Vec<Colony>,
    /// In mana a minute: what each colony regains now, what it would if none were in use, and what
    /// all have been using.
    pub regain: u32,
    pub full_regain: u32,
    pub usage: u32,
    pub(crate) kin_degrees: u32,
    /// The tiles of open ground.
    pub(crate) land: u32,
}

impl Gospers {
    /// A realm's, with most land first, and of equals the one with the lower seat. Other modes have none.
    pub fn colonies(&self) -> Vec<Colony> {
        let (Some(realm), charter) = (self.realm(), self.charter()) else { return Vec::new() };
        let mut held: Vec<_> = realm.held().collect();
        held.sort_unstable_by_key(|(seat, holding)| (Reverse(holding.tiles), seat.0));
        let colonies = held.into_iter().map(|(seat, holding)| Colony {
            seat,
            owner: holding.owner,
            name: holding.name.clone(),
            hue: holding.hue.0,
            color: holding.hue.color(),
            kin: self.kin(seat),
            gospers: holding.gospers,
            room: holding.room(&charter),
            is_small: holding.gospers < charter.foothold,
            share: realm.share(holding.tiles),
            best_share: realm.share(holding.most_tiles),
            mana: self.mana(seat),
            has_cast: holding.has_cast,
            dye_cost: holding.dye_cost(self),
            age_ticks: self.clock - holding.entered,
            idle_ticks: self.clock - holding.commanded,
        });
        colonies.collect()
    }

    /// That of a seat's colony. `None` if the seat is vacant, and outside Realm.
    pub fn owner(&self, seat: Seat) -> Option<u32> {
        self.holding(seat).map(|holding| holding.owner)
    }

    /// On the board: the colony's gosper that is nearest the middle of them all.
    pub(crate) fn home(&self, seat: Seat) -> Option<Vec2> {
        let members = self.holding(seat).map(|_| self.members(side_of_seat(seat)))?;
        let mean = |axis: usize| {
            let sum: i32 = members.iter().map(|&slot| self.tile_of(slot)[axis]).sum();
            sum / (members.len() as i32).max(1)
        };
        let middle = [0, 1].map(mean);
        let nearest = members.iter().min_by_key(|&&slot| self.squared_distance(slot, middle))?;
        Some(self.grid.centre(self.beings[*nearest].place))
    }

    pub(crate) fn colony_name(&self, seat: Seat) -> Option<&str> {
        self.holding(seat).map(|holding| holding.name.as_str())
    }

    pub(crate) fn colony_tone(&self, seat: Seat) -> Option<&'static str> {
        self.holding(seat).map(|holding| holding.hue.tone())
    }

    pub(in crate::contest) fn realm_status(&self) -> Option<RealmStatus> {
        let (realm, scenario) = (self.realm()?, self.config.scenario.as_ref()?);
        Some(RealmStatus {
            colonies: self.colonies(),
            regain: realm.regain(scenario),
            full_regain: scenario.mana.per_minute,
            usage: realm.usage(&scenario.charter()).min(u32::MAX.into()) as u32,
            kin_degrees: scenario.charter().kin_degrees,
            land: realm.land,
        })
    }
}

impl Realm {
    pub(super) fn describe(&self, world: &Gospers, report: &mut Report) {
        for (status, holding) in report.seats.iter_mut().zip(&self.holdings) {
            status.side = holding.as_ref().map_or(String::new(), |it| it.name.clone());
            status.share = holding.as_ref().map(|it| self.share(it.tiles));
        }
        report.count(self.held().count() as u32, ["colony", "colonies"]);
        report.figure("old", age(report.ticks));
        report.realm = world.realm_status();
    }
}

fn age(ticks: u32) -> String {
    match ticks / RATE / 60 {
        minutes @ ..120 => format!("{minutes} min"),
        minutes @ ..2880 => counted(minutes / 60, "hour"),
        minutes => counted(minutes / 1440, "day"),
    }
}
