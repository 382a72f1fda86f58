//! What sends a gosper one way, whatever else it has in mind: a scent, a manner or a call.

use alloc::vec::Vec;

use tickreel_core::Seat;

use super::muster::side_of_seat;
use crate::{
    Event, Gospers,
    Stat::{Attack, MoveSpeed},
    grid::{Direction, squared},
    scenario::Manner,
    world::Purpose,
};

/// With so many points of attack a gosper is armed, and with so many of speed it heeds a call.
const ARMED: u8 = 25;
const QUICK: u8 = 25;
/// How many steps ahead one that flees looks.
const FORESIGHT: i32 = 6;
/// A raider at a wall bites so often, and one bite in so many breaks it.
const BITE_TICKS: u32 = 12;
const BITES: u32 = 7;
/// Each so many raiders take a bite off that, or a narrow pass could be held for ever.
const PRESS: u32 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Drive {
    /// In tiles, to the right and down.
    pub(crate) way: [i32; 2],
    /// Whether it attacks whoever is there.
    pub(crate) is_hostile: bool,
}

impl Gospers {
    #[inline]
    pub(crate) fn drive(&self, slot: usize) -> Option<Drive> {
        match self.side_of(slot) {
            0 => self.scent(slot).map(|way| Drive { way, is_hostile: true }),
            side => self.duty(slot, side),
        }
    }

    pub(crate) fn is_armed(&self, slot: usize) -> bool {
        self.beings.genome(slot).stats[Attack] >= ARMED
    }

    pub(crate) fn can_run(&self, slot: usize) -> bool {
        self.beings.genome(slot).stats[MoveSpeed] >= QUICK
    }

    fn duty(&self, slot: usize, number: u8) -> Option<Drive> {
        let (side, at) = (self.config.side(number)?, self.tile_of(slot));
        let calm = |way| Drive { way, is_hostile: false };
        if let (Some(voyage), Some(gun)) = (self.voyage(), self.beings.genome(slot).gun) {
            return voyage.approach(at, gun).map(calm);
        }
        let foes = |radius: i32| {
            let near = self.living_near(at, radius);
            near.filter(move |&other| self.are_foes(number, self.side_of(other)))
        };
        let call = self.called(slot, number);
        match side.manner {
            Manner::Guard | Manner::Raid if self.is_armed(slot) => {
                // One that is called fights only those in its way.
                let radius = if call.is_some() { 1 } else { side.scent.into() };
                let near = foes(radius).map(|foe| self.tile_of(foe));
                let ways = near.map(|[x, y]| [x - at[0], y - at[1]]);
                let open = ways.filter(|&way| self.is_clear(at, way));
                let nearest = open.min_by_key(|[right, down]| right * right + down * down);
                let charge = nearest.map(|way| Drive { way, is_hostile: true });
                charge.or_else(|| call.or_else(|| self.raiding(slot)).map(calm))
            }
            Manner::Flee | Manner::Hide => {
                let is_threat = |&foe: &usize| side.manner == Manner::Hide || self.is_armed(foe);
                let threats = foes(side.scent.into()).filter(is_threat);
                let threats: Vec<_> = threats.map(|foe| self.tile_of(foe)).collect();
                call.or_else(|| self.escape(at, &threats)).map(calm)
            }
            _ => call.map(calm),
        }
    }

    /// Whether a side comes when another calls. In a realm, even kin do not.
    pub(super) fn heeds(&self, side: u8, caller: u8) -> bool {
        if self.realm().is_some() { side == caller } else { self.are_friends(side, caller) }
    }

    /// A realm has no trails, so the way to a colony's beacon is straight.
    fn beckoned(&self, slot: usize, side: u8) -> Option<[i32; 2]> {
        let beacon = self.contest.as_ref()?.purses.get(usize::from(side) - 1)?.beacon?;
        let ([x, y], [own_x, own_y]) = (self.grid.xy(beacon.place), self.tile_of(slot));
        let way = [x - own_x, y - own_y];
        let steps = way[0].abs().max(way[1].abs());
        (self.can_run(slot) && steps > 1).then(|| way.map(|along| along * FORESIGHT / steps))
    }

