//! What one cog knows. Observations and drivers read the match only through this.

use tickreel_core::{Rect, Tick, Vec2};

use crate::{
    Alias, Cog, Config, Deathmatch, Team,
    map::Board,
    state::{Shout, Sighting},
};

#[derive(Clone, Copy)]
pub(crate) struct Senses<'a> {
    game: &'a Deathmatch,
    /// A bit for each enemy in sight, by its rank. A driver asks this several times a tick.
    in_sight: u8,
    /// How far off their places are judged to be.
    error: Vec2,
    pub(crate) alias: Alias,
    pub(crate) me: &'a Cog,
    pub(crate) now: Tick,
    pub(crate) config: &'a Config,
    pub(crate) board: &'a Board,
}

/// What can be told of a cog by looking at it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub(crate) alias: Alias,
    pub(crate) pos: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) hp: u32,
}

impl Deathmatch {
    #[inline]
    pub(crate) fn senses(&self, alias: Alias) -> Senses<'_> {
        let (me, now) = (self.cog(alias), self.tick());
        let is_fresh =
            |seen: &Option<Sighting>| u8::from(seen.is_some_and(|seen| seen.tick == now));
        let in_sight = me.sightings.iter().rev().fold(0, |bits, seen| bits << 1 | is_fresh(seen));
        let (config, board) = (&self.config, &self.board);
        Senses { game: self, in_sight, error: Vec2::ZERO, alias, me, now, config, board }
    }
}

impl<'a> Senses<'a> {
    /// The same, but of the enemies in sight only those with a bit in `noticed`, and misplaced.
    pub(crate) fn dulled(self, noticed: u8, error: Vec2) -> Self {
        Self { in_sight: self.in_sight & noticed, error, ..self }
    }

    /// Any member of its own team, itself included.
    pub(crate) fn teammate(self, alias: Alias) -> Option<&'a Cog> {
        (alias.team() == self.alias.team()).then(|| self.game.cog(alias))
    }

    pub(crate) fn living_teammates(self) -> impl Iterator<Item = Figure> + 'a {
        self.alias.teammates().map(move |alias| self.figure(alias)).filter(|mate| mate.hp > 0)
    }

    /// Enemies that are in sight or remembered.
    pub(crate) fn known_enemies(self) -> impl Iterator<Item = (Alias, Sighting)> + 'a {
        let sightings = self.alias.enemies().into_iter().zip(&self.me.sightings);
        sightings.filter_map(|(alias, seen)| Some((alias, (*seen)?)))
    }

    pub(crate) fn enemies_in_sight(self) -> impl Iterator<Item = Figure> + 'a {
        let mut left = self.in_sight;
        core::iter::from_fn(move || {
            let enemy = *self.alias.enemies().get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            let figure = self.figure(enemy);
            let pos =
                Rect { min: Vec2::ZERO, max: self.board.size }.nearest(figure.pos + self.error);
            Some(Figure { pos, ..figure })
        })
    }

    /// The med kits that are there and in sight, with their place in the map's list.
    pub(crate) fn medkits_in_sight(self) -> impl Iterator<Item = (usize, Vec2)> + 'a {
        self.game.present_medkits().filter(move |&(_, at)| self.game.sees(self.me, at))
    }

    /// Other cogs' shouts that it has heard and that have not yet faded.
    pub(crate) fn shouts(self) -> impl Iterator<Item = (Team, &'a Shout)> {
        Alias::ALL.into_iter().filter(move |&other| other != self.alias).filter_map(move |other| {
            let shout = self.game.cog(other).shout.as_ref()?;
            (shout.heard_by & 1 << self.alias.index() != 0).then_some((other.team(), shout))
        })
    }

    /// A team's total is public; its members' scores are not.
    pub(crate) fn net(self, team: Team) -> i32 {
        self.game.net(team)
    }

    fn figure(self, alias: Alias) -> Figure {
        let Cog { pos, velocity, hp, .. } = *self.game.cog(alias);
        Figure { alias, pos, velocity, hp }
    }
}
