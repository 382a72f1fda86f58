//! Shortest ways around a map.
//!
//! A shortest way bends only at the corners of obstacles, so the distances between all corners
//! are worked out once. A route then needs only the corners that its two ends can see.

use alloc::{vec, vec::Vec};

use tickreel_core::{PX, Rect, Vec2};

use crate::map::Board;

/// How wide of a corner a route would like to pass, in pixels; less where the gap is narrow.
const BERTHS: [i32; 4] = [10, 6, 3, 1];
/// Distances are whole pixels in 16 bits, so that the processor adds eight at once.
const UNREACHABLE: i16 = i16::MAX;

pub(crate) struct Nav {
    corners: Vec<Corner>,
    /// For each corner, those that it can walk straight to, with their distances.
    links: Vec<Vec<(usize, i16)>>,
    /// A row for each corner: its distance to every other, by the shortest way.
    distances: Vec<i16>,
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    /// The diagonal that points away from the obstacle.
    outward: Vec2,
}

impl Corner {
    /// Whether a shortest way could bend here and go on to `point`. It never points into the
    /// obstacle or straight away from it, which rules out half of all lines without a cast.
    #[inline]
    fn may_lead_to(self, point: Vec2) -> bool {
        const SLACK: i32 = BERTHS[0] * PX;
        let line = point - self.at;
        let (x, y) = (line.x.wrapping_mul(self.outward.x), line.y.wrapping_mul(self.outward.y));
        (x.min(y) <= SLACK) & (x.max(y) >= -SLACK)
    }
}

/// A cog has its top speed on both axes at once, so the longer axis sets the time of a walk. The
/// shorter counts a little, to favour the straighter of two ways.
#[inline]
fn cost(line: Vec2) -> i16 {
    let (x, y) = (line.x.unsigned_abs(), line.y.unsigned_abs());
    ((x.max(y) + x.min(y) / 4) / PX as u32 + 1) as i16
}

/// Shortens each of `best` to `first` plus the matching one of `onward`.
#[inline]
fn relax(best: &mut [i16], first: i16, onward: &[i16]) {
    for (best, &onward) in best.iter_mut().zip(onward) {
        *best = (*best).min(first.saturating_add(onward));
    }
}

impl Nav {
    pub(crate) fn new(board: &Board) -> Self {
        let corners = corners(board);
        let count = corners.len();
        let mut links = vec![Vec::new(); count];
        let mut distances = vec![UNREACHABLE; count * count];
        for (a, from) in corners.iter().enumerate() {
            distances[a * count + a] = 0;
            let mut hint = None;
            for (b, to) in corners[..a].iter().enumerate() {
                if from.may_lead_to(to.at) & to.may_lead_to(from.at)
                    && board.obstacles.is_still_clear(from.at, to.at, &mut hint)
                {
                    let distance = cost(to.at - from.at);
                    links[a].push((b, distance));
                    links[b].push((a, distance));
                    (distances[a * count + b], distances[b * count + a]) = (distance, distance);
                }
            }
        }

        // Floyd and Warshall, a row at a time so that it vectorises.
        for via in 0..count {
            let onward = distances[via * count..][..count].to_vec();
            for row in distances.chunks_mut(count).filter(|row| row[via] != UNREACHABLE) {
                relax(row, row[via], &onward);
            }
        }
        Self { corners, links, distances }
    }

