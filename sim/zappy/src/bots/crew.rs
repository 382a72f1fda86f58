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
    /// Whether other clients' players get brains too.
    minds_all: bool,
}

impl Crew {
    /// It starts six players for each of these teams, as far as there are eggs.
    pub fn new(game: &Zappy, teams: impl IntoIterator<Item = u8>) -> Self {
        let mut wanted = vec![None; game.config.teams.len()];
        for team in teams {
            wanted[usize::from(team)] = Some(game.slots(team).min(SQUAD as u32));
        }
        Self { brains: BTreeMap::new(), wanted, minds_all: false }
    }

    /// One that can play on for anyone, whoever joined as them. It starts nobody as yet.
    pub(crate) fn for_everyone(game: &Zappy) -> Self {
        let wanted = vec![Some(0); game.config.teams.len()];
        Self { brains: BTreeMap::new(), wanted, minds_all: true }
    }

    /// Takes in a step.
    pub fn hear(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Joined { seat, client, team_name, size, egg, .. }
                    if self.minds_all || *client == Client::Builtin =>
                {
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
        self.play_some(game, |_, _| true, commands);
    }

    /// The same, for those seats alone that `may_send` picks. It is also given each one's team.
    pub(crate) fn play_some(
        &mut self,
        game: &Zappy,
        may_send: impl Fn(Seat, u8) -> bool,
        commands: &mut Vec<(Seat, Command)>,
    ) {
        for (&seat, (team, brain)) in &mut self.brains {
            if may_send(seat, *team) {
                commands.extend(brain.advice().map(|request| (seat, Command::Send(request))));
            }
            if let Some(wanted) = &mut self.wanted[usize::from(*team)] {
                *wanted += brain.take_eggs();
            }
        }
        for (team, wanted) in (0..).zip(&mut self.wanted) {
            let Some(wanted) = wanted else { continue };
            // A team that has died out starts again from its spare eggs.
            let is_extinct = game.race.tallies[usize::from(team)].joined > 0
                && self.brains.values().all(|(own, _)| *own != team);
            for _ in 0..core::mem::take(wanted).max(is_extinct.into()) {
                game.admit_client(team, Client::Builtin, commands);
            }
        }
    }

    /// In place of [`play`](Self::play), for a step whose joins are on record already.
    pub(crate) fn stand_by(&mut self) {
        self.wanted.iter_mut().flatten().for_each(|wanted| *wanted = 0);
        for (_, brain) in self.brains.values_mut() {
            brain.take_eggs();
        }
    }

    /// Has the next step bring each of its teams up to six, as far as there are eggs.
    pub(crate) fn fill_up(&mut self, game: &Zappy) {
        for (team, wanted) in game.teams().zip(&mut self.wanted) {
            let room = (SQUAD as u32).saturating_sub(game.levels(team).iter().sum());
            *wanted = wanted.map(|_| room);
        }
    }

    pub(crate) fn brain(&self, seat: Seat) -> Option<&Brain> {
        self.brains.get(&seat).map(|(_, brain)| brain)
    }

    /// Tells a brain that its player has let a tick go by.
    pub(crate) fn idle(&mut self, seat: Seat) {
        self.brains.entry(seat).and_modify(|(_, brain)| brain.idle());
    }

    /// Who goes by an id in a team's reports.
    pub(crate) fn seat_of(&self, team: u8, id: u32) -> Option<Seat> {
        let mut brains = self.brains.iter();
        brains.find(|(_, (own, brain))| (*own, brain.id) == (team, id)).map(|(seat, _)| *seat)
    }
}
