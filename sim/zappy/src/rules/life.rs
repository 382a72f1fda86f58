//! Hatching, hunger and departure.

use tickreel_core::Seat;

use super::Events;
use crate::{
    Client, Event, Facing, MAX_PLAYERS,
    Resource::Food,
    Stock, Zappy,
    protocol::{Reply, Text},
    race::Departed,
    trantorian::Trantorian,
};

impl Zappy {
    pub(super) fn hatch(&mut self, seat: Seat, team: u8, client: Client, events: &mut Events) {
        if seat != self.next_seat || seat.0 == u32::MAX || self.players.len() == MAX_PLAYERS {
            return;
        }
        let Some(egg) = self.eggs.hatch(team, &mut self.random) else { return };
        let facing = Facing::ALL[self.random.below(4) as usize];
        let mut inventory = Stock::default();
        inventory[Food] = self.config.food.at_birth as u16 - 1;
        self.next_seat.0 += 1;
        self.heads[self.torus.index(egg.at)] += 1;
        self.players.push(Trantorian {
            seat,
            team,
            client,
            born: self.tick,
            at: egg.at,
            facing,
            level: 1,
            inventory,
            fed_for: self.config.food.ticks,
            queue: Default::default(),
            busy_for: 0,
            is_frozen: false,
        });
        let tally = &mut self.race.tallies[usize::from(team)];
        (tally.joined, tally.best) = (tally.joined.saturating_add(1), tally.best.max(1));
        self.mark_progress(team);
        events.push(Event::Joined {
            seat,
            client,
            team_name: Text::new(self.team_name(team)),
            slots: self.slots(team),
            size: [self.config.world.width, self.config.world.height],
            egg,
            facing,
            inventory,
        });
    }

    /// A ritual does not hold hunger up.
    pub(super) fn eat_or_starve(&mut self, events: &mut Events) {
        let (meal, mut index) = (self.config.food.ticks, 0);
        while meal > 0 && index < self.players.len() {
            let player = &mut self.players[index];
            player.fed_for = player.fed_for.saturating_sub(1);
            if player.fed_for == 0 && player.inventory[Food] == 0 {
                self.tell(index, Reply::Dead, events);
                self.depart(index, true, events);
                continue;
            }
            if player.fed_for == 0 {
                player.inventory[Food] -= 1;
                player.fed_for = meal;
                let Trantorian { seat, at, inventory, .. } = *player;
                events.push(Event::Ate { seat, at, inventory });
            }
            index += 1;
        }
    }

    /// What it carried goes with it, and its slot is not given back.
    pub(super) fn depart(&mut self, index: usize, starved: bool, events: &mut Events) {
        let Trantorian { seat, team, client, level, born, at, .. } = self.players.remove(index);
        self.heads[self.torus.index(at)] -= 1;
        self.race.mourn(Departed { seat, team, client, level, born, tick: self.tick, starved });
        self.mark_progress(team);
        events.push(Event::Gone { seat, team, level, at, starved });
        self.leave_ritual(seat, events);
    }
}
