//! What plays the seats. A [`Policy`] gives an order once a turn, and the [`Crew`]'s drivers turn
//! orders into button presses at every tick.
//!
//! None of this is part of the rules, so it can be tuned without harm to any replay.

mod bot;
mod crew;
mod driver;
pub(crate) mod gunner;
mod nav;
mod policy;
mod reflexes;
mod squad;
mod walker;

use tickreel_core::Input;

pub use self::{bot::Bot, crew::Crew, policy::Policy, reflexes::Reflexes};
pub(crate) use self::{nav::Nav, squad::in_zones};
pub use crate::order::note::Source;
use crate::{Alias, Command, Deathmatch, SEATS};

/// Eight scripted seats.
pub struct Bots {
    crew: Crew,
    policies: [Policy; SEATS],
}

impl Bots {
    /// One bot for each seat, at tick 0. The seed only breaks ties.
    pub fn new(game: &Deathmatch, seed: u64, bots: [impl Into<Bot>; SEATS]) -> Self {
        let bots = bots.map(Into::into);
        let crew = Crew::with_reflexes(game, seed, bots.map(|bot| bot.reflexes));
        Self { crew, policies: bots.map(|bot| bot.policy) }
    }

    /// Supplies the commands for the next step, and the orders too when a turn begins.
    pub fn play(&mut self, game: &Deathmatch, input: &mut Input<Command>) {
        if Crew::is_turn_start(game) {
            // All look before any speaks, or a later seat would hear this turn's radio.
            for seen in Alias::ALL.map(|alias| self.crew.observe(game, alias)) {
                let draft = self.policies[seen.you.index()].decide(&seen);
                self.crew.order(game, &seen, draft, Source::Scripted, input);
            }
        }
        self.crew.drive(game, input);
    }
}
