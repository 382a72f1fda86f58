//! What each command does, rituals aside.

use alloc::vec::Vec;

use super::Events;
use crate::{
    Event, Facing, Place, Resource, Zappy,
    protocol::{Glimpse, Reply, Request, Text},
    trantorian::Trantorian,
};

impl Zappy {
    pub(super) fn act(&mut self, index: usize, request: Request, events: &mut Events) -> Reply {
        let Trantorian { seat, team, at, facing, level, inventory, .. } = self.players[index];
        match request {
            Request::Forward => {
                self.place(index, self.torus.moved(at, facing.step()), facing, events);
            }
            Request::Right => self.place(index, at, facing.right(), events),
            Request::Left => self.place(index, at, facing.left(), events),
            Request::Look => {
                events.push(Event::Looked { seat, at, facing, level });
                let tiles = facing.cone(level).map(|offset| self.torus.moved(at, offset));
                return Reply::Sight(tiles.map(|tile| self.glimpse(tile)).collect());
            }
            Request::Inventory => return Reply::Inventory(inventory),
            Request::Broadcast(text) => self.broadcast(index, text, events),
            Request::ConnectNbr => return Reply::Slots(self.slots(team)),
            Request::Fork => match self.eggs.lay(team, at, Some(seat)) {
                Some(egg) => events.push(Event::Laid { egg }),
                None => return Reply::Ko,
            },
            Request::Eject => return self.eject(index, events),
            Request::Take(resource) => return self.carry(index, resource, true, events),
            Request::Set(resource) => return self.carry(index, resource, false, events),
            Request::Incantation | Request::Bad(_) => return Reply::Ko,
        }
        Reply::Ok
    }

    fn place(&mut self, index: usize, at: Place, facing: Facing, events: &mut Events) {
        let player = &mut self.players[index];
        events.push(Event::Moved { seat: player.seat, from: player.at, at, facing });
        self.heads[self.torus.index(player.at)] -= 1;
        self.heads[self.torus.index(at)] += 1;
        (player.at, player.facing) = (at, facing);
    }

    fn glimpse(&self, tile: Place) -> Glimpse {
        Glimpse {
            players: self.heads[self.torus.index(tile)],
            eggs: if self.config.eggs.exposed { self.eggs.on(tile) } else { 0 },
            stock: self.ground.at(tile),
        }
    }

    fn broadcast(&self, index: usize, text: Text, events: &mut Events) {
        let Trantorian { seat, team, at, .. } = self.players[index];
        let others = self.players.iter().filter(|other| other.seat != seat);
        let heard = others.map(|it| (it.seat, it.facing.bearing(self.torus.offset(it.at, at))));
        events.push(Event::Broadcast { seat, team, at, text, heard: heard.collect() });
    }

    /// Moves one unit from the tile to the player, or the other way.
    fn carry(&mut self, index: usize, resource: Resource, up: bool, events: &mut Events) -> Reply {
        let Trantorian { seat, at, mut inventory, .. } = self.players[index];
        let mut tile = self.ground.at(at);
        let (from, to) = if up { (&mut tile, &mut inventory) } else { (&mut inventory, &mut tile) };
        if from[resource] == 0 || to[resource] == u16::MAX {
            return Reply::Ko;
        }
        from[resource] -= 1;
        to[resource] += 1;
        self.players[index].inventory = inventory;
        self.ground.set(at, tile);
        events.push(if up {
            Event::Took { seat, resource, at, inventory, tile }
        } else {
            Event::Set { seat, resource, at, inventory, tile }
        });
        Reply::Ok
    }

    fn eject(&mut self, index: usize, events: &mut Events) -> Reply {
        let Trantorian { seat, team, at, facing, .. } = self.players[index];
        let (onto, mut victims) = (self.torus.moved(at, facing.step()), Vec::new());
        for other in 0..self.players.len() {
            let victim = &self.players[other];
            if other != index && victim.at == at {
                victims.push(victim.seat);
                self.tell(other, Reply::Ejected(victim.facing.bearing(-facing.step())), events);
                self.place(other, onto, victim.facing, events);
            }
        }
        let eggs = if self.config.eggs.exposed { self.eggs.crush(at) } else { Vec::new() };
        if victims.is_empty() && eggs.is_empty() {
            return Reply::Ko;
        }
        self.race.count(team, |tally| &mut tally.pushes);
        events.push(Event::Ejected { seat, team, at, facing, victims, eggs });
        self.break_rituals(at, events);
        Reply::Ok
    }
}
