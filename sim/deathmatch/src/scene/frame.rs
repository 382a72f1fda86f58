//! One picture in the making: where each cog is between ticks, and what the spectator may know.

use tickreel_core::{Angle, Look, PX, Tick, Vec2, View};

use super::palette::Palette;
use crate::{Alias, Deathmatch, Event, SEATS, Team};

/// An age is counted in these parts of a tick, so that effects fade smoothly in slow motion.
pub(super) const TICK: i32 = 256;

/// Where the living cogs stood at one tick.
#[derive(Clone, Copy, Debug)]
pub struct Trace(pub(super) [Option<Pose>; SEATS]);

#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) pos: Vec2,
    pub(super) aim: Angle,
}

impl Trace {
    pub(super) fn of(game: &Deathmatch) -> Self {
        let mut poses = [None; SEATS];
        for (alias, cog) in game.living() {
            poses[alias.index()] = Some(Pose { pos: cog.pos, aim: cog.aim.angle() });
        }
        Self(poses)
    }
}

/// A team, or one of its cogs.
#[derive(Clone, Copy)]
pub(crate) struct Followed {
    pub(crate) team: Team,
    pub(crate) cog: Option<Alias>,
}

impl Followed {
    /// Whether this cog's eyes and ears count.
    pub(crate) fn includes(self, alias: Alias) -> bool {
        self.cog.map_or(alias.team() == self.team, |cog| cog == alias)
    }

    pub(crate) fn sees(self, game: &Deathmatch, point: Vec2) -> bool {
        game.living().any(|(alias, cog)| self.includes(alias) && game.sees(cog, point))
    }

    /// Where and when any of them last saw an enemy.
    pub(super) fn sighting(self, game: &Deathmatch, enemy: Alias) -> Option<(Vec2, Tick)> {
        let members = self.team.members().into_iter().filter(|&alias| self.includes(alias));
        let sightings = members.filter_map(|alias| game.cog(alias).sightings[enemy.rank()]);
        sightings.max_by_key(|seen| seen.tick).map(|seen| (seen.at, seen.tick))
    }

    /// Whether any of them has heard, or made, a cog's shout.
    pub(super) fn heard(self, game: &Deathmatch, speaker: Alias) -> bool {
        let heard_by = game.cog(speaker).shout.as_ref().map_or(0, |shout| shout.heard_by);
        Alias::ALL.iter().any(|&alias| self.includes(alias) && heard_by >> alias.index() & 1 != 0)
    }
}

pub(super) struct Frame<'a> {
    pub(super) game: &'a Deathmatch,
    pub(super) view: &'a View<'a, Deathmatch>,
    pub(super) look: &'a Look,
    pub(super) colors: Palette,
    /// If anyone is followed, nothing is drawn that they do not know.
    pub(super) followed: Option<Followed>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(game: &'a Deathmatch, view: &'a View<'a, Deathmatch>) -> Self {
        let (look, followed) = (view.look, view.look.pov.and_then(Followed::at));
        Self { game, view, look, colors: Palette::of(look), followed }
    }

    /// A cog that has just come back is not drawn sliding there from where it fell.
    pub(super) fn pose(&self, alias: Alias) -> Pose {
        let (cog, lag) = (self.game.cog(alias), i32::from(self.look.lag));
        let now = Pose { pos: cog.pos, aim: cog.aim.angle() };
        let [.., before, _] = self.view.traces else { return now };
        let before = before.0[alias.index()].unwrap_or(now);
        Pose {
            pos: now.pos + (before.pos - now.pos).scaled(lag, TICK),
            aim: now.aim + Angle(((before.aim - now.aim).signed() * lag / TICK) as u16),
        }
    }

    /// How long ago a tick was, in parts of a [`TICK`].
    pub(super) fn age(&self, tick: Tick) -> i32 {
        (self.game.tick().since(tick) as i32 * TICK - i32::from(self.look.lag)).max(0)
    }

    /// The events that effects are drawn from, each with its age.
    pub(super) fn events(&self) -> impl Iterator<Item = (i32, &'a Event)> {
        self.view.recent.iter().map(|(tick, event)| (self.age(*tick), event))
    }

    /// Whether a cog's senses go into the picture.
    pub(super) fn looks_through(&self, alias: Alias) -> bool {
        self.followed.is_none_or(|followed| followed.includes(alias))
    }

    /// Teammates always know where each other are.
    pub(super) fn is_friend(&self, alias: Alias) -> bool {
        self.followed.is_none_or(|followed| followed.team == alias.team())
    }

    pub(super) fn sees(&self, point: Vec2) -> bool {
        self.followed.is_none_or(|followed| followed.sees(self.game, point))
    }

    /// Whether a cog, alive or dead, is in the picture.
    pub(super) fn shows(&self, alias: Alias) -> bool {
        self.is_friend(alias) || self.sees(self.game.cog(alias).pos)
    }

    /// Whether the board is drawn too small for words.
    pub(super) fn is_tiny(&self) -> bool {
        self.look.pixel > 5 * PX
    }

    /// A length of so many of the screen's pixels. On a tiny board it shrinks with the rest.
    pub(super) fn dots(&self, count: i32) -> i32 {
        count * self.look.pixel.min(4 * PX)
    }

    /// A cog is drawn larger than its body, and never too small to tell its team by its shape.
    pub(super) fn radius(&self) -> i32 {
        (self.game.config.body.size * PX).max(self.dots(5) + 6 * PX)
    }
}

/// From full strength down to nothing over `ticks`; `None` after that.
pub(super) fn fade(age: i32, ticks: i32) -> Option<u8> {
    (age < ticks * TICK).then(|| (255 - 255 * age / (ticks * TICK)) as u8)
}
