//! Elevation.

use alloc::{vec, vec::Vec};

use tickreel_core::Seat;

use super::Events;
use crate::{
    Event, Outcome, Place, Zappy,
    protocol::Reply,
    trantorian::{Ritual, Trantorian},
};

impl Zappy {
    /// Starts the `Incantation` at the head of a queue, or refuses it at once.
    pub(super) fn call_ritual(&mut self, index: usize, events: &mut Events) {
        let Trantorian { seat: caller, team, at, level, .. } = self.players[index];
        let is_guest = |it: &&Trantorian| {
            (it.at, it.level) == (at, level) && it.seat != caller && !it.is_frozen
        };
        let mut members = vec![caller];
        members.extend(self.players.iter().filter(is_guest).map(|guest| guest.seat));
        let ticks_left = self.config.times.incantation;
        let ritual = Ritual { at, level, caller, team, members, ticks_left };
        self.players[index].queue.remove(0);
        if self.prospect(&ritual) != Outcome::Risen {
            return self.tell(index, Reply::Ko, events);
        }
        self.race.count(team, |tally| &mut tally.rituals);
        events.push(Event::Ritual { team, at, level, members: ritual.members.clone() });
        for member in self.indices(&ritual) {
            self.players[member].is_frozen = true;
            self.tell(member, Reply::Underway, events);
        }
        self.rituals.push(ritual);
    }

    pub(super) fn end_rituals(&mut self, events: &mut Events) {
        self.rituals.iter_mut().for_each(|ritual| ritual.ticks_left -= 1);
        while let Some(ritual) = self.take_ritual(|ritual| ritual.ticks_left == 0) {
            let outcome = self.prospect(&ritual);
            self.conclude(ritual, outcome, events);
        }
    }

    pub(super) fn break_rituals(&mut self, at: Place, events: &mut Events) {
        while let Some(ritual) = self.take_ritual(|ritual| ritual.at == at) {
            self.conclude(ritual, Outcome::Ejected, events);
        }
    }

    /// The rest carry on, and may still be enough.
    pub(super) fn leave_ritual(&mut self, seat: Seat, events: &mut Events) {
        self.rituals.iter_mut().for_each(|ritual| ritual.members.retain(|&it| it != seat));
        if let Some(ritual) = self.take_ritual(|ritual| ritual.members.is_empty()) {
            self.conclude(ritual, Outcome::TooFew, events);
        }
    }

    /// How it would end now. The same is asked at its start and at its end.
    fn prospect(&self, ritual: &Ritual) -> Outcome {
        match self.config.rite(ritual.level) {
            Some(rite) if ritual.members.len() as u32 >= rite.players => {
                let has_stones = self.ground.at(ritual.at).covers(rite.stock());
                if has_stones { Outcome::Risen } else { Outcome::StonesGone }
            }
            _ => Outcome::TooFew,
        }
    }

    fn conclude(&mut self, ritual: Ritual, outcome: Outcome, events: &mut Events) {
        let (indices, has_risen) = (self.indices(&ritual), outcome == Outcome::Risen);
        let Ritual { at, level, caller, team, members, .. } = ritual;
        for &index in &indices {
            let member = &mut self.players[index];
            let is_caller = member.seat == caller;
            member.is_frozen = false;
            member.level += u8::from(has_risen);
            // As on the reference server, the others learn of a push from `eject` alone.
            if outcome != Outcome::Ejected || is_caller {
                self.tell(
                    index,
                    if has_risen { Reply::Level(level + 1) } else { Reply::Ko },
                    events,
                );
            }
        }
        if let Some(rite) = self.config.rite(level).filter(|_| has_risen) {
            self.ground.set(at, self.ground.at(at).beyond(rite.stock()));
        }
        let tile = self.ground.at(at);
        events.push(Event::RitualEnded { team, at, level, members, outcome, tile });
        if has_risen {
            self.celebrate(&indices, level + 1, events);
        } else {
            self.race.count(team, |tally| &mut tally.failures);
        }
    }

    fn celebrate(&mut self, risen: &[usize], level: u8, events: &mut Events) {
        let leads = self.race.tallies.iter().all(|tally| tally.best < level);
        for team in self.teams() {
            if risen.iter().all(|&index| self.players[index].team != team) {
                continue;
            }
            self.mark_progress(team);
            let best = &mut self.race.tallies[usize::from(team)].best;
            if *best < level {
                *best = level;
                events.push(Event::Milestone { team, level, leads });
            }
        }
    }

    fn take_ritual(&mut self, is_it: impl Fn(&Ritual) -> bool) -> Option<Ritual> {
        self.rituals.iter().position(is_it).map(|place| self.rituals.remove(place))
    }

    fn indices(&self, ritual: &Ritual) -> Vec<usize> {
        ritual.members.iter().filter_map(|&seat| self.index_of(seat)).collect()
    }
}
