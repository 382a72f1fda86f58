//! The minds of computer cells, wild or in a team, and their hatching.

use alloc::vec;

use tickreel_core::{
    Angle, PX, Vec2,
    internal::plane::{limited, sized},
};

use super::SPIKES_RADIUS;
use crate::{
    Protozoa, Push, Temper,
    buckets::Buckets,
    cell::{Cell, Voice},
    hue,
    pond::{TILE, square},
};

/// A voice makes up its mind once in so many ticks.
const THINKING: u32 = 6;
/// How much of its people's push a voice in a team repeats, and the most that it adds of its own.
pub(crate) const ECHO: i32 = 75;
const WHIM: i32 = 25;
/// How far from its nest a wild cell wanders, and how far it hunts.
const RANGE: i32 = 4 * TILE;
const LEASH: i32 = 9 * TILE;
/// Pushes, in percent.
const STROLL: i32 = 18;
const TREAD: i32 = 8;
const SHYING: i32 = 70;
/// How near to other colours a friend lets itself come, and any cell to spikes or a bomb.
const ARM: i32 = 45 * PX;

impl Protozoa {
    pub(crate) fn hatch(&mut self, place: usize) {
        let nest = self.pond.nests[place];
        let voice = Voice {
            nests: vec![place as u16],
            temper: nest.temper,
            hue: nest.hue,
            wish: nest.hue,
            push: Push::default(),
            heading: self.random.bits() as u16,
            is_sociable: false,
        };
        let cell = self.new_cell(nest.at, nest.size, hue::fine(nest.hue));
        self.cells.push(Cell { voice: Some(voice), ..cell });
    }

    /// An egg waits until no person is near, so that nothing hatches on top of one.
    pub(super) fn tend_nests(&mut self) {
        for place in 0..self.eggs.len() {
            let area = square(self.pond.nests[place].at, 2 * TILE);
            let is_watched = || self.cells.iter().any(|it| !it.is_wild() && area.contains(it.at));
            match self.eggs[place] {
                0 => {}
                1 if is_watched() => {}
                1 => {
                    self.eggs[place] = 0;
                    self.hatch(place);
                }
                _ => self.eggs[place] -= 1,
            }
        }
    }

    pub(super) fn think(&mut self, cells: &Buckets, food: &Buckets) {
        let wild = self.config.wild;
        for place in 0..self.cells.len() {
            let cell = &mut self.cells[place];
            let beat = self.tick.0.wrapping_add(cell.id.wrapping_mul(37));
            let Some(voice) = &mut cell.voice else { continue };
            if beat.is_multiple_of(wild.mood_ticks) {
                voice.is_sociable = self.random.one_in(wild.sociable);
            }
            if !beat.is_multiple_of(THINKING) {
                continue;
            }
            voice.heading = voice.heading.wrapping_add(self.random.between(-4000, 4000) as u16);
            let cell = &self.cells[place];
            let Some(voice) = &cell.voice else { continue };
            let mind = Mind { world: self, cell, voice, cells, food };
            let (push, wish) =
                if cell.is_wild() { mind.roam() } else { (mind.advise(), voice.hue) };
            if let Some(voice) = &mut self.cells[place].voice {
                (voice.push, voice.wish) = (Push::toward(push, Push::FULL), wish);
            }
        }
    }
}

struct Mind<'a> {
    world: &'a Protozoa,
    cell: &'a Cell,
    voice: &'a Voice,
    cells: &'a Buckets,
    food: &'a Buckets,
}

