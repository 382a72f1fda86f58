//! The phases of a step, one file for each part of the rule book.
//!
//! Any change of behaviour here changes hashes, and so needs a new rules version.

mod body;
mod gun;
mod health;
mod shout;
mod sight;

use alloc::vec::Vec;

use tickreel_core::Seat;

use crate::{Alias, Command, Deathmatch, Event};

impl Deathmatch {
    pub(crate) fn press(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        for (seat, command) in commands {
            let Some(alias) = Alias::of(*seat) else { continue };
            match command {
                Command::Press(buttons) => self.cog_mut(alias).buttons = *buttons,
                Command::Shout(text) => self.shout(alias, text, events),
            }
        }
    }
}
