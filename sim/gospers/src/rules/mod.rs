//! What happens in a tick.

mod birth;
mod contagion;
mod deeds;
mod founding;
mod life;
mod powers;
mod stalking;
mod steering;
mod turns;

use alloc::vec::Vec;

use tickreel_core::Seat;

use crate::{Command, Event, Gospers, MAX_COMMANDS, Mode, body::Body, world::LAST_CLOCK};

impl Gospers {
    pub(crate) fn advance(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) {
        let is_held = self.obey(commands, events);
        if !is_held && self.clock < LAST_CLOCK {
            self.clock += 1;
            self.daylight = self.daylight();
            self.take_turns(events);
            self.move_hero(events);
            if self.clock.is_multiple_of(self.config.annals.census_ticks) {
                self.take_census(events);
            }
        }
        self.seal();
    }

    /// Gives whether the clock is held.
    fn obey(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) -> bool {
        let (is_god, mut is_held) = (self.config.mode == Mode::Creative, false);
        let own = commands.iter().filter(|(seat, _)| *seat == Seat(0));
        for (order, (_, command)) in own.take(MAX_COMMANDS).enumerate() {
            match (command, &mut self.hero) {
                (Command::Hold, _) => is_held = is_god,
                (Command::Power(power), _) if is_god => self.use_power(power, order as u32, events),
                (Command::Steer(steering), Some(hero)) => hero.steering = *steering,
                _ => {}
            }
        }
        is_held
    }

    #[inline]
    pub(crate) fn body(&self, slot: usize) -> Body<'_> {
        Body::new(&self.config, self.beings.genome(slot), self.is_hero(slot))
    }
}
