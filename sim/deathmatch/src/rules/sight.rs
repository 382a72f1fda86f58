//! What a cog sees, and how long it remembers.

use tickreel_core::{PX, Tick, Vec2};

use crate::{Cog, Deathmatch, Team, config::Sight, state::Sighting};

impl Deathmatch {
    /// Whether a cog sees a point. Another cog is seen when its middle is.
    pub(crate) fn sees(&self, cog: &Cog, point: Vec2) -> bool {
        cog.is_alive()
            && is_in_view(cog, point, self.config.sight, self.board.cone_edge)
            && self.board.opaque.is_clear(cog.pos, point)
    }

    pub(crate) fn look(&mut self) {
        let (sight, edge, now) = (self.config.sight, self.board.cone_edge, self.tick());
        for (red, hints) in Team::Red.members().into_iter().zip(&mut self.sight_hints) {
            for (blue, hint) in Team::Blue.members().into_iter().zip(hints) {
                let pair = self.state.cogs.get_disjoint_mut([red.index(), blue.index()]);
                let [a, b] = pair.expect("no cog is on both teams");
                // A line is clear both ways or neither, so each pair needs only one cast.
                let clear = a.is_alive()
                    && b.is_alive()
                    && self.board.opaque.is_still_clear(a.pos, b.pos, hint);
                let a_sees = clear && is_in_view(a, b.pos, sight, edge);
                let b_sees = clear && is_in_view(b, a.pos, sight, edge);
                remember(&mut a.sightings[blue.rank()], b, a_sees, now, sight);
                remember(&mut b.sightings[red.rank()], a, b_sees, now, sight);
            }
        }
    }
}

/// Whether a point lies in the cog's cone or its bubble, walls aside.
#[inline]
fn is_in_view(cog: &Cog, point: Vec2, sight: Sight, cone_edge: Vec2) -> bool {
    let (aim, offset) = (cog.aim.unit(), point - cog.pos);
    let (ahead, aside) = (aim.dot(offset), aim.cross(offset).abs());
    let in_cone = aside * i64::from(cone_edge.x) <= ahead * -i64::from(cone_edge.y);
    (in_cone & offset.within(sight.range * PX)) | offset.within(sight.bubble * PX)
}

#[inline]
fn remember(sighting: &mut Option<Sighting>, enemy: &Cog, in_sight: bool, now: Tick, sight: Sight) {
    if in_sight {
        *sighting = Some(Sighting { at: enemy.pos, tick: now });
    } else if let Some(seen) = sighting {
        // Only a cog that saw the enemy fall may forget it early: any other would learn of a
        // death that it had no way to know about.
        let age = now.since(seen.tick);
        if age > sight.memory_ticks || (age == 1 && !enemy.is_alive()) {
            *sighting = None;
        }
    }
}
