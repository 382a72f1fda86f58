//! Built-in players inside a match: it hands each brain its own lines, and sends what they advise.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use tickreel_core::Seat;

use super::{Brain, plan::SQUAD};
use crate::{Client, Command, Event, Zappy};

pub struct Crew {
    /// With their teams.
    brains: BTreeMap<Seat, (u8, Brain)>,
    /// For each team that it plays, how many more clients it should start.
    wanted: Vec<Option<u32>>,
}

impl Crew {
    /// It starts six players for each of these teams, as far as there are eggs.
    pub fn new(game: &Zappy, teams: impl IntoIterator<Item = u8>) -> Self {
        let mut wanted = vec![None; game.config.teams.len()];
        for team in teams {
            wanted[usize::from(team)] = Some(game.slots(team).min(SQUAD as u32));
        }
        Self { brains: BTreeMap::new(), wanted }
    }

    /// Takes in a step.
    pub fn hear(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Joined { seat, client: Client::Builtin, team_name, size, egg, .. } => {
                    self.brains.insert(*seat, (egg.team, Brain::new(team_name, *size, seat.0)));
                }
                Event::Gone { seat, .. } => drop(self.brains.remove(seat)),
                Event::Sent { seat, line } => {
                    self.brains.entry(*seat).and_modify(|(_, brain)| brain.sent(line));
                }
                _ => event.replies(|seat, line| {
                    self.brains.entry(seat).and_modify(|(_, brain)| brain.hear(line));
                }),
            }
        }
    }

    /// Adds its commands to the next step's.
    pub fn play(&mut self, game: &Zappy, commands: &mut Vec<(Seat, Command)>) {
        for (&seat, (team, brain)) in &mut self.brains {
            commands.extend(brain.advice().map(|request| (seat, Command::Send(request))));
            if let Some(wanted) = &mut self.wanted[usize::from(*team)] {
                *wanted += brain.take_eggs();
            }
        }
        for (team, wanted) in (0..).zip(&mut self.wanted) {
            let Some(wanted) = wanted else { continue };
            // A team that has died out starts again from its spare eggs.
            let is_extinct = self.brains.values().all(|(own, _)| *own != team);
            for _ in 0..core::mem::take(wanted).max(is_extinct.into()) {
                game.admit_client(team, Client::Builtin, commands);
            }
        }
    }
}
