//! The seats that take orders, and what people have told them.

use tickreel_core::Input;

use super::cast::Role;
use crate::{
    Alias, Command, Deathmatch, SEATS,
    bots::{Crew, Source},
    order::{Draft, Order, Task, note},
};

pub(super) struct Bench {
    pub(super) roles: [Role; SEATS],
    pub(super) crew: Crew,
    /// What a person has told each seat, until it is put in force.
    pub(super) pending: [Option<Told>; SEATS],
    /// The bots that are following a person's order in place of their own.
    pub(super) obeying: [bool; SEATS],
}

pub(super) enum Told {
    Order(Order),
    /// A bot is to go back to its own judgement.
    Release,
}

impl Bench {
    pub(super) fn new(game: &Deathmatch, seed: u64, roles: [Role; SEATS]) -> Self {
        let crew = Crew::with_reflexes(game, seed, roles.map(Role::reflexes));
        Self { roles, crew, pending: Default::default(), obeying: Default::default() }
    }

    pub(super) fn obeys(&self, alias: Alias) -> bool {
        match self.pending[alias.index()] {
            Some(Told::Order(_)) => true,
            Some(Told::Release) => false,
            None => self.obeying[alias.index()] || self.roles[alias.index()].is_commanded(),
        }
    }

    pub(super) fn task(&self, alias: Alias) -> Option<Task> {
        match &self.pending[alias.index()] {
            Some(Told::Order(order)) => Some(order.task),
            _ => self.crew.standing(alias).map(|order| order.task),
        }
    }

    /// A commanded seat takes an order only while `is_waiting`.
    pub(super) fn tell(&mut self, game: &Deathmatch, alias: Alias, text: &str, is_waiting: bool) {
        let order = || {
            let seen = self.crew.observe(game, alias);
            Some(Told::Order(self.crew.mend(game, &seen, Draft::from_reply(text, alias))))
        };
        self.pending[alias.index()] = match self.roles[alias.index()] {
            Role::Bot(_) if text.is_empty() => Some(Told::Release),
            Role::Bot(_) => order(),
            Role::Commanded(_) if is_waiting && !text.is_empty() => order(),
            _ => None,
        };
    }

    /// Puts in force the orders that a step was noted with.
    pub(super) fn recall(&mut self, game: &Deathmatch, notes: &[&[u8]]) {
        for noted in notes.iter().filter_map(|json| note::read(json, &game.config)) {
            self.obeying[noted.alias.index()] = noted.is_human && noted.order.is_some();
            self.crew.enforce(game, noted.alias, noted.order);
        }
    }

    /// Supplies the next step of every seat but the pilots'. That a pilot presses its own buttons
    /// is noted at each turn, and when it `is_new`.
    pub(super) fn play(
        &mut self,
        game: &Deathmatch,
        is_new: impl Fn(Alias) -> bool,
        input: &mut Input<Command>,
    ) {
        self.give_orders(game, input);
        let is_pilot = |alias: Alias| self.roles[alias.index()] == Role::Pilot;
        for alias in Alias::ALL.into_iter().filter(|&alias| is_pilot(alias)) {
            if Crew::is_turn_start(game) || is_new(alias) {
                self.crew.give(game, alias, None, Source::Human, input);
            }
        }
        let before = input.commands.len();
        self.crew.drive(game, input);
        let driven = input.commands.split_off(before).into_iter();
        input.commands.extend(driven.filter(|&(seat, _)| !Alias::of(seat).is_some_and(is_pilot)));
    }

    /// Bots decide once a turn, but a teammate takes a person's word at once.
    fn give_orders(&mut self, game: &Deathmatch, input: &mut Input<Command>) {
        let is_turn_start = Crew::is_turn_start(game);
        let is_due = |alias: Alias| is_turn_start || self.pending[alias.index()].is_some();
        // All look before any speaks, or a later seat would hear this turn's radio.
        let due = Alias::ALL.map(|alias| is_due(alias).then(|| self.crew.observe(game, alias)));
        for seen in due.into_iter().flatten() {
            let (alias, seat) = (seen.you, seen.you.index());
            self.obeying[seat] = self.obeys(alias);
            match (self.pending[seat].take(), self.roles[seat]) {
                (_, Role::Pilot) => {}
                (Some(Told::Order(order)), _) => {
                    self.crew.give(game, alias, Some(order), Source::Human, input);
                }
                (_, Role::Bot(bot)) if !self.obeying[seat] => {
                    self.crew.order(game, &seen, bot.policy.decide(&seen), Source::Scripted, input);
                }
                _ => {
                    // As for a model that gives no order, the last one stays; but it is no slip.
                    let mut same = self.crew.mend(game, &seen, Draft::default());
                    same.repairs.clear();
                    self.crew.give(game, alias, Some(same), Source::Human, input);
                }
            }
        }
    }
}
