//! What each of a scenario's acts does to the world.

use alloc::vec::Vec;

use tickreel_core::{Random, Seat};

use super::{Beacon, muster::side_of_seat};
use crate::{
    Effect, Event, Genome, Gospers, RATE,
    disease::Strain,
    grid::squared,
    map::Tile,
    scenario::{Act, Does},
};

/// How many gospers or tiles were changed, or why none could be.
type Outcome = Result<u32, &'static str>;

/// Gospers that are made where there is no room come up to so many tiles further out. In a fog, a
/// person cannot know where there is.
const LEEWAY: i32 = 3;

impl Gospers {
    /// With no seat, it is an event's, which has no friends and spares nobody.
    pub(super) fn enact(
        &mut self,
        act: &Act,
        at: [i32; 2],
        seat: Option<Seat>,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> Outcome {
        let (radius, energy) = (i32::from(act.radius), act.amount.cast_signed() * 1000);
        let own = seat.map(side_of_seat);
        let named = act.side.as_deref().and_then(|name| self.config.scenario.as_ref()?.side(name));
        let is_kind = matches!(act.does, Does::Copy | Does::Feed | Does::Cure | Does::Call);
        let is_target = |&slot: &usize| {
            let side = self.side_of(slot);
            named.is_none_or(|named| named == side)
                && own.is_none_or(|own| (own == side || self.are_friends(own, side)) == is_kind)
        };
        let targets: Vec<usize> = self.living_near(at, radius).filter(is_target).collect();
        let nearest = targets.iter().copied().min_by_key(|&slot| self.squared_distance(slot, at));

        match act.does {
            Does::Nothing => Ok(0),
            Does::Create => {
                let kind = act.kind.as_deref().unwrap_or_default();
                self.raise(&self.uniform(kind, named.or(own).unwrap_or(0)), at, act, random)
            }
            Does::Copy => {
                let slot = nearest.ok_or("none of your gospers is there")?;
                self.raise(&self.beings.genome(slot).clone(), at, act, random)
            }
            // A miss is paid for too.
            Does::Smite => {
                targets.iter().for_each(|&slot| _ = self.wound(slot, energy, events));
                Ok(targets.len() as u32)
            }
            Does::Feed => self.feed(&targets, energy),
            Does::Infect => {
                let first = nearest.ok_or("there is nobody there to infect")?;
                Ok(self.sicken(first, &targets, act.amount as u8, random))
            }
            Does::Cure => self.heal(&targets),
            Does::Ground | Does::Light => self.landscape(act, at, seat.is_some()),
            Does::Call => self.call(seat, at, act.amount),
        }
    }

    fn raise(&mut self, genome: &Genome, at: [i32; 2], act: &Act, random: &mut Random) -> Outcome {
        let mut places = self.vacancies(at, act.radius.into(), random);
        if places.is_empty() {
            places = self.vacancies(at, i32::from(act.radius) + LEEWAY, random);
        }
        // The first goes as near to the middle as it can.
        let remoteness = |&nth: &usize| squared(self.grid.xy(places[nth]), at);
        if let Some(nearest) = (0..places.len()).min_by_key(remoteness) {
            places.swap(0, nearest);
        }
        places.truncate(act.amount as usize);
        for &place in &places {
            self.enlist(place, genome.clone(), random);
        }
        some(places.len(), "there is no free, open tile there")
    }

    fn feed(&mut self, targets: &[usize], energy: i32) -> Outcome {
        let mut hungry = targets.to_vec();
        hungry.retain(|&slot| self.settled(slot).energy < self.body(slot).energy_cap());
        for &slot in &hungry {
            self.settle(slot);
            self.nourish(slot, energy);
        }
        some(hungry.len(), "none of your gospers there has need of it")
    }

    /// The plague prefers the colour of the one nearest the middle.
    fn sicken(
        &mut self,
        first: usize,
        targets: &[usize],
        severity: u8,
        random: &mut Random,
    ) -> u32 {
        let strain = Strain { effect: Effect::Wasting, severity, ..self.new_strain(first, random) };
        targets.iter().for_each(|&slot| self.infect(slot, strain));
        targets.len() as u32
    }

    fn heal(&mut self, targets: &[usize]) -> Outcome {
        let plague = targets.iter().find_map(|&slot| self.beings[slot].sickness);
        let plague = plague.ok_or("none of your gospers there is sick")?.strain.plague;
        for &slot in targets {
            let being = self.beings.edit(slot);
            being.immune_to = being.sickness.take().map_or(plague, |it| it.strain.plague);
        }
        Ok(targets.len() as u32)
    }

    /// A power builds around whoever is in its way, but an event buries them.
    fn landscape(&mut self, act: &Act, at: [i32; 2], is_careful: bool) -> Outcome {
        let mut changed = 0;
        for place in self.grid.disc(at, act.radius.into()) {
            let cell = self.grid.cell(place);
            let old = cell.tile;
            let tile = match act.ground.filter(|_| act.does == Does::Ground) {
                Some(ground) if ground == old.ground => continue,
                Some(ground) => ground.tile(),
                None => Tile { light: act.amount as u8, ..old },
            };
            let may = if act.over.is_empty() {
                old.ground.is_open()
            } else {
                act.over.contains(&old.ground)
            };
            let buried = cell.occupant().filter(|_| !tile.ground.is_open());
            let is_spared = is_careful && buried.is_some_and(|slot| self.beings[slot].is_alive());
            if may && tile != old && !is_spared {
                buried.inspect(|&slot| _ = self.remove(slot));
                self.set_tile(place, tile);
                changed += 1;
            }
        }
        some(changed, "that would not change the ground there")
    }

    fn call(&mut self, seat: Option<Seat>, at: [i32; 2], seconds: u32) -> Outcome {
        let place = self.grid.place(at).filter(|&it| self.grid.cell(it).tile.ground.is_open());
        let place = place.ok_or("nobody can walk there")?;
        let seat = seat.ok_or("only a seat can call")?;
        let own = side_of_seat(seat);
        let heeds = |&slot: &usize| self.heeds(self.side_of(slot), own) && self.can_run(slot);
        let count = some(self.living().filter(heeds).count(), "you have no gospers that can run")?;
        if let Some(contest) = &mut self.contest {
            let until = self.clock + seconds * RATE;
            contest.purses[seat.0 as usize].beacon = Some(Beacon { place, until });
        }
        Ok(count)
    }
}

fn some(count: usize, why_none: &'static str) -> Outcome {
    if count == 0 { Err(why_none) } else { Ok(count as u32) }
}
