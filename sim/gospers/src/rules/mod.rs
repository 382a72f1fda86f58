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

use crate::{
    Command, Event, Gospers, MAX_COMMANDS, Mode, Steering,
    body::Body,
    contest::Play,
    world::{LAST_CLOCK, Purpose},
};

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
            self.run_contest(events);
        }
        self.seal();
    }

    /// Gives whether the clock is held.
    fn obey(&mut self, commands: &[(Seat, Command)], events: &mut Vec<Event>) -> bool {
        let (mode, mut is_held) = (self.config.mode, false);
        for seat in self.order_of_seats() {
            let own = commands.iter().filter(|(from, _)| *from == seat);
            for (order, (_, command)) in (0..).zip(own.take(MAX_COMMANDS)) {
                match command {
                    Command::Hold => is_held = mode.can_hold(),
                    Command::Power(power) if mode == Mode::Creative => {
                        self.use_power(power, order, events);
                    }
                    Command::Power(_) if mode.has_scenario() && mode != Mode::Realm => {
                        let why = "only Creative has that power".into();
                        events.push(Event::Denied { seat, why });
                    }
                    Command::Power(_) => {}
                    Command::Cast(cast) => self.cast(seat, *cast, order, events),
                    Command::Steer(steering) => self.steer(*steering),
                    Command::Enter { owner, name } => self.enter(seat, *owner, name, events),
                    Command::Quit => self.quit(seat, events),
                    Command::Dye(hue) => self.dye(seat, *hue, events),
                }
            }
        }
        is_held
    }

    /// Whoever is obeyed first gets a contested tile, so who that is changes by lot.
    fn order_of_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let seats = self.config.seats() as u32;
        let first = self.random(Purpose::Contest, u32::MAX).below(seats);
        (0..seats).map(move |turn| Seat(((first + turn) % seats) as _))
    }

    fn steer(&mut self, steering: Steering) {
        if let Some(hero) = &mut self.hero {
            hero.steering = steering;
        } else if let Some(Play::Voyage(voyage)) = self.contest.as_mut().map(|it| &mut it.play) {
            voyage.ship.steering = steering;
        }
    }

    #[inline]
    pub(crate) fn body(&self, slot: usize) -> Body<'_> {
        Body::new(&self.config, self.beings.genome(slot), self.is_hero(slot))
    }
}
