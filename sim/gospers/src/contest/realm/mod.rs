//! Realm: a Battle with no end, whose colonies come and go and choose their own kin.

mod hue;
mod landing;
mod standing;
mod tenancy;
pub(super) mod tidings;

use alloc::{string::String, vec, vec::Vec};

use tickreel_core::{ConfigError, Seat, wire_struct};

use self::hue::Hue;
pub use self::standing::{Colony, RealmStatus};
use super::{Ending, MANA_PARTS, Play, Report, Rules, Turn, battle, claims};
use crate::{
    Event, Gospers, RATE,
    map::MAX_TILES,
    scenario::{Charter, Scenario},
    world::Purpose,
};

/// The land is shared out, and the gospers are counted, this often.
const SURVEY_TICKS: u32 = 12;
/// Walls fall together this often, since each change of the ground has the picture's drawn anew.
const WEATHER_SECONDS: u32 = 5;
/// Beyond any that the settings allow, and far from overflowing.
const MAX_USE: u64 = 1 << 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Realm {
    /// One for each seat, unless it is vacant.
    holdings: Vec<Option<Holding>>,
    /// The tiles of open ground.
    land: u32,
    leader: Option<Seat>,
    /// The parts of mana that were spent of late. A little is forgotten at each tick.
    in_use: u64,
}

/// A seat's colony. Times are of the world's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Holding {
    owner: u32,
    name: String,
    hue: Hue,
    entered: u32,
    commanded: u32,
    has_cast: bool,
    /// Beyond the least.
    added_room: u32,
    /// As of the last survey, with any that were born or made since.
    gospers: u32,
    /// As of the last survey.
    tiles: u32,
    most_tiles: u32,
}

wire_struct!(Realm { holdings, land, leader, in_use });
wire_struct!(Holding {
    owner,
    name,
    hue,
    entered,
    commanded,
    has_cast,
    added_room,
    gospers,
    tiles,
    most_tiles
});

impl Holding {
    fn room(&self, charter: &Charter) -> u32 {
        charter.least_room + self.added_room
    }

    fn is_kin(&self, other: &Self, charter: &Charter) -> bool {
        self.hue.distance(other.hue) <= charter.kin_degrees
    }

    fn is_sound(&self, now: u32) -> bool {
        tenancy::is_name(&self.name)
            && Hue::new(self.hue.0).is_some()
            && self.entered.max(self.commanded) <= now
            && [self.added_room, self.gospers, self.tiles, self.most_tiles]
                .iter()
                .all(|&count| count <= MAX_TILES)
    }
}

impl Realm {
    pub(super) fn open(Turn { world, scenario, .. }: &mut Turn) -> Result<Self, ConfigError> {
        let holdings = vec![None; scenario.sides.len()];
        Ok(Self { holdings, land: battle::land(world)?, leader: None, in_use: 0 })
    }

    fn holding(&self, seat: Seat) -> Option<&Holding> {
        self.holdings.get(seat.0 as usize)?.as_ref()
    }

    /// The seats that are not vacant.
    fn held(&self) -> impl Iterator<Item = (Seat, &Holding)> {
        let seats = (0..).map(Seat).zip(&self.holdings);
        seats.filter_map(|(seat, holding)| Some((seat, holding.as_ref()?)))
    }

    /// In thousandths.
    fn share(&self, tiles: u32) -> u32 {
        tiles * 1000 / self.land
    }

    /// The mana that all colonies together have been using, in a minute.
    fn usage(&self, charter: &Charter) -> u64 {
        self.in_use * 60 / u64::from(MANA_PARTS * charter.memory_seconds)
    }

    /// The mana that each colony now regains in a minute.
    pub(super) fn regain(&self, scenario: &Scenario) -> u32 {
        let charter = scenario.charter();
        let halving = u64::from(charter.halving_use);
        let full = u64::from(scenario.mana.per_minute);
        (full * halving).div_ceil(halving + self.usage(&charter)) as u32
    }

    pub(super) fn note_use(&mut self, mana: u32) {
        self.in_use = (self.in_use + u64::from(mana * MANA_PARTS)).min(MAX_USE);
    }

