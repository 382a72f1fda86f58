//! The hero's tick. It is off the grid, acts at once and then waits, and is never put to sleep.

use alloc::vec::Vec;

use tickreel_core::{Angle, Brads, UNIT, Vec2};

use crate::{
    Event, Gospers, Steering,
    being::{Action, MAX_BURN, Phase, Task},
    grid::{Direction, Place, SIDE, tile_at},
    senses::Crowd,
    world::Purpose,
};

/// From the hero to the middle of a tile that it can act on.
const REACH: i32 = SIDE * 7 / 4;
/// How near the hero's middle can come to closed ground.
const GIRTH: i32 = SIDE / 4;
/// The first of these that is held is the one that counts.
const BUTTONS: [u8; 5] =
    [Steering::BUD, Steering::LAY, Steering::GIVE, Steering::LEECH, Steering::STRIKE];

impl Gospers {
    pub(super) fn move_hero(&mut self, events: &mut Vec<Event>) {
        let Some(slot) = self.hero_slot else { return };
        self.settle(slot);
        if self.dies_naturally(slot, events) {
            return;
        }
        self.run_fever(slot, 1);
        let has_moved = self.walk(slot);
        if !self.is_hero_busy() {
            let (now, action) = (self.clock, if has_moved { Action::Move } else { Action::Rest });
            self.beings.edit(slot).task = Task { action, began: now, ends: now };
            self.press(slot, events);
        }
        let (Some(hero), Some(slot)) = (&self.hero, self.hero_slot) else { return };

        let (being, body) = (&self.beings[slot], self.body(slot));
        let crowd = Crowd::around(self, being.place).at([0, 0]);
        let harvest = body.harvest(self.sunlight(being.place), crowd);
        let sun = if being.task.action.is_still() && !has_moved { harvest } else { 0 };
        let hunger = self.config.body.upkeep * (self.hunger(hero) - 100) / 100;
        let burn = (body.burn(being.task.action, being.sickness) + hunger).min(MAX_BURN);
        let facing = Direction::East.turned(u32::from(hero.steering.aim.turned(16).0) / 32);
        let survived = self.survived(hero);
        let being = self.beings.edit(slot);
        (being.sun, being.burn, being.facing, being.due) = (sun, burn, facing, self.clock + 1);
        self.hero.iter_mut().for_each(|hero| hero.eaten += sun as u64);
        self.send_stalker(slot, survived);
    }

    /// Gives whether it moved. It slides along closed ground, and slips between gospers.
    fn walk(&mut self, slot: usize) -> bool {
        let Some(hero) = &self.hero else { return false };
        let (being, from) = (&self.beings[slot], hero.at);
        let tile = self.grid.cell(self.grid.under(from).unwrap_or(being.place)).tile;
        let hundredths = self.body(slot).duration(Action::Move, tile, being.sickness);
        let speed = (SIDE * self.config.play.speed / hundredths).min(SIDE / 2);
        let push = Vec2::new(hero.steering.walk[0].into(), hero.steering.walk[1].into());
        let step = push.scaled(speed, push.length().max(127));

        let ways = [step, Vec2::new(step.x, 0), Vec2::new(0, step.y)];
        let mut spots = ways.into_iter().filter(|&way| way != Vec2::ZERO).map(|way| from + way);
        let Some((at, place)) = spots.find_map(|at| Some((at, self.foothold(slot, at)?))) else {
            return false;
        };
        if place != being.place {
            self.relocate(slot, place);
        }
        self.hero.iter_mut().for_each(|hero| hero.at = at);
        true
    }

