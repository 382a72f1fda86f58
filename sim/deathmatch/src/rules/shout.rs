//! Shouts, which both teams hear.

use alloc::vec::Vec;

use tickreel_core::PX;

use crate::{Alias, Deathmatch, Event, state::Shout};

impl Deathmatch {
    /// A cog has one shout at a time: a new one replaces it.
    pub(super) fn shout(&mut self, by: Alias, text: &str, events: &mut Vec<Event>) {
        let too_long = text.chars().nth(self.config.talk.say_chars as usize).is_some();
        if text.is_empty() || too_long || !self.cog(by).is_alive() {
            return;
        }
        let (at, tick) = (self.cog(by).pos, self.tick());
        self.cog_mut(by).shout = Some(Shout { text: text.into(), at, tick, heard_by: 0 });
        events.push(Event::Shout { by, at: at.pixel(), text: text.into() });
    }

    /// While a shout lasts, any living cog that comes within range of its place has heard it.
    /// Walls do not muffle it.
    pub(crate) fn listen(&mut self) {
        let talk = self.config.talk;
        for speaker in Alias::ALL {
            let Some(Shout { at, tick, .. }) = self.cog(speaker).shout else { continue };
            if self.tick().since(tick) >= talk.shout_ticks {
                self.cog_mut(speaker).shout = None;
                continue;
            }
            let near =
                self.living().filter(|(_, cog)| (cog.pos - at).within(talk.shout_range * PX));
            let listeners = near.fold(0, |seats, (alias, _)| seats | 1 << alias.index());
            if let Some(shout) = &mut self.cog_mut(speaker).shout {
                shout.heard_by |= listeners;
            }
        }
    }
}