    fn survey(&mut self, Turn { world, scenario, events, .. }: &mut Turn) {
        // By the side's number.
        let mut counts = vec![[0; 2]; self.holdings.len() + 1];
        world.living().for_each(|slot| counts[usize::from(world.side_of(slot))][0] += 1);
        for side in claims(world, scenario.battle.claim) {
            counts[usize::from(side)][1] += 1;
        }
        for (holding, &[gospers, tiles]) in self.holdings.iter_mut().zip(&counts[1..]) {
            let Some(holding) = holding else { continue };
            (holding.gospers, holding.tiles) = (gospers, tiles);
            holding.most_tiles = holding.most_tiles.max(tiles);
        }

        let Some((seat, best)) = self.held().max_by_key(|(_, it)| it.tiles) else { return };
        let held = self.leader.and_then(|seat| self.holding(seat)).map_or(0, |it| it.tiles);
        let share = self.share(best.tiles);
        if share >= self.share(held) + scenario.charter().lead_margin {
            self.leader = Some(seat);
            events.push(Event::Lead { seat, percent: share / 10 });
        }
    }
}

impl Rules for Realm {
    fn step(&mut self, turn: &mut Turn) -> Option<Ending> {
        let charter = turn.scenario.charter();
        self.in_use -= self.in_use.div_ceil((charter.memory_seconds * RATE).into());
        if turn.ticks.is_multiple_of(charter.fade_seconds * RATE) {
            for holding in self.holdings.iter_mut().flatten() {
                holding.added_room -= holding.added_room.div_ceil(100);
            }
        }
        if turn.ticks.is_multiple_of(WEATHER_SECONDS * RATE) {
            weather(turn.world, charter.wall_seconds / WEATHER_SECONDS);
        }
        if turn.ticks.is_multiple_of(SURVEY_TICKS) {
            self.survey(turn);
        }
        None
    }

    fn is_sound(&self, world: &Gospers, scenario: &Scenario) -> bool {
        self.holdings.len() == scenario.sides.len()
            && self.held().all(|(_, holding)| holding.is_sound(world.clock))
            && (1..=MAX_TILES).contains(&self.land)
            && self.leader.is_none_or(|seat| self.holding(seat).is_some())
            && self.in_use <= MAX_USE
    }

    /// The largest share, in thousandths.
    fn momentum(&self, _: &Gospers) -> i32 {
        self.share(self.held().map(|(_, it)| it.tiles).max().unwrap_or(0)).cast_signed()
    }

    fn report(&self, world: &Gospers, _: &Scenario, report: &mut Report) {
        self.describe(world, report);
    }
}

/// One wall in so many falls. If none did, the land would in the end be all rock.
fn weather(world: &mut Gospers, odds: u32) {
    let mut random = world.random(Purpose::Contest, 0);
    for place in world.grid.places() {
        if world.is_built(place) && random.one_in(odds) {
            world.set_tile(place, world.first_tile(place));
        }
    }
}

impl Gospers {
    pub(crate) fn realm(&self) -> Option<&Realm> {
        let Play::Realm(realm) = &self.contest.as_ref()?.play else { return None };
        Some(realm)
    }

    pub(super) fn realm_mut(&mut self) -> Option<&mut Realm> {
        let Play::Realm(realm) = &mut self.contest.as_mut()?.play else { return None };
        Some(realm)
    }

    fn holding(&self, seat: Seat) -> Option<&Holding> {
        self.realm()?.holding(seat)
    }

    fn holding_mut(&mut self, seat: Seat) -> Option<&mut Holding> {
        self.realm_mut()?.holdings.get_mut(seat.0 as usize)?.as_mut()
    }

    /// `None` for the wild too.
    fn holding_of(&self, side: u8) -> Option<&Holding> {
        self.holding(Seat(side.checked_sub(1)?.into()))
    }

    fn charter(&self) -> Charter {
        self.config.scenario.as_ref().map(Scenario::charter).unwrap_or_default()
    }

    /// Counts a child that is about to be born. `None` if its side is a colony with no room for it.
    pub(crate) fn take_room(&mut self, side: u8) -> Option<()> {
        if let Some(room) = self.holding_of(side).map(|it| it.room(&self.charter())) {
            let holding = self.holding_mut(Seat(u32::from(side) - 1))?;
            (holding.gospers < room.min(MAX_TILES)).then(|| holding.gospers += 1)?;
        }
        Some(())
    }
}
