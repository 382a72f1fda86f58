//! From a person's hands to the protocol's requests, one at a time.

use alloc::collections::VecDeque;

use tickreel_core::{Tick, Vec2, live::Hands};

use super::situation::Situation;
use crate::{Facing, Place, protocol::Request};

/// Bits of [`Hands::buttons`]. The lowest is a press on the board, which comes as a destination.
const RITUAL: u32 = 1 << 1;
const PUSH: u32 = 1 << 2;
/// A stick that is pushed less than this is at rest.
const LEAST_PUSH: i32 = 100;
/// Quick taps are all walked, but never so many that the walk runs away from the hand.
const MOST_STEPS: usize = 2;
const CHEER_TICKS: u32 = 24;
/// A pause that is longer than any between two presses.
const REST_TICKS: u32 = 50;

#[derive(Default)]
pub(super) struct Pilot {
    /// The hands at the last tick, and the way that they hold.
    hands: Hands,
    held: Option<Facing>,
    /// Whether that way is ignored until it is pressed again.
    is_stopped: bool,
    last_tile: Place,
    /// For how many ticks they have asked to go nowhere.
    rested: u32,
    /// Asked for, and not yet begun.
    steps: VecDeque<Facing>,
    destination: Option<Place>,
    /// Whether to do all that a ritual here takes, until the person walks off.
    is_offering: bool,
    is_pushing: bool,
    /// The last tick of the last ritual, and the level that it started from.
    ritual: Option<(Tick, u8)>,
}

impl Pilot {
    pub(super) fn destination(&self) -> Option<Place> {
        self.destination
    }

    pub(super) fn is_offering(&self) -> bool {
        self.is_offering
    }

    pub(super) fn is_resting(&self) -> bool {
        self.rested > REST_TICKS
    }

    pub(super) fn has_just_risen(&self, now: &Situation) -> bool {
        self.ritual.is_some_and(|(then, level)| {
            level < now.me.level && now.game.tick.since(then) < CHEER_TICKS
        })
    }

    /// The way of the next step that has yet to begin.
    pub(super) fn heading(&self, now: &Situation) -> Option<Facing> {
        let toward = self.destination.and_then(|to| way(now.me.facing, now.offset(to)));
        self.steps.front().copied().or(toward).or(self.held.filter(|_| !self.is_stopped))
    }

    pub(super) fn go_to(&mut self, place: Place) {
        self.steps.clear();
        self.destination = Some(place);
    }

    /// Takes in the hands, at every tick. Gives the reason if a button can do nothing.
    pub(super) fn feel(&mut self, now: &Situation, hands: Hands) -> Option<&'static str> {
        let (me, pressed) = (now.me, hands.buttons & !self.hands.buttons);
        let held = self.way_held(hands.walk);
        if let Some(way) = held.filter(|_| held != self.held) {
            self.steps.truncate(MOST_STEPS - 1);
            self.steps.push_back(way);
            (self.destination, self.is_stopped) = (None, false);
        }
        (self.hands, self.held) = (hands, held);

