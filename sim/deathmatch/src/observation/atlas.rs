//! The part of an observation that describes the map.

use alloc::vec::Vec;

use serde::Serialize;
use tickreel_core::{Rect, Vec2};

use crate::{Config, Team, Terrain, Zone, map::Board};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Atlas {
    pub(crate) w: i32,
    pub(crate) h: i32,
    pub zones: Vec<ZoneInfo>,
    pub your_spawn: [i32; 2],
    pub their_spawn: [i32; 2],
    pub medkits: Vec<MedkitSite>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct ZoneInfo {
    pub(crate) id: Zone,
    /// Its centre.
    pub c: [i32; 2],
    pub t: Terrain,
}

/// Where a med kit lies when it has not been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MedkitSite {
    pub(crate) at: [i32; 2],
    pub(crate) zone: Zone,
}

impl Atlas {
    /// RED's atlas, and BLUE's.
    pub(crate) fn both(config: &Config, board: &Board) -> [Self; 2] {
        let zone = |id: Zone| ZoneInfo {
            id,
            c: board.zone_centre(id).pixel(),
            t: terrain(id.area(board.size), config, board),
        };
        let site = |&at: &Vec2| MedkitSite { at: at.pixel(), zone: board.zone(at) };
        // A centre that lies between two pixels takes the inner one. Always rounding down would
        // start one team a pixel nearer to the fight, which is enough to tilt the results.
        let [red, blue] = Team::BOTH.map(|team| {
            let centre = board.pocket(team).centre();
            (centre + Rect::default().grown(1).nearest(board.centre() - centre)).pixel()
        });
        let atlas = Self {
            w: config.map.width,
            h: config.map.height,
            zones: Zone::all().map(zone).collect(),
            your_spawn: red,
            their_spawn: blue,
            medkits: board.medkits.iter().map(site).collect(),
        };
        [atlas.clone(), Self { your_spawn: blue, their_spawn: red, ..atlas }]
    }
}

fn terrain(zone: Rect, config: &Config, board: &Board) -> Terrain {
    let whole = i64::from(zone.size().x) * i64::from(zone.size().y);
    let built = 100 * covered_area(zone, board.solid.rects());
    if built < whole * i64::from(config.zones.open_under) {
        Terrain::Open
    } else if built > whole * i64::from(config.zones.corridor_over) {
        Terrain::Corridor
    } else {
        Terrain::Cover
    }
}

/// The area of `zone` that is under any of the blocks, counting overlaps once.
fn covered_area(zone: Rect, blocks: &[Rect]) -> i64 {
    let clip = |block: &Rect| Rect { min: zone.nearest(block.min), max: zone.nearest(block.max) };
    let mut blocks: Vec<Rect> = blocks.iter().filter(|b| b.touches(zone)).map(clip).collect();
    blocks.sort_unstable_by_key(|b| (b.min.y, b.max.y, b.min.x, b.max.x));
    let mut edges: Vec<i32> = blocks.iter().flat_map(|b| [b.min.x, b.max.x]).collect();
    edges.sort_unstable();

    let strip = |&[left, right]: &[i32; 2]| {
        let (mut height, mut reached) = (0, zone.min.y);
        for block in blocks.iter().filter(|b| b.min.x <= left && right <= b.max.x) {
            height += (block.max.y - block.min.y.max(reached)).max(0);
            reached = reached.max(block.max.y);
        }
        i64::from(height) * i64::from(right - left)
    };
    edges.array_windows().map(strip).sum()
}
