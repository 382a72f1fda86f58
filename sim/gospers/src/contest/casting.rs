//! Whether a seat may use a power, and what it pays.

use alloc::{format, string::String, vec::Vec};

use tickreel_core::Seat;

use super::{MANA_PARTS, Perception, muster::side_of_seat};
use crate::{
    Cast, Event, Gospers,
    scenario::{Reach, Spell},
    world::Purpose,
};

impl Gospers {
    /// `order` is the command's place among the seat's of this tick.
    pub(crate) fn cast(&mut self, seat: Seat, cast: Cast, order: u32, events: &mut Vec<Event>) {
        self.note_command(seat);
        let outcome = self.allowed(seat, cast).cloned().and_then(|spell| {
            // Under a hold the clock stands still, but each use must still fall differently.
            let mut random = self.random(Purpose::Power, self.next_id.wrapping_add(order));
            let won = if self.is_landing(seat, &spell) { self.land(seat, cast.tile()) } else { 0 };
            let made = self.enact(&spell.act, cast.tile(), Some(seat), &mut random, events);
            let count = won + if won > 0 { made.unwrap_or(0) } else { made? };
            self.pay(seat, spell.cost);
            self.note_cast(seat, &spell, count, events);
            Ok(count)
        });
        events.push(match outcome {
            Ok(count) => Event::Cast { seat, cast, count },
            Err(why) => Event::Denied { seat, why },
        });
    }

    /// The seat must have so much.
    pub(super) fn pay(&mut self, seat: Seat, cost: u32) {
        if let Some(contest) = &mut self.contest {
            let purse = &mut contest.purses[seat.0 as usize];
            purse.mana -= cost * MANA_PARTS;
            purse.spent = purse.spent.saturating_add(cost);
        }
        self.realm_mut().into_iter().for_each(|realm| realm.note_use(cost));
    }

    /// The power, if the seat has it, can pay for it and may use it there. Otherwise, why not.
    pub(crate) fn allowed(&self, seat: Seat, cast: Cast) -> Result<&Spell, String> {
        self.check_tenancy(seat)?;
        let spell = self.spell(cast.power).ok_or("this game has no such power")?;
        let (name, mana) = (&spell.name, self.mana(seat));
        if mana < spell.cost {
            return Err(format!("you need {} mana for {name}, and have {mana}", spell.cost));
        }
        self.reaches(seat, spell, cast.tile()).map(|()| spell)
    }

    pub(crate) fn reaches(&self, seat: Seat, spell: &Spell, at: [i32; 2]) -> Result<(), String> {
        self.grid.place(at).ok_or("that is off the map")?;
        let near = self.config.scenario.as_ref().map_or(0, |scenario| scenario.mana.near);
        let own = side_of_seat(seat);
        let mut around = self.living_near(at, near).map(|slot| self.side_of(slot));
        let rule = match spell.reach {
            Reach::Near if !around.any(|side| self.are_friends(own, side)) => {
                format!("within {near} tiles of your own gospers")
            }
            Reach::Clear if self.is_landing(seat, spell) => return Ok(()),
            Reach::Clear if around.any(|side| self.are_foes(own, side)) => {
                format!("more than {near} tiles from any foe")
            }
            Reach::Seen if self.hunt().is_some() && !Perception::of(self).sees(at) => {
                "where your gospers can see".into()
            }
            _ => return Ok(()),
        };
        Err(format!("you can use {} only {rule}", spell.name))
    }

    pub(crate) fn spell(&self, power: u8) -> Option<&Spell> {
        self.config.scenario.as_ref()?.powers.get(usize::from(power))
    }

    /// In whole mana.
    pub(crate) fn mana(&self, seat: Seat) -> u32 {
        let purse = self.contest.as_ref().and_then(|contest| contest.purses.get(seat.0 as usize));
        purse.map_or(0, |purse| purse.mana / MANA_PARTS)
    }
}