impl Mind<'_> {
    /// In a team it mostly goes along with its people, but leans from danger and toward food.
    fn advise(&self) -> Vec2 {
        let Self { world, cell, voice, .. } = *self;
        let echo = limited(world.people_push(cell), Push::FULL).scaled(ECHO, 100);
        let whim = match (voice.temper, self.threat()) {
            (Temper::Sleeper, _) => None,
            (_, Some(threat)) => Some(cell.at - threat.at),
            _ if cell.health < cell.size => self.nearest_food().map(|at| at - cell.at),
            _ => None,
        };
        echo + sized(whim.unwrap_or_default(), WHIM)
    }

    /// Gives its push, and the colour that it wants.
    fn roam(&self) -> (Vec2, u8) {
        let Self { world, cell, voice, .. } = *self;
        if voice.temper == Temper::Sleeper {
            return (Vec2::ZERO, voice.hue);
        }
        let (pace, mate) = (world.config.wild.pace, self.mate());
        let home = world.pond.nests[usize::from(voice.nests[0])].at - cell.at;
        let toward = |at: Vec2, push| sized(at - cell.at, push);
        let is_hungry = cell.health < cell.size || voice.temper == Temper::Grazer;
        let urge = if let Some(threat) = self.threat() {
            toward(threat.at, -pace)
        } else if let Some(prey) = self.prey().filter(|_| home.within(LEASH)) {
            toward(prey.at, pace)
        } else if let Some(mate) = mate.filter(|mate| world.is_similar(mate.hue, cell.hue)) {
            toward(mate.at, if cell.is_near(mate, PX) { 0 } else { pace * 2 / 3 })
        } else if !home.within(if voice.temper == Temper::Friend { RANGE / 2 } else { RANGE }) {
            sized(home, 2 * STROLL)
        } else if let Some(at) = is_hungry.then(|| self.nearest_food()).flatten() {
            toward(at, STROLL)
        } else {
            Angle(voice.heading).times(STROLL)
        };
        let mate = mate.filter(|_| voice.temper != Temper::Friend);
        let wish = mate.map_or(voice.hue, |mate| hue::coarse(mate.hue));
        // However many it stands for, it swims no faster than one.
        ((urge + self.caution() - Vec2::new(0, TREAD)) / cell.voices(), wish)
    }

    /// The nearest cell in sight that `wanted` picks.
    fn nearest(&self, wanted: impl Fn(&Cell) -> bool) -> Option<&Cell> {
        let (world, at) = (self.world, self.cell.at);
        let sight = world.config.wild.sight * PX + self.cell.radius;
        let (mut best, mut limit) = (None, i64::from(sight).pow(2) + 1);
        for other in self.cells.near(at, sight).map(|place| &world.cells[place]) {
            // The costly tests come last, and only for one that would be the nearest so far.
            let gap = (other.at - at).length_squared();
            if gap < limit
                && other.id != self.cell.id
                && wanted(other)
                && world.pond.rock.is_clear(at, other.at, 0)
            {
                (best, limit) = (Some(other), gap);
            }
        }
        best
    }

    fn threat(&self) -> Option<&Cell> {
        let Self { world, cell, voice, .. } = *self;
        self.nearest(|other| {
            let is_feared = match voice.temper {
                Temper::Hunter => other.might() > cell.might() * 3 / 2,
                _ if !cell.is_wild() => other.might() > cell.might(),
                Temper::Friend => cell.is_near(other, ARM),
                _ => other.temper() == Some(Temper::Hunter) || cell.is_near(other, 2 * ARM),
            };
            is_feared && world.are_foes(cell, other)
        })
    }

    /// A hunter leaves friends and sleepers alone, since a puzzle may need them.
    fn prey(&self) -> Option<&Cell> {
        let Self { world, cell, voice, .. } = *self;
        if voice.temper != Temper::Hunter || voice.is_sociable || cell.health < cell.size / 2 {
            return None;
        }
        self.nearest(|other| {
            let is_game = !other.temper().is_some_and(Temper::always_joins);
            is_game && other.might() < cell.might() && world.are_foes(cell, other)
        })
    }

    /// Whom it would like to join.
    fn mate(&self) -> Option<&Cell> {
        let Self { world, cell, voice, .. } = *self;
        let is_friend = voice.temper == Temper::Friend;
        if !is_friend && !voice.is_sociable {
            return None;
        }
        self.nearest(|other| {
            let is_willing = !is_friend && other.voice.as_ref().is_some_and(|it| it.is_sociable);
            let is_refused = world.have_refused(cell, other);
            (!other.is_wild() || is_willing) && !is_refused
        })
    }

    fn nearest_food(&self) -> Option<Vec2> {
        let (world, at) = (self.world, self.cell.at);
        let sight = world.config.wild.sight * PX / 2 + self.cell.radius;
        // Where food is thick, a short look is enough.
        [sight / 3, sight].into_iter().find_map(|reach| {
            let near = self.food.near(at, reach).map(|place| &world.food[place]);
            let free = near.filter(|food| food.rest > 0 && (food.at - at).within(reach));
            free.map(|food| food.at).min_by_key(|&food| (food - at).length_squared())
        })
    }

    /// A push away from rock, spikes and bombs that are close.
    fn caution(&self) -> Vec2 {
        let (pond, at) = (&self.world.pond, self.cell.at);
        let reach = self.cell.radius + SPIKES_RADIUS + ARM / 2;
        let dangers = pond.spikes_near(at, reach).chain(pond.bombs.iter().copied());
        let close = dangers.filter(|&danger| (at - danger).within(reach));
        let away = sized(close.fold(Vec2::ZERO, |sum, danger| sum + (at - danger)), SHYING);
        let is_by_rock = pond.rock.clearance(at) < self.cell.radius + ARM / 3;
        if is_by_rock { away + pond.rock.away(at, STROLL) } else { away }
    }
}
