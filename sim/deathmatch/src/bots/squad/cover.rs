//! The walls that the rays show, and the places that they shelter.

use alloc::vec::Vec;

use tickreel_core::Vec2;

use super::field::Field;
use crate::{map::MAX_SIDE, observation::Observation};

/// A wall shelters a cog that is within this many pixels of it.
const SHELTERS_WITHIN: i64 = 60;
/// How far short of a wall a cog stands to hide behind it, and to look past its end.
const NOOK_DEPTH: i32 = 25;
const CORNER_DEPTH: i32 = 50;
/// A wall ends between two rays if one goes this much further than the other.
const CORNER_GAP: i32 = 310;

#[derive(Default)]
pub(super) struct Cover {
    pieces: Vec<Piece>,
    /// Places right behind a wall.
    pub(super) nooks: Vec<Vec2>,
    /// Places beside the end of a wall, with a long view past it.
    pub(super) corners: Vec<Vec2>,
}

/// Where a ray met a wall or glass.
struct Piece {
    at: Vec2,
    /// How far it is taken to reach to each side: about halfway to the next ray.
    radius: i32,
}

impl Cover {
    pub(super) fn of(seen: &Observation, field: Field) -> Self {
        let mut cover = Self::default();
        let rays = seen.rays.map(|[bearing, wall, glass]| {
            // Glass stops a shot as well as a wall does, and is given only where it is nearer.
            (bearing, [glass, wall].into_iter().find(|&reach| reach >= 0).unwrap_or(2 * MAX_SIDE))
        });
        for (n, &(bearing, reach)) in rays.iter().enumerate() {
            let at = field.sighted(seen, bearing, reach);
            if !field.is_inside(at) {
                continue;
            }
            cover.pieces.push(Piece { at, radius: (reach / 18).max(10) });
            if reach > NOOK_DEPTH {
                cover.nooks.push(field.sighted(seen, bearing, reach - NOOK_DEPTH));
            }
            for &(beside, further) in rays.iter().take(n + 2).skip(n.saturating_sub(1)) {
                if reach > CORNER_DEPTH && further - reach > CORNER_GAP {
                    cover.corners.push(field.sighted(seen, beside, reach - CORNER_DEPTH));
                }
            }
        }
        cover
    }

    /// Whether a wall close to `place` would stop a shot from `threat`.
    pub(super) fn shelters(&self, place: Vec2, threat: Vec2) -> bool {
        let line = threat - place;
        let length = i64::from(line.length());
        self.pieces.iter().any(|piece| {
            // Both sides are multiplied by the line's length, to spare a division.
            let (along, aside) = (line.dot(piece.at - place), line.cross(piece.at - place).abs());
            (1..length * length.min(SHELTERS_WITHIN)).contains(&along)
                && aside <= length * i64::from(piece.radius)
        })
    }
}
