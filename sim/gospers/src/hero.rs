//! The gosper that a person has taken over, and how it is doing.

use alloc::{format, vec::Vec};

use serde::Serialize;
use tickreel_core::{ConfigError, Vec2, wire_struct};

use crate::{
    Cause, Event, Gospers, Mode, RATE, Steering,
    being::{Action, units},
    grid::Place,
    world::Purpose,
};

/// Others find it on the free tile nearest to where it really is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hero {
    pub(crate) id: u32,
    /// On the board.
    pub(crate) at: Vec2,
    pub(crate) steering: Steering,
    /// The buttons of the last tick, so that a refusal is told once for each press.
    pub(crate) held: u8,
    pub(crate) began: u32,
    /// Food and light, in thousandths of a unit.
    pub(crate) eaten: u64,
    pub(crate) kills: u32,
    pub(crate) children: u32,
    pub(crate) end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub(crate) clock: u32,
    pub(crate) cause: Cause,
}

wire_struct!(Hero { id, at, steering, held, began, eaten, kills, children, end });
wire_struct!(End { clock, cause });

/// Energy is in whole units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HeroStatus {
    pub id: u32,
    /// On the board.
    pub at: Vec2,
    pub(crate) is_alive: bool,
    pub(crate) energy: i32,
    pub(crate) cap: i32,
    pub(crate) stomach: i32,
    pub(crate) stomach_cap: i32,
    /// How long it has survived.
    pub ticks: u32,
    pub score: u32,
    pub eaten: u32,
    pub kills: u32,
    pub children: u32,
    /// Its upkeep, in percent of another gosper's.
    pub(crate) hunger: i32,
    /// What it gains from light at present, in percent of that upkeep.
    pub(crate) sun: i32,
    pub(crate) is_sick: bool,
    /// The percent of its last deed's time that is still to pass.
    pub(crate) cooldown: u32,
    pub(crate) can_breed: bool,
    /// What a strike would reach: `attack` or `eat`, and the middle of the tile.
    pub(crate) target: Option<(Vec2, &'static str)>,
    /// Of its death. It reads on from a name.
    pub cause: Option<&'static str>,
}

impl Gospers {
    /// `None` but in Arcade and Rogue.
    pub fn hero(&self) -> Option<HeroStatus> {
        let hero = self.hero.as_ref()?;
        let mut status = HeroStatus {
            id: hero.id,
            at: hero.at,
            is_alive: hero.end.is_none(),
            energy: 0,
            cap: 0,
            stomach: 0,
            stomach_cap: 0,
            ticks: self.survived(hero),
            score: self.score(hero),
            eaten: (hero.eaten / 1000) as u32,
            kills: hero.kills,
            children: hero.children,
            hunger: self.hunger(hero),
            sun: 0,
            is_sick: false,
            cooldown: 0,
            can_breed: false,
            target: None,
            cause: hero.end.map(|end| end.cause.words()),
        };
        if let Some(slot) = self.hero_slot {
            let (being, body) = (&self.beings[slot], self.body(slot));
            (status.energy, status.cap) = (units(being.energy), units(body.energy_cap()));
            (status.stomach, status.stomach_cap) =
                (units(being.stomach), units(body.stomach_cap()));
            let length = (being.task.ends - being.task.began).max(1);
            status.cooldown = being.task.ends.saturating_sub(self.clock) * 100 / length;
            status.sun = being.sun * 100 / self.config.body.upkeep.max(1);
            (status.is_sick, status.can_breed) =
                (being.sickness.is_some(), body.can_breed(being, self.clock));
            let aimed = self.aimed_at(Steering::STRIKE).ok();
            status.target = aimed.map(|(deed, place)| (self.grid.centre(place), deed.name()));
        }
        Some(status)
    }

    /// Whether the hero's last deed has yet to run its time.
    pub fn is_hero_busy(&self) -> bool {
        self.hero_slot.is_some_and(|slot| {
            let task = self.beings[slot].task;
            task.ends > self.clock && !matches!(task.action, Action::Rest | Action::Move)
        })
    }

