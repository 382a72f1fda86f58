//! Each player's commands, which run one at a time and in order.

use super::Events;
use crate::{
    Event, Zappy,
    protocol::{Reply, Request},
};

impl Zappy {
    pub(super) fn enqueue(&mut self, index: usize, request: &Request, events: &mut Events) {
        let player = &mut self.players[index];
        let seat = player.seat;
        if (player.queue.len() as u32) < self.config.queue.commands {
            player.queue.push(request.clone());
            events.push(Event::Sent { seat, line: request.clone() });
        } else {
            events.push(Event::Dropped { seat, lines: 1 });
        }
    }

    /// Gives everyone who is idle something to do. What takes no time is answered on the way.
    pub(super) fn begin_requests(&mut self, events: &mut Events) {
        for index in self.turn_order() {
            while let player = &mut self.players[index]
                && player.busy_for == 0
                && !player.is_frozen
                && let Some(request) = player.queue.first()
            {
                if *request == Request::Incantation {
                    self.call_ritual(index, events);
                    continue;
                }
                if *request == Request::Fork {
                    events.push(Event::Laying { seat: player.seat });
                }
                player.busy_for = request.ticks(&self.config.times);
                if player.busy_for == 0 {
                    self.finish_request(index, events);
                }
            }
        }
    }

    /// A command takes effect at the end of its time.
    pub(super) fn carry_out_requests(&mut self, events: &mut Events) {
        for index in self.turn_order() {
            let player = &mut self.players[index];
            if player.busy_for > 0 && !player.is_frozen {
                player.busy_for -= 1;
                if player.busy_for == 0 {
                    self.finish_request(index, events);
                }
            }
        }
    }

    fn finish_request(&mut self, index: usize, events: &mut Events) {
        let request = self.players[index].queue.remove(0);
        let reply: Reply = self.act(index, request, events);
        self.tell(index, reply, events);
    }

    /// It is reversed at every other tick, so that no seat gains by its number.
    fn turn_order(&self) -> impl Iterator<Item = usize> + use<> {
        let (count, is_reversed) = (self.players.len(), self.tick.0 % 2 == 1);
        (0..count).map(move |place| if is_reversed { count - 1 - place } else { place })
    }
}
