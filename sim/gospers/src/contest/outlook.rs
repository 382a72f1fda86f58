//! What a seat may know. Bots get this and never the world, so they see no more than a person.

use alloc::vec::Vec;

use tickreel_core::{Random, Seat, Vec2};

use super::{Perception, RealmStatus, Ship, claims, muster::side_of_seat};
use crate::{
    Action, Cast, Gospers, Mode, Stat,
    grid::{SIDE, squared},
    map::Tile,
    scenario::{Scenario, Spell},
    stat::Stats,
    world::Purpose,
};

/// How much shows around the ship, across and down, in tiles. A 16:9 screen shows a little more.
const SCREEN: [i32; 2] = [20, 11];

pub(crate) struct Outlook<'a> {
    world: &'a Gospers,
    seat: Seat,
    /// In Hunt.
    perception: Option<Perception>,
    pub(crate) scenario: &'a Scenario,
    /// The living gospers that show.
    pub(crate) gospers: Vec<Sighting>,
}

/// What the picture shows of a gosper.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub(crate) tile: [i32; 2],
    /// On the board.
    pub(crate) at: Vec2,
    pub(crate) side: u8,
    pub(crate) is_friend: bool,
    pub(crate) is_foe: bool,
    pub(crate) is_armed: bool,
    pub(crate) is_sick: bool,
    /// In percent of its cap.
    pub(crate) energy: i32,
    /// The way that it is walking, if it is.
    pub(crate) walking: [i32; 2],
    stats: Stats,
}

impl Sighting {
    pub(crate) fn points(&self, stat: Stat) -> i32 {
        self.stats[stat].into()
    }

    pub(crate) fn is_within(&self, tile: [i32; 2], radius: i32) -> bool {
        squared(self.tile, tile) <= radius * (radius + 1)
    }
}

impl<'a> Outlook<'a> {
    pub(crate) fn of(world: &'a Gospers, seat: Seat) -> Option<Self> {
        let (scenario, own) = (world.config.scenario.as_ref()?, side_of_seat(seat));
        let perception = world.hunt().map(|_| Perception::of(world));
        let mut outlook = Self { world, seat, perception, scenario, gospers: Vec::new() };
        let sighting = |slot: usize| {
            let (side, being) = (world.side_of(slot), world.settled(slot));
            let is_walking = being.task.action == Action::Move;
            Sighting {
                tile: world.tile_of(slot),
                at: world.whereabouts(slot),
                side,
                is_friend: world.are_friends(own, side),
                is_foe: world.are_foes(own, side),
                is_armed: world.is_armed(slot),
                is_sick: being.sickness.is_some(),
                energy: being.energy * 100 / world.body(slot).energy_cap(),
                walking: if is_walking { being.facing.step() } else { [0, 0] },
                stats: world.beings.genome(slot).stats,
            }
        };
        let shown = world.living().filter(|&slot| outlook.sees(world.tile_of(slot)));
        outlook.gospers = shown.map(sighting).collect();
        Some(outlook)
    }

    pub(crate) fn mode(&self) -> Mode {
        self.world.config.mode
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    /// In Realm: the leaderboard.
    pub(crate) fn realm(&self) -> Option<RealmStatus> {
        self.world.realm_status()
    }

    /// Since play began.
    pub(crate) fn ticks(&self) -> u32 {
        self.world.played()
    }

    pub(crate) fn mana(&self) -> u32 {
        self.world.mana(self.seat)
    }

    /// The map's width and height.
    pub(crate) fn size(&self) -> [i32; 2] {
        [self.world.grid.width, self.world.grid.height]
    }

    /// Dice of the seat's own, which differ at each tick.
    pub(crate) fn dice(&self) -> Random {
        self.world.random(Purpose::Bots, self.seat.0)
    }

    pub(crate) fn sees(&self, at: [i32; 2]) -> bool {
        self.world.grid.place(at).is_some_and(|place| {
            self.is_on_screen(self.world.grid.centre(place))
                && self.perception.as_ref().is_none_or(|perception| perception.sees(at))
        })
    }

    /// `None` off the map, and where nobody has been.
    pub(crate) fn tile(&self, at: [i32; 2]) -> Option<Tile> {
        let place = self.world.grid.place(at)?;
        let is_known = self.world.hunt().is_none_or(|hunt| hunt.has_explored(self.world, at));
        is_known.then(|| self.world.grid.cell(place).tile)
    }

    pub(crate) fn power(&self, name: &str) -> Option<(u8, &'a Spell)> {
        (0..).zip(&self.scenario.powers).find(|(_, spell)| spell.name.eq_ignore_ascii_case(name))
    }

    /// A use of a power, if the brush would show it as allowed.
    pub(crate) fn cast(&self, name: &str, [x, y]: [i32; 2]) -> Option<Cast> {
        let cast = Cast { power: self.power(name)?.0, x: x as i16, y: y as i16 };
        self.world.allowed(self.seat, cast).is_ok().then_some(cast)
    }

    /// Where the seat's beacon is.
    pub(crate) fn beacon(&self) -> Option<[i32; 2]> {
        let beacon = self.world.contest.as_ref()?.purses.get(self.seat.0 as usize)?.beacon?;
        Some(self.world.grid.xy(beacon.place))
    }

    /// In Hunt: where something is heard.
    pub(crate) fn sounds(&self) -> &[[i32; 2]] {
        self.perception.as_ref().map_or(&[], |perception| &perception.sounds)
    }

    /// In Hunt: where the quarry was last seen, and how many ticks ago.
    pub(crate) fn last_seen(&self) -> Option<([i32; 2], u32)> {
        let glimpse = self.world.hunt()?.last_seen?;
        Some((self.world.grid.xy(glimpse.place), self.ticks().saturating_sub(glimpse.ticks)))
    }

    /// In Battle and Realm: for each tile, row by row, the side that claims it.
    pub(crate) fn claims(&self) -> Vec<u8> {
        claims(self.world, self.scenario.battle.claim)
    }

    pub(crate) fn ship(&self) -> Option<&'a Ship> {
        self.world.voyage().map(|voyage| &voyage.ship)
    }

    /// In Voyage: where each shot on the screen is, its velocity, and its age.
    pub(crate) fn shots(&self) -> Vec<(Vec2, Vec2, u32)> {
        let shots = self.world.voyage().into_iter().flat_map(|voyage| &voyage.shots);
        shots
            .filter(|it| self.is_on_screen(it.at))
            .map(|it| (it.at, it.velocity(), it.age))
            .collect()
    }

    /// In Voyage: the spare parts on the screen.
    pub(crate) fn parts(&self) -> Vec<Vec2> {
        let parts = self.world.voyage().into_iter().flat_map(|voyage| &voyage.parts);
        parts.map(|part| part.at).filter(|&at| self.is_on_screen(at)).collect()
    }

    fn is_on_screen(&self, point: Vec2) -> bool {
        let way = self.ship().map_or(Vec2::ZERO, |ship| (point - ship.at).abs());
        way.x <= SCREEN[0] * SIDE && way.y <= SCREEN[1] * SIDE
    }
}