    /// The next step toward a friend's beacon, until it is there.
    fn called(&self, slot: usize, side: u8) -> Option<[i32; 2]> {
        if self.realm().is_some() {
            return self.beckoned(slot, side);
        }
        let place = self.beings[slot].place;
        let mut calls = (0..).map(Seat).zip(&self.trails.calls);
        let trail = calls.find_map(|(seat, trail)| {
            trail.as_ref().filter(|_| self.are_friends(side, side_of_seat(seat)))
        })?;
        (self.can_run(slot) && trail.steps(place)? > 1).then(|| trail.way(self, place))?
    }

    fn raiding(&self, slot: usize) -> Option<[i32; 2]> {
        let trail = self.trails.raids.get(usize::from(self.side_of(slot)).checked_sub(1)?)?;
        trail.as_ref()?.way(self, self.beings[slot].place)
    }

    /// Whether the straight way to a tile nearby is all open ground.
    fn is_clear(&self, [x, y]: [i32; 2], [right, down]: [i32; 2]) -> bool {
        let steps = right.abs().max(down.abs());
        let along = |all: i32, step: i32| (2 * all * step + steps * all.signum()) / (2 * steps);
        (1..steps).all(|step| self.is_open([x + along(right, step), y + along(down, step)]))
    }

    fn is_open(&self, at: [i32; 2]) -> bool {
        self.grid.place(at).is_some_and(|place| self.grid.cell(place).tile.ground.is_open())
    }

    /// The way that keeps furthest from the nearest threat, for as long as the ground is open.
    fn escape(&self, [x, y]: [i32; 2], threats: &[[i32; 2]]) -> Option<[i32; 2]> {
        let safety = |at: [i32; 2]| {
            let squares = threats.iter().map(|&threat| squared(threat, at));
            squares.min().map_or(0, |square| (256 * square).isqrt())
        };
        let is_free = |&[right, down]: &[i32; 2]| {
            self.grid.place([x + right, y + down]).is_some_and(|it| self.grid.cell(it).is_free())
        };
        let promise = |&[right, down]: &[i32; 2]| {
            let path = (1..=FORESIGHT).map(|step| [x + right * step, y + down * step]);
            path.take_while(|&at| self.is_open(at)).map(safety).sum::<i32>()
        };
        let ways = Direction::ALL.iter().map(|way| way.step()).filter(is_free);
        ways.filter(|_| !threats.is_empty()).max_by_key(promise)
    }

    /// Raiders wear down the built walls that their trail leads through.
    pub(super) fn gnaw(&mut self, events: &mut Vec<Event>) {
        if !self.clock.is_multiple_of(BITE_TICKS) {
            return;
        }
        let sides = self.config.scenario.iter().flat_map(|scenario| &scenario.sides);
        if sides.clone().all(|side| side.manner != Manner::Raid) {
            return;
        }
        let is_raiding = |&slot: &usize| self.is_armed(slot) && self.raiding(slot).is_some();
        let raiders: Vec<usize> = self.living().filter(is_raiding).collect();
        let bites = BITES.saturating_sub(raiders.len() as u32 / PRESS).max(1);
        let bite = |slot: usize| {
            let being = &self.beings[slot];
            let wall = self.grid.offset(being.place, self.raiding(slot)?);
            let breaks = self.random(Purpose::Contest, being.id).one_in(bites);
            (breaks && self.is_built(wall)).then_some(wall)
        };
        let broken: Vec<_> = raiders.into_iter().filter_map(bite).collect();
        for wall in broken {
            self.set_tile(wall, self.first_tile(wall));
            events.push(Event::Breach { at: self.grid.centre(wall) });
        }
    }
}