    /// Where the hero or the ship is, on the board.
    pub(crate) fn helm(&self) -> Option<Vec2> {
        self.hero.as_ref().map(|hero| hero.at).or(self.voyage().map(|voyage| voyage.ship.at))
    }

    /// What the hero or the ship was last told.
    pub fn steering(&self) -> Steering {
        let ship = self.voyage().map(|voyage| voyage.ship.steering);
        self.hero.as_ref().map(|hero| hero.steering).or(ship).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn is_hero(&self, slot: usize) -> bool {
        self.hero_slot == Some(slot)
    }

    /// Takes over the gosper that the config names, or makes one where there is life.
    pub(crate) fn crown(&mut self) -> Result<(), ConfigError> {
        let slot = match self.config.hero.gosper {
            Some(id) => self
                .beings
                .find(id)
                .filter(|&slot| self.beings[slot].is_alive())
                .ok_or_else(|| {
                    ConfigError(format!("hero.gosper is {id}, but no living gosper has that id"))
                })?,
            None => self.make_hero()?,
        };
        self.settle(slot);
        self.hero_slot = Some(slot);
        let (now, full) = (self.clock, self.body(slot).energy_cap() * 3 / 4);
        let being = self.beings.edit(slot);
        self.ledger.granted += i64::from((full - being.energy).max(0));
        being.energy = being.energy.max(full);
        (being.task.action, being.task.began, being.task.ends) = (Action::Rest, now, now);
        self.hero = Some(Hero {
            id: being.id,
            at: self.grid.centre(being.place),
            steering: Steering::default(),
            held: 0,
            began: now,
            eaten: 0,
            kills: 0,
            children: 0,
            end: None,
        });
        self.wake_at(slot, now + 1);
        Ok(())
    }

    fn make_hero(&mut self) -> Result<usize, ConfigError> {
        let (free, mut random) = (self.free_places(), self.random(Purpose::Founding, 1));
        // Among plants, which are food and cover, and away from whatever is armed.
        let promise = |&place: &Place| -> i32 {
            let near = self.grid.disc(self.grid.xy(place), 8).into_iter();
            let guises = near.map(|place| self.grid.cell(place).guise);
            guises.map(|guise| i32::from(guise.leafy) - 8 * i32::from(guise.armed)).sum()
        };
        let sites = (0..12).filter_map(|_| random.pick(&free).copied());
        let place = sites.max_by_key(promise);
        let place =
            place.ok_or(ConfigError("the map has no free, open tile for the hero".into()))?;
        let kind = self.config.kind(&self.config.hero.kind).unwrap_or(&self.config.kinds[0]);
        let genome = kind.genome(self.config.body.bank);
        let lineage = self.annals.root(&genome, self.clock);
        Ok(self.make(place, genome, lineage, &mut random))
    }

    /// Ends the run, if the gosper that is dying is the hero.
    pub(crate) fn mourn_hero(&mut self, slot: usize, cause: Cause, events: &mut Vec<Event>) {
        if self.hero_slot.take_if(|hero| *hero == slot).is_some()
            && let Some(mut hero) = self.hero.take()
        {
            hero.end = Some(End { clock: self.clock, cause });
            let (ticks, score) = (self.survived(&hero), self.score(&hero));
            events.push(Event::HeroDied { cause, ticks, score });
            self.hero = Some(hero);
        }
    }

    /// In percent of the usual upkeep.
    pub(crate) fn hunger(&self, hero: &Hero) -> i32 {
        let grown = u64::from(self.survived(hero)) * self.config.play.hunger as u64;
        100 + (grown / u64::from(60 * RATE)).min(100_000) as i32
    }

    pub(crate) fn survived(&self, hero: &Hero) -> u32 {
        hero.end.map_or(self.clock, |end| end.clock) - hero.began
    }

    fn score(&self, hero: &Hero) -> u32 {
        if self.config.mode == Mode::Rogue {
            return self.survived(hero) / RATE;
        }
        let rules = &self.config.play;
        let points = hero.eaten / 1000 * u64::from(rules.food_points)
            + u64::from(hero.kills) * u64::from(rules.kill_points)
            + u64::from(hero.children) * u64::from(rules.child_points);
        points.min(i32::MAX as u64) as u32
    }
}
