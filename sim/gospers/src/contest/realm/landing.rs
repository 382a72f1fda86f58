//! What a cast does to a colony, and how a small one gets a foothold on ground that is taken.

use alloc::vec::Vec;

use tickreel_core::Seat;

use super::tenancy::VACANT;
use crate::{
    Event, Gospers, being::Phase, contest::muster::side_of_seat, map::MAX_TILES, scenario::Spell,
};

impl Gospers {
    /// Outside Realm, any seat may cast.
    pub(in crate::contest) fn check_tenancy(&self, seat: Seat) -> Result<(), &'static str> {
        if self.realm().is_some() && self.holding(seat).is_none() { Err(VACANT) } else { Ok(()) }
    }

    /// Whether a seat's power would be a landing, which needs no clear ground.
    pub(crate) fn is_landing(&self, seat: Seat, spell: &Spell) -> bool {
        spell.settles() && self.is_small(side_of_seat(seat))
    }

    fn is_small(&self, side: u8) -> bool {
        self.holding_of(side).is_some_and(|it| it.gospers < self.charter().foothold)
    }

    /// Fells the walls around a tile, and wins over the gospers there, unless their own colony is
    /// small too. Gives how many.
    pub(in crate::contest) fn land(&mut self, seat: Seat, at: [i32; 2]) -> u32 {
        let mut won = 0;
        for place in self.grid.disc(at, self.charter().landing) {
            if self.is_built(place) {
                self.set_tile(place, self.first_tile(place));
            }
            let Some(slot) = self.grid.cell(place).occupant() else { continue };
            if self.beings[slot].phase != Phase::Corpse && !self.is_small(self.side_of(slot)) {
                self.recruit(slot, side_of_seat(seat));
                won += 1;
            }
        }
        won
    }

    /// After a cast that was paid for, and that changed `count` gospers or tiles.
    pub(in crate::contest) fn note_cast(
        &mut self,
        seat: Seat,
        spell: &Spell,
        count: u32,
        events: &mut Vec<Event>,
    ) {
        let charter = self.charter();
        let Some(holding) = self.holding_mut(seat) else { return };
        if spell.settles() {
            holding.added_room =
                (holding.added_room + charter.settled_room).min(charter.most_added_room);
            // Without waiting for the survey, or a quick hand could land again and again.
            holding.gospers = (holding.gospers + count).min(MAX_TILES);
        }
        if !core::mem::replace(&mut holding.has_cast, true) {
            events.push(Event::Founded { seat, kin: self.kin(seat) });
        }
    }
}
