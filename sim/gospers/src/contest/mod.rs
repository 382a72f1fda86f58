//! The modes with goals. Each is a small module of rules that runs after the world's own tick.

mod acts;
mod banner;
mod battle;
mod casting;
mod drive;
mod hunt;
mod mission;
mod muster;
mod outlook;
mod realm;
mod report;
pub(crate) mod tidings;
mod trail;
mod voyage;
mod zombie;

use alloc::{vec, vec::Vec};

use tickreel_core::{ConfigError, Seat, Sink, Wire, wire_struct};

pub(crate) use self::{
    banner::Banner,
    battle::{Battle, claims},
    drive::Drive,
    hunt::{Hunt, Perception},
    mission::Errand,
    muster::side_of_seat,
    outlook::{Outlook, Sighting},
    realm::Realm,
    report::{GoalStatus, ShipStatus},
    trail::Trails,
    voyage::{PART_TICKS, Ship, Voyage},
    zombie::Zombie,
};
pub use self::{
    realm::{Colony, RealmStatus},
    report::Report,
};
use crate::{Event, Gospers, Mode, RATE, grid::Place, scenario::Scenario, world::Purpose};

/// Mana is counted in these parts, so that a minute's regain is a whole number of them each tick.
const MANA_PARTS: u32 = 60 * RATE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contest {
    /// By the world's clock.
    pub(crate) began: u32,
    /// One for each seat.
    pub(crate) purses: Vec<Purse>,
    pub(crate) ending: Option<Ending>,
    pub(crate) play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Purse {
    /// In parts.
    mana: u32,
    /// In whole mana.
    spent: u32,
    pub(crate) beacon: Option<Beacon>,
}

/// Where a seat has called its gospers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Beacon {
    pub(crate) place: Place,
    pub(crate) until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) winner: Option<Seat>,
}

wire_struct!(Purse { mana, spent, beacon });
wire_struct!(Beacon { place, until });
wire_struct!(Ending { winner });

impl Purse {
    fn new(scenario: &Scenario) -> Self {
        let mana = scenario.mana.start.min(scenario.mana.most) * MANA_PARTS;
        Self { mana, spent: 0, beacon: None }
    }
}

impl Ending {
    const WON: Self = Self { winner: Some(Seat(0)) };
    const LOST: Self = Self { winner: None };
}

/// What every rule module is given. Meanwhile, the world has no contest.
struct Turn<'a> {
    world: &'a mut Gospers,
    scenario: &'a Scenario,
    /// Since play began.
    ticks: u32,
    events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    fn is_time_up(&self) -> bool {
        self.scenario.seconds > 0 && self.ticks >= self.scenario.seconds * RATE
    }
}

trait Rules {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending>;

    /// Whether the rules can safely go on from a state that was read from a file. The world has
    /// its clock, but nobody in it yet.
    fn is_sound(&self, world: &Gospers, scenario: &Scenario) -> bool;

    /// What the timeline's graph plots.
    fn momentum(&self, world: &Gospers) -> i32 {
        world.population().cast_signed()
    }

    /// Adds its figures, its score and, if it is over, its result.
    fn report(&self, world: &Gospers, scenario: &Scenario, report: &mut Report);
}

/// Declares the state of each mode's module, under the mode's name.
macro_rules! modules {
    ($($mode:ident($state:ident)),+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Play { $($mode($state)),+ }

        impl Play {
            fn open(turn: &mut Turn) -> Result<Self, ConfigError> {
                match turn.world.config.mode {
                    $(Mode::$mode => $state::open(turn).map(Self::$mode),)+
                    _ => Err(ConfigError("this mode has no goal".into())),
                }
            }

            fn rules(&self) -> &dyn Rules {
                match self { $(Self::$mode(state) => state),+ }
            }

            fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
                match self { $(Self::$mode(state) => state.step(turn)),+ }
            }

            fn write(&self, out: &mut Sink) {
                match self { $(Self::$mode(state) => state.write(out)),+ }
            }

            fn read(input: &mut &[u8], mode: Mode) -> Option<Self> {
                match mode {
                    $(Mode::$mode => Wire::read(input).map(Self::$mode),)+
                    _ => None,
                }
            }
        }
    };
}

