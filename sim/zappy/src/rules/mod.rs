//! One tick.

mod actions;
mod life;
mod queue;
mod ritual;

use alloc::vec::Vec;

use tickreel_core::{Seat, Tick};

use crate::{Command, Event, Zappy, protocol::Reply, race::Lap};

type Events = Vec<Event>;

impl Zappy {
    pub(crate) fn advance(&mut self, commands: &[(Seat, Command)], events: &mut Events) {
        // A server may outlast its replay, and even this count.
        self.tick = Tick(self.tick.0.wrapping_add(1));
        self.admit(commands, events);
        // What came during the last tick counts from that tick, so a client that waits for each
        // reply loses no time to one that sends ahead.
        self.begin_requests(events);
        self.carry_out_requests(events);
        self.end_rituals(events);
        self.judge(commands, events);
        if !self.is_over {
            self.eat_or_starve(events);
            self.respawn(events);
            self.begin_requests(events);
        }
    }

    fn admit(&mut self, commands: &[(Seat, Command)], events: &mut Events) {
        for (seat, command) in commands {
            match (command, self.index_of(*seat)) {
                (&Command::Join { team, client }, _) => self.hatch(*seat, team, client, events),
                (Command::Leave, Some(index)) => self.depart(index, false, events),
                (Command::Send(request), Some(index)) => self.enqueue(index, request, events),
                (&Command::Overflow(lines), Some(_)) => {
                    events.push(Event::Dropped { seat: *seat, lines });
                }
                _ => {}
            }
        }
    }

    fn respawn(&mut self, events: &mut Events) {
        let period = self.config.respawn.ticks;
        if period > 0 && self.tick.0.is_multiple_of(period) {
            let tiles = self.ground.top_up(&self.config, &mut self.random);
            events.extend((!tiles.is_empty()).then_some(Event::Respawned { tiles }));
        }
    }

    /// If one ritual takes two teams there together, the first that was named wins.
    fn judge(&mut self, commands: &[(Seat, Command)], events: &mut Events) {
        let level = self.config.victory.level;
        let may_win = |team: &u8| u32::from(self.race.tallies[usize::from(*team)].best) >= level;
        self.winner = self.teams().filter(may_win).find(|&team| self.progress(team) == self.goal());
        self.is_over =
            self.winner.is_some() || commands.iter().any(|(_, it)| *it == Command::Concede);
        events.extend(self.is_over.then_some(Event::Over { winner: self.winner }));
    }

    fn mark_progress(&mut self, team: u8) {
        self.race.mark(Lap { tick: self.tick, team, progress: self.progress(team) });
    }

    fn tell(&self, index: usize, line: Reply, events: &mut Events) {
        events.push(Event::Told { seat: self.players[index].seat, line });
    }
}
