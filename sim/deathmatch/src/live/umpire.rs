//! The bots of a match on a server, where people may come and go at any tick.

use tickreel_core::{Input, Player};

use super::{
    bench::{Bench, Told},
    cast::Role,
};
use crate::{Alias, Command, Deathmatch, SEATS, bots::Bot};

/// Plays each cog for as long as no person does.
pub struct Umpire {
    bench: Bench,
    bot: Bot,
}

impl Umpire {
    /// What a header says of a seat that starts with this person, or else with the bot.
    pub fn player(person: Option<&str>, bot: Bot) -> Player {
        person.map_or(Role::Bot(bot).player(""), |name| Role::Pilot.player(name))
    }

    /// At any tick.
    pub fn new(game: &Deathmatch, seed: u64, bot: Bot) -> Self {
        let mut bench = Bench::new(game, seed, [Role::Bot(bot); SEATS]);
        bench.pending = Alias::ALL.map(|_| Some(Told::Release));
        Self { bench, bot }
    }

    /// A person's order for a teammate, read as a model's reply is. Only a bot takes it.
    pub fn advise(&mut self, game: &Deathmatch, by: Alias, mate: Alias, text: &str) {
        if by.team() == mate.team() {
            self.bench.tell(game, mate, text, false);
        }
    }

    /// Supplies the next step of each seat that has no person in it.
    pub fn play(&mut self, game: &Deathmatch, people: [bool; SEATS], input: &mut Input<Command>) {
        let roles =
            people.map(|is_person| if is_person { Role::Pilot } else { Role::Bot(self.bot) });
        let before = core::mem::replace(&mut self.bench.roles, roles);
        let is_new = |alias: Alias| roles[alias.index()] != before[alias.index()];
        for alias in Alias::ALL.into_iter().filter(|&alias| is_new(alias)) {
            self.bench.pending[alias.index()] = Some(Told::Release);
        }
        self.bench.play(game, is_new, input);
    }
}