    /// The points to walk through, **last first**; `None` if there is no way.
    ///
    /// Ways of equal length are common, and `lot` picks among them. Any fixed order would have the
    /// two teams take different ways over a symmetric map, and so favour one.
    pub(crate) fn route(&self, board: &Board, from: Vec2, to: Vec2, lot: u32) -> Option<Vec<Vec2>> {
        if board.obstacles.is_clear(from, to) {
            return Some(vec![to]);
        }
        let count = self.corners.len();
        let mut to_goal = vec![UNREACHABLE; count];
        let mut hint = None;
        for (corner, row) in self.corners.iter().zip(self.distances.chunks(count.max(1))) {
            // Corners come block by block, so what hid one is likely to hide the next.
            if corner.may_lead_to(to) && board.obstacles.is_still_clear(corner.at, to, &mut hint) {
                relax(&mut to_goal, cost(to - corner.at), row);
            }
        }

        let luck = |corner: usize| {
            let mixed = (corner as u32).wrapping_add(lot).wrapping_mul(0x9e37_79b1);
            (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)
        };
        let (mut best, mut next) = ((UNREACHABLE, 0), None);
        for (n, corner) in self.corners.iter().enumerate() {
            let total = (to_goal[n].saturating_add(cost(corner.at - from)), luck(n));
            if total < best && corner.may_lead_to(from) && board.obstacles.is_clear(from, corner.at)
            {
                (best, next) = (total, Some(n));
            }
        }
        next?;

        // Where no link continues the shortest way, the goal itself is what comes next.
        let mut route = Vec::new();
        while let Some(n) = next {
            route.push(self.corners[n].at);
            let continues =
                |&&(m, step): &&(usize, i16)| to_goal[m].saturating_add(step) == to_goal[n];
            next = self.links[n].iter().filter(continues).map(|&(m, _)| m).min_by_key(|&m| luck(m));
        }
        route.push(to);
        route.reverse();
        Some(route)
    }

    /// The nearest place to `point` where a body fits; between equals, the nearest to `from`.
    pub(crate) fn walkable(&self, board: &Board, point: Vec2, from: Vec2) -> Vec2 {
        let is_free = |at: Vec2| {
            Rect { min: Vec2::ZERO, max: board.size }.contains(at)
                && board.obstacles.at(at).is_none()
        };
        if is_free(point) {
            return point;
        }
        // It is on an obstacle's side, or where the sides of two obstacles meet.
        let rects = board.obstacles.rects().iter().map(|rect| rect.grown(2 * PX));
        let beside = rects.flat_map(|rect| sides(rect, point));
        let nooks = board.obstacles.at(point).into_iter().flat_map(|rect| {
            sides(rect.grown(2 * PX), point).into_iter().flat_map(|edge| {
                let next = board.obstacles.at(edge);
                next.into_iter().flat_map(move |rect| sides(rect.grown(2 * PX), edge))
            })
        });

        let (mut best, mut nearest) = (from, ((from - point).length_squared(), 0));
        for at in nooks.chain(beside).chain(self.corners.iter().map(|corner| corner.at)) {
            let distances = ((at - point).length_squared(), (at - from).length_squared());
            if distances < nearest && is_free(at) {
                (best, nearest) = (at, distances);
            }
        }
        best
    }
}

/// The nearest point to `point` on each of a rectangle's four sides.
fn sides(rect: Rect, point: Vec2) -> [Vec2; 4] {
    let Vec2 { x, y } = rect.nearest(point);
    let Rect { min, max } = rect;
    [Vec2::new(min.x, y), Vec2::new(max.x, y), Vec2::new(x, min.y), Vec2::new(x, max.y)]
}

/// A point just outside each corner that sticks out into free space.
fn corners(board: &Board) -> Vec<Corner> {
    let inside = Rect { min: Vec2::ZERO, max: board.size };
    let mut corners = Vec::new();
    for rect in board.obstacles.rects() {
        for tip in rect.corners().into_iter().filter(|&tip| inside.contains(tip)) {
            let side = tip - rect.centre();
            let outward = Vec2::new(side.x.signum(), side.y.signum());
            // The room must reach a little way back along both faces, or the corner is one where
            // two blocks join in a flat wall.
            let has_room = |berth: &i32| {
                let far = tip + outward * (2 * berth * PX);
                [outward.left(), -outward.left()]
                    .into_iter()
                    .all(|back| !board.obstacles.touches(Rect::spanning(tip + back, far)))
            };
            if let Some(berth) = BERTHS.into_iter().find(has_room) {
                corners.push(Corner { at: tip + outward * (berth * PX), outward });
            }
        }
    }
    corners
}
