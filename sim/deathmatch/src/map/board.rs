//! A map made ready for play.

use alloc::{format, vec::Vec};

use tickreel_core::{Angle, ConfigError, PX, Rect, Vec2};

use super::Blocks;
use crate::{Config, Team, Zone, alias::TEAM_SIZE};

/// All of this follows from the config, so none of it is hashed.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) size: Vec2,
    /// What stops sight: walls, cover and the edges.
    pub(crate) opaque: Blocks,
    pub(crate) glass: Blocks,
    /// What stops a shot: both of those.
    pub(crate) solid: Blocks,
    /// Where the middle of a body cannot be: the solids, grown by half a body.
    pub(crate) obstacles: Blocks,
    pub(crate) medkits: Vec<Vec2>,
    /// The direction of a cone's left edge, for a cog that aims east.
    pub(crate) cone_edge: Vec2,
    pockets: [Rect; 2],
    spawn_spots: [Vec<Vec2>; 2],
}

impl Board {
    /// The config must have passed its own check.
    pub(crate) fn new(config: &Config) -> Result<Self, ConfigError> {
        let map = &config.map;
        let (width, height) = (map.width, map.height);
        let edges = [
            [-64, -64, width + 128, 64],
            [-64, height, width + 128, 64],
            [-64, 0, 64, height],
            [width, 0, 64, height],
        ];
        let opaque = map.opaque().chain(edges.map(Rect::px));
        let glass = map.glass.iter().copied().map(Rect::px);
        let solid = opaque.clone().chain(glass.clone());
        // One part in 256 less than half, so that a body may touch a wall.
        let half_body = config.body.size * PX / 2 - 1;
        let pockets = [map.red_spawn, map.blue_spawn].map(Rect::px);

        let board = Self {
            size: Vec2::px(width, height),
            opaque: Blocks::new(opaque),
            glass: Blocks::new(glass),
            solid: Blocks::new(solid.clone()),
            obstacles: Blocks::new(solid.map(|rect| rect.grown(half_body))),
            medkits: map.medkits.iter().copied().map(Vec2::pixel_centre).collect(),
            cone_edge: Angle::degrees(config.sight.half_angle).unit(),
            pockets,
            spawn_spots: pockets.map(|pocket| spots(pocket, config.body.size * PX)),
        };
        board.check_pockets().map(|()| board)
    }

    fn check_pockets(&self) -> Result<(), ConfigError> {
        for team in Team::BOTH {
            let inside = self.pocket(team).grown(-1);
            let problem = if self.spawn_spots(team).len() < TEAM_SIZE {
                "is too small for four cogs".into()
            } else if let Some(&block) = self.solid.rects().iter().find(|b| b.touches(inside)) {
                format!("has a wall, cover or glass in it, at {:?}", block.pixels())
            } else if inside.touches(self.pocket(team.other())) {
                "overlaps the other team's".into()
            } else {
                continue;
            };
            return Err(ConfigError(format!(
                "{team}'s spawn {:?} {problem}",
                self.pocket(team).pixels()
            )));
        }
        Ok(())
    }

    pub(crate) fn centre(&self) -> Vec2 {
        self.size / 2
    }

    pub(crate) fn zone(&self, point: Vec2) -> Zone {
        Zone::at(point, self.size)
    }

    pub(crate) fn zone_centre(&self, zone: Zone) -> Vec2 {
        zone.area(self.size).centre()
    }

    pub(crate) fn pocket(&self, team: Team) -> Rect {
        self.pockets[team as usize]
    }

    /// The places where a team's cogs can appear.
    pub(crate) fn spawn_spots(&self, team: Team) -> &[Vec2] {
        &self.spawn_spots[team as usize]
    }
}

/// A grid of at most 8 by 8, centred in the pocket, with room between the bodies.
fn spots(pocket: Rect, body: i32) -> Vec<Vec2> {
    let offsets = |side: i32| {
        let count = (side / (body + 8 * PX)).min(8);
        (0..count).map(move |n| side * (2 * n + 1 - count) / (2 * count))
    };
    let (centre, size) = (pocket.centre(), pocket.size());
    offsets(size.y).flat_map(|y| offsets(size.x).map(move |x| centre + Vec2::new(x, y))).collect()
}