        // At five tiles a second, a held key would overshoot the tiles that matter.
        let is_called_here = now.caller.is_some_and(|it| it.at == me.at && it.seat != me.seat);
        let is_landmark = is_called_here || now.rival_rituals().any(|it| it.at == me.at);
        self.is_stopped |= is_landmark && (self.last_tile != me.at || me.is_frozen);
        self.last_tile = me.at;
        self.destination = self.destination.filter(|&to| to != me.at && !me.is_frozen);
        let is_still = self.heading(now).is_none() && !me.is_frozen;
        self.rested = if is_still { self.rested.saturating_add(1) } else { 0 };
        if me.is_frozen {
            self.ritual = Some((now.game.tick, me.level));
            // Impatience must not walk the person out on the next ritual.
            self.steps.clear();
            return None;
        }
        self.is_offering &= self.heading(now).is_none() && now.altar().is_some();
        match pressed {
            _ if pressed & PUSH != 0 => self.push(now),
            _ if pressed & RITUAL != 0 => self.offer(now),
            _ => None,
        }
    }

    /// What to send, once the last request has been answered.
    pub(super) fn request(&mut self, now: &Situation) -> Option<Request> {
        if now.brain.has_risen() {
            return now.brain.chore(false);
        }
        if core::mem::take(&mut self.is_pushing) {
            return Some(Request::Eject);
        }
        let heading = self.heading(now);
        let offering = self.is_offering.then(|| offering(now)).flatten();
        let find = now.find().map(Request::Take);
        // A press is answered before any chore, if only by a turn.
        let is_pressed = !self.steps.is_empty() && find.is_none();
        let is_busy = heading.is_some() || find.is_some();
        let chore = (!is_pressed).then(|| now.brain.chore(is_busy)).flatten();
        offering.or(chore).or(find).or_else(|| heading.map(|way| self.walk(now.me.facing, way)))
    }

    fn walk(&mut self, facing: Facing, way: Facing) -> Request {
        if way == facing {
            self.steps.pop_front();
            Request::Forward
        } else if way == facing.left() {
            Request::Left
        } else {
            Request::Right
        }
    }

    /// Of two keys, the one that was pressed last counts.
    fn way_held(&self, walk: Vec2) -> Option<Facing> {
        let push = |walk: Vec2, way: Facing| walk.dot(way.step());
        let is_pushed = |walk, way| push(walk, way) >= LEAST_PUSH.into();
        let ways = Facing::ALL.into_iter().filter(|&way| is_pushed(walk, way));
        ways.max_by_key(|&way| {
            (push(walk, way), !is_pushed(self.hands.walk, way), self.held == Some(way))
        })
    }

    fn push(&mut self, now: &Situation) -> Option<&'static str> {
        let is_rival = |team| team != now.me.team;
        // One who presses while stepping onto a tile means that tile.
        let is_stepping = now.me.queue.first() == Some(&Request::Forward);
        let ahead = now.game.torus.moved(now.me.at, now.me.facing.step());
        let at = if is_stepping { ahead } else { now.me.at };
        self.is_pushing = now.game.players.iter().any(|it| it.at == at && is_rival(it.team));
        (!self.is_pushing).then_some("There is no rival on your tile to push")
    }

    fn offer(&mut self, now: &Situation) -> Option<&'static str> {
        let refusal = match now.altar() {
            _ if now.is_hungry() => "Eat first, or you would starve in the ritual",
            None if now.caller.is_some() => "Join your team first",
            None => "This ritual takes the whole team: wait for its call",
            Some(it) if it.expected == 1 && !now.me.inventory.covers(it.lacks) => {
                "Find the stone for it first"
            }
            Some(_) => {
                self.steps.clear();
                (self.destination, self.is_stopped, self.is_offering) = (None, true, true);
                return None;
            }
        };
        Some(refusal)
    }
}

/// Stones are laid only once all are there, since those that lie out are easily taken.
fn offering(now: &Situation) -> Option<Request> {
    let altar = now.altar().filter(|it| it.present >= it.expected)?;
    let me = now.me;
    // A teammate may be laying the same stone at this very moment.
    let is_being_laid = |it| now.company().any(|mate| mate.queue.contains(&Request::Set(it)));
    let mut lacking = altar.lacks.counts().filter(|&(_, count)| count > 0).map(|(it, _)| it);
    let rite = now.game.config.rite(me.level).filter(|_| me.level == altar.level);
    let peers = now.company().filter(|it| it.level == me.level && !it.is_frozen).count();
    if altar.lacks.is_empty() {
        return rite
            .filter(|rite| peers + 1 >= rite.players as usize)
            .map(|_| Request::Incantation);
    }
    lacking.find(|&it| me.inventory[it] > 0 && !is_being_laid(it)).map(Request::Set)
}

/// The way of the first step toward an offset, by the route with the fewest turns.
pub(super) fn way(facing: Facing, offset: Vec2) -> Option<Facing> {
    let ways = [facing, facing.left(), facing.right(), facing.left().left()];
    ways.into_iter().find(|way| offset.dot(way.step()) > 0)
}
