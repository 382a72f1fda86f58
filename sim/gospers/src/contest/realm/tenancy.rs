//! Entering a realm, leaving it, and changing colour.

use alloc::{format, string::String, vec, vec::Vec};

use tickreel_core::Seat;

use super::{Holding, Hue};
use crate::{
    Event, Genome, Gospers,
    being::Phase,
    contest::{Banner, Purse, muster::side_of_seat},
    scenario::{MAX_NAME_CHARS, check_text},
};

pub(super) const VACANT: &str = "this seat has no colony";

pub(super) fn is_name(name: &str) -> bool {
    check_text("name", name, 1, MAX_NAME_CHARS).is_ok()
}

impl Gospers {
    pub(crate) fn enter(&mut self, seat: Seat, owner: u32, name: &str, events: &mut Vec<Event>) {
        let now = self.clock;
        let Some(realm) = self.realm_mut() else { return };
        if realm.holding(seat).is_some() || !is_name(name) {
            return;
        }
        let hues: Vec<Hue> = realm.held().map(|(_, holding)| holding.hue).collect();
        realm.holdings[seat.0 as usize] = Some(Holding {
            owner,
            name: name.into(),
            hue: Hue::farthest_from(&hues),
            entered: now,
            commanded: now,
            has_cast: false,
            added_room: 0,
            gospers: 0,
            tiles: 0,
            most_tiles: 0,
        });
        self.renew_purse(seat);
        self.raise_banners();
        events.push(Event::Entered { seat, name: name.into() });
    }

    /// Its gospers go with it. Wild ones would have no limit to their room.
    pub(crate) fn quit(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let Some(realm) = self.realm_mut() else { return };
        let Some(Holding { name, .. }) = realm.holdings[seat.0 as usize].take() else { return };
        realm.leader.take_if(|leader| *leader == seat);
        for slot in self.belongings(seat) {
            self.remove(slot);
        }
        self.renew_purse(seat);
        self.raise_banners();
        events.push(Event::Left { seat, name });
    }

    pub(crate) fn dye(&mut self, seat: Seat, degrees: u16, events: &mut Vec<Event>) {
        if self.realm().is_none() {
            return;
        }
        self.note_command(seat);
        let (hue, cost) = match self.allowed_dye(seat, degrees) {
            Ok(allowed) => allowed,
            Err(why) => return events.push(Event::Denied { seat, why }),
        };
        self.pay(seat, cost);
        let before = self.kin(seat);
        let Some(holding) = self.holding_mut(seat) else { return };
        holding.hue = hue;
        let has_cast = holding.has_cast;
        self.raise_banners();
        // Before its first cast a colony has no gospers, and its choices are no news.
        if has_cast {
            for slot in self.belongings(seat) {
                self.recruit(slot, side_of_seat(seat));
            }
            let after = self.kin(seat);
            let less = |all: &[Seat], some: &[Seat]| {
                all.iter().copied().filter(|seat| !some.contains(seat)).collect()
            };
            let (joined, left) = (less(&after, &before), less(&before, &after));
            events.push(Event::Dyed { seat, hue: degrees, joined, left });
        }
    }

    /// With its cost.
    fn allowed_dye(&self, seat: Seat, degrees: u16) -> Result<(Hue, u32), String> {
        let holding = self.holding(seat).ok_or(VACANT)?;
        let hue = Hue::new(degrees).ok_or("a hue is from 0 to 359")?;
        let (cost, mana) = (holding.dye_cost(self), self.mana(seat));
        if hue == holding.hue {
            Err("that is your colour already".into())
        } else if mana < cost {
            Err(format!("you need {cost} mana to change colour, and have {mana}"))
        } else {
            Ok((hue, cost))
        }
    }

    /// A command that is denied shows that someone is there, too.
    pub(in crate::contest) fn note_command(&mut self, seat: Seat) {
        let now = self.clock;
        self.holding_mut(seat).into_iter().for_each(|holding| holding.commanded = now);
    }

    /// The other colonies of a like colour.
    pub(super) fn kin(&self, seat: Seat) -> Vec<Seat> {
        let others = (0..self.config.seats() as u32).map(Seat).filter(|&other| other != seat);
        others.filter(|&other| self.are_friends(side_of_seat(seat), side_of_seat(other))).collect()
    }

    /// After any change of a colony's hue, and after a restore. Kin's kin may be foes.
    pub(crate) fn raise_banners(&mut self) {
        let (Some(realm), charter) = (self.realm(), self.charter()) else { return };
        let mut banners = vec![Banner::default(); realm.holdings.len() + 1];
        for (seat, holding) in realm.held() {
            let banner = &mut banners[usize::from(side_of_seat(seat))];
            banner.color = holding.hue.color();
            for (other, theirs) in realm.held() {
                banner.add(side_of_seat(other), holding.is_kin(theirs, &charter));
            }
        }
        self.banners = banners;
    }

    /// Puts a being on a side, in that side's present colour.
    pub(super) fn recruit(&mut self, slot: usize, side: u8) {
        let genome =
            Genome { side, color: self.color_of(side), ..self.beings.genome(slot).clone() };
        // Or each of its children would be far enough from its old lineage to begin a new one.
        if self.beings[slot].phase != Phase::Corpse {
            self.beings.edit(slot).lineage = self.annals.root(&genome, self.clock);
        }
        self.beings.set_genome(slot, genome);
    }

    /// The slots of a seat's gospers, eggs and corpses, in order of place.
    fn belongings(&self, seat: Seat) -> Vec<usize> {
        let all = self.grid.places().filter_map(|place| self.grid.cell(place).occupant());
        all.filter(|&slot| self.side_of(slot) == side_of_seat(seat)).collect()
    }

    fn renew_purse(&mut self, seat: Seat) {
        if let (Some(contest), Some(scenario)) = (&mut self.contest, &self.config.scenario) {
            contest.purses[seat.0 as usize] = Purse::new(scenario);
        }
    }
}

impl Holding {
    pub(super) fn dye_cost(&self, world: &Gospers) -> u32 {
        if self.has_cast { world.charter().dye_cost } else { 0 }
    }
}
