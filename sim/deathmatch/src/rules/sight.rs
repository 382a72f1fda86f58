//! What a cog sees, and how long it remembers.

use tickreel_core::{PX, Vec2};

use crate::{Alias, Cog, Deathmatch, Team, state::Sighting};

impl Deathmatch {
    /// Whether a cog sees a point. Another cog is seen when its middle is.
    pub(crate) fn sees(&self, cog: &Cog, point: Vec2) -> bool {
        cog.is_alive()
            && self.is_in_view(cog, point - cog.pos)
            && self.board.opaque.is_clear(cog.pos, point)
    }

    /// Whether an offset from the cog lies in its cone or its bubble, walls aside.
    #[inline]
    fn is_in_view(&self, cog: &Cog, offset: Vec2) -> bool {
        let (sight, aim, edge) = (self.config.sight, cog.aim.unit(), self.board.cone_edge);
        let (ahead, aside) = (aim.dot(offset), aim.cross(offset).abs());
        let in_cone = aside * i64::from(edge.x) <= ahead * i64::from(-edge.y);
        (in_cone & offset.within(sight.range * PX)) | offset.within(sight.bubble * PX)
    }

    pub(crate) fn look(&mut self) {
        for red in Team::Red.members() {
            for blue in Team::Blue.members() {
                // A line is clear both ways or neither, so each pair needs one cast at the most.
                let (a, b) = (self.cog(red), self.cog(blue));
                let (red_looks, blue_looks) =
                    (self.is_in_view(a, b.pos - a.pos), self.is_in_view(b, a.pos - b.pos));
                let clear = (red_looks | blue_looks)
                    && a.is_alive()
                    && b.is_alive()
                    && self.board.opaque.is_clear(a.pos, b.pos);
                self.remember(red, blue, clear && red_looks);
                self.remember(blue, red, clear && blue_looks);
            }
        }
    }

    #[inline]
    fn remember(&mut self, viewer: Alias, enemy: Alias, in_sight: bool) {
        let (now, memory) = (self.tick(), self.config.sight.memory_ticks);
        let (at, is_dead) = (self.cog(enemy).pos, !self.cog(enemy).is_alive());
        let sighting = &mut self.cog_mut(viewer).sightings[enemy.rank()];
        if in_sight {
            *sighting = Some(Sighting { at, tick: now });
        } else if let Some(seen) = sighting {
            // Only a cog that saw the enemy fall may forget it early: any other would learn of a
            // death that it had no way to know about.
            let age = now.since(seen.tick);
            if age > memory || (age == 1 && is_dead) {
                *sighting = None;
            }
        }
    }
}