modules!(Mission(Errand), Zombie(Zombie), Hunt(Hunt), Battle(Battle), Voyage(Voyage), Realm(Realm));

impl Contest {
    pub(crate) fn write(&self, out: &mut Sink) {
        self.began.write(out);
        self.purses.write(out);
        self.ending.write(out);
        self.play.write(out);
    }

    pub(crate) fn read(input: &mut &[u8], mode: Mode) -> Option<Self> {
        let (began, purses) = (Wire::read(input)?, Wire::read(input)?);
        Some(Self { began, purses, ending: Wire::read(input)?, play: Play::read(input, mode)? })
    }

    pub(crate) fn momentum(&self, world: &Gospers) -> i32 {
        self.play.rules().momentum(world)
    }

    pub(crate) fn is_sound(&self, world: &Gospers) -> bool {
        let Some(scenario) = &world.config.scenario else { return false };
        let is_sound = |purse: &Purse| {
            purse.mana <= scenario.mana.most * MANA_PARTS
                && purse.beacon.is_none_or(|beacon| world.grid.contains(beacon.place))
        };
        let winner = self.ending.and_then(|ending| ending.winner);
        self.began <= world.clock
            && self.purses.len() == world.config.seats()
            && self.purses.iter().all(is_sound)
            && (self.ending.is_none() || world.config.mode != Mode::Realm)
            && winner.is_none_or(|seat| (seat.0 as usize) < self.purses.len())
            && self.play.rules().is_sound(world, scenario)
    }
}

impl Gospers {
    pub(crate) fn open_contest(&mut self) -> Result<(), ConfigError> {
        let config = self.config.clone();
        let Some(scenario) = &config.scenario else { return Ok(()) };
        let mut turn = Turn { world: self, scenario, ticks: 0, events: &mut Vec::new() };
        happen(&mut turn);
        let play = Play::open(&mut turn)?;
        let purses = vec![Purse::new(scenario); config.seats()];
        self.contest = Some(Contest { began: self.clock, purses, ending: None, play });
        self.raise_banners();
        self.take_census(&mut Vec::new());
        Ok(())
    }

    pub(crate) fn run_contest(&mut self, events: &mut Vec<Event>) {
        let Some(mut contest) = self.contest.take() else { return };
        let config = self.config.clone();
        let Some(scenario) = &config.scenario else { return };
        let regain = match &contest.play {
            Play::Realm(realm) => realm.regain(scenario),
            _ => scenario.mana.per_minute,
        };
        for purse in &mut contest.purses {
            let most = scenario.mana.most * MANA_PARTS;
            purse.mana = (purse.mana + regain).min(most);
            purse.beacon.take_if(|beacon| beacon.until <= self.clock);
        }
        self.gnaw(events);
        let ticks = self.clock - contest.began;
        let mut turn = Turn { world: self, scenario, ticks, events };
        happen(&mut turn);
        contest.ending = contest.play.step(&mut turn);
        let is_over = contest.ending.is_some();
        self.contest = Some(contest);
        if is_over {
            let result = self.report().and_then(|report| report.result);
            events.extend(result.map(|result| Event::Ended { result }));
        }
    }

    pub(crate) fn voyage(&self) -> Option<&Voyage> {
        let Play::Voyage(voyage) = &self.contest.as_ref()?.play else { return None };
        Some(voyage)
    }

    pub(crate) fn hunt(&self) -> Option<&Hunt> {
        let Play::Hunt(hunt) = &self.contest.as_ref()?.play else { return None };
        Some(hunt)
    }

    /// How long a contest has been played for.
    pub(crate) fn played(&self) -> u32 {
        self.contest.as_ref().map_or(0, |contest| self.clock - contest.began)
    }
}

/// Carries out the scenario's events that are due.
fn happen(turn: &mut Turn) {
    for (event, happening) in turn.scenario.events.iter().enumerate() {
        if happening.is_due(turn.ticks) {
            let mut random = turn.world.random(Purpose::Contest, 1000 + event as u32);
            // One that finds nothing to change has still happened.
            let _ = turn.world.enact(&happening.act, happening.at, None, &mut random, turn.events);
            turn.events.push(Event::Happened { event });
        }
    }
}