    /// The tile that the hero would hold if it stood at a point, if it can stand there.
    fn foothold(&self, slot: usize, at: Vec2) -> Option<Place> {
        let is_open = |point| {
            self.grid.under(point).is_some_and(|it| self.grid.cell(it).tile.ground.is_open())
        };
        let edges =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| at + Vec2::new(x * GIRTH, y * GIRTH));
        let own = self.beings[slot].place;
        let free =
            self.within_reach(at).filter(|&place| place == own || self.grid.cell(place).is_free());
        let nearest = free.min_by_key(|&place| (self.grid.centre(place) - at).length_squared());
        nearest.filter(|_| edges.into_iter().all(is_open))
    }

    fn press(&mut self, slot: usize, events: &mut Vec<Event>) {
        let Some(hero) = &mut self.hero else { return };
        let buttons = hero.steering.buttons;
        let fresh = buttons & !core::mem::replace(&mut hero.held, buttons);
        let Some(button) = BUTTONS.into_iter().find(|button| buttons & button != 0) else { return };
        let (action, target) = match self.aimed_at(button) {
            Ok(deed) => deed,
            Err(why) => {
                return events.extend((fresh & button != 0).then_some(Event::Refused { why }));
            }
        };

        let mut random = self.random(Purpose::Acting, self.beings[slot].id);
        let (now, ticks) =
            (self.clock, self.plan(slot, action, Direction::East, 0, &mut random).ticks);
        let ends = now + (ticks * 100 / self.config.play.quickness).max(1);
        self.beings.edit(slot).task = Task { action, began: now, ends };
        let (deaths, mourned) = (self.deaths, events.len());
        let Some(energy) = self.act(slot, action, target, &mut random, events) else { return };

        let killed =
            action.is_fight() && self.deaths - deaths > u64::from(self.hero_slot.is_none());
        events
            .insert(mourned, Event::Deed { action, at: self.grid.centre(target), energy, killed });
        // A deed that is the death of it does not count, so that the score that was told stands.
        if let Some(hero) = self.hero.as_mut().filter(|hero| hero.end.is_none()) {
            hero.kills += u32::from(killed);
            hero.children += u32::from(matches!(action, Action::Bud | Action::Lay));
            if matches!(action, Action::Eat | Action::Leech) {
                hero.eaten += energy as u64;
            }
        }
    }

    /// What one of the hero's buttons would do now and where, or why it would do nothing.
    pub(crate) fn aimed_at(&self, button: u8) -> Result<(Action, Place), &'static str> {
        self.aimed_toward(self.steering().aim, button)
    }

    /// The same, if the hero faced another way.
    pub(crate) fn aimed_toward(
        &self,
        aim: Brads,
        button: u8,
    ) -> Result<(Action, Place), &'static str> {
        let (Some(hero), Some(slot)) = (&self.hero, self.hero_slot) else {
            return Err("it is dead");
        };
        let (being, body) = (&self.beings[slot], self.body(slot));
        // With less room than this, a bite would be a waste of time.
        let has_room = self.room(slot) > body.stomach_cap().min(self.config.food.bite) / 2;
        // Or it could breed and eat its own young, and score for both.
        let is_kin = |place| {
            self.grid
                .cell(place)
                .occupant()
                .is_some_and(|it| self.beings[it].lineage == being.lineage)
        };
        let deed = |place: Place| match (button, self.grid.cell(place).guise.phase) {
            (Steering::STRIKE | Steering::LEECH, Phase::Gosper | Phase::Egg) if is_kin(place) => {
                None
            }
            (Steering::STRIKE, Phase::Gosper) => Some(Action::Attack),
            (Steering::STRIKE, Phase::Egg | Phase::Corpse) if has_room => Some(Action::Eat),
            (Steering::LEECH, Phase::Gosper) if has_room => Some(Action::Leech),
            (Steering::GIVE, Phase::Gosper) => Some(Action::Give),
            (Steering::BUD, _) if self.grid.cell(place).is_free() => Some(Action::Bud),
            (Steering::LAY, _) if self.grid.cell(place).is_free() => Some(Action::Lay),
            _ => None,
        };
        let is_birth = button & (Steering::BUD | Steering::LAY) != 0;
        if is_birth && !body.can_breed(being, self.clock) {
            return Err("too little energy for a child");
        }
        let point = hero.at + Angle::unit(aim.angle()).scaled(SIDE, UNIT);
        let suitable =
            self.within_reach(hero.at).filter(|&it| it != being.place && deed(it).is_some());
        // A strike takes a meal, or a stalker, before it picks a fight.
        let rank = |&place: &Place| {
            let other = self.grid.cell(place).occupant().filter(|_| button == Steering::STRIKE);
            let is_idle_fight =
                other.is_some_and(|it| self.beings[it].is_alive() && self.scent(it).is_none());
            (is_idle_fight, (self.grid.centre(place) - point).length_squared())
        };
        let found = suitable.min_by_key(rank).and_then(|place| Some((deed(place)?, place)));
        found.ok_or(match button {
            _ if is_birth => "no room for a child",
            Steering::STRIKE | Steering::LEECH if !has_room => "no room in its stomach",
            _ => "nothing within reach",
        })
    }

    fn within_reach(&self, at: Vec2) -> impl Iterator<Item = Place> {
        let around = self.grid.disc(tile_at(at), 2).into_iter();
        around.filter(move |&place| (self.grid.centre(place) - at).within(REACH))
    }
}
